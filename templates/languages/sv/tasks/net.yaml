name: [utbredd kub]
wording:
  prompt: Vilken figur kan vikas till en kub?
  overlaps: Markera två rutor som skulle hamna på varandra i var och en av de andra.
  dotted: "{letters}: de märkta rutorna hamnar på varandra."
  too-few: "{letters}: en kub behöver sex rutor."
keys:
  shapes:
    label: Alternativ
    help: "Två till fyra figurer, av vilka bara en kan vikas till en kub."
  overlaps:
    label: Märk överlappen
    help: "Eleven visar varför de andra inte blir en kub. Standard på svår nivå."
problems:
  too-large: "Ett alternativ har fler än {most} rutor, och en kub har bara sex sidor.\nRita ett mindre."
  none-folds: "Ingen av dessa kan vikas till en kub.\nByt ut en mot till exempel .X../XXXX/.X.."
  several-fold: "Fler än en kan vikas till en kub: {letters}.\nBehåll en av dem och ändra de andra."
