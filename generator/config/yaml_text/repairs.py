"""The repairs of a typed line, each with its example. `tidy.py` decides where each one applies.

A character that is plainly part of a value, but that YAML would take as syntax, is swapped for a
stand-in. `restore` swaps it back once the text has been parsed.
"""

import re

_STAND_INS = {"#": "\ufdd0", ",": "\ufdd1", ":": "\ufdd2", "?": "\ufdd3"}
_RESTORE = str.maketrans({stand_in: sign for sign, stand_in in _STAND_INS.items()})

ODD_SPACES = "\t\u00a0\u2000-\u200a\u202f\u205f\u3000"
"""For use inside the brackets of a regular expression."""
_ODD_SPACE = re.compile(f"[{ODD_SPACES}]")

_WORD = r"[^\W\d][\w-]+"
_BULLET = re.compile(r"^( *)[–—•·−\uf0b7](?= )")
_TIGHT_DASH = re.compile(rf"^( *)[-–](?={_WORD}:)")
TIGHT_COLON = re.compile(rf"^( *(?:- +)?({_WORD}) ?:)(?=[^\s/\\])")
"""`cell:15mm`, but not `https://…` or `C:\\…`."""

# “text”, "text” or ‘text’
CURLY = r"""(?:[“”„«»]([^“”„«»"]{0,400})[“”«»"]|"([^“”"]{0,400})”|[‘’]([^‘’]{0,400})[‘’'])"""
# #ff0000, #f00 or ##./###
HASH_VALUE = r"#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3}|[#./…_-]+)"

FILE_NAME = re.compile(r"\.(?:csv|tsv|txt|xls[xm]|ods|ya?ml|png|jpe?g|svg|webp|gif|bmp|[ot]t[fc])$", re.I)
# What a program writes for a letter or a backslash, as in "ryhm\xE4.csv". No path has \t or \n.
_LETTER_ESCAPE = re.compile(r'\\(?:[\\"/_ ]|x[0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4}|U[0-9A-Fa-f]{8})')
_CONTROL_ESCAPE = re.compile(r"\\[0abtnvfreNLP\t]")
# \ud83d\ude00. An escaped backslash is matched too, so that it is stepped over.
_SURROGATE_PAIR = re.compile(r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.I)


def protect(text: str, signs: str) -> str:
    for sign in signs:
        text = text.replace(sign, _STAND_INS[sign])
    return text


def restore(text: str) -> str:
    return text.translate(_RESTORE)


def plain_spaces(text: str) -> str:
    r"""Word's non-breaking spaces, and tabs.

    >>> plain_spaces("cell:\u00a015mm")
    'cell: 15mm'
    """
    return _ODD_SPACE.sub(" ", text)


def dash_for_bullet(line: str) -> str:
    """
    >>> dash_for_bullet("  • kind: grid")
    '  - kind: grid'
    """
    return _BULLET.sub(r"\1-", line)


def space_after_dash(line: str) -> str:
    """
    >>> space_after_dash("-kind: grid")
    '- kind: grid'
    """
    return _TIGHT_DASH.sub(r"\1- ", line)


def space_after_colon(line: str) -> str:
    """
    >>> space_after_colon("cell:15mm")
    'cell: 15mm'
    """
    return TIGHT_COLON.sub(r"\1 ", line)


def straight_quotes(curly: str) -> str:
    """Word's quotes round a whole value.

    >>> print(straight_quotes("“Aino's die”"))
    'Aino''s die'
    """
    return _single_quoted(curly[1:-1])


def windows_path(quoted: str) -> str:
    r"""The backslashes of a path in double quotes are not escapes.

    >>> print(windows_path(r'"lists\new.csv"'), windows_path(r'"ryhm\xE4.csv"'))
    'lists\new.csv' "ryhm\xE4.csv"
    """
    text = quoted[1:-1]
    rest = _LETTER_ESCAPE.sub("", text)
    is_invalid = "\\" in _CONTROL_ESCAPE.sub("", rest)
    if is_invalid and re.search(r"\.\w{3,4}$", text):
        return _single_quoted(text)
    if "\\" in rest and FILE_NAME.search(text):
        return _single_quoted(text)
    return quoted


def joined_surrogates(quoted: str) -> str:
    r"""JSON writes a rare letter as two escapes, which libyaml refuses.

    >>> print(joined_surrogates(r'"\ud835\udc00"'))
    "\U0001D400"
    """

    def join(match: re.Match[str]) -> str:
        if not match[1]:
            return match[0]
        letter = bytes.fromhex(match[1] + match[2]).decode("utf-16-be")
        return f"\\U{ord(letter):08X}"

    return _SURROGATE_PAIR.sub(join, quoted)


def hash_as_value(value: str) -> str:
    """A colour or a drawing, which YAML would take for a comment.

    >>> hash_as_value("#ff0000  # red") == protect("#ff0000", "#") + "  # red"
    True
    """
    first, space, rest = value.partition(" ")
    return protect(first, "#") + space + rest


def colon_in_text(value: str) -> str:
    """YAML allows one colon and space to a line.

    >>> colon_in_text("Tunti 2: sauvat") == protect("Tunti 2: sauvat", ":")
    True
    """
    return re.sub(":(?= |$)", _STAND_INS[":"], value)


def decimal_comma(value: str) -> str:
    """In brackets, where a comma would end the value.

    >>> decimal_comma("1,5 cm") == protect("1,5 cm", ",")
    True
    """
    return protect(value, ",")


def signs_in_brackets(value: str) -> str:
    """YAML 1.2 allows `?` and a leading `:` in a bare value in brackets, and PyYAML does not.

    >>> signs_in_brackets("Why?") == protect("Why?", "?")
    True
    """
    return protect(value[:1], ":?") + protect(value[1:], "?")


def _single_quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
