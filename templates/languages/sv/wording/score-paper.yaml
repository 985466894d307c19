check:
  title: Granska kompisens poäng
  "yes": ja
  "no": nej
  all-in: Rymdes alla stavar?
  full: Är de använda lagren fulla?
  perfect: Rymdes alla stavar, och blev figuren full?
  left-rule: "Stavar över: {penalty} för varje ruta."
  empty-rule: "Ta bort de tomma rutorna från {base}."
  full-rule: "Räkna {base} plus figurens area."
  beginner-rule: "Börja från {base}. Ta bort de tomma rutorna och längden som blev över. Du får minst 0."
  how-many: Hur många rutor?
  empty: Poäng för tomma rutor
  left: Poäng för stavar över
  missed: Tomt och över
  volume-1: Rutor i 1 fullt lager
  volume-2: Rutor i 2 fulla lager
  points: Poäng
  capture-title: Granska ett kast
  exact: Fyller det din halva exakt?
  exact-then: Du vinner!
  too-big: Är det mer än du har kvar?
  too-big-then: "1a, 1c: stå över. 1b: du förlorar. 2a: du vinner. 2b: du vinner om det ryms."
  stranding: Leder det till en återvändsgränd?
  stranding-then: "1a: stå över. 1b, 1c: du förlorar. 2a: rita. 2b: rita om du kommer över."
  then:
    win: Du vinner!
    lose: Du förlorar.
    pass: Stå över.
    too-big-or-pass: Du vinner om det ryms över linjen. Annars står du över.
    too-big-or-lose: Du vinner om det ryms över linjen. Annars förlorar du.
    stranding-or-pass: Rita om det finns plats över linjen. Annars står du över.
    stranding-or-lose: Rita om det finns plats över linjen. Annars förlorar du.
  draw: Rita ditt block.
  territory: "I Erövring räknar du ihop kasten som du ritade. Summan ska stämma med dina rutor. Flest rutor vinner."
