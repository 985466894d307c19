"""A legal block in any position: the computer's move, and a hint for players who find none."""

from collections.abc import Callable

from generator.chance import Chance
from generator.games.capture.referee import Game
from generator.games.capture.simulation import choose_block


def suggest_block(game: Game, throw: int, chance: Chance) -> int:
    """For a throw with which the player in turn can move."""
    if game.territory:
        return choose_block(game, throw, chance)
    if game.call(throw) == "filled":
        return _winning_block(game, throw)
    field = game.field
    pieces = [piece for piece in field.pieces(game.own_free) if piece & game.anchors and piece.bit_count() >= throw]
    # Pockets are filled first, since the last block has to be in one piece.
    piece = min(pieces, key=int.bit_count)

    def tidiest(cells: int, block: int) -> int:
        """The cell nearest the home row that does not cut the free cells in two, if there is one."""
        bits = [field.mask([cell]) for cell in field.cells(cells)]
        if game.player:
            bits.reverse()
        whole = (bit for bit in bits if len(list(field.pieces(piece & ~(block | bit)))) <= 1)
        return next(whole, bits[0])

    return _grown(game, tidiest(piece & game.anchors, 0), piece, throw, tidiest)


def _winning_block(game: Game, throw: int) -> int:
    """All of the player's free cells, and as many of the opponent's as the throw takes and there is room for."""
    field = game.field
    own = game.own_free
    pieces = list(field.pieces(own))
    bridge = 0
    if len(pieces) > 1:
        spare = throw - own.bit_count()
        near = own
        for _ in range(spare):
            near = field.beside(near) & game.free
        bridge = near ^ own
        # What is left when no cell can be spared is a bridge that is short enough.
        for cell in field.cells(bridge):
            shorter = bridge ^ field.mask([cell])
            if field.cells_to_join(pieces, shorter, spare) is not None:
                bridge = shorter
    room = field.spread(own, game.free)
    if room.bit_count() < throw:  # plain overshoot, where the player's own cells are enough
        return own
    return _grown(game, own | bridge, room, throw, lambda cells, block: cells & -cells)


def _grown(game: Game, block: int, within: int, size: int, pick: Callable[[int, int], int]) -> int:
    """`pick` is given the cells beside the block, and the block, and returns one of those cells."""
    while block.bit_count() < size:
        block |= pick(game.field.beside(block) & within & ~block, block)
    return block
