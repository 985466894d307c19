"""The floor: the least that any Click + PyYAML + reportlab program pays for N named pages in our font."""

import click
import yaml
from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas


@click.command()
@click.argument("font")
@click.argument("pages", type=int)
def floor(font: str, pages: int) -> None:
    rl_config.useA85 = 0
    pdfmetrics.registerFont(TTFont("Andika", font))
    canvas = Canvas("floor.pdf", invariant=1, initialFontName="Andika")
    canvas.beginForm("grid")
    cell = yaml.safe_load("cell: 28.35")["cell"]
    canvas.grid([cell * n for n in range(1, 21)], [cell * n for n in range(1, 28)])
    canvas.endForm()
    for page in range(pages):
        canvas.doForm("grid")
        canvas.drawString(30, 800, f"Oppilas {page}")
        canvas.showPage()
    canvas.save()


floor()
