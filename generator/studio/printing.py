"""Makes a lesson's files, and says how to print them."""

from collections.abc import Callable, Iterable

from generator.config import editing
from generator.materials.topic import file_ending
from generator.pipeline.files import File, document_files, file_words
from generator.pipeline.outputs import OUTPUTS, lesson_files
from generator.pipeline.plan import Plan, Stack
from generator.studio.calls import LESSON_FILE, Call, Json, Reply
from generator.studio.lesson import job_for, reported
from generator.studio.saving import file_stem, source_files, zipped
from generator.text.errors import Place, RodprintError, located
from generator.text.wording import messages, ranges

_ZIP_NAMES = {"each": "pupils"}
_ENDINGS = {"checkers": [".html", ".pdf"]}
"""The outputs that come in several forms, of which the teacher picks one."""


def offered_outputs() -> list[Json]:
    """The rows of the Print tab. Their words are `print.NAME`, `print.NAME-help` and, if any, `print.also-NAME`."""
    return [{"name": name, "endings": _ENDINGS.get(name, [""])} for name in OUTPUTS]


def summary(call: Call) -> Reply:
    """What there is to print. Every sheet is laid out, and nothing is rendered."""
    return _with_plan(call, lambda plan, stack: ())


def make(call: Call) -> Reply:
    """One file: `part` is `pupils`, `all` or one of `OUTPUTS`. Several files come as a zip."""
    part = call.data["part"]
    # A reprint is named after its pupil, so that the next pupil's can be told from it.
    endings = [file_ending(call.data.get("alone", "")), call.data.get("only", "")]
    stem = "-".join(filter(None, [file_stem(call), *map(file_words, endings)]))

    def files(plan: Plan, stack: Stack) -> Iterable[File]:
        if part == "pupils":
            return document_files(stack.document, stem, ["pdf"], call.progress)
        if part in OUTPUTS:
            ending = call.data.get("ending", "")
            made = [file for file in OUTPUTS[part].files(plan, stem) if file[0].endswith(ending)]
            return made if len(made) <= 1 else [(f"{stem}-{_ZIP_NAMES.get(part, part)}.zip", zipped(made))]
        everything = dict(lesson_files(plan, stack, stem, ["pdf", "svg"])) | source_files(call)
        return [(f"{stem}-all.zip", zipped(everything.items()))]

    return _with_plan(call, files)


def deal(call: Call) -> Reply:
    """The next `seed`, or none if it would change only the sheets' ids."""
    job = job_for(call)
    try:
        before = job.outline()
        seed = str(before.lesson.config.seed + 1)
        text = editing.set_value(call.text, ["seed"], seed)
        after = job_for(call._replace(data=call.data | {"text": text})).outline()
        for done, (old, new) in enumerate(zip(before.slots, after.slots, strict=True)):
            call.progress("sheets", done, len(before.slots))
            if before.entry(old).sheet.facts != after.entry(new).sheet.facts:
                return Reply({"seed": seed})
    except RodprintError as error:
        return Reply({"problems": reported(call, job, error.problems)})
    return Reply({"seed": None})


def _with_plan(call: Call, files: Callable[[Plan, Stack], Iterable[File]]) -> Reply:
    job = job_for(call)
    job.alone = call.data.get("alone", "")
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
        "outputs": [name for name, output in OUTPUTS.items() if output.is_possible(plan)],
    }


REQUESTS = {"summary": summary, "make": make, "deal": deal}
