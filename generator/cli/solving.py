"""`solve`."""

from string import ascii_lowercase
from typing import Any

import click

from generator.cli import console, flags
from generator.cli.pages import write_pages
from generator.config.reader import Reader
from generator.config.settings import read_looks
from generator.games.packing.packing import Packing
from generator.games.packing.rods import LENGTHS, Roll
from generator.layout.pen import Pen
from generator.materials.press import Press
from generator.reports.solution import Solution
from generator.theme import is_dark


def _chip(pen: Pen, length: int, text: str) -> str:
    color = pen.rod_color(length)
    red, green, blue = bytes.fromhex(color[1:])
    return click.style(text, fg="bright_white" if is_dark(color) else "black", bg=(red, green, blue))


def _rods(pen: Pen, roll: Roll) -> str:
    return ", ".join(
        f"{count} × {_chip(pen, n, f'{pen.rod_name(n)} {n}')}" for n, count in zip(LENGTHS, roll, strict=True) if count
    )


def _print_packing(pen: Pen, packing: Packing) -> None:
    """A cell shows its rod's length and a letter, so that rods can be told apart without colour."""
    words, shape, count = pen.words, packing.shape, 0
    click.echo(f"{words('solution.roll', volume=packing.roll.volume)}: {_rods(pen, packing.roll)}")
    for number, rods in enumerate(packing.layers, 1):
        click.secho(f"\n{console.say('layer', number=number)}", bold=True)
        cells = dict.fromkeys(shape.cells, " .  ")
        for rod in rods:
            cells |= dict.fromkeys(rod, _chip(pen, len(rod), f" {len(rod)}{ascii_lowercase[count % 26]} "))
            count += 1
        for row in range(shape.rows):
            click.echo("  " + "".join(cells.get((row, column), "    ") for column in range(shape.columns)).rstrip())
    if packing.left_over.volume:
        click.echo(f"\n{words('task.left-over')} {_rods(pen, packing.left_over)}")
    click.secho(f"\n{words('task.points', n=packing.result.points)}: {packing.result.explain(words)}", bold=True)


@flags.with_flags(flags.output_flags("Also write the packing as a page.", None, "pdf"), flags.config_flags(flags.LOOKS))
@click.command("solve")
@click.option("--figure", required=True, metavar="SHAPE", help="Rows of X and . joined with /, such as XXX./XXXX.")
@click.option("--roll", required=True, metavar="W,P,B,R,Y", help="The five counts, white first. Any rods will do.")
def solve_command(figure: str, roll: str, **values: Any) -> None:
    """Find the best score and packing for a roll on a figure.

    \b
      rodprint solve --figure XXXXXXX/.XXXXX. --roll 3,2,0,0,1
    """
    reader = Reader()
    lesson = Press(read_looks(flags.given_nodes(values, flags.LOOKS), reader), reader.warn)
    solution = Solution.of(figure, roll)
    result = solution.as_json(lesson.words)
    if not values["as_json"]:
        _print_packing(lesson.pen, solution.packing)
    if values["output"]:
        from generator.reports.solution_page import solution_document

        result["files"] = write_pages(solution_document(solution.packing, lesson), "solution", values)
    if values["as_json"]:
        console.print_json(result)
