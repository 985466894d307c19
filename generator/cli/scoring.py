"""`score`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from generator.build.folder import write_one
from generator.cli import console, flags
from generator.config import records
from generator.config.dice import HouseDice
from generator.config.filled_pdf import FilledPacking, read_filled
from generator.config.flags import read_figure, read_flag
from generator.config.reader import Reader, in_order
from generator.config.settings import language_of
from generator.config.store import OnDisk
from generator.errors import Place, RodprintError, located, problem
from generator.games.packing.judge import Round, judge
from generator.games.packing.rods import STANDARD_DICE
from generator.reports import capture_scores, packing_scores
from generator.reports.scores import Checked, Line, as_csv, class_table, verdict_json
from generator.wording import printed, signed

PROBLEM_FOUND = 1
_ROUND_FLAGS = "figure", "roll", "layers", "left", "claim"


def _score_round(values: dict[str, Any]) -> int:
    if values["figure"] is None or values["roll"] is None:
        raise problem("score-what", Place("rodprint score"))
    played = Round(
        read_figure(values["figure"]).shape,
        read_flag(records.RollField(), "--roll", values["roll"]),
        read_flag(records.LAYER_COUNT, "--layers", values["layers"] or "1"),
        read_flag(records.LEFT, "--left", values["left"] or "0"),
        None if values["claim"] is None else read_flag(records.CLAIM, "--claim", values["claim"]),
    )
    dice = (
        read_flag(HouseDice(), "--packing-dice", values["packing_dice"][-1])
        if values["packing_dice"]
        else STANDARD_DICE
    )
    with located(Place("--figure")):
        verdict, words = judge(played, dice), printed(console.use_language(None))
    if values["as_json"]:
        console.print_json(verdict_json(verdict, words))
    else:
        _print_line(Line("", verdict.explain(words), verdict.problems), "")
        if verdict.best is not None and "withheld" not in verdict.problems:
            click.echo(words("verdict.best", best=verdict.best))
    return PROBLEM_FOUND if verdict.problems else 0


def _check(path: Path) -> Checked:
    if path.suffix.lower() == ".pdf":
        form = read_filled(OnDisk(), path)
        words = printed(console.use_language(form.language))
        if isinstance(form, FilledPacking):
            return packing_scores.check_filled(str(path), form, words)
        return capture_scores.check_filled(str(path), form, words)
    reader, words = Reader(OnDisk()), printed(console.use_language(language_of(OnDisk(), path)))
    record = records.read_record(path, reader)
    console.report(in_order(reader.warnings), warning=True)
    if isinstance(record, records.PackingRecord):
        return packing_scores.check_record(str(path), record, words, reader.files)
    return capture_scores.check_record(str(path), record, words)


def _print_line(line: Line, indent: str = "  ") -> None:
    text = indent + f"{line.heading}. " * bool(line.heading) + line.explanation
    click.secho(f"{text}  [{', '.join(line.problems)}]" if line.problems else text, fg="red" if line.problems else None)


def _print_game(game: Checked) -> None:
    for line in game.lines:
        _print_line(line)
    for player in game.players:
        click.secho(f"{player.name}: {signed(player.total)}", bold=True)
        for line in player.lines:
            _print_line(line)
    names = ", ".join(game.players[place].name for place in game.winners)
    click.secho(
        game.words("form.wins", n=len(game.winners), names=names) if names else console.say("no-winner"), bold=True
    )


def _score_files(paths: Sequence[Path], values: dict[str, Any]) -> int:
    files = [file for path in paths for file in (sorted(path.glob("*.pdf")) or [path] if path.is_dir() else [path])]
    games, errors = [], []
    for file in files:
        try:
            with located(Place(str(file))):
                games.append(_check(file))
        except RodprintError as error:
            errors += console.report(error.problems)
    if games:
        rows = class_table(games, games[0].words)
        if values["csv"]:
            write_one(values["csv"], as_csv(rows, games[0].words))
    if values["as_json"]:
        one = games[0].as_json() if len(files) == len(games) == 1 else {"games": [game.as_json() for game in games]}
        console.print_json(one | {"errors": errors})
    elif len(files) == len(games) == 1:
        _print_game(games[0])
    elif games:
        console.print_table(rows, left=(0, 1, len(rows[0]) - 1))
    return console.BAD_INPUT if errors else PROBLEM_FOUND if any(game.problems for game in games) else 0


@flags.with_flags(flags.json_flag(), flags.config_flags(["language", "packing-dice"]))
@click.command("score")
@click.argument("files", nargs=-1, type=click.Path(path_type=Path), metavar="[FILE]...")
@click.option("--figure", metavar="SHAPE", help="Rows of X and . joined with /, such as XXX./XXXX.")
@click.option("--roll", metavar="W,P,B,R,Y", help="The five counts, white first.")
@click.option("--layers", metavar="1|2", help="The layers used.  [default: 1]")
@click.option("--left", metavar="N", help="The volume left over.  [default: 0]")
@click.option("--claim", metavar="N", help="The points that the player wrote.")
@click.option("--csv", type=click.Path(path_type=Path), metavar="FILE", help="Write the class table for a spreadsheet.")
def score_command(files: tuple[Path, ...], **values: Any) -> None:
    """Check one round, or games in YAML records or checker PDFs.

    \b
      rodprint score --figure XXXXXXX/.XXXXX. --roll 2,2,1,0,0 --claim 7
      rodprint score game.yaml
      rodprint score table-*.pdf --csv class.csv

    The exit status is 1 if a problem was found.
    """
    if files and (values["packing_dice"] or any(values[name] is not None for name in _ROUND_FLAGS)):
        raise problem("score-what", Place("rodprint score"))
    if values["csv"] and (not files or values["csv"].suffix.lower() not in (".csv", ".txt")):
        raise problem("csv-name", Place("--csv"))
    sys.exit(_score_files(files, values) if files else _score_round(values))
