"""`studio`."""

from typing import Any

import click

from generator.cli import flags
from generator.cli.console import say
from generator.text.errors import RodprintError

# A browser keeps the lessons of each address apart, so the studio returns to the same port when it can.
USUAL_PORT = 7634
_ANY_PORT = 0
_LAST_PORT = 65_535


@flags.with_flags(flags.config_flags(["language"]))
@click.command("studio")
@click.option(
    "--port",
    type=click.IntRange(_ANY_PORT, _LAST_PORT),
    metavar="N",
    help=f"The port to listen on; 0 is any free one.  [default: {USUAL_PORT}, if it is free]",
)
@click.option("--no-open", is_flag=True, help="Do not open the browser.")
def studio_command(port: int | None, no_open: bool, language: tuple[str, ...]) -> None:
    """Make lessons in the browser. Only this computer can connect."""
    import logging
    import threading
    import webbrowser

    from generator.studio.server import LOOPBACK

    server = _listening(port)
    address = f"http://{LOOPBACK}:{server.effective_port}/"
    click.echo(address)
    if port is None and int(server.effective_port) != USUAL_PORT:
        click.echo(say("serving.other-port", port=USUAL_PORT), err=True)
    click.echo(say("serving.running"), err=True)
    if not no_open:
        # Some browsers' launchers return only when the browser is closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    logging.getLogger("waitress").setLevel(logging.ERROR)  # waiting in line, and hanging up, are normal here
    try:
        server.run()  # returns on Ctrl+C
    finally:
        server.close()


def _listening(port: int | None) -> Any:
    from generator.studio.server import open_server

    if port is not None:
        return open_server(port)
    try:
        return open_server(USUAL_PORT)
    except RodprintError:
        return open_server(_ANY_PORT)
