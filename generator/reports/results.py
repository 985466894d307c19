"""Collects a class's results from filled checkers and game records, for the terminal and the studio alike."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from generator import limits
from generator.config.files import read_text
from generator.config.reader import Reader, in_order
from generator.config.settings import language_of
from generator.config.store import Files, InMemory
from generator.config.yaml_text.tree import Keys, parse
from generator.games.names import fingerprint
from generator.games.packing.scoring import Scoring
from generator.materials.lesson import Progress, no_progress
from generator.reports import capture_scores, packing_scores, records
from generator.reports.class_table import Row, as_csv, class_table, pupil_table, pupil_totals
from generator.reports.filled_pdf import FilledPacking, read_filled
from generator.reports.identities import doubts
from generator.reports.record_keys import RECORD_KEYS, is_record
from generator.reports.saves import latest_saves
from generator.reports.scores import Checked
from generator.text.errors import Place, Problem, RodprintError, located
from generator.text.languages import ENGLISH, keyword
from generator.text.wording import printed

_RECORD_SUFFIXES = (".yaml", ".yml", ".json")
_OTHER_TEXT_SUFFIXES = (".txt", "")  # a tablet or a mail program may add an ending, or drop one
_LITTER = (".", "~$")  # ._table1.pdf from a Mac, .~lock.class.csv# and ~$class.xlsx from an open spreadsheet
_PDF_MARK = b"%PDF-"
_LESSON_KEYS = {"materials", "figures"}  # of a config, and of a figure set
_RECORD_KEY = re.compile(rf"(?im)^\W*({'|'.join(sorted(RECORD_KEYS))})\W*:")  # players:
_WORKED_OUT = re.compile(r"(points|verdict|total|taken|free|winner|notice)$")  # p1_r2_points

PickLanguage = Callable[[str | None], str]
"""Given the language that a file asks for, if any, returns the one to use."""


class Results(NamedTuple):
    games: Sequence[Checked]
    errors: Sequence[Problem]
    """Of the files that could not be read. The other files are judged all the same."""
    warnings: Sequence[Problem]

    @property
    def table(self) -> list[Row]:
        """The headings, and a row for each player of each file. Empty without a game."""
        return class_table(self.games, self.games[0].words) if self.games else []

    @property
    def remarks(self) -> int:
        """Which of the table's columns tells the problems."""
        return self.table[0].index(self.games[0].words("table.problems"))

    @property
    def pupils(self) -> list[Row]:
        """The headings, and each pupil's place, games and total. Empty without a game."""
        return pupil_table(self.games, self.games[0].words) if self.games else []

    @property
    def csv(self) -> bytes:
        return as_csv(self.table, self.games[0].words) if self.games else b""

    def as_json(self) -> dict[str, Any]:
        return {
            "games": [game.as_json() for game in self.games],
            "pupils": [each._asdict() for each in pupil_totals(self.games)],
        }


def collect(files: Mapping[str, bytes], language: str | None = None) -> Results:
    """`files` are the games, and whatever their `config` names. Without a `language`, each game has its own."""
    store = InMemory(files)
    paths, passed_over = games_among(store, map(Path, files))
    results = check_files(store, paths, lambda own: language or own or ENGLISH)
    return results._replace(warnings=[*passed_over, *results.warnings])


def _is_litter(path: Path) -> bool:
    """What a system leaves beside a file that it has copied or opened."""
    return path.name.startswith(_LITTER) or "__MACOSX" in path.parts


def games_among(files: Files, paths: Iterable[Path]) -> tuple[list[Path], list[Problem]]:
    """The checkers and records among a folder's files, and a warning for each that might be taken for one."""
    games = []
    warnings = []
    for path in paths:
        if _is_litter(path):
            continue
        keys = _top_keys(files, path)
        if _is_pdf(files, path) or is_record(keys):
            games.append(path)
        elif path.suffix.lower() in (*_RECORD_SUFFIXES, ".html", ".zip") and not keys & _LESSON_KEYS:
            warnings.append(Problem("not-results", Place(str(path)), {}))
    return games, warnings


def _top_keys(files: Files, path: Path) -> set[str]:
    """Of a file that may be YAML. A broken one is searched for a record's keys, so that its error gets told."""
    if path.suffix.lower() not in (*_RECORD_SUFFIXES, *_OTHER_TEXT_SUFFIXES):
        return set()
    text = ""
    try:
        text = read_text(files, path)
        tree = parse(text, str(path))
    except RodprintError:
        return {key.lower() for key in _RECORD_KEY.findall(text)}
    return {keyword(key.text) for key, _ in tree.pairs} if isinstance(tree, Keys) else set()


def _is_pdf(files: Files, path: Path) -> bool:
    if path.suffix:
        return path.suffix.lower() == ".pdf"
    try:
        return files.read(path, limits.FILLED_PDF_KB).startswith(_PDF_MARK)
    except RodprintError:
        return False


def check_files(
    files: Files,
    paths: Sequence[Path],
    pick_language: PickLanguage,
    scoring: Scoring | None = None,
    progress: Progress | None = None,
) -> Results:
    """`scoring` goes before the games' own."""
    games = []
    errors: list[Problem] = []
    warnings: list[Problem] = []
    for done, path in enumerate(paths):
        (progress or no_progress)("games", done, len(paths))
        try:
            with located(Place(str(path))):
                if _is_pdf(files, path):
                    games.append(_check_form(files, path, pick_language, scoring))
                else:
                    games.append(_check_record(files, path, pick_language, scoring, warnings))
        except RodprintError as error:
            errors += error.problems
    games, left_out = latest_saves(games)
    warnings += [*left_out, *doubts(games)]
    if len(games) > 1:
        warnings += [Problem("game-not-over", Place(game.file), {}) for game in games if not game.over]
    return Results(games, errors, warnings)


def _check_form(files: Files, path: Path, pick_language: PickLanguage, scoring: Scoring | None) -> Checked:
    form = read_filled(files, path)
    words = printed(pick_language(form.language))
    if isinstance(form, FilledPacking):
        game = packing_scores.check_filled(str(path), form, words, scoring)
    else:
        game = capture_scores.check_filled(str(path), form, words)
    typed = {name: text for name, text in form.fields.items() if not _WORKED_OUT.search(name)}
    return game._replace(namesakes=form.namesakes, typed=typed)


def _check_record(
    files: Files, path: Path, pick_language: PickLanguage, scoring: Scoring | None, warnings: list[Problem]
) -> Checked:
    words = printed(pick_language(language_of(files, path)))
    reader = Reader(files)
    record = records.read_record(path, reader)
    warnings += in_order(reader.warnings)
    if isinstance(record, records.PackingRecord):
        game = packing_scores.check_record(str(path), record, words, files, scoring)
    else:
        game = capture_scores.check_record(str(path), record, words)
    return game._replace(
        id=record.id,
        saved=record.saved,
        renamed=record.renamed,
        namesakes=game.namesakes if record.namesakes is None else list(map(fingerprint, record.namesakes)),
        typed={} if record.id else {"text": read_text(files, path)},
    )
