"""Turns PyYAML's errors into ours, which name the line at fault and the fix."""

import re

import yaml

from generator import limits
from generator.config.yaml_text.repairs import restore
from generator.text.errors import Place, RodprintError, problem

_NO_COLON = re.compile(r" *(- +)?[^\W\d][\w-]* *[ =;][^:]*$")  # paper = A4
_ABOUT_A_SIGN = re.compile("alias|anchor|tag|block scalar")  # "while scanning an alias"
_RESERVED_SIGNS = "@`%,?"
_SYNTAX_SIGNS = "*&!|>"


def syntax_error(error: yaml.YAMLError, lines: list[str], file: str) -> RodprintError:
    context = getattr(error, "context", None) or ""
    unclosed = "open-bracket" if "flow" in context else "open-quote" if "quoted" in context else ""
    starts_earlier = unclosed or "simple key" in context
    mark = getattr(error, "context_mark" if starts_earlier else "problem_mark", None)
    line = min(mark.line, len(lines) - 1) if mark else 0
    column = mark.column if mark else 0
    place = Place(file, line + 1, column + 1)
    sign = lines[line][column : column + 1] or " "
    if "nesting" in str(error):  # libyaml looks ahead, and can meet its own limit before ours
        return limits.NESTING.error(place)
    if _ABOUT_A_SIGN.search(context) or (sign in _RESERVED_SIGNS + _SYNTAX_SIGNS and not unclosed):
        return problem("needs-quotes", place, mark=sign if sign in _RESERVED_SIGNS else " ".join(_SYNTAX_SIGNS))
    if unclosed:
        return problem(unclosed, place)
    for number in (line, line - 1):  # a line with no colon is noticed only at the next one
        if number >= 0 and _NO_COLON.match(lines[number]):
            return problem("no-colon", Place(file, number + 1), text=restore(lines[number].strip()))
    return problem("bad-indent", place, text=restore(lines[line].strip()))
