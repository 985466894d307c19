"""Collects the class's results."""

from generator.reports.results import Results, collect
from generator.studio.calls import Call, Json, Reply, explained


def gather(call: Call) -> Reply:
    """A file that cannot be read is told of, and the others count all the same."""
    results = collect(call.files, call.language)
    errors = [explained(each, call.language) for each in results.errors]
    warnings = [explained(each, call.language) | {"warning": True} for each in results.warnings]
    tables = {"games": len(results.games), "pupils": results.pupils} | _by_game(results)
    return Reply(tables | {"notes": errors + warnings}, {"csv": results.csv})


def _by_game(results: Results) -> Json:
    """The CSV's rows, but the screen says what went wrong in words, one round on a line, where the CSV has codes."""
    if not results.games:
        return {"table": []}
    heads, *rows = results.table
    column = heads.index(results.games[0].words("table.problems"))
    players = [(game, player) for game in results.games for player in game.players]
    for row, (game, player) in zip(rows, players, strict=True):
        wrong = [line for line in (*player.lines, *game.lines) if line.problems]
        row[column] = "\n".join(": ".join(filter(None, [line.heading, line.explanation])) for line in wrong)
    return {"table": [heads, *rows], "remarks": column}


REQUESTS = {"collect": gather}
