"""A problem in the words of the studio, where there is no command line.

A message is shown as it is, unless its language has a `studio-problem.CODE` for it. A sentence or an aside of the fix
that tells what to type in a terminal is left out, so a new message needs no second wording for that.
"""

import re

from generator.text.errors import Problem
from generator.text.wording import messages

# --only, -o, or rodprint analyze
_COMMAND = r"(?:(?<![\w-])--[a-z]|(?<= )-[a-z]\b|rodprint (?:analyze|build|check|init|list|make|score|solve)\b)"
_ASIDE = re.compile(rf" \([^()]*{_COMMAND}[^()]*\)")
_SENTENCE_END = re.compile(r"(?<=[.?!]) ")
_LARGEST_BOUND_TOLD = 1_000_000


def worded(problem: Problem, language: str) -> tuple[str, str]:
    """The cause and the fix."""
    high = problem.details.get("high")
    if problem.code == "not-a-whole-number" and isinstance(high, int) and high > _LARGEST_BOUND_TOLD:
        problem = problem._replace(code="not-any-whole-number")
    has_own = messages(language).has(f"studio-problem.{problem.code}")
    cause, fix = problem.explain(language, "studio-problem" if has_own else "problem")
    sentences = _SENTENCE_END.split(_ASIDE.sub("", fix))
    return cause, " ".join(each for each in sentences if not re.search(_COMMAND, each))
