"""A lesson as a file: its YAML, or a zip of that and the files that it names."""

import io
import posixpath
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from generator.config.archive import CONFIG_ENDINGS, config_among, unzipped
from generator.config.files import read_text
from generator.config.store import InMemory
from generator.pipeline.files import File, file_words
from generator.studio.calls import LESSON_FILE, Call, Reply
from generator.studio.figures.dropped import are_sets, lesson_of_sets
from generator.studio.own_files import named_files, nameless
from generator.text.errors import Place

# A fixed date, so that the same lesson always gives the same bytes.
_ZIP_DATE = (2020, 1, 1, 0, 0, 0)


def file_stem(call: Call) -> str:
    return file_words(call.data.get("name", "")) or Path(LESSON_FILE).stem


def source_files(call: Call) -> dict[str, bytes]:
    """The lesson's text and the files that it names, as `rodprint build` takes them."""
    named = named_files(call.text, call.files)
    name = f"{file_stem(call)}.yaml"
    while name in call.files:
        name = f"lesson-{name}"
    return {name: call.text.encode("utf-8", "replace")} | {each: call.files[each] for each in named}


def zipped(files: Iterable[File]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, data in files:
            entry = zipfile.ZipInfo(name, _ZIP_DATE)
            entry.external_attr = 0o644 << 16  # the file's mode, once it is unpacked
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, compresslevel=3)
    return output.getvalue()


def save(call: Call) -> Reply:
    """A lesson that has errors can be saved too."""
    files = source_files(call)
    return Reply({}, {f"{file_stem(call)}.zip": zipped(files.items())} if len(files) > 1 else files)


def open_lesson(call: Call) -> Reply:
    """The request's files are a config with any that it names, or a zip of those, or saved sets of figures.

    If they are the pupils' games instead, the reply has `games`, and the files that are for the results.
    """
    files: dict[str, bytes] = {}
    for name, data in call.files.items():
        files |= unzipped(name, data) if name.lower().endswith(".zip") else {name: data}
    if are_sets(files):
        lesson = lesson_of_sets(files, call.language)
        return Reply(lesson | nameless(call, lesson["text"], {}))
    if _are_games(files):
        return Reply({"games": True}, files)
    config = config_among(files, Place(", ".join(call.files)))
    text = read_text(InMemory(files), Path(config))
    folder = posixpath.dirname(config)
    stem = Path(config).name.partition(".y")[0]
    beside = {posixpath.relpath(f"/{name}", f"/{folder}"): data for name, data in files.items() if name != config}
    # The zip of everything also holds the pages that were made from the lesson.
    own = {name: data for name, data in beside.items() if name in text or not _is_made_from(stem, name)}
    own = {name: data for name, data in own.items() if not name.startswith("../")}
    return Reply({"name": stem, "text": text} | nameless(call, text, own), own)


def _are_games(files: Mapping[str, bytes]) -> bool:
    """A PDF beside a config was made from it, and is no game."""
    from generator.reports.results import games_among

    games = {str(path) for path in games_among(InMemory(files), map(Path, files))[0]}
    others = [name for name in files if name not in games]
    return bool(games) and not any(name.lower().endswith((*CONFIG_ENDINGS, ".txt")) for name in others)


def _is_made_from(stem: str, name: str) -> bool:
    return name.startswith(stem) and name.endswith((".pdf", ".svg", ".html"))


REQUESTS = {"save": save, "open": open_lesson}
