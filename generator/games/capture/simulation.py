"""Plays whole games under the referee, both players by the same plain strategy."""

from functools import lru_cache
from itertools import accumulate
from operator import or_

from generator.chance import Chance
from generator.games.capture.field import Playfield
from generator.games.capture.referee import Game
from generator.games.capture.rules import Setup


def play_out(setup: Setup, chance: Chance) -> tuple[int | None, int]:
    """The winner, 0 being the starter, and the number of turns."""
    game = Game(setup)
    turns = 0
    throws = [throw for throw, ways in setup.throws.items() for _ in range(ways)]
    while not game.ending:
        throw = chance.pick(throws)
        call = game.call(throw)
        game.advance(call, choose_block(game, throw, chance) if call == "drawn" else 0)
        turns += 1
    return game.ending.winner, turns


def choose_block(game: Game, throw: int, chance: Chance) -> int:
    """A legal block for a throw that is `drawn`."""
    if not game.territory:
        player = game.player
        return _row_by_row(game.setup)[player][game.taken[player].bit_count() + throw] ^ game.taken[player]
    # Advance: start and grow as near the opponent's home row as possible, choosing at random between equals.
    field = game.field
    free = game.free
    anchors = game.anchors
    while True:
        block = _furthest(game, free & anchors, chance)
        while block.bit_count() < throw and (edge := field.beside(block) & free ^ block):
            block |= _furthest(game, edge, chance)
        if block.bit_count() == throw:
            return block
        free ^= block


def _furthest(game: Game, cells: int, chance: Chance) -> int:
    """One of the cells in the row nearest the opponent. `n & -n` is the lowest bit, and `n & n - 1` the rest."""
    bit = (cells & -cells if game.player else cells).bit_length() - 1
    cells &= game.field.rows[bit // game.field.width]
    if cells & cells - 1:
        for _ in range(chance.below(cells.bit_count())):
            cells &= cells - 1
    return cells & -cells


@lru_cache(maxsize=8)
def _row_by_row(setup: Setup) -> list[list[int]]:
    """For each player, their first n cells when they wind from their own left corner to the centre line."""
    field = Playfield(setup.columns, setup.rows)
    path = [(row, -1 - column if row % 2 else column) for row in range(setup.rows) for column in range(setup.columns)]
    own = [(row, column % setup.columns) for row, column in path]
    opposite = [(2 * setup.rows - 1 - row, setup.columns - 1 - column) for row, column in own]
    return [list(accumulate((field.mask([cell]) for cell in cells), or_, initial=0)) for cells in (own, opposite)]
