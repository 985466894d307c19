home:
  title: Play at home
  letter: "Dear parents, at school we play the packing game, which practises adding, area and planning ahead. Let your child teach it to you and count everyone's points. Ask: “Which figure has about as many squares as your rods?”"
  needs: You need the board on the other leaf, scissors, a pencil and one ordinary die.
  turn: Take turns
  step:
    roll: Roll the die once for each colour. The table tells how many rods to take.
    pack: Pack the rods inside a figure that you have not used. Leave out no rod that fits.
    layers: Use one layer or two. With two, count the empty squares of both.
    one-layer: Do not stack.
    score: Write the figure's letter and your points below. Pass the rods on.
  cut: Cut out the rods.
