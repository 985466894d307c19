area-and-perimeter:
  title: Area och omkrets
  help: Fem lektioner från att täcka en figur till att räkna med sidorna, med plan och test.
  cover:
    title: Arean täcker
    goal: Mäta en area genom att täcka den och räkna rutor.
    opening: "Paren lägger en figur av fyra stavar på centimeterpapper och ritar runt den. Hur många ettor täcker den? Lägg samma stavar på ett annat sätt: ändrades arean?"
    ending: "Packspelet: {class_kit}. Spelaren räknar figurens area före valet."
    mistake: Eleven tror att den längsta figuren är störst, eller räknar en ruta två gånger.
  rectangles:
    title: Rektangelns area
    goal: Räkna ut en rektangels area med multiplikation, rad för rad.
    opening: "Bygg en rektangel av fyra sexor. Hur många rutor har en rad, och hur många är raderna? Lämna bara den översta staven och konturen: vet ni ändå?"
    ending: Kasta två tärningar och rita den rektangeln på rutpapper. Vem har mest area efter fem turer?
    mistake: Sidorna adderas fast de ska multipliceras.
    prompt: En rektangel har 36 rutor. Hur långa kan sidorna vara?
    answer: "6 och 6, 4 och 9, 3 och 12, 2 och 18 eller 1 och 36"
  round:
    title: Omkretsen går runt
    goal: Mäta en omkrets i rutsidor.
    opening: "Rita runt staven 3 på centimeterpapper. En myra går runt den: märk ut starten och räkna dess 8 steg. Paren gör likadant med två stavar som ligger ihop."
    ending: Båda lägger en figur av tre stavar. Gissa vems omkrets som är längre, och räkna sedan.
    mistake: Eleven räknar kantrutorna och inte deras sidor. En hörnruta har två.
    prompt: En kvadrat har omkretsen 20. Hur lång är sidan, och hur stor är arean?
    answer: Sidan är 5 och arean 25
  same:
    title: Samma area, ny omkrets
    goal: Se att figurer med samma area kan ha olika omkrets.
    opening: Paren lägger tre fyror till en figur på flera sätt och antecknar area och omkrets. Vilket sätt ger den kortaste omkretsen, och vilket den längsta?
    ending: "Rutkampen: {capture_kit}. Fråga efter omkretsen på varje bit som ritas."
    mistake: Eleven tror att en större area alltid har längre omkrets.
    prompt: Gör figurer av 9 rutor, sida mot sida. Vilken är den kortaste och den längsta omkretsen?
    answer: "12 för kvadraten och 20 för en rad"
  sides:
    title: Bara med sidorna
    goal: Räkna ut en area ur sidornas längder genom att dela figuren i rektanglar.
    opening: Bygg ett L av två sexor och tre tvåor. Dra isär det till två rektanglar och skriv en multiplikation för var och en. Går det att dela på ett annat sätt?
    ending: "Eleverna hittar på en figur och låter en kamrat mäta den: {design_sheet}."
    mistake: Alla tal i bilden multipliceras. Rita delningslinjen först.
    prompt: Du har 16 m stängsel till en rektangulär hage. Vilka sidor ger den största arean?
    answer: "4 m och 4 m, som ger 16 m²"
  check:
    prompt: En matta är 5 m lång och 3 m bred. Hur stor är arean, och hur lång är omkretsen?
    answer: "15 m² och 16 m"
