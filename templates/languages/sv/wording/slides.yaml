slides:
  practice: "Övning, inte elevernas egna uppgifter"
