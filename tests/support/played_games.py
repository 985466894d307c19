"""Random games, and what their players would type into a checker."""

from itertools import product
from typing import NamedTuple

from generator.games.capture.referee import Ending, Game
from generator.games.capture.rules import MODE_CODES
from tests.support import oracle
from tests.support.pdf_engine import round_fields

NONSENSE = ["", " ", "x", "-1", "1.5", "NaN", "99", "Z", "3 3", "<b>", "ß", "Infinity", "1000"]


class Played(NamedTuple):
    """A whole game of grid capture, as the referee saw it on the grid."""

    mode: str
    starter: int
    turns: list[tuple[int, str]]
    """Each throw, and the referee's call."""
    words: list[str]
    """Each throw as it is typed."""
    ending: Ending
    cells: tuple[int, int]
    crossed: int | None

    def fields(self, game=1, turns=None):
        """Of the whole game, or of its first turns."""
        words = self.words[:turns]
        lists = [words[::2], words[1::2]][:: -1 if self.starter else 1]
        return {
            f"g{game}_mode": MODE_CODES[self.mode],
            f"g{game}_starter": "2" if self.starter else "",
            f"g{game}_crossed": "" if self.crossed is None else str(self.crossed + 1),
            f"p1_g{game}_throws": " ".join(lists[0]),
            f"p2_g{game}_throws": " ".join(lists[1]),
        }


def sheet_config(setup):
    """A capture sheet on which the players pick the mode."""
    size = f"columns: {setup.columns}, rows: {setup.rows}"
    return f"{{kind: capture-sheet, {size}, exact-rule: {setup.exact_rule}, dice: {list(map(list, setup.dice))}}}"


def ragged_block(game, throw, rng):
    """Any legal block, so that the free cells fall into pieces as they do for children."""
    field = game.field
    pieces = [piece for piece in field.pieces(game.open_cells) if piece & game.anchors and piece.bit_count() >= throw]
    piece = rng.choice(pieces)
    block = field.mask([rng.choice(field.cells(piece & game.anchors))])
    while block.bit_count() < throw:
        block |= field.mask([rng.choice(field.cells(field.beside(block) & piece & ~block))])
    return field.cells(block)


def _mark(game, throw, call):
    """What only the players can see: that there was no room, for the block or over the line."""
    crossing = game.setup.mode == "overshoot-if-room"
    if call == "no-room":
        return "xx" if crossing and throw < game.own_free.bit_count() else "x"
    return "x" if crossing and call in ("too-big", "stranding") else ""


def capture_game(setup, rng):
    starter = rng.randrange(2)
    game = Game(setup, starter)
    turns = []
    words = []
    while not game.ending:
        throw = sum(map(rng.choice, setup.dice))
        call = game.call(throw)
        words.append(f"{throw}{_mark(game, throw, call)}")
        turns.append((throw, call))
        assert not game.play(throw, ragged_block(game, throw, rng) if call == "drawn" else ()).fault
    if game.ending.why == "deadlock":
        words[-1] += " ="
    return Played(setup.mode, starter, turns, words, game.ending, game.cell_counts, game.crossed_first)


def best_move(shape, roll):
    """The layers that give the best score, and the lengths of some rods that add up to what is then left over."""
    left = {layers: oracle.volume(roll) - max(oracle.placeable(shape, roll, layers)) for layers in (1, 2)}
    layers = max(left, key=lambda layers: oracle.points(shape.count("X"), roll, layers, left[layers]))
    spare = next(part for part in product(*(range(n + 1) for n in roll)) if oracle.volume(part) == left[layers])
    return layers, [length for length, count in enumerate(spare, 1) for _ in range(count)]


def packing_fields(rng, boards, players, rounds, dice=oracle.DICE, most_layers=2):
    """A form of plausible rounds, with every kind of mistake here and there. `boards` are shapes by number."""
    typed = {}
    for player in range(1, players + 1):
        number = rng.choice(list(boards) or [1])
        usual = "" if number == 1 and rng.random() < 0.3 else str(number)
        typed[f"p{player}_board"] = "0" if rng.random() < 0.03 else usual
        for turn in range(1, rounds + 1):
            index = rng.randrange(len(boards[number])) if boards else None
            area = boards[number][index].count("X") if boards else rng.randint(8, 30)
            roll = oracle.tight_throw(rng, area if rng.random() < 0.85 else 6, dice)
            roll = (*roll[:4], 4) if rng.random() < 0.03 else roll
            layers = most_layers if oracle.volume(roll) > area + 2 else 1
            left = max(0, oracle.volume(roll) - area * layers) + rng.choice([0, 0, 0, 1, 2])
            claim = rng.choice(["", oracle.points(area, roll, layers, left), rng.randint(-9, 30)])
            figure = rng.choice((str.upper, str.lower))(chr(ord("A") + index)) if boards else area
            row = round_fields(player, turn, roll, figure, layers if most_layers > 1 else None, left or "", claim)
            if rng.random() < 0.15:
                row[rng.choice(list(row))] = rng.choice(NONSENSE)
            typed |= row
    return typed


def careless_capture_fields(rng, sums):
    """A form of throws that follow no game. `sums` are what each sheet's dice give, by its typed number."""
    typed = {"p1_name": "Aino"}
    for game in range(1, 5):
        sheet = rng.choice(list(sums))
        length = rng.randint(1, 6)
        row = {
            f"g{game}_sheet": sheet,
            f"g{game}_mode": rng.choice(["1a", "1B", "1c", "2", "2b", "territory", "3b", "", ""]),
            f"g{game}_starter": rng.choice(["", "2"]),
            f"g{game}_crossed": rng.choice(["", "1", "2"]),
        }
        for player in 1, 2:
            throws = [rng.choice(sums[sheet]) for _ in range(length)]
            throws[-1] = 1 if rng.random() < 0.04 else throws[-1]
            words = [f"{throw}x" if rng.random() < 0.15 else str(throw) for throw in throws]
            drawn = sum(int(word) for word in words if word.isdigit())
            row[f"p{player}_g{game}_throws"] = rng.choice([" ", ", "]).join(words)
            row[f"p{player}_g{game}_cells"] = str(rng.choice(["", drawn, drawn, drawn, 9]))
        if rng.random() < 0.15:
            row[rng.choice(list(row))] = rng.choice(NONSENSE)
        typed |= row
    return typed
