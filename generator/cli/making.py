"""`make`: one material from flags. Each kind's flags and help come from its options."""

import sys
from pathlib import Path
from typing import Any

import click

from generator.cli import building, console, flags
from generator.config.store import OnDisk
from generator.config.yaml_text.tree import Items, Keys, Node, Scalar
from generator.materials.kinds import KINDS, kind
from generator.pipeline.job import Job
from generator.text.errors import Place
from generator.text.languages import keyword

_CONFIG_KEYS = (*flags.OVERRIDES, "packing-dice", "wording", *flags.PRINTING)


def one_material(name: str, options: dict[str, Node], place: Place) -> Node:
    """The tree of a config that has only this material."""
    material = Keys(
        [(Scalar(key, node.place), node) for key, node in {"kind": Scalar(name, place), **options}.items()], place
    )
    return Keys([(Scalar("materials", place), Items([material], place))], place)


class _KindCommand(click.Command):
    """Its help is looked up only when it is shown, since that reads the texts of every option."""

    def _look_up_help(self) -> None:
        assert self.name
        self.help = kind(self.name).options.text("help").replace("`", "")

    def get_short_help_str(self, limit: int = 45) -> str:
        self._look_up_help()
        return super().get_short_help_str(limit)

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self._look_up_help()
        super().format_help_text(ctx, formatter)


def _command(name: str) -> click.Command:
    made = kind(name)
    place = Place(f"rodprint make {name}")
    # With one material, the config's flag of the same name does the job.
    declared = [each for each in made.options.declared() if each.key not in _CONFIG_KEYS]

    def make(**values: Any) -> None:
        options = flags.given_options(values, declared)
        overrides = flags.given_nodes(values, _CONFIG_KEYS)
        usual = dict(made.starter)
        if "pupils" in overrides and made.usual_per and not made.for_teacher:
            usual["per"] = made.usual_per
        for key, text in usual.items():
            rivals = next((group for group in made.options.exclusive if key in group), (key,))
            if not options.keys() & rivals:
                options[key] = Scalar(text, place)
        job = Job(Path(name), OnDisk(), overrides, tree=one_material(name, options, place))
        sys.exit(building.finish([building.run(job, building.builder(values))], values))

    params = [*map(flags.option_flag, declared), *flags.output_flags(), *flags.config_flags(_CONFIG_KEYS)]
    return _KindCommand(name, callback=make, params=params)


class _Kinds(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(KINDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if keyword(cmd_name) in KINDS:
            return _command(keyword(cmd_name))
        if ctx.resilient_parsing:
            return None
        raise console.unknown_word(cmd_name, KINDS, "rodprint make")


@click.group("make", cls=_Kinds, subcommand_metavar="KIND [OPTIONS]")
def make_command() -> None:
    """Build one material with no config file.

    \b
      rodprint make grid --cell 7mm
      rodprint make board --generate 8 --pupils 24
      rodprint make dice --dice "1 1 2 2 3 3"

    With --pupils, there is one for each pupil, pair or table, as suits the kind.
    """
