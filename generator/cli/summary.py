"""What the teacher is told when files are ready."""

import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import click

from generator.build.disk import Built
from generator.build.plan import Plan, Stack
from generator.cli.console import say
from generator.wording import ranges


def amounts(stack: Stack) -> str:
    return f"{say('built.sheets', n=len(stack.entries))}, {say('built.pages', n=len(stack.document.pages))}."


def print_pupils(plan: Plan) -> None:
    if names := [pupil.name for pupil in plan.lesson.config.pupils if pupil.name]:
        shown = ", ".join(names) if len(names) <= 4 else f"{names[0]}, {names[1]} … {names[-1]}"
        click.echo(say("built.pupils", n=len(names), names=shown))


def print_files(files: Sequence[Path]) -> None:
    for _, run in groupby(files, key=lambda path: re.sub(r"-\d{3,}(?=\.(svg|png)$)|-pupil-.*", "-*", path.name)):
        first, *rest = run
        role = re.search(r"-(key|checker)(-\d+)?(?:-[a-z]{2,3})?\.(pdf|html)$", first.name)
        note = say("built.files", n=len(rest) + 1) if rest else say(f"built.{role[1]}-{role[3]}") if role else ""
        click.echo(f"  {first}" + (f" … {rest[-1].name}" if rest else "") + f"  ({note})" * bool(note))


def print_built(built: Built) -> None:
    print_pupils(built.plan)
    click.secho(f"{say('built.done')} {amounts(built.stack)}", bold=True)
    print_files(built.files)
    if card := built.stack.card_pages():
        click.echo(say("built.card", n=len(card), pages=ranges(card)))
    click.echo(say("built.print-two-sided" if built.stack.two_sided else "built.print"))


def open_first(files: Sequence[str | Path]) -> None:
    if files and click.launch(str(files[0])):
        click.echo(say("cannot-open", file=files[0]), err=True)
