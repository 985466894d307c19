slides:
  practice: "Övning: lik elevernas uppgifter, men inte samma"
