"""The reference pages that are made from the option declarations and the limits."""

from pathlib import Path

from generator import limits
from generator.config.dice import Die
from generator.config.figures import FigureOptions, SetFile
from generator.config.looks import ThemeFile
from generator.config.options import REQUIRED, Options
from generator.config.settings import Config, MaterialOptions
from generator.materials.kinds import KINDS, kind
from generator.reports.records import (
    CaptureRecord,
    GameRecord,
    PackingRecord,
    PlayerRecord,
    PrintedBoard,
    RoundRecord,
    TurnRecord,
)
from generator.tasks.catalogue import TASKS, task_type
from generator.tasks.given import Given
from generator.text.wording import messages

NOTE = "<!-- Made by scripts/refresh.py from the options' declarations and English help. Edit those, not this. -->"


def _table(heading: str, options: type[Options], without: type[Options] = Options) -> str:
    shared = {each.key for each in without.declared()}
    rows = [
        (f"`{each.key}`", each.field.kind, "required" if each.default is REQUIRED else each.shown_default, each.help())
        for each in options.declared()
        if each.key not in shared
    ]
    lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in rows]
    table = "\n".join(["| key | value | default | meaning |", "|---|---|---|---|", *lines]) if rows else ""
    groups = (group for group in options.exclusive if group not in without.exclusive)
    rules = [f"Give at most one of {', '.join(f'`{key}`' for key in group)}." for group in groups]
    return "\n\n".join(filter(None, [heading, options.text("help"), table, *rules]))


def _task_keys() -> str:
    common = {each.key for each in Given.declared()}
    rows = [
        f"| `{name}` | `{each.key}` | {each.field.kind.replace('|', 'or')} | {each.label()}. {each.help()} |"
        for name in TASKS
        for each in task_type(name).given.declared()
        if each.key not in common
    ]
    lead = "An entry also has its `type`, and any of that type's own keys. [Worksheets](worksheets.md) has the types."
    return "\n".join([f"{lead}\n", "| type | key | value | meaning |", "|---|---|---|---|", *rows])


def config_reference() -> str:
    parts = [
        NOTE,
        "# Config reference",
        "A **length** is `10mm`, `1cm`, `2,5 cm`, `0.5in`, or a bare number of millimetres. A **shape** is rows of `X` "
        "(a cell) and `.` (none), as a block of lines or joined with `/`. A **colour** is a name or `#rrggbb`. "
        "A **file** is looked for beside the file that names it. "
        "[Input files](inputs.md) has the other accepted forms.",
        _table("## Top level", Config),
        _table("## Materials", MaterialOptions),
        *(_table(f"### `kind: {name}`", kind(name).options, MaterialOptions) for name in KINDS),
        _table("## An entry of `tasks`", Given),
        _task_keys(),
        _table("## A figure", FigureOptions),
        _table("## A die", Die),
        _table("## A figure set", SetFile),
        _table("## A theme", ThemeFile),
        "## A wording file",
        "`rodprint init wording-fi` copies every printed phrase. Keep the ones that you change, under the same keys. "
        "A phrase may use only the `{blanks}` that ours has.",
        "## Game records",
        "For `rodprint score`. [Checking scores](checker.md#game-records) has examples.",
        _table("### The packing game", PackingRecord),
        _table("### A player", PlayerRecord),
        _table("### A round", RoundRecord),
        _table("### A printed board", PrintedBoard),
        _table("### Grid capture", CaptureRecord),
        _table("### A game of a match", GameRecord),
        _table("### A turn", TurnRecord),
    ]
    return "\n\n".join(parts) + "\n"


def limits_reference() -> str:
    every = [each for each in vars(limits).values() if isinstance(each, limits.Limit)]
    rows = [f"| `{name}` | {most:,} | {messages('en')(f'limit.{name}')} |" for name, most in every]
    parts = [
        NOTE,
        "# Limits",
        "Past a limit, rodprint names it, writes nothing and exits with status 2. The solver never gives an estimate "
        "in place of an answer. Its steps count for more when the rolls are larger than the standard dice give, so "
        "`solve` may refuse dozens of long rods on a ragged figure of over 45 cells.",
        "\n".join(["| limit | at most | what is counted |", "|---|--:|---|", *rows]),
    ]
    return "\n\n".join(parts) + "\n"


PAGES = {"docs/config.md": config_reference, "docs/limits.md": limits_reference}


def refresh() -> None:
    for name, make in PAGES.items():
        (Path(__file__).resolve().parent.parent / name).write_text(make(), encoding="utf-8")
