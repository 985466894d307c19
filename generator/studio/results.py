"""Collects the class's results."""

from generator.reports.class_table import OVERALL
from generator.reports.results import collect
from generator.studio.calls import Call, Reply, explained


def gather(call: Call) -> Reply:
    """A file that cannot be read is told of, and the others count all the same."""
    results = collect(call.files, call.language)
    errors = [explained(each, call.language) for each in results.errors]
    warnings = [explained(each, call.language) | {"warning": True} for each in results.warnings]
    # The last columns are the pupil's over all games, which the screen has in a table of their own.
    by_game = [row[: -len(OVERALL)] for row in results.table]
    tables = {"games": len(results.games), "pupils": results.pupils, "table": by_game}
    remarks = {"remarks": results.remarks} if results.games else {}
    return Reply(tables | remarks | {"notes": errors + warnings}, {"csv": results.csv})


def chart(call: Call) -> Reply:
    """The wall chart and diplomas from the files that are named as `games`. The others go with the lesson, if any."""
    from generator.pipeline.files import document_files
    from generator.reports.tournament_results import ANY_TOURNAMENT, filled_in
    from generator.studio.lesson import job_for, reported

    games = collect({name: call.files[name] for name in call.data["games"]}, call.language).games
    job = job_for(call._replace(data={"text": ANY_TOURNAMENT} | call.data))
    files = dict(document_files(filled_in(games, job.lesson()), "chart", ["pdf"]))
    return Reply({"notes": reported(call, job)}, files)


REQUESTS = {"collect": gather, "chart": chart}
