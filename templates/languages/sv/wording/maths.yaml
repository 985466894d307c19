divided-by: /  # snedstrecket förstås i både Finlands och Sveriges skolor
percent-sign: "\u00a0%"  # med hårt mellanslag före
axis: {across: x, up: "y"}
