"""Flags that several commands share. Those that stand for a config key are made from its declaration."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import click

from generator.config.fields import Choice, Flag
from generator.config.flags import flag_node, read_flag
from generator.config.reader import Option
from generator.config.settings import Config
from generator.config.tree import Items, Node
from generator.errors import Place
from generator.resources import ready_configs
from generator.wording import LANGUAGES

LOOKS = "language", "paper", "theme", "rod-colors"
OVERRIDES = (*LOOKS, "seed", "pupils", "group-size", "rounds", "font", "name-column", "level-column", "list-sheet")
PRINTING = "group-by-pupil", "pdf-per-pupil", "two-sided"


def _flag(key: str) -> str:
    return "--lang" if key == "language" else f"--{key}"


def _metavar(kind: str) -> str:
    if " | " in kind and not kind.startswith("list of"):
        return kind.replace(" | ", "|").replace("list of dice", "FACES")
    special = {"whole number": "N", "count, names or file": "N|NAMES|FILE", "colour → six faces": "{COLOUR: FACES}"}
    return special.get(kind) or kind.split()[0].rstrip(",").upper()


def option_flag(option: Option) -> click.Option:
    """Its value stays text here, so that the config's own types read it and word its errors."""
    field, names = option.field, [_flag(option.key), option.attribute]
    text = option.help.replace("`", "") + (f"  [default: {option.shown_default}]" if option.shown_default else "")
    if option.key == "language":  # checked at once, since some commands use it only for their messages

        def checked(ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]) -> tuple[str, ...]:
            return texts if ctx.resilient_parsing else tuple(read_flag(field, names[0], text) for text in texts)

        choices = click.Choice(list(LANGUAGES))
        flag = [names[0], "--language", option.attribute]
        return click.Option(
            flag,
            multiple=True,
            metavar="|".join(LANGUAGES),
            help=text,
            callback=checked,
            shell_complete=choices.shell_complete,
        )
    if isinstance(field, Flag):
        return click.Option(names, is_flag=False, flag_value="true", multiple=True, metavar="[true|false]", help=text)
    words = field.words if isinstance(field, Choice) else ()

    def complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[Any]:
        return (
            [word for word in words if word.startswith(typed)]
            if words
            else [click.shell_completion.CompletionItem(typed, "file")]
        )

    return click.Option(names, multiple=True, metavar=_metavar(field.kind), help=text, shell_complete=complete)


def config_flags(keys: Iterable[str]) -> list[click.Parameter]:
    declared = {option.key: option for option in Config.declared()}
    return [
        click.Option([_flag(key), declared[key].attribute], flag_value="true", is_flag=True, help=declared[key].help)
        if key in PRINTING
        else option_flag(declared[key])
        for key in keys
    ]


def given_nodes(values: Mapping[str, Any], keys: Iterable[str]) -> dict[str, Node]:
    """The flags that were given, as config values. A list's flag may be repeated."""
    nodes: dict[str, Node] = {}
    for key in keys:
        texts = values.get(key.replace("-", "_")) or ()
        given = [flag_node(_flag(key), text) for text in ([texts] if isinstance(texts, str) else texts)]
        if len(given) > 1 and key in ("figures", "set", "tasks", "dice"):
            nodes[key] = Items(given, Place(_flag(key)))
        elif given:
            nodes[key] = given[-1]
    return nodes


def with_flags(*flags: Iterable[click.Parameter]) -> Callable[[click.Command], click.Command]:
    def add(command: click.Command) -> click.Command:
        command.params += [flag for group in flags for flag in group]
        return command

    return add


def json_flag() -> list[click.Parameter]:
    return [click.Option(["--json", "as_json"], is_flag=True, help="Print one JSON object and nothing else.")]


def output_flags(
    help: str = "The folder to write to.", default: str | None = "output", formats: str = "pdf,svg"
) -> list[click.Parameter]:
    return [
        click.Option(
            ["-o", "--output"],
            type=click.Path(path_type=Path),
            metavar="DIR",
            default=default,
            show_default=True,
            help=help,
        ),
        click.Option(
            ["-f", "--format", "formats"],
            multiple=True,
            default=[formats],
            metavar="pdf,svg,png",
            help=f"The pages' formats.  [default: {formats}]",
        ),
        click.Option(["--open", "open_it"], is_flag=True, help="Open the result when it is ready."),
        *json_flag(),
    ]


def complete_config(ctx: click.Context, param: click.Parameter, typed: str) -> list[Any]:
    ready = [name for name in ready_configs() if name.startswith(typed)]
    own = [str(path) for path in Path(typed).parent.glob("*.y*ml") if str(path).startswith(typed)]
    return [*ready, *own] if ready and typed else [click.shell_completion.CompletionItem(typed, "file")]
