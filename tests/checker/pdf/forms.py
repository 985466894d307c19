"""A form's config, and the text that its fields can show."""

BOARD = (
    "materials: [{kind: board, figures: [XXXXXXX/.XXXXX., XXX/XXX/XXX, "
    "XXXXXX/XXXXXX/XXXXXX/XXXXXX, XXXXX/XXXXX]}, score-sheet]"
)


def as_shown(text):
    return text.replace("−", "-").replace("–", "-")
