volume-and-coordinates:
  title: Volym och koordinater
  help: Fem lektioner om kuber, lager, utvikta kuber och figurer i koordinatsystemet, med plan och test.
  cubes:
    title: Räkna kuber
    goal: Mäta en volym i kubikcentimeter, också med de dolda kuberna.
    opening: En etta är 1 cm³. Paren ställer stavar på högkant till ett bygge och skriver höjderna i en ritning uppifrån. Hur stor är volymen? Vilka kuber syns inte?
    ending: Den ena bygger bakom en bok och ger bara ritningen. Den andra bygger efter den, och de jämför.
    mistake: Eleven räknar bara de kuber som syns, eller räknar sidoytor.
    prompt: Vilka olika rätblock kan du bygga av exakt 12 kuber? Skriv deras kanter.
    answer: "1 · 1 · 12, 1 · 2 · 6, 1 · 3 · 4 och 2 · 2 · 3"
  layers:
    title: Lager för lager
    goal: Räkna ut en volym som lager, och ett rätblocks som längd · bredd · höjd.
    opening: "Tre fyror sida vid sida är ett lager: 12 cm³. Lägg på ett andra och ett tredje lager. Skriv produkten. Välj en annan sida som botten: hurdana är lagren nu?"
    ending: "Packspelet: {class_kit}. Fråga vilken volym som fyller en figur i två lager."
    mistake: De tre kanterna adderas, eller volymen anges i cm².
    prompt: Ett rätblock har kanterna 2 cm, 3 cm och 4 cm. Alla fördubblas. Hur många gånger så stor blir volymen?
    answer: "8 gånger: 24 cm³ blir 192 cm³"
  nets:
    title: Kuben viks ut
    goal: Avgöra vilka figurer som kan vikas till en kub, och räkna ut kubens area.
    opening: Paren ritar figurer av sex stora rutor, gissar vilka som kan vikas till en kub och klipper ut dem. Hur mycket papper täcker kuben?
    ending: "Gissa vilka sidor i en tärningsmall som hamnar mitt emot varandra, och vik: {dice}."
    mistake: Eleven tror att bara korset går att vika, eller att vilka sex rutor som helst duger.
    prompt: En utvikt kub har arean 54 cm². Hur stor är kubens volym?
    answer: "27 cm³: en sidoyta är 9 cm², så kanten är 3 cm"
  surface:
    prompt: En kubs kant är 4 cm. Hur stor area har en sidoyta, och hela kuben?
    answer: "16 cm² och 96 cm²"
  points:
    title: Punkter och figurer
    goal: Märka ut punkter efter deras koordinater och binda ihop dem till en figur.
    opening: "Rita två axlar på centimeterpapper. Lägg staven 4 åt höger från origo och staven 2 uppåt från dess ände: det är (4, 2). Var är (2, 4)? Paren ger varandra punkter."
    ending: Båda gömmer en stav i sitt koordinatsystem. De säger punkter i tur och ordning för att hitta den.
    mistake: Eleven går uppåt först, eller räknar rutor i stället för linjer.
    prompt: Tre av hörnen i en rektangel är (1, 2), (6, 2) och (6, 5). Var är det fjärde?
    answer: "(1, 5)"
  areas:
    title: Area ur koordinater
    goal: Använda alla fyra kvadranter och räkna ut areor ur koordinater.
    opening: "Förläng axlarna förbi noll. Lägg en stav från (−2, 1) till (3, 1): hur syns längden i talen? Bygg en rektangel på den och halvera den till två trianglar."
    ending: Den ena läser upp hörnen i en hemlig figur. Den andra ritar den, och båda räknar ut arean.
    mistake: Längden från −2 till 3 blir 1, eller triangelns area halveras inte.
    prompt: En kvadrat har arean 16 och ett hörn i (5, 5). Sidorna följer rutnätet. Var kan det motsatta hörnet vara?
    answer: "(1, 1), (1, 9), (9, 1) eller (9, 9)"
  check:
    prompt: Ett rätblock är 5 cm långt och 4 cm brett, och volymen är 60 cm³. Hur högt är det?
    answer: "3 cm"
