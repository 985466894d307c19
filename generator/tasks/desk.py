"""What a task is drawn with, and the pictures and answer spaces that several types use."""

from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec

from generator.config.figures import Figure
from generator.document import Item
from generator.games.capture.rules import Faces
from generator.games.packing.packing import Packing
from generator.games.packing.rods import LENGTHS, LETTERS, PackingDice, Roll
from generator.geometry.polyomino import Shape
from generator.geometry.solids import CUBE
from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.dice import die, thrown
from generator.layout.figures import TRUE_CELL, cell_to_fit, figure, figure_fill
from generator.layout.maths import maths_line, maths_paragraph
from generator.layout.pen import Pen, per_pen
from generator.layout.rods import counted_rods, layers, loose_rods
from generator.layout.scale import USUAL
from generator.layout.shelves import in_runs, wrapped
from generator.tasks import answer_spaces, grades
from generator.text.languages import value_name
from generator.text.wording import NO_BREAK

_LAYER_GAP = 4
_NUMBER_BOX = 12
_SMALL_DICE = 0.7
_HIGHEST_CHOICE = 80
_CHOICE_CELL = 6
"""Figures to choose among that would be higher than that at true size are drawn plainly smaller."""

P = ParamSpec("P")


def per_desk(draw: Callable[Concatenate["Desk", P], Block]) -> Callable[Concatenate["Desk", P], Block]:
    """As `per_pen`, for what many of a class's sheets have alike."""
    with_pen = per_pen(lambda pen, *args, **kwargs: draw(*args, **kwargs))

    @wraps(draw)
    def kept(desk: "Desk", /, *args: P.args, **kwargs: P.kwargs) -> Block:
        return with_pen(desk.pen, desk, *args, **kwargs)

    return kept


