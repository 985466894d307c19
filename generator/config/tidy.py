"""Mends what YAML would misread in text from Word and Notepad, keeping every line where it is.

A character that is plainly part of a value, but that YAML would take as syntax, is swapped for a stand-in, and
`restore` swaps it back once the text has been parsed.
"""

import re
from collections.abc import Iterator

from generator.config.shapes import MARKS
from generator.errors import Place, problem

_HASH, _COMMA, _COLON = "\ufdd0", "\ufdd1", "\ufdd2"
_RESTORE = str.maketrans({_HASH: "#", _COMMA: ",", _COLON: ":"})

_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_LINE = re.compile(r"""( *(?:-(?: +|$))*)((?:[^\s\[\]{}#"'“”„‘’:][^:#\[\]{}]*|["“”][^"“”]*["“”] *):(?: +|$))?(.*)""")
_BLOCK = re.compile(r"[|>][-+0-9]* *(#.*)?")
_ROW = re.compile(f" *(?!- )[{re.escape(MARKS)}][{re.escape(MARKS)}/ ]*")
_ROW_COMMENT = re.compile(r"(?<=\S) +# +[^\W\d_XxOo].*")
_COMMENT = re.compile(r" *#+(?: +|[^\W\d_])[^\W\d_]")
_HASH_VALUE = r"#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3}|[#./…_-]+)"
_CURLY = r"""(?:[“”„«»]([^“”„«»"]{0,400})[“”«»"]|"([^“”"]{0,400})”|[‘’]([^‘’]{0,400})[‘’'])"""
_QUOTED = r""""[^"]*"|'[^']*'"""


def restore(text: str) -> str:
    return text.translate(_RESTORE)


def tidy(text: str, file: str) -> str:
    """`text` has no tabs in its indentation."""
    lines = [line.replace("\t", " ").rstrip() for line in _SPACES.sub(" ", text).split("\n")]
    number, open_brackets = 0, 0
    while number < len(lines):
        line, number = lines[number], number + 1
        if line.lstrip().startswith("#") and not (open_brackets and re.match(rf" *{_HASH_VALUE} *[,\]]", line)):
            continue
        lead, key, value = ("", "", line) if open_brackets else _parts(line)
        if open_brackets or value.startswith(("[", "{")):
            lines[number - 1] = lead + key + (value := _flow(value))
            bare = re.sub(f"{_QUOTED}|(?:^| )#.*", "", value)
            open_brackets = max(0, open_brackets + len(re.findall(r"[\[{]", bare)) - len(re.findall(r"[\]}]", bare)))
            continue
        under = (
            list(_deeper(lines, number, len(lead) if key else len(lead.rstrip()) - 1)) if key or lead.strip() else []
        )
        rows = _drawing(lines, under, value)
        if rows or _BLOCK.fullmatch(value):
            value = _block(lines, under, rows, value, Place(file, number, len(lead + key) + 1)) if rows else value
            key = key.rstrip() + " " if key else key
            lead = lead if key else lead.rstrip() + " "
            lines[number - 1], number = lead + key + value, under[-1] + 1 if under else number
        else:
            lines[number - 1] = lead + key + (value := _plain(value, bool(key), bool(under)))
            if value.startswith(("'", '"')) and value.count(value[0]) == 1 and not under:
                raise problem("open-quote", Place(file, number, len(lead + key) + 1))  # YAML would read on to the next
    return "\n".join(lines)


def _parts(line: str) -> tuple[str, str, str]:
    """The indentation with its dashes, the key with its colon, and the rest."""
    line = re.sub(r"^( *)[–—•·−\uf0b7](?= )", r"\1-", line)
    line = re.sub(r"^( *)[-–](?=[^\W\d][\w-]+:)", r"\1- ", line)
    line = re.sub(r"^( *(?:- +)?[^\W\d][\w-]+ ?:)(?=[^\s/\\])", r"\1 ", line)
    match = _LINE.fullmatch(line)
    assert match
    return match[1], re.sub("[“”]", '"', match[2] or ""), match[3]


def _deeper(lines: list[str], start: int, indent: int) -> Iterator[int]:
    """The lines with text, from `start` on, until one is indented no more than `indent`."""
    for number in range(start, len(lines)):
        if lines[number]:
            if _indent(lines[number]) <= indent:
                return
            yield number


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _row(line: str) -> str:
    return _ROW_COMMENT.sub("", line)


def _drawing(lines: list[str], under: list[int], header: str) -> list[int]:
    """Those of the lines under a key that are a figure's rows, if it is a figure that stands there."""
    rows = [number for number in under if _ROW.fullmatch(_row(lines[number])) or not _COMMENT.match(lines[number])]
    drawn = [row for number in rows if _ROW.fullmatch(row := _row(lines[number]))]
    if header and not (_BLOCK.fullmatch(header) or header.startswith("# ") or _ROW.fullmatch(header)):
        return []
    # One slip of the finger must not turn the other rows into comments.
    mistyped = any("#" in row for row in drawn) and not any(re.search("^ *-( |$)|:|^ *[\\[{]", lines[n]) for n in rows)
    return rows if len(drawn) == len(rows) or (mistyped and any(row.strip("# ") for row in drawn)) else []


def _block(lines: list[str], under: list[int], rows: list[int], header: str, place: Place) -> str:
    """Makes a literal block of a drawing, in which `#` is a cell. Returns the block's header."""
    if _ROW.fullmatch(header) and not header.startswith("# "):
        raise problem("drawing-needs-block", place)
    for number in set(under) - set(rows):
        lines[number] = ""
    for number in rows:
        lines[number] = _row(lines[number])
        if _indent(lines[number]) != _indent(lines[rows[0]]):
            raise problem("spaces-in-figure", Place(place.file, number + 1, _indent(lines[number]) + 1))
    after = lines[under[-1] + 1] if under[-1] + 1 < len(lines) else ""
    if re.fullmatch(" *#[#.]*", after) and any("#" in lines[number] for number in rows):
        raise problem("spaces-in-figure", Place(place.file, under[-1] + 2))
    return "|"


def _single_quoted(match: re.Match[str]) -> str:
    return "'" + next(filter(None, match.groups()), "").replace("'", "''") + "'"


def _plain(value: str, after_key: bool, has_children: bool) -> str:
    end = r"(?= *$| +#)"
    value = re.sub(f"^{_CURLY}{end}", _single_quoted, value)
    value = re.sub(rf'^"([^"\\]*\\[^"]*\.\w{{3,4}})"{end}', _single_quoted, value)  # a Windows path holds no escapes
    if not has_children and re.match(f"{_HASH_VALUE}{end}", value):
        first, space, rest = value.partition(" ")
        return first.replace("#", _HASH) + space + rest
    if after_key and not value.startswith(("'", '"', "#")):
        return re.sub(":(?= |$)", _COLON, value)
    return value


def _flow(text: str) -> str:
    text = re.sub(rf"(?<![^\[{{,: ]){_CURLY}(?= *(?:[,\]}}]|$))", _single_quoted, text)

    def mend(match: re.Match[str]) -> str:
        return match[0] if match[0][0] in "'\"" else match[0].replace("#", _HASH).replace(",", _COMMA)

    return re.sub(
        rf"{_QUOTED}|(?<![^\[, ]){_HASH_VALUE}(?= *[,\]}}])|(?<=: )\d+,\d+|\d,\d+ ?(?:mm|cm|in)\b", mend, text
    )
