"""Tells which players of different games are one pupil."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.games.names import fingerprint, folded_name
from generator.reports.scores import Checked
from generator.text.errors import Place, Problem

_MOST_PLAYED_ONCE = 0.75


class Identity(NamedTuple):
    game: str
    name: str
    nth: int
    """Among those of this name in one game."""
    mark: str = ""
    """What tells them from others of the name, if the name is not enough: their board's id, or their file."""


def identities(games: Sequence[Checked]) -> list[list[Identity]]:
    """For each player of each game. A name is one pupil in every file, unless something speaks against it."""
    tables = _by_name(games)
    apart = _loners(games, tables) if _was_one_sitting(tables) else set()
    return [
        [who._replace(mark=game.file) if who in apart else who for who in table]
        for game, table in zip(games, tables, strict=True)
    ]


def doubts(games: Sequence[Checked]) -> Iterator[Problem]:
    """Tells what was made of each name that may be either two pupils, or one who played twice."""
    tables = _by_name(games)
    code = "namesakes-apart" if _was_one_sitting(tables) else "namesakes-together"
    untold = _loners(games, tables)
    for game, table in zip(games, tables, strict=True):
        for who, player in zip(table, game.players, strict=True):
            if who in untold:
                untold.remove(who)
                yield Problem(code, Place(game.file), {"name": player.name})


def _by_name(games: Sequence[Checked]) -> list[list[Identity]]:
    shared = {name for game in games for name in game.namesakes or ()}
    tables = []
    for game in games:
        seen: Counter[str] = Counter()
        table = []
        for player in game.players:
            name = folded_name(player.name)
            seen[name] += 1
            if player.named and fingerprint(name) not in shared:
                table.append(Identity(game.game, name, seen[name]))
            elif player.named and player.paper:
                table.append(Identity(game.game, name, 1, player.paper))
            else:
                table.append(Identity(game.game, name, seen[name], game.file))
        tables.append(table)
    return tables


def _loners(games: Sequence[Checked], tables: Sequence[Sequence[Identity]]) -> set[Identity]:
    """Those who are in several games, although they have company and none of it played more than once."""
    if all(game.namesakes is not None for game in games):
        return set()  # the class list has told who the namesakes are
    played = Counter(who for table in tables for who in table)
    company: defaultdict[Identity, list[int]] = defaultdict(list)
    for table in tables:
        for who in table:
            company[who] += [played[other] for other in table if other != who]
    return {who for who, times in played.items() if times > 1 and not who.mark and set(company[who]) == {1}}


def _was_one_sitting(tables: Sequence[Sequence[Identity]]) -> bool:
    """When nearly everybody has played once, the games were at the same time, and nobody sat at two tables."""
    played = Counter(who for table in tables for who in table if not who.mark)
    return list(played.values()).count(1) >= _MOST_PLAYED_ONCE * len(played)
