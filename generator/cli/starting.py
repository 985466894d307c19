"""`init`, `list`, `schema` and `completion`."""

import json
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from generator.cli import console, flags
from generator.cli.console import say
from generator.config.shipped_sets import drawings, set_as_own_file, shipped_title
from generator.materials.kinds import KINDS, kind
from generator.pipeline.schema import SCHEMA_FILE, config_schema
from generator.resources import ready_configs, template, templates
from generator.text.errors import Place, problem
from generator.text.languages import language as language_of_code
from generator.text.languages import language_codes, task_phrases, value_name
from generator.text.wording import option_texts

_LANGUAGE_NOTE = re.compile(r"^# language: \w+", re.MULTILINE)  # "# language: fi" in a ready config

_SECTION = re.compile(r"^(\S.*\n)((?: .*\n|\n)*)", re.MULTILINE)  # a line at the margin, and those indented under it


def _create(path: Path, text: str) -> None:
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise problem("already-exists", Place(str(path))) from None
    except OSError as error:
        raise problem("cannot-write", Place(str(path)), reason=error.strerror) from None


def _schema_text() -> str:
    return json.dumps(config_schema(), indent=1) + "\n"


def _wording_file(code: str) -> str:
    """Our files with their comments. A section that several of them add to stands once."""
    sections: dict[str, str] = {}
    for path in sorted(template("languages", code, "wording").glob("*.yaml")):
        for first_line, rest in _SECTION.findall(path.read_text(encoding="utf-8")):
            sections[first_line] = sections.get(first_line, "") + rest
    tasks = [f"{key}: {json.dumps(text, ensure_ascii=False)}\n" for key, text in task_phrases(code, "wording").items()]
    return "".join([*(first_line + rest for first_line, rest in sections.items()), *tasks])


def _own_files() -> dict[str, Callable[[], str]]:
    """What `init` can copy other than configs."""
    files: dict[str, Callable[[], str]] = {}
    for name in templates("figures"):
        files[f"set-{name}"] = partial(set_as_own_file, name)
    for name, path in templates("themes").items():
        files[f"theme-{name}"] = partial(path.read_text, encoding="utf-8")
    for code in language_codes():
        files[f"wording-{code}"] = partial(_wording_file, code)
    return files


def _complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    return [name for name in (*ready_configs(), *_own_files()) if name.startswith(typed)]


@flags.with_flags(flags.config_flags(["language"]))
@click.command("init")
@click.argument("name", default="class-kit", shell_complete=_complete)
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), metavar="FILE", help="The new file.  [default: NAME.yaml]"
)
def init_command(name: str, output: Path | None, language: tuple[str, ...]) -> None:
    """Copy a ready config, with its comments, to edit. Never overwrites.

    NAME is class-kit unless given. A figure set, theme or wording is copied as set-animals, theme-color or wording-fi.
    """
    sources = _own_files()
    for ready, path in ready_configs().items():
        sources[ready] = partial(path.read_text, encoding="utf-8")
    name = name.removesuffix(".yaml")
    if name not in sources:
        raise console.unknown_word(name, sources, "rodprint init")
    target = output / f"{name}.yaml" if output and output.is_dir() else output or Path(f"{name}.yaml")
    text = sources[name]()
    if name in _own_files():
        _create(target, text)
        click.echo(say("init.file", file=target, key=name.partition("-")[0]))
        return
    if language:
        text = _LANGUAGE_NOTE.sub(f"language: {console.use_language(None)}  ", text)
    _create(target, f"# yaml-language-server: $schema={SCHEMA_FILE}\n{text}")
    if not target.with_name(SCHEMA_FILE).exists():
        _create(target.with_name(SCHEMA_FILE), _schema_text())
    click.echo(say("init.config", file=target))


@flags.with_flags(flags.config_flags(["language"]))
@click.command("list")
def list_command(language: tuple[str, ...]) -> None:
    """List ready configs, kinds, sets, themes and languages."""
    code = console.use_language(None)
    texts = option_texts(code)
    sections = {
        "configs": {
            name: texts.raw(f"ready.{name}.help") for name in ready_configs() if texts.has(f"ready.{name}.help")
        },
        "kinds": {name: kind(name).options.text("help", code).replace("`", "") for name in KINDS},
        "figures": {name: _set_summary(name, code) for name in templates("figures")},
        "themes": {name: value_name(code, "theme", name) for name in templates("themes")},
        "wording": {each: language_of_code(each).name for each in language_codes()},
    }
    width = max(len(name) for lines in sections.values() for name in lines)
    for number, (section, lines) in enumerate(sections.items()):
        if number:
            click.echo()
        click.secho(say(f"list.{section}"), bold=True)
        for name, text in lines.items():
            click.echo(f"  {name:<{width}}  {text}")


def _set_summary(name: str, code: str) -> str:
    figures = ", ".join(drawings(name))
    return f"{shipped_title(f'set.{name}', code)}: {figures}"


@click.command("schema")
def schema_command() -> None:
    """Print the JSON Schema of a config, for completion in editors."""
    click.echo(_schema_text(), nl=False)


@click.command("completion")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion_command(ctx: click.Context, shell: str) -> None:
    """Print the script that completes commands in a shell.

    \b
    Add to ~/.bashrc or ~/.zshrc:
      eval "$(rodprint completion bash)"
    """
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer
    click.echo(completer(ctx.find_root().command, {}, "rodprint", "_RODPRINT_COMPLETE").source())
