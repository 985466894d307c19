"""How the commands talk: the language, errors, JSON, tables and the progress bar."""

import codecs
import io
import json
import os
import sys
import time
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import pairwise
from typing import Any, NoReturn

import click

from generator.text.errors import Place, Problem, RodprintError, closest, problem
from generator.text.languages import language_named, system_language
from generator.text.wording import messages

BAD_INPUT = 2
INTERRUPTED = 130
_PLAIN_SIGNS = {
    "−": "-",
    "–": "-",
    "→": "->",
    "…": "...",
    "×": "x",
    "≈": "~",
    "“": '"',
    "”": '"',
    "’": "'",
    "\u00a0": " ",
}
_PATIENCE = 0.4  # seconds of work before a bar is worth showing


class _Run:
    """Read from the raw arguments, so that even a usage error comes in the right language and form."""

    flag_language: str | None = None
    language = "en"
    json = False


def start(args: Sequence[str]) -> None:
    words = [part for arg in args for part in (arg.split("=", 1) if arg.startswith("--lang") else [arg])]
    named = [value for flag, value in pairwise(words) if flag in ("--lang", "--language")]
    _Run.flag_language = language_named(named[-1]) if named else None
    _Run.language = _Run.flag_language or system_language()
    _Run.json = "--json" in args


def use_language(language: str | None) -> str:
    """Follows a file's language, unless `--lang` was given. Returns the language now in use."""
    _Run.language = _Run.flag_language or language or system_language()
    return _Run.language


def say(key: str, /, **values: object) -> str:
    return messages(_Run.language)(key, **values)


def prepare_streams() -> None:
    """A console that lacks a letter gets the nearest one that it has, never a crash."""

    def nearest(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        letters = error.object[error.start : error.end]
        plain = (_PLAIN_SIGNS.get(each) or unicodedata.normalize("NFD", each)[0] for each in letters)
        return "".join(plain).encode("ascii", "replace").decode(), error.end

    codecs.register_error("nearest", nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest")


def print_json(data: object) -> None:
    click.echo(json.dumps(data))


def print_table(rows: Sequence[Sequence[object]], indent: str = "", left: Iterable[int] = (0,)) -> None:
    """The first row is the headings. Columns are flush right, but for those in `left`."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for number, row in enumerate(rows):
        cells = (
            str(cell).ljust(width) if n in left else str(cell).rjust(width)
            for n, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        click.secho(indent + "  ".join(cells).rstrip(), bold=not number or None)


def report(problems: Iterable[Problem], warning: bool = False) -> list[dict[str, Any]]:
    """Prints to standard error, and returns the same for JSON."""
    reported = []
    for each in problems:
        cause, fix = each.explain(_Run.language)
        where = f"{each.place}: " if each.place else ""
        label = f"{say('warning')}: " if warning else ""
        click.secho(where + label + cause, fg="yellow" if warning else "red", err=True)
        if fix:
            click.echo(f"  {fix}", err=True)
        reported.append(each.as_json(_Run.language))
    return reported


def stop(error: RodprintError) -> NoReturn:
    errors = report(error.problems)
    if _Run.json:
        print_json({"errors": errors})
    raise click.exceptions.Exit(BAD_INPUT)


def stop_usage(error: click.UsageError) -> NoReturn:
    if isinstance(error, click.exceptions.NoArgsIsHelpError):
        raise error
    command = error.ctx.command_path if error.ctx else "rodprint"
    if isinstance(error, click.NoSuchOption):
        guess = next(iter(error.possibilities or ()), "")
        stop(problem("unknown-flag", Place(command), text=error.option_name, guess=guess, command=command))
    if isinstance(error, click.MissingParameter) and error.param:
        stop(problem("missing-argument", Place(command), text=error.param.get_error_hint(error.ctx), command=command))
    stop(problem("bad-usage", Place(command), text=error.format_message(), command=command))


def stop_unprintable(error: OSError) -> NoReturn:
    with suppress(OSError):
        report(problem("cannot-print", reason=error.strerror or error).problems)
    # Python would try the unwritten output again as it exits, and complain.
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(nowhere, stream.fileno())
    sys.exit(BAD_INPUT)


def stop_interrupted() -> NoReturn:
    click.echo(f"\n{say('interrupted')}", err=True)
    raise click.exceptions.Exit(INTERRUPTED)


def unknown_word(word: str, known: Iterable[str], command: str) -> RodprintError:
    return problem("not-a-choice", Place(command), text=word, guess=closest(word, known), known=", ".join(known))


class _Bar:
    def __init__(self) -> None:
        self.started = time.monotonic()
        self.stage = ""
        self.bar: Any = None

    def __call__(self, stage: str, done: int, total: int) -> None:
        if time.monotonic() - self.started < _PATIENCE:
            return
        if not self.bar or (stage, total) != (self.stage, self.bar.length) or done < self.bar.pos:
            self.finish()
            self.stage = stage
            self.bar = click.progressbar(length=total, label=say(f"stage.{stage}"), file=sys.stderr)
        self.bar.update(done - self.bar.pos)

    def finish(self) -> None:
        if self.bar:
            self.bar.update(self.bar.length - self.bar.pos)
            self.bar.render_finish()
            self.bar = None


@contextmanager
def progress_bar() -> Iterator[_Bar | None]:
    """None unless a person is watching."""
    bar = _Bar() if sys.stderr.isatty() else None
    try:
        yield bar
    finally:
        if bar:
            bar.finish()
