name: [vilken rad är längre]
wording:
  prompt: Vilken rad är längre? Skriv <, = eller >.
  drill: Jämför. Skriv <, = eller >.
keys:
  left:
    label: Vänstra sidan
    help: "Dess längder. En längd över 10 ritas som tiotal och ental."
  right:
    label: Högra sidan
    help: "Dess längder."
  aligned:
    label: Raderna börjar på samma ställe
    help: "Då syns svaret på bilden. Om du inte väljer gäller det bara den lätta nivån."
problems:
  too-long: "Den här sidan är {sum} lång, men högst {longest} ryms på bilden.\nAnge kortare längder."
