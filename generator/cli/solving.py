"""`solve`."""

from itertools import cycle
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
from generator.layout.rods import ink_on
from generator.materials.typesetter import Typesetter
from generator.reports.solution import SolvedRoll, outcome_in_words
from generator.theme import WHITE

_KEYS = (*flags.LOOKS, "scoring")
_EMPTY = " .  "
_OUTSIDE = "    "


def _chip(pen: Pen, length: int, text: str) -> str:
    color = pen.rod_color(length)
    red, green, blue = bytes.fromhex(color[1:])
    ink = "bright_white" if ink_on(pen, color) == WHITE else "black"
    return click.style(text, fg=ink, bg=(red, green, blue))


def _rods(pen: Pen, roll: Roll) -> str:
    counted = (
        f"{count} {pen.words('times')} {_chip(pen, length, f'{pen.rod_name(length)} {length}')}"
        for length, count in zip(LENGTHS, roll, strict=True)
        if count
    )
    return ", ".join(counted)


def _print_packing(pen: Pen, packing: Packing) -> None:
    """A cell shows its rod's length and a letter, so that rods can be told apart without colour."""
    words = pen.words
    shape = packing.shape
    letters = cycle(ascii_lowercase)
    click.echo(f"{words('solution.roll', volume=packing.roll.volume)}: {_rods(pen, packing.roll)}")
    for number, rods in enumerate(packing.layers, 1):
        click.secho(f"\n{console.say('layer', number=number)}", bold=True)
        cells = dict.fromkeys(shape.cells, _EMPTY)
        for rod in rods:
            cells |= dict.fromkeys(rod, _chip(pen, len(rod), f" {len(rod)}{next(letters)} "))
        for row in range(shape.rows):
            shown = "".join(cells.get((row, column), _OUTSIDE) for column in range(shape.columns))
            click.echo(f"  {shown}".rstrip())
    if packing.left_over.volume:
        click.echo(f"\n{words('solution.left-over')}: {_rods(pen, packing.left_over)}")
    result = packing.result
    click.echo(f"\n{outcome_in_words(result, words)}")
    click.secho(f"{words('solution.points', n=result.points)}: {result.explain(words)}", bold=True)


@flags.with_flags(flags.output_flags("Also write the packing as a page.", None, "pdf"), flags.config_flags(_KEYS))
@click.command("solve")
@click.option("--figure", required=True, metavar="SHAPE", help="Rows of X and . joined with /, such as XXX./XXXX.")
@click.option("--roll", required=True, metavar="W,P,B,R,Y", help="The five counts, white first. Any rods will do.")
def solve_command(figure: str, roll: str, **values: Any) -> None:
    """Find the best score and packing for a roll on a figure.

    \b
      rodprint solve --figure XXXXXXX/.XXXXX. --roll 3,2,0,0,1
    """
    reader = Reader()
    press = Typesetter(read_looks(flags.given_nodes(values, _KEYS), reader), reader.warn)
    solution = SolvedRoll.of(figure, roll, press.config.scoring)
    result = solution.as_json(press.words)
    if not values["as_json"]:
        _print_packing(press.pen, solution.packing)
    if values["output"]:
        from generator.reports.solution_page import solution_document

        result["files"] = write_pages(solution_document(solution.packing, press), "solution", values)
    if values["as_json"]:
        console.print_json(result)
