"""`build` and `check`."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from generator.cli import console, flags, summary
from generator.cli.console import say
from generator.config.reader import in_order
from generator.config.store import OnDisk
from generator.config.yaml_text.tree import Node
from generator.pipeline.disk import build_into, configs_in, find_config, job_of
from generator.pipeline.files import checked_formats
from generator.pipeline.job import Job
from generator.resources import ready_configs
from generator.text.errors import Place, RodprintError, problem

_POLL = 0.25  # seconds


def run(job: Job, work: Callable[[Job], dict[str, Any]]) -> dict[str, Any]:
    """Does one config's work and reports its errors and warnings, in its own language. Returns its JSON."""
    result: dict[str, Any] = {"config": str(job.path), "files": [], "sheets": []}
    problems = []
    try:
        result |= work(job)
    except RodprintError as error:
        problems = error.problems
    console.use_language(job.language)
    return result | {
        "warnings": console.report(in_order(job.reader.warnings), warning=True),
        "hints": job.hints(),
        "errors": console.report(problems),
    }


def builder(values: Mapping[str, Any]) -> Callable[[Job], dict[str, Any]]:
    formats = checked_formats(",".join(values["formats"]))

    def build(job: Job) -> dict[str, Any]:
        job.alone = values.get("lesson") or ""
        with console.progress_bar() as job.progress:
            built = build_into(job, values["output"], formats, values.get("only", ()))
        console.use_language(job.language)
        if not values["as_json"]:
            summary.print_built(built, job)
        return built.as_json()

    return build


def finish(results: Sequence[dict[str, Any]], values: Mapping[str, Any]) -> int:
    """Reports on the whole run, and returns its exit status."""
    failed = [result for result in results if result["errors"]]
    if values.get("as_json"):
        merged = {
            key: [each for result in results for each in result[key]]
            for key in ("files", "sheets", "warnings", "hints", "errors")
        }
        console.print_json(merged | {"configs": results} if len(results) > 1 else merged)
    elif len(results) > 1:
        click.echo()
        for result in results:
            errors = len(result["errors"])
            click.echo(f"{result['config']}: {say('batch.failed', n=errors) if errors else say('batch.fine')}")
        click.secho(say("batch.total", done=len(results) - len(failed), total=len(results)), bold=True)
    if values.get("open_it"):
        for result in results:
            summary.open_first(result["files"])
    return console.BAD_INPUT if failed else 0


def _run_all(
    names: Sequence[str], overrides: Mapping[str, Node], work: Callable[[Job], dict[str, Any]], read: set[Path]
) -> list[dict[str, Any]]:
    """Carries on past a broken config. Every file that was looked at is added to `read`."""
    results = []
    stems: dict[str, Path] = {}
    for path, error in dict(_configs(names)).items():
        try:
            job = job_of(path, overrides)
        except RodprintError as unopened:
            job = Job(path, OnDisk(), overrides)
            error = error or unopened
        if path in ready_configs().values() and Path(path.name).is_file() and not Path(path.name).samefile(path):
            job.reader.warn("ready-not-own", Place(path.name), name=path.stem)
        if not error and (other := stems.setdefault(job.stem.casefold(), path)) != path:
            error = problem("same-name", Place(str(path)), other=other)

        def attempt(job: Job, error: RodprintError | None = error) -> dict[str, Any]:
            if error:
                raise error
            return work(job)

        results.append(run(job, attempt))
        read |= {path, *job.reader.named}
    return results


def _configs(names: Sequence[str]) -> Iterator[tuple[Path, RodprintError | None]]:
    for name in names:
        try:
            is_folder = os.path.isdir(name)
            found = configs_in(Path(name)) if is_folder else []
            if is_folder and not found and name not in ready_configs():
                raise problem("no-configs", Place(name))
            yield from ((path, None) for path in found or [find_config(name)])
        except RodprintError as error:
            yield Path(name), error


def _stamps(paths: set[Path], names: Sequence[str]) -> dict[Path, object]:
    stamps: dict[Path, object] = {}
    for path in paths | {path for name in names if os.path.isdir(name) for path in Path(name).glob("*.y*ml")}:
        try:
            stamps[path] = (stat := path.stat()).st_mtime_ns, stat.st_size
        except (OSError, ValueError):
            stamps[path] = None
    return stamps


def _watch(names: Sequence[str], rebuild: Callable[[set[Path]], object]) -> None:
    """Polls, which also works on network drives and with editors that save by renaming."""
    read: set[Path] = set()
    try:
        while True:
            before = _stamps(read, names)
            read = set()
            rebuild(read)
            click.secho(say("watching"), err=True, bold=True)
            now = _stamps(read, names)
            seen = {path: before.get(path, stamp) for path, stamp in now.items()}  # a save during the build counts
            while now == seen:
                time.sleep(_POLL)
                now = _stamps(read, names)
            while seen != now:  # until the editor has finished saving
                time.sleep(_POLL)
                seen = now
                now = _stamps(read, names)
    except KeyboardInterrupt:
        return


_CONFIGS = click.argument("configs", nargs=-1, required=True, metavar="CONFIG...", shell_complete=flags.complete_config)


@flags.with_flags(flags.output_flags(), flags.config_flags(flags.OVERRIDES + flags.PRINTING))
@click.command("build")
@_CONFIGS
@click.option("--watch", is_flag=True, help="Rebuild whenever a config, or a file that it uses, is saved.")
@click.option("--only", multiple=True, metavar="NAME|ID", help="Print one lost sheet again, into NAME-reprint.pdf.")
@click.option("--lesson", metavar="N|check|plan", help="Print one lesson of a topic alone, just as it is in the whole.")
def build_command(configs: tuple[str, ...], watch: bool, **values: Any) -> None:
    """Build configs: files, folders of them, or ready ones by name.

    \b
      rodprint build class-kit --lang fi --pupils 24
      rodprint build worksheets --pupils class.xlsx
      rodprint build first-fractions --lesson 2
      rodprint build lesson.yaml --watch
    """
    overrides = flags.given_nodes(values, flags.OVERRIDES + flags.PRINTING)
    work = builder(values)

    def build_all(read: set[Path]) -> int:
        results = _run_all(configs, overrides, work, read)
        status = finish(results, values)
        values["open_it"] &= bool(status)  # while watching, open only the first good build
        return status

    if watch:
        _watch(configs, build_all)
    else:
        sys.exit(build_all(set()))


@flags.with_flags(flags.json_flag(), flags.config_flags(flags.OVERRIDES))
@click.command("check")
@_CONFIGS
def check_command(configs: tuple[str, ...], **values: Any) -> None:
    """Find everything that build would refuse, and write nothing."""

    def check(job: Job) -> dict[str, Any]:
        plan = job.plan()
        plan.key()
        console.use_language(job.language)
        if not values["as_json"]:
            summary.print_pupils(plan, job)
            click.echo(f"{job.path}: {say('checked')} {summary.amounts(plan.stack())}")
        return {}

    sys.exit(finish(_run_all(configs, flags.given_nodes(values, flags.OVERRIDES), check, set()), values))
