name: [enfärgade rader, faktorer]
wording:
  prompt: Vilka stavar ger en enfärgad rad som är exakt {whole} lång? Kryssa för alla.
  drill: Vilka stavar ger en enfärgad rad som är exakt så lång? Kryssa för alla.
