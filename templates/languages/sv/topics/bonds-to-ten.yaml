bonds-to-ten:
  title: Talkamrater upp till tio
  help: Fem lektioner från stavarnas längder till tiokamraterna, med plan och test.
  stairs:
    title: Stavar och tal
    goal: Känna till stavarnas längder och jämföra dem med <, = och >.
    opening: "Paren bygger en trappa från 1 till 10 och mäter varje stav med ettor. Visa två stavar: vilken är längre? Skriv tecknet så att det gapar mot den längre."
    ending: Båda drar en stav ur en påse och säger ”7 är mer än 4”. Den längre staven vinner båda.
    mistake: Eleven jämför stavar som inte börjar vid samma kant.
    prompt: Hitta tre stavar som är kortare än den här. Skriv deras tal.
    answer: Tre av talen 1, 2, 3, 4 och 5
  five:
    title: Talen 5 och 6
    goal: Dela upp 5 och 6 i två delar och hitta en del som fattas.
    opening: "Lägg fram staven 5. Paren bygger alla lika långa rader av två stavar och läser dem högt: ”2 och 3 är 5.” Gör likadant med 6."
    ending: Den ena bygger 5 eller 6 av två stavar och täcker över en. Den andra säger vilken som är gömd.
    mistake: "Talen adderas: 2 + ? = 5 får svaret 7. Lägg stavarna och peka på luckan."
    prompt: Bygg 6 av tre stavar. Skriv additionen.
    answer: "1 + 1 + 4, 1 + 2 + 3 eller 2 + 2 + 2, i valfri ordning"
  eight:
    title: Talen 7, 8 och 9
    goal: Hitta uppdelningarna i ordning och se att delarna kan byta plats.
    opening: "Bygg 1 + 7, 2 + 6 och så vidare under staven 8. Vad händer med den ena delen när den andra växer? Vänd på raden 3 + 5: är den fortfarande 8?"
    ending: "Packspelet: {first_lesson}. Fråga vilka två stavar som kunde ersätta en."
    mistake: "Eleven räknar vidare från fel tal: ”5, 6, 7” för 5 + 3."
    prompt: Bygg 9 av tre likadana stavar. Skriv additionen.
    answer: "3 + 3 + 3"
  ten:
    title: Tiokamrater
    goal: Kunna tiokamraterna utantill.
    opening: "Bygg en trappa från 1 till 9 och fyll varje steg till 10 med en stav. Läs paren högt. Ta bort en stav medan alla blundar: vilken är borta?"
    ending: Kasta en tärning. Den som först tar talets tiokamrat får behålla staven.
    mistake: Eleven räknar alltid ett i taget. Be om en gissning först och kontrollera med staven.
    prompt: Bygg 10 av fyra olika stavar. Skriv additionen.
    answer: "1 + 2 + 3 + 4, i valfri ordning"
  difference:
    title: Hur mycket längre?
    goal: Hitta skillnaden mellan två tal och skriva den som en subtraktion.
    opening: Lägg staven 4 under staven 7. Vilken stav fyller luckan? Skriv både 4 + 3 = 7 och 7 − 4 = 3. Paren gör likadant med egna stavar.
    ending: "Packspelet: {first_lesson}. Fråga efter varje omgång hur många rutor som blev tomma."
    mistake: Eleven svarar med den längre stavens längd. Sätt ett finger i luckan.
    prompt: En stav är 3 längre än en annan. Vilka stavar kan det vara?
    answer: "4 och 1, 5 och 2, 6 och 3, 7 och 4, 8 och 5, 9 och 6 eller 10 och 7"
  check:
    prompt: En ask rymmer 10 ägg. Det finns 6 i den. Hur många till ryms?
    answer: "4"
