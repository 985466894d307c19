"""The command line: the only code that prints or exits. A command's module is imported when it is run."""

import gc
import os
import signal
import sys
from importlib import import_module, util

import click

from generator import __version__
from generator.cli import console, platform
from generator.text.errors import RodprintError

_COMMANDS = {
    "studio": "studio",
    "build": "building",
    "make": "making",
    "check": "building",
    "init": "starting",
    "list": "starting",
    "solve": "solving",
    "score": "scoring",
    "analyze": "analyzing",
    "schema": "starting",
    "completion": "starting",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = {"analyse": "analyze"}.get(cmd_name, cmd_name)
        if name not in _COMMANDS:
            if ctx.resilient_parsing:
                return None
            raise console.unknown_word(cmd_name, _COMMANDS, "rodprint")
        command: click.Command = getattr(import_module(f"{__name__}.{_COMMANDS[name]}"), f"{name}_command")
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            console.stop_interrupted()
        except RodprintError as error:
            console.stop(error)
        except click.UsageError as error:
            console.stop_usage(error)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        console.start(args)
        return super().parse_args(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="rodprint", message="%(prog)s %(version)s")
def rodprint() -> None:
    """Print-ready materials for two maths games: the packing game (Pakkauspeli) and grid capture (Ruutuvaltaukset).

    \b
    Start with:
      rodprint build class-kit --pupils 24 --open
      rodprint make grid --cell 7mm
      rodprint init
    """


def _defer_import(name: str) -> None:
    """The module is loaded when something in it is first used."""
    package, _, part = name.rpartition(".")
    spec = util.find_spec(name)
    if spec and spec.loader and name not in sys.modules:
        spec.loader = util.LazyLoader(spec.loader)
        module = sys.modules[name] = util.module_from_spec(spec)
        spec.loader.exec_module(module)
        setattr(sys.modules[package], part, module)


def main() -> None:
    platform.restart_in_utf8()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # starting NumPy's threads takes longer than our sums
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a build that is stopped can tidy up
    gc.set_threshold(1_000_000)  # pages are many small objects with no cycles, and searching them for some is wasted
    _defer_import("PIL.Image")  # reportlab imports it at once, but only pictures use it
    console.prepare_streams()
    args = platform.with_wildcards_expanded(sys.argv[1:]) if os.name == "nt" else sys.argv[1:]
    try:
        rodprint(args, prog_name="rodprint", windows_expand_args=False)
    except OSError as error:  # files have their own errors, so this is the terminal, or where it was redirected
        console.stop_unprintable(error)
    finally:
        gc.freeze()  # spares the last search, at exit