class Desk(NamedTuple):
    pen: Pen
    grade: int | None
    dice: PackingDice
    capture_dice: Faces
    own_figures: Mapping[Shape, Figure]
    width: float = 0
    """The room for the task. Only what is true size may be wider."""
    height: float = 0
    """The room for a figure that is not true size, and `cell` the most that its cells may measure."""
    cell: float = 0
    working_rows: int = 5
    """Of a grid to list things in."""
    true_size: bool = False
    """Every figure is, and not only those of the types that need rods."""
    solved: bool = False
    """A question is drawn with its answers in their places."""
    small: bool = False
    """For an example: nothing is true size, and nobody writes in it."""
    words_only: bool = False
    """For a line of a key, which shows no picture of the solution."""

    def __hash__(self) -> int:
        return hash((self.width, self.cell))  # `own_figures` has none

    def say(self, key: str, /, **values: object) -> str:
        return self.pen.words(f"task.{key}", **values)

    def name_of(self, task_type: str) -> str:
        return value_name(self.pen.words.language, "task", task_type)

    def maths(self, text: str) -> str:
        """Numbers and signs, such as `3 × 0.5`, as the language's schools write them."""
        return self.pen.words.notation(text)

    @property
    def true_cell(self) -> float:
        """For what rods are laid on in every grade."""
        return self.cell if self.small else TRUE_CELL

    @property
    def size(self) -> float:
        """Of the words and numbers beside a picture."""
        return self.pen.scale.small if self.small else self.pen.scale.body

    @property
    def metric(self) -> bool:
        """Whether answers are in centimetres, and not in squares."""
        return (self.grade or 0) >= grades.FIRST_WITH_UNITS

    @property
    def young(self) -> bool:
        return self.grade in grades.YOUNG_GRADES

    @property
    def zoom(self) -> float:
        """Pictures grow with the type."""
        return self.pen.scale.small / USUAL.small

    def amount(self, number: int, unit: str) -> str:
        """`12 cm²` where the grade uses units, or else the bare number."""
        return f"{number}{NO_BREAK}{self.say(f'unit.{unit}')}" if self.metric else str(number)

    def product(self, first: object, second: object) -> str:
        return f"{first}{NO_BREAK}{self.pen.words('times')}{NO_BREAK}{second}"

    def word(self, text: str, bold: bool = False) -> Block:
        """One line. Here and below, `3/4` is stacked."""
        return maths_line(self.pen, text, self.size, bold)

    def paragraph(self, text: str, width: float | None = None) -> Block:
        return maths_paragraph(self.pen, text, width or self.width, self.size)

    @per_desk
    def sentence(self, *parts: str | Block) -> Block:
        """Numbers and signs with boxes among them, such as `sentence("7 +", box, "= 10")`."""
        blocks = [self.word(self.maths(part)) if isinstance(part, str) else part for part in parts]
        return self.row(blocks, 1 if self.small else 1.6)

    def caption(self, text: str) -> Block:
        return maths_line(self.pen, text, self.pen.scale.small)

    def row(self, parts: Sequence[Block], gap: float = 2, align: float = 0.5) -> Block:
        """Side by side, as far as the room allows."""
        return wrapped(parts, self.width, gap, align)

    def cell_for(self, shape: Shape, width: float | None = None) -> float:
        if self.true_size:
            return TRUE_CELL
        return cell_to_fit(shape, width or self.width, self.height, self.cell)

    def figure(self, shape: Shape, cell: float | None = None, tint: int | None = None) -> Block:
        """With its title, if it is the teacher's own. `tint` picks one of the theme's colours."""
        cell = cell or self.cell_for(shape)
        own = self.own_figures.get(shape)
        fill = figure_fill(self.pen, shape.area if tint is None else tint, own.color if own else None)
        role = "figure" if cell == TRUE_CELL else ""
        # In small cells, an eye or a door could be taken for a part of the grid.
        details = own.details if own and cell == TRUE_CELL else ()
        return self.titled(shape, figure(self.pen, shape, cell, fill, role=role, details=details))

    def titled(self, shape: Shape, picture: Block) -> Block:
        own = self.own_figures.get(shape)
        if not own or not own.title:
            return picture
        pen = self.pen
        title = pen.words.title(own.title)
        width = min(pen.width(title, pen.scale.small) + 0.1, max(picture.width, self.width / 2))
        return stacked([picture, pen.paragraph(title, width, pen.scale.small, anchor=0.5)], 1, 0.5)

    def counted_figure(self, shape: Shape) -> Block:
        """With a number in each cell, where the cells are large enough."""
        cell = self.cell_for(shape)
        picture = figure(self.pen, shape, cell, figure_fill(self.pen, shape.area))
        size = self.pen.scale.small
        if cell < self.pen.width(str(shape.area), size) + 0.8 or cell < size * 1.2:
            return picture
        items: list[Item] = [picture.at(0, 0)]
        for number, (row, column) in enumerate(sorted(shape.cells), 1):
            items.append(self.pen.text((column + 0.5) * cell, (row + 0.5) * cell, str(number), size, anchor=0.5))
        return block(items, picture.width, picture.height)

    def lettered_figures(self, shapes: Sequence[Shape], width: float) -> list[Block]:
        """All at one scale, so that they can be compared. A colour that followed the area would give it away."""
        badge = self.pen.scale.small * 1.7
        if self.true_size and self._height_in_rows(shapes, width, badge + 1) > _HIGHEST_CHOICE:
            return self._replace(true_size=False, cell=min(self.cell, _CHOICE_CELL)).lettered_figures(shapes, width)
        room = width - len(shapes) * (badge + 1)
        cell = min(self.cell_for(shape) for shape in shapes)
        if not self.true_size:
            cell = round(min(cell, room / sum(shape.columns for shape in shapes)), 2)
        return [
            beside([self.pen.badge(LETTERS[index], badge), self.figure(shape, cell, tint=index)], 1, 0)
            for index, shape in enumerate(shapes)
        ]

    def _height_in_rows(self, shapes: Sequence[Shape], width: float, indent: float) -> float:
        rows = in_runs([shape.columns * TRUE_CELL + indent for shape in shapes], width, 0)
        return sum(max(shapes[index].rows for index in row) for row in rows) * TRUE_CELL

    def to_fill(self, packing: Packing, cell: float) -> Block:
        """The empty figure, or on a solved desk the figure with its rods."""
        if not self.solved:
            return self.figure(packing.shape, cell)
        return self.titled(packing.shape, self.packing(packing, cell))

    def packing(self, packing: Packing, cell: float | None = None) -> Block:
        """The layers side by side, and under them any rods left over."""
        pen = self.pen
        room = (self.width + _LAYER_GAP) / len(packing.layers) - _LAYER_GAP
        cell = cell or self.cell_for(packing.shape, room - 0.1)
        # The tint between the rods tells a white cube from a notch.
        ground = figure(pen, packing.shape, cell, figure_fill(pen, packing.shape.area), grid=False)
        pictures = [
            block([ground.within(Box(0, 0, each.width, ground.height)), each.at(0, 0)], each.width, each.height)
            for each in layers(pen, packing.shape, packing.layers, cell, pen.scale.small)
        ]
        picture = self.row(pictures, _LAYER_GAP, 0)
        if not packing.left_over.volume:
            return picture
        rods = loose_rods(pen, packing.left_over.lengths, round(cell * 0.8, 2), units=True)
        return stacked([picture, self.row([self.caption(self.say("left-over")), *rods], 1.5)], 1.5, 0.5)

    def with_rods(self, picture: Block, roll: Roll) -> Block:
        """A roll's rods to the right of the picture, or under it if there is no room."""
        sizes = (3.6 * self.zoom, 6), (2.8 * self.zoom, 2.5)
        for cell, gap in sizes[1:] if self.small else sizes:
            rods = stacked(self._rods_by_color(roll, cell), 1.5 if self.young else 0.6)
            if picture.width + gap + rods.width <= self.width:
                return beside([picture, rods], gap)
        return stacked([picture, self.row(self._rods_by_color(roll, 3.2 * self.zoom), 4)], 3, 0.5)

    def _rods_by_color(self, roll: Roll, cell: float) -> list[Block]:
        if not self.young:
            lines = counted_rods(self.pen, roll, cell, self.size)
            if roll.white:  # or `3 × ▢` would be read as a sum with a box to fill
                lines[0] = beside([lines[0], self.caption(self.pen.rod_name(1))], 1.2)
            return lines
        # They have not met the times sign, so every rod is shown.
        colors = [[length] * count for length, count in zip(LENGTHS, roll, strict=True) if count]
        return [self.row(loose_rods(self.pen, lengths, cell, units=True), 1.5) for lengths in colors]

    def rolled(self, roll: Roll) -> Block:
        """A teacher's own roll may have a colour that the dice leave out."""
        lengths = sorted({*self.dice.lengths, *roll.lengths})
        zoom = self.zoom * (_SMALL_DICE if self.small else 1)
        return self.row(thrown(self.pen, roll, lengths, 8 * zoom, 2.6 * zoom), 2.5 * zoom, align=0)

    def two_dice(self, faces: Sequence[int]) -> Block:
        """The dice of grid capture, as they fell."""
        pairs = zip(faces, self.capture_dice, strict=True)
        side = 9 * self.zoom * (_SMALL_DICE if self.small else 1)
        return stacked([die(self.pen, face, side, faces=len(whole)) for face, whole in pairs], side / 5)

    @per_desk
    def all_faces(self, dice: Faces) -> Block:
        """Each die's faces, on a line or two of their own after its name."""
        side = (6 if all(len(faces) == CUBE for faces in dice) else 8) * self.zoom
        names = [self.caption(self.say("winning-throws.die", number=number)) for number in range(1, len(dice) + 1)]
        indent = max(name.width for name in names) + 2
        width = min(self.width - indent, 10 * (side + 1))
        rows = [wrapped([die(self.pen, face, side, faces=len(faces)) for face in faces], width, 1) for faces in dice]
        named = zip(names, rows, strict=True)
        return stacked([beside([name.padded(indent, across=0), row], 0) for name, row in named], 2.5)

    def box(self, width: float = 18, answer: object = "") -> Block:
        """To write in. `answer` is printed in it only if the desk is solved."""
        width = min(width, self.width)
        if not self.solved and not self.small:
            return self.pen.blank(width)
        return answer_spaces.filled_box(self.pen, self._written(answer), width, self.small)

    def _written(self, answer: object) -> str:
        if not self.solved:
            return ""
        return self.maths(str(answer)) if isinstance(answer, int) else str(answer)

    def number_box(self, answer: object) -> Block:
        """Wide enough for three digits, whatever the answer."""
        return self.box(_NUMBER_BOX * self.zoom, answer)

    def answer_box(self, caption: str, unit: str = "", width: float = 18, answer: object = "") -> Block:
        return self._captioned_box(caption, unit, width, self._written(answer))

    @per_desk
    def _captioned_box(self, caption: str, unit: str, width: float, answer: str) -> Block:
        """A wide box, for the working, gives way to the words beside it."""
        before = [self.word(caption)] if caption else []
        after = [self.word(unit)] if unit else []
        room = self.width - sum(word.width + 2 for word in before + after) - 0.01
        return self.row([*before, self.box(min(width, max(18, room)), answer), *after])

    def lines(self, count: int, answer: str = "") -> Block:
        """Ruled lines across the desk, for working or for a reason."""
        return answer_spaces.ruled_lines(self.pen, count, self.width, answer if self.solved else "", self.small)

    @per_desk
    def tick_box(self, choice: str, right: bool = False) -> Block:
        side = (4 if self.small else 6) * self.zoom
        box = answer_spaces.ticked_box(self.pen, side) if right and self.solved else self.pen.tick_box(side)
        return beside([box, self.word(choice)], 1.8)

    def tick_boxes(self, choices: Sequence[str], right: int | None = None) -> Block:
        boxes = [self.tick_box(choice, index == right) for index, choice in enumerate(choices)]
        return self.row(boxes, 3 if self.small else 6)
