"""CairoSVG, which needs the system's cairo library. Only PNG output comes here."""

from typing import Any

from generator.errors import problem


def cairosvg(need: str = "png") -> Any:
    """`need` names the job in the message."""
    try:
        import cairosvg
    except (OSError, ImportError):
        raise problem(f"no-cairo-for-{need}") from None
    return cairosvg
