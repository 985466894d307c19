"""Makes a lesson's files, and says how to print them."""

from collections.abc import Callable, Iterable

from generator.build.files import File, checker_files, document_files, file_words, key_files, lesson_files
from generator.build.plan import Plan, Stack
from generator.errors import Place, RodprintError, located
from generator.studio.calls import LESSON_FILE, Call, Json, Reply
from generator.studio.lesson import job_for, reported
from generator.studio.saving import file_stem, source_files, zipped
from generator.wording import messages, ranges


def summary(call: Call) -> Reply:
    """What there is to print. Every sheet is laid out, and nothing is rendered."""
    return _with_plan(call, lambda plan, stack: ())


def make(call: Call) -> Reply:
    """One file: `part` is `pupils`, `keys`, `checkers`, `each` or `all`. Several files come as a zip."""
    part = call.data["part"]
    # A reprint is named after its pupil, so that the next pupil's can be told from it.
    stem = "-".join(filter(None, [file_stem(call), file_words(call.data.get("only", ""))]))

    def files(plan: Plan, stack: Stack) -> Iterable[File]:
        if part == "pupils":
            return document_files(stack.document, stem, ["pdf"], call.progress)
        if part == "keys":
            return key_files(plan, stem)
        if part == "checkers":
            made = [file for file in checker_files(plan, stem) if file[0].endswith(call.data["ending"])]
            return made if len(made) == 1 else [(f"{stem}-checkers.zip", zipped(made))]
        if part == "each":
            own = [file for file in lesson_files(plan, stack, stem, []) if file[0].startswith(f"{stem}-pupil-")]
            return [(f"{stem}-pupils.zip", zipped(own))] if own else []
        everything = dict(lesson_files(plan, stack, stem, ["pdf", "svg"])) | source_files(call)
        return [(f"{stem}-all.zip", zipped(everything.items()))]

    return _with_plan(call, files)


def _with_plan(call: Call, files: Callable[[Plan, Stack], Iterable[File]]) -> Reply:
    job = job_for(call)
    try:
        with located(Place(LESSON_FILE)):
            plan = job.plan()
            if only := call.data.get("only"):
                plan = plan.only([only])
            stack = plan.stack()
            made = dict(files(plan, stack))
    except RodprintError as error:
        return Reply({"problems": reported(call, job, error.problems)})
    return Reply({"advice": _advice(plan, stack, call.language), "problems": reported(call, job)}, made)


def _advice(plan: Plan, stack: Stack, language: str) -> Json:
    card = stack.card_pages()
    leaves = stack.two_sided_pages()
    return {
        "pages": len(stack.document.pages),
        "card": ranges(card),
        "cardCount": len(card),
        "twoSided": stack.two_sided,
        "exception": messages(language)("built.print-but-two-sided", pages=ranges(leaves)) if leaves else "",
        "keys": any(entry.sheet.key for entry in plan.entries),
        "checkers": bool(plan.checkers),
    }


REQUESTS = {"summary": summary, "make": make}
