"""Flags that several commands share. Those that stand for a config key are made from its declaration."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import click

from generator.config.fields import Choice, Flag
from generator.config.flags import flag_node, read_flag
from generator.config.options import Option
from generator.config.settings import Config
from generator.config.yaml_text.tree import Items, Node
from generator.resources import ready_configs
from generator.text.errors import Place

LOOKS = "language", "paper", "theme", "rod-colors"
_CLASS_LIST = (*(f"{role}-column" for role in ("name", "level", "table", "language", "support", "grade")), "list-sheet")
OVERRIDES = (*LOOKS, "grade", "scoring", "support", "seed", "pupils", "group-size", "rounds", "font", *_CLASS_LIST)
PRINTING = "group-by-pupil", "pdf-per-pupil", "slides", "two-sided"


def _flag(key: str) -> str:
    return "--lang" if key == "language" else f"--{key}"


class _DeclaredFlag(click.Option):
    """Its value stays text here, so that the config's own types read it and word its errors."""

    def __init__(self, option: Option, *other_names: str, **rest: Any) -> None:
        super().__init__([_flag(option.key), *other_names, option.attribute], **rest)
        self.option = option

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        # Looked up only now, since most runs show no help.
        self.help = self.option.help().replace("`", "")
        if self.option.shown_default and not self.is_flag:
            self.help += f"  [default: {self.option.shown_default}]"
        return super().get_help_record(ctx)


def option_flag(option: Option) -> click.Option:
    field = option.field
    words = field.words if isinstance(field, Choice) else ()

    def complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[Any]:
        if words:
            return [word for word in words if word.startswith(typed)]
        return [click.shell_completion.CompletionItem(typed, "file")]

    def checked(ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]) -> tuple[str, ...]:
        return texts if ctx.resilient_parsing else tuple(read_flag(field, _flag(option.key), text) for text in texts)

    usual: dict[str, Any] = {"multiple": True, "metavar": field.metavar}
    if isinstance(field, Flag):
        return _DeclaredFlag(option, is_flag=False, flag_value="true", **usual)
    if option.key == "language":  # checked at once, since some commands use it only for their messages
        return _DeclaredFlag(option, "--language", callback=checked, shell_complete=complete, **usual)
    return _DeclaredFlag(option, shell_complete=complete, **usual)


def _top_level(keys: Iterable[str]) -> list[Option]:
    declared = {option.key: option for option in Config.declared()}
    return [declared[key] for key in keys]


def config_flags(keys: Iterable[str]) -> list[click.Parameter]:
    return [
        _DeclaredFlag(option, flag_value="true", is_flag=True) if option.key in PRINTING else option_flag(option)
        for option in _top_level(keys)
    ]


def given_nodes(values: Mapping[str, Any], keys: Iterable[str]) -> dict[str, Node]:
    """The flags that were given for these top-level keys, as config values."""
    return given_options(values, _top_level(keys))


def given_options(values: Mapping[str, Any], options: Iterable[Option]) -> dict[str, Node]:
    """A flag that is given twice makes a list if its type repeats. Otherwise the last one counts."""
    nodes: dict[str, Node] = {}
    for option in options:
        flag = _flag(option.key)
        texts = values.get(option.attribute) or ()
        given = [flag_node(flag, text) for text in ([texts] if isinstance(texts, str) else texts)]
        if len(given) > 1 and option.field.repeats:
            nodes[option.key] = Items(given, Place(flag))
        elif given:
            nodes[option.key] = given[-1]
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
