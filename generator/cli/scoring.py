"""`score`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from generator.cli import console, flags
from generator.config.dice import HouseDice
from generator.config.flags import read_figure, read_flag
from generator.config.settings import ScoringField
from generator.config.store import OnDisk
from generator.games.packing.judge import Round, judge
from generator.games.packing.rods import STANDARD_DICE
from generator.games.packing.scoring import STANDARD, Scoring
from generator.pipeline.folder import write_files
from generator.reports import records
from generator.reports.class_table import OVERALL, is_class_table
from generator.reports.results import Results, check_files, games_among
from generator.reports.scores import Checked, Line, verdict_json
from generator.text.errors import Place, Problem, located, problem
from generator.text.languages import ENGLISH
from generator.text.wording import printed, signed
from generator.theme import rod_sets

PROBLEM_FOUND = 1
_ROUND_FLAGS = "figure", "roll", "layers", "left", "claim"
_HEADING_BYTES = 200  # enough for the first headings of a class table


def _scoring(values: dict[str, Any]) -> Scoring | None:
    return read_flag(ScoringField(), "--scoring", values["scoring"][-1]) if values["scoring"] else None


def _score_round(values: dict[str, Any]) -> int:
    if values["figure"] is None or values["roll"] is None:
        raise problem("score-what", Place("rodprint score"))
    played = Round(
        read_figure(values["figure"]).shape,
        read_flag(records.PlayedRoll(), "--roll", values["roll"]),
        read_flag(records.LAYER_COUNT, "--layers", values["layers"] or "1"),
        read_flag(records.LEFT, "--left", values["left"] or "0"),
        None if values["claim"] is None else read_flag(records.CLAIM, "--claim", values["claim"]),
    )
    dice = STANDARD_DICE
    if values["packing_dice"]:
        dice = read_flag(HouseDice(), "--packing-dice", values["packing_dice"][-1])
    scoring = _scoring(values) or STANDARD
    with located(Place("--figure")):
        verdict = judge(played, dice, scoring=scoring)
    words = printed(console.use_language(None))
    colors = rod_sets()["hungarian"]
    if values["as_json"]:
        console.print_json(verdict_json(verdict, words, colors))
    else:
        _print_line(Line("", verdict.explain(words, colors), verdict.problems), "")
        if verdict.best is not None and "withheld" not in verdict.problems:
            click.echo(words("verdict.best", best=verdict.best))
    return PROBLEM_FOUND if verdict.problems else 0


def _print_line(line: Line, indent: str = "  ") -> None:
    text = f"{line.heading}. {line.explanation}" if line.heading else line.explanation
    if line.problems:
        click.secho(f"{indent}{text}  [{', '.join(line.problems)}]", fg="red")
    else:
        click.echo(indent + text)


def _print_game(game: Checked) -> None:
    for line in game.lines:
        _print_line(line)
    for player in game.players:
        click.secho(f"{player.name}: {signed(player.total)}", bold=True)
        for line in player.lines:
            _print_line(line)
    names = ", ".join(game.players[place].name for place in game.winners)
    outcome = game.words("form.wins" if game.over else "form.leads", n=len(game.winners), names=names)
    click.secho(outcome if names else console.say("no-winner"), bold=True)


def _print_class(results: Results) -> None:
    """Problems are whole sentences, so they come under the table. Each pupil's total has a table of its own."""
    column = results.remarks
    rows = [row[: -len(OVERALL)] for row in results.table]
    remarks = [row.pop(column) for row in rows]
    console.print_table(rows, left=(0, 1, column))
    click.echo()
    for (file, name, *_), said in zip(rows[1:], remarks[1:], strict=True):
        for line in str(said).splitlines():
            click.secho(f"{file}, {name}: {line}", fg="red")
    if any(remarks[1:]):
        click.echo()
    console.print_table(results.pupils, left=(1, 2))


def _check_csv(path: Path) -> None:
    """Keeping another file aside under a new name would not do: a config may read it as its class list."""
    try:
        with path.open("rb") as file:
            start = file.read(_HEADING_BYTES)
    except OSError:
        return  # there is none, or writing will tell why not
    if start and not is_class_table(start):
        raise problem("csv-not-ours", Place(str(path)))


def _folder_games(folder: Path) -> tuple[list[Path], list[Problem]]:
    try:
        inside = sorted((each for each in folder.iterdir() if not each.is_dir()), key=lambda each: each.name.casefold())
    except OSError as error:
        raise problem("cannot-read", Place(str(folder)), file=folder, reason=error.strerror) from None
    return games_among(OnDisk(), inside)


