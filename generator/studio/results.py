"""Collects the class's results."""

from generator.reports.results import collect
from generator.studio.calls import Call, Reply, explained


def gather(call: Call) -> Reply:
    """A file that cannot be read is told of, and the others count all the same."""
    results = collect(call.files, call.language)
    errors = [explained(each, call.language) for each in results.errors]
    warnings = [explained(each, call.language) | {"warning": True} for each in results.warnings]
    tables = {"games": len(results.games), "pupils": results.pupils, "table": results.table}
    remarks = {"remarks": results.remarks} if results.games else {}
    return Reply(tables | remarks | {"notes": errors + warnings}, {"csv": results.csv})


REQUESTS = {"collect": gather}
