volume-and-coordinates:
  title: Volume and coordinates
  help: Five lessons on cubes, layers and nets, and on figures in the coordinate plane, with a plan and a check.
  cubes:
    title: Counting cubes
    goal: Measure a volume in cubic centimetres, with the hidden cubes too.
    opening: A one is 1 cm³. Pairs stand rods on end, side by side, as a building, and write each height in a plan seen from above. What is its volume? Which cubes cannot be seen?
    ending: One builds behind a book and gives only the plan. The partner builds it, and they compare.
    mistake: Counting only the cubes that show, or counting faces.
    prompt: Which different boxes can you build from exactly 12 cubes? Write their edges.
    answer: "1 × 1 × 12, 1 × 2 × 6, 1 × 3 × 4 and 2 × 2 × 3"
  layers:
    title: Layer by layer
    goal: Find a volume as layers, and a box’s as length × width × height.
    opening: "Lay three fours side by side as one layer: 12 cm³. Add a second layer, and a third. Write the product. Turn the box on its side: what are the layers now?"
    ending: "The packing game: {class_kit}. Ask what volume fills a figure in two layers."
    mistake: Adding the three edges, or giving a volume in cm².
    prompt: A box is 2 cm × 3 cm × 4 cm. Every edge is doubled. How many times as large is the volume?
    answer: "8 times: 24 cm³ becomes 192 cm³"
  nets:
    title: Nets of a cube
    goal: Tell which figures fold into a cube, and find a surface area.
    opening: Pairs draw figures of six large squares, guess which will fold into a cube, and cut them out to see. How much paper covers the cube?
    ending: "Pupils guess which faces of a die’s net will be opposite, and fold it to check: {dice}."
    mistake: Believing that only the cross folds, or that any six squares do.
    prompt: A cube’s net has an area of 54 cm². What is the cube’s volume?
    answer: "27 cm³: a face is 9 cm², so an edge is 3 cm"
  surface:
    prompt: A cube’s edge is 4 cm. What is the area of one face, and of the whole net?
    answer: "16 cm² and 96 cm²"
  points:
    title: Points and figures
    goal: Mark points from their coordinates, and join them into a figure.
    opening: "Draw two axes on centimetre paper. Lay a rod 4 along from the origin, and a rod 2 up from its end: that is (4, 2). Where is (2, 4)? Pairs set each other points."
    ending: Each hides a rod in their own coordinate grid. Partners call out points in turn to find it.
    mistake: Going up first, or counting squares in place of lines.
    prompt: Three corners of a rectangle are (1, 2), (6, 2) and (6, 5). Where is the fourth?
    answer: "(1, 5)"
  areas:
    title: Areas from coordinates
    goal: Use all four quadrants, and find areas from coordinates.
    opening: "Extend both axes past zero. Lay a rod from (−2, 1) to (3, 1): how do the numbers tell its length? Build a rectangle on it, and halve it into two triangles."
    ending: One reads out the corners of a secret figure. The partner draws it, and both find its area.
    mistake: Taking the length from −2 to 3 to be 1, or forgetting to halve for a triangle.
    prompt: A square has an area of 16, and one corner at (5, 5). Its sides follow the grid. Where can the opposite corner be?
    answer: "(1, 1), (1, 9), (9, 1) or (9, 9)"
  check:
    prompt: A box is 5 cm long and 4 cm wide, and its volume is 60 cm³. How high is it?
    answer: "3 cm"
