"""CairoSVG, which needs the system's cairo library. Only PNG output and SVG pictures come here."""

from typing import Any

from generator.errors import problem


def cairosvg(need: str) -> Any:
    """`need` names the job in the message: `png` or `svg-picture`."""
    try:
        import cairosvg
    except (OSError, ImportError):
        raise problem(f"no-cairo-for-{need}") from None
    return cairosvg