def _gathered(paths: Sequence[Path], scoring: Scoring | None, chart: Path | None) -> Results:
    """A folder stands for its games. A file that is reached twice counts once, and an earlier chart is no game."""
    games: list[Path] = []
    errors = []
    warnings: list[Problem] = []
    for path in paths:
        if path.is_dir():
            found, passed_over = _folder_games(path)
            games += found
            warnings += passed_over
            if not found:
                errors.append(Problem("no-games-in-folder", Place(str(path)), {}))
        # Windows' wildcards, unlike a shell's, also match the ._table1.pdf that a Mac leaves.
        elif len(paths) == 1 or not path.name.startswith("._"):
            games.append(path)
    distinct = list({path.absolute(): path for path in games if not _is_same(path, chart)}.values())
    with console.progress_bar() as bar:
        results = check_files(OnDisk(), distinct, console.use_language, scoring, bar)
    return Results(results.games, [*errors, *results.errors], [*warnings, *results.warnings])


def _is_same(path: Path, other: Path | None) -> bool:
    return other is not None and path.resolve() == other.resolve()


def _check_chart(path: Path) -> None:
    """`--chart *.pdf` must not write over a game."""
    is_game = path.is_file() and check_files(OnDisk(), [path], lambda own: ENGLISH).games
    if is_game or path.suffix.lower() != ".pdf":
        raise problem("chart-name", Place("--chart"))


def _write_chart(games: Sequence[Checked], path: Path, config: str | None) -> list[Problem]:
    """Returns the warnings."""
    from generator.pipeline.disk import find_config, job_of
    from generator.pipeline.files import document_files
    from generator.pipeline.job import Job
    from generator.reports.tournament_results import ANY_TOURNAMENT, filled_in

    job = job_of(find_config(config), {}) if config else Job.of_text(ANY_TOURNAMENT)
    job.reader.settings["language"] = games[0].words.language
    with located(Place("--chart")):
        [(_, pdf)] = document_files(filled_in(games, job.lesson()), path.stem, ["pdf"])
    return [*job.reader.warnings, *write_files(path.parent, path.name, [(path.name, pdf)]).warnings]


def _score_files(paths: Sequence[Path], values: dict[str, Any]) -> int:
    results = _gathered(paths, _scoring(values), values["chart"])
    games = results.games
    warnings = console.report(results.warnings, warning=True)
    errors = console.report(results.errors)
    if games and (table := values["csv"]):
        written = write_files(table.parent, table.name, [(table.name, results.csv)])
        warnings += console.report(written.warnings, warning=True)
    if games and values["chart"]:
        warnings += console.report(_write_chart(games, values["chart"], values["lesson"]), warning=True)
    alone = len(games) == 1 and not errors
    if values["as_json"]:
        report = results.as_json()
        if alone:
            report = games[0].as_json() | {"pupils": report["pupils"]}
        console.print_json(report | {"errors": errors, "warnings": warnings})
    elif alone:
        _print_game(games[0])
    elif games:
        _print_class(results)
    if errors:
        return console.BAD_INPUT
    return PROBLEM_FOUND if any(game.problems for game in games) else 0


@flags.with_flags(flags.json_flag(), flags.config_flags(["language", "scoring", "packing-dice"]))
@click.command("score")
@click.argument("files", nargs=-1, type=click.Path(path_type=Path), metavar="[FILE|FOLDER]...")
@click.option("--figure", metavar="SHAPE", help="Rows of X and . joined with /, such as XXX./XXXX.")
@click.option("--roll", metavar="W,P,B,R,Y", help="The five counts, white first.")
@click.option("--layers", metavar="1|2", help="The layers used.  [default: 1]")
@click.option("--left", metavar="N", help="The volume left over.  [default: 0]")
@click.option("--claim", metavar="N", help="The points that the player wrote.")
@click.option("--csv", type=click.Path(path_type=Path), metavar="FILE", help="Write the class table for a spreadsheet.")
@click.option(
    "--chart", type=click.Path(path_type=Path), metavar="FILE", help="Write a tournament's wall chart and diplomas."
)
@click.option("--lesson", metavar="CONFIG", help="The tournament's config, whose looks and seating the chart follows.")
def score_command(files: tuple[Path, ...], **values: Any) -> None:
    """Check one round, or games in YAML records or checker PDFs.

    \b
      rodprint score --figure XXXXXXX/.XXXXX. --roll 2,2,1,0,0 --claim 7
      rodprint score game.yaml
      rodprint score FOLDER --csv results.csv
      rodprint score FOLDER --chart results.pdf --lesson tournament.yaml

    The exit status is 1 if a problem was found.
    """
    if files and (values["packing_dice"] or any(values[name] is not None for name in _ROUND_FLAGS)):
        raise problem("score-what", Place("rodprint score"))
    if values["csv"] and (not files or values["csv"].suffix.lower() not in (".csv", ".txt")):
        raise problem("csv-name", Place("--csv"))
    if values["csv"]:
        _check_csv(values["csv"])
    if (values["chart"] and not files) or (values["lesson"] and not values["chart"]):
        raise problem("chart-name", Place("--chart"))
    if values["chart"]:
        _check_chart(values["chart"])
    sys.exit(_score_files(files, values) if files else _score_round(values))
