"""Keeps the rows of a figure apart, where YAML would join them or take `#` rows for comments.

```
plus:            plus: |
  .#.       →      .#.
  ###              ###
```
"""

import re
from itertools import pairwise

from generator.config.shapes import MARKS
from generator.config.yaml_text.repairs import plain_spaces
from generator.text.errors import Place, problem

BLOCK_HEADER = re.compile(r"[|>][-+0-9]* *(#.*)?")
"""`|`, `>-` or `|2 # note`."""
_ROW = re.compile(f" *(?!- )[{re.escape(MARKS)}][{re.escape(MARKS)}/ ]*")  # .XX.
_ROW_COMMENT = re.compile(r"(?<=\S) +# +[^\W\d_XxOo].*")  # the end of "XXX  # middle"
_COMMENT_LINE = re.compile(r" *#+(?: +|[^\W\d_])[^\W\d_]")  # "# a plus sign"
_STRUCTURE = re.compile(r"""^ *-( |$)|:|^ *[\[{"']""")  # an item, a key, a bracket or a quote
_HASH_ROW = re.compile(" *#[#.]*")  # ##.#


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def mend_drawing(lines: list[str], under: list[int], header: str, place: Place) -> str | None:
    """Returns the header of a literal block, if the lines `under` a key are a figure's rows.

    `header` is what stands after the key, at `place`. The rows are mended where they are.
    """
    rows = _rows(lines, under)
    if not rows or not _is_drawing(rows, header):
        return None
    if _ROW.fullmatch(header) and not header.startswith("# "):
        raise problem("drawing-needs-block", place)
    _check_columns(lines, rows, under[-1] + 1, place.file)
    for number in under:
        lines[number] = rows.get(number, "")
    if header.startswith("# "):
        return f"| {header}"
    return re.sub(r"^[|>][0-9]?([-+]?)[0-9]?", r"|\1", header) or "|"


def _rows(lines: list[str], under: list[int]) -> dict[int, str]:
    """By line number, without comments. Empty if the lines are something else than rows."""
    rows = {}
    for number in under:
        line = plain_spaces(lines[number]).rstrip()
        row = _ROW_COMMENT.sub("", line)
        if _ROW.fullmatch(row) or not _COMMENT_LINE.match(line):
            rows[number] = row
    texts = list(rows.values())
    if len(texts) > 1 and texts[0].strip() == "-" and indent_of(texts[1]) > indent_of(texts[0]):
        return {}  # a list of drawings
    drawn = [row for row in texts if _ROW.fullmatch(row)]
    if len(drawn) == len(texts):
        return rows
    # One slip of the finger must not turn the other rows into comments.
    has_hashes = any("#" in row for row in drawn)
    has_more = any(row.strip("# ") for row in drawn)
    return rows if has_hashes and has_more and not any(map(_STRUCTURE.search, texts)) else {}


def _is_drawing(rows: dict[int, str], header: str) -> bool:
    """False where YAML's own reading is the one that was meant."""
    if header.startswith(">") and BLOCK_HEADER.fullmatch(header):
        # A program that folds a drawing leaves an empty line after each row, or wraps "XX / XX".
        touching = any(number + 1 in rows for number in rows)
        return touching and not any("/" in row for row in rows.values())
    if BLOCK_HEADER.fullmatch(header):
        return True
    if not header or header.startswith("# "):
        if any(" #" in row for row in rows.values()):  # YAML would take it for a comment
            return True
        # A program may wrap "XX / XX" at any space.
        joints = [f"{above.strip()[-1:]}{below.strip()[:1]}" for above, below in pairwise(rows.values())]
        return not all("/" in joint for joint in joints)
    is_wrapped = "/" in header and not any(row.lstrip().startswith("#") for row in rows.values())
    return bool(_ROW.fullmatch(header)) and not is_wrapped


def _check_columns(lines: list[str], rows: dict[int, str], after: int, file: str) -> None:
    """All rows start in one column, also a last one of `#` that slipped out of the block."""
    first = indent_of(next(iter(rows.values())))
    for number, row in rows.items():
        if indent_of(row) != first:
            raise problem("spaces-in-figure", Place(file, number + 1, indent_of(row) + 1))
    has_hashes = any("#" in row for row in rows.values())
    following = lines[after].rstrip() if after < len(lines) else ""
    is_ruler = "." not in following and len(following.strip()) > max(map(len, rows.values()))
    if has_hashes and _HASH_ROW.fullmatch(following) and not is_ruler:
        raise problem("spaces-in-figure", Place(file, after + 1))
