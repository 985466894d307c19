"""What the teacher is told when files are ready."""

import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import click

from generator.cli.console import say
from generator.pipeline.disk import Built
from generator.pipeline.job import Job
from generator.pipeline.plan import Plan, Stack
from generator.text.wording import ranges

_ONE_OF_MANY = re.compile(r"-\d{3,}(?=\.(svg|png)$)|-pupil-.*")  # in lesson-003.svg or lesson-pupil-Aino.pdf
_FOR_THE_TEACHER = re.compile(r"-(key|checker)(?:-\d+)?(?:-[a-z]{2,3})?\.(pdf|html)$")  # lesson-checker-2-sv.html


def amounts(stack: Stack) -> str:
    return f"{say('built.sheets', n=len(stack.entries))}, {say('built.pages', n=len(stack.document.pages))}."


def print_pupils(plan: Plan, job: Job) -> None:
    if names := [pupil.name for pupil in plan.lesson.config.pupils if pupil.name]:
        shown = ", ".join(names) if len(names) <= 4 else f"{names[0]}, {names[1]} … {names[-1]}"
        click.echo(say("built.pupils", n=len(names), names=shown))
    for hint in job.hints():
        click.echo(f"{hint['message']} {hint['fix']}")


def print_files(files: Sequence[Path]) -> None:
    for _, run in groupby(files, key=lambda path: _ONE_OF_MANY.sub("-*", path.name)):
        first, *rest = run
        if rest:
            click.echo(f"  {first} … {rest[-1].name}  ({say('built.files', n=len(rest) + 1)})")
        elif role := _FOR_THE_TEACHER.search(first.name):
            click.echo(f"  {first}  ({say(f'built.{role[1]}-{role[2]}')})")
        else:
            click.echo(f"  {first}")


def print_built(built: Built, job: Job) -> None:
    print_pupils(built.plan, job)
    click.secho(f"{say('built.done')} {amounts(built.stack)}", bold=True)
    print_files(built.files)
    if card := built.stack.card_pages():
        click.echo(say("built.card", n=len(card), pages=ranges(card)))
    click.echo(say("built.print-two-sided" if built.stack.two_sided else "built.print"))
    if leaves := built.stack.two_sided_pages():
        click.echo(say("built.print-but-two-sided", pages=ranges(leaves)))


def open_first(files: Sequence[str | Path]) -> None:
    if files and click.launch(str(files[0])):
        click.echo(say("cannot-open", file=files[0]), err=True)
