"""Shows what is read from a class list, and what is left out."""

from generator.config.class_table import class_table
from generator.studio.calls import Call, Json, Reply

_SHOWN_IN_THE_TABLE = (
    *("row-skipped", "rows-hidden", "row-doubtful", "row-struck", "row-repeated", "rows-alike"),
    *("note-left-out", "comma-guessed", "encoding-guessed"),
)


def table(call: Call) -> Reply:
    """Of the request's one file, or else of the text `pasted`."""
    name = next(iter(call.files), "")
    source = call.files[name] if name else call.data["pasted"]
    found = class_table(source, name, call.data.get("choices", {}), call.language)
    problems = [_problem(each, name, warning=False) for each in found["errors"]]
    # A warning's fix is a config's key, which the table stands in for.
    guesses = [each | {"fix": ""} for each in found["warnings"] if each["code"] not in _SHOWN_IN_THE_TABLE]
    problems += [_problem(each, name, warning=True) for each in guesses]
    return Reply({"table": found, "problems": problems})


def _problem(found: Json, file: str, warning: bool) -> Json:
    words = {"cause": found["message"], "fix": found["fix"]}
    return {"code": found["code"], **words, "file": file, "line": found["line"] or 0, "warning": warning}


REQUESTS = {"table": table}
