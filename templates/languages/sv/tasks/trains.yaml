name: [hur många rader, rader]
wording:
  prompt: Hur många olika rader med längden {n} kan du lägga av färgerna?
  prompt-cm: Hur många olika rader på {n} cm kan du lägga av färgerna?
  note: Använd en färg hur ofta du vill eller inte alls. En annan ordning är en annan rad.
  unit: rader
  answer: "{n} rader"
  answer-one: "{n} rad"
  working: "Stavarna och på hur många sätt de kan ordnas: {sum}"
