"""Tells which names the fonts cannot print, while the class is still being looked over."""

from generator.config.fonts import FontList
from generator.config.reader import Reader
from generator.config.store import InMemory
from generator.studio.calls import Call, Reply, explained
from generator.studio.surroundings import as_node
from generator.text.fonts import Face, Fonts, clean_text


def missing(call: Call) -> Reply:
    """Those of `names` that have letters which neither our fonts nor the files named in `fonts` have."""
    reader = Reader(InMemory(call.files))
    own: list[Face] = []
    for name in call.data["fonts"]:
        with reader.collecting():
            own += FontList().read(as_node([name]), reader)
    fonts = Fonts(own)
    letters = {name: fonts.missing(clean_text(name)) for name in call.data["names"]}
    names = [{"name": name, "letters": lacking} for name, lacking in letters.items() if lacking]
    # A font that cannot be read does not hold back the answer.
    return Reply({"names": names, "unread": [explained(each, call.language) for each in reader.problems]})


REQUESTS = {"missing": missing}
