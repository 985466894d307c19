"""Every limit on input and work. The manual's table of limits is made from this one."""

from typing import NamedTuple

from generator.text.errors import Place, RodprintError, problem

KILOBYTE = 1024


class Limit(NamedTuple):
    name: str
    """Names the limit in messages: the phrase `limit.NAME`."""
    most: int

    def error(self, place: Place | None = None) -> RodprintError:
        return problem(
            "over-limit", place, what=f"@limit.{self.name}", name=self.name, most=f"{self.most:_}".replace("_", " ")
        )

    def check(self, amount: float, place: Place | None = None) -> None:
        if amount > self.most:
            raise self.error(place)

    def check_bytes(self, size: int, place: Place | None = None) -> None:
        """For a limit in kilobytes."""
        self.check(size / KILOBYTE, place)


TEXT_FILE_KB = Limit("text-file-size", 256)
LINES = Limit("lines", 10_000)
NESTING = Limit("nesting", 16)
ALIASES = Limit("aliases", 200)
VALUES = Limit("values", 20_000)
TEXT_LENGTH = Limit("text-length", 200)
INSTRUCTIONS = Limit("instructions", 1_000)
MATERIALS = Limit("materials", 200)
PUPILS = Limit("pupils", 3_000)
PAGES = Limit("pages", 5_000)
FIGURE_CELLS = Limit("figure-cells", 100)
BOARD_FIGURES = Limit("board-figures", 26)
PILE_FIGURES = Limit("pile-figures", 200)
GENERATED_BOARDS = Limit("generated-boards", 1_000)
TASKS = Limit("tasks", 25_000)
GRID_LINES = Limit("grid-lines", 1_000)
GRID_DOTS = Limit("grid-dots", 40_000)
PICTURE_KB = Limit("picture-size", 20_480)
PICTURE_PIXELS = Limit("picture-pixels", 50_000_000)
SVG_KB = Limit("svg-size", 2_048)
SVG_ELEMENTS = Limit("svg-elements", 20_000)
FONTS = Limit("fonts", 20)
FONT_KB = Limit("font-size", 65_536)
WORKBOOK_KB = Limit("workbook-size", 10_240)
LIST_KB = Limit("list-size", 2_048)
LIST_ROWS = Limit("list-rows", 10_000)
LIST_COLUMNS = Limit("list-columns", 200)
FILLED_PDF_KB = Limit("filled-pdf-size", 20_480)
REQUEST_KB = Limit("request-size", 131_072)
RODS = Limit("rods", 200)
SOLVER_COUNTS = Limit("solver-counts", 100_000)
SOLVER_STEPS = Limit("solver-steps", 200_000)
ODDS_STATES = Limit("odds-states", 30_000)
SIMULATED_TURNS = Limit("simulated-turns", 250_000)
CROSSING_PIECES = Limit("crossing-pieces", 7)
