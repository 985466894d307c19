divided-by: ":"
percent-sign: "\u00a0%"
axis: {across: x, up: "y"}
