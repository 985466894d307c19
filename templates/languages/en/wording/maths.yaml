divided-by: ÷
percent-sign: "%"  # with the space before it, if the language has one
axis: {across: x, up: "y"}
