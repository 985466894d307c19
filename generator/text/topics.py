"""The words of the ready topics: one file for each, in every language's `topics/`.

A config names them by key, such as `bonds-to-ten.ten`, so that each pupil gets them in their own language.
"""

from generator.resources import template
from generator.text.languages import ENGLISH, folder_phrases
from generator.text.wording import Wording, catalogue

FOLDER = "topics"


def topic_words(code: str) -> Wording:
    return catalogue(FOLDER, code)


def topic_names() -> list[str]:
    return sorted(path.stem for path in template("languages", ENGLISH, FOLDER).glob("*.yaml"))


def keys_with(part: str) -> list[str]:
    """Of all that have this phrase: a lesson has a `goal`, and a task in words a `prompt`."""
    ending = f".{part}"
    return [key.removesuffix(ending) for key in folder_phrases(ENGLISH, FOLDER) if key.endswith(ending)]
