divided-by: ":"
percent-sign: "\u00a0%"  # edessä sitova välilyönti
axis: {across: x, up: "y"}
