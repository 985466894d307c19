name: [ryms stavarna, ryms]
wording:
  prompt: Ryms alla de här stavarna i figuren i ett lager?
  tick-yes: ja
  tick-no: nej
  "yes": Volym {volume}, area {area}. Stavarna ryms så här.
  wrong-shape: Volym {volume}, area {area}, men i den här formen ryms högst {most}.
  too-much: Volymen {volume} är större än arean {area}.
