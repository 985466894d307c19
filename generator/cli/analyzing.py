"""`analyze`."""

from pathlib import Path
from typing import Any

import click

from generator.cli import console, flags
from generator.cli.making import one_material
from generator.config.reader import in_order
from generator.config.store import OnDisk
from generator.config.yaml_text.tree import Items, Node, Scalar
from generator.games.packing.rods import STANDARD_ROUNDS
from generator.pipeline.disk import find_config, job_of
from generator.pipeline.job import Job
from generator.reports.analysis import Analysis, analyze
from generator.text.errors import Place, problem
from generator.text.wording import Wording

_KEYS = (*flags.OVERRIDES, "packing-dice")


def _print(analysis: Analysis, words: Wording) -> None:
    for board in analysis.boards:
        click.secho(board.name(words), bold=True)
        console.print_table([board.heads(words), *board.rows(words)], "  ")
        click.echo("".join(f"  {line}\n" for line in board.findings(words)))
    if verdict := analysis.fairness(words):
        click.secho("".join(f"{line}\n" for line in verdict), bold=True)
    for sheet in analysis.sheets:
        click.secho(sheet.heading(words), bold=True)
        click.echo("".join(f"  {line}\n" for line in sheet.findings(words)))


@flags.with_flags(flags.output_flags("Also write pages with charts.", None, "pdf"), flags.config_flags(_KEYS))
@click.command("analyze")
@click.argument("arguments", nargs=-1, metavar="[CONFIG]", shell_complete=flags.complete_config)
@click.option("--figure", "figures", multiple=True, metavar="SHAPE...", help="A board's figures, in place of a config.")
def analyze_command(arguments: tuple[str, ...], figures: tuple[str, ...], **values: Any) -> None:
    """Give the odds of each figure, board and capture sheet.

    \b
      rodprint analyze class-kit
      rodprint analyze --figure XXXX/XXXX/XXXX --figure .XXX./XXXXX/XXXXX

    With fewer than four figures, the rounds default to their number.
    """
    overrides = flags.given_nodes(values, _KEYS)
    place = Place("--figure")
    if figures:
        shapes: list[Node] = [Scalar(text, place, quoted=True) for text in figures + arguments]
        overrides.setdefault("rounds", Scalar(str(min(STANDARD_ROUNDS, len(shapes))), place))
        board = one_material("board", {"figures": Items(shapes, place)}, place)
        job = Job(Path("figures"), OnDisk(), overrides, tree=board)
    elif len(arguments) == 1:
        job = job_of(find_config(arguments[0]), overrides)
    else:
        raise problem("analyze-what", Place("rodprint analyze"))
    console.use_language(job.language)
    with console.progress_bar() as job.progress:
        lesson = job.lesson()
        analysis = analyze(lesson)
    console.report(in_order(job.reader.warnings), warning=True)
    result = analysis.as_json(lesson.words) if values["as_json"] else {}
    if not values["as_json"]:
        _print(analysis, lesson.words)
    if values["output"]:
        from generator.cli.pages import write_pages
        from generator.reports.analysis_pages import analysis_document

        result["files"] = write_pages(analysis_document(analysis, lesson), f"{job.stem}-analysis", values)
    if values["as_json"]:
        console.print_json(result)
