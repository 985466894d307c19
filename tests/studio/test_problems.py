"""Every message, as the studio shows it, is for a teacher who has forms and no terminal."""

import re

import pytest

from generator.pipeline.outputs import OUTPUTS
from generator.studio.app import Studio
from generator.studio.calls import explained
from generator.studio.start import start_data
from generator.text.errors import Place, Problem
from generator.text.languages import language_codes
from generator.text.wording import BLANK, PLURAL_ENDING, catalogue, messages

OF_THE_TERMINAL = """
    already-exists analyze-what bad-usage cannot-write csv-name disk-full missing-argument no-configs no-such-config
    chart-name csv-not-ours nothing-to-analyze port-unavailable ready-not-own same-name score-what unknown-flag
"""
"""Only a command can meet these."""
OF_TYPED_TEXT = """
    kind-twice misplaced-key needs-quotes no-board-so-named no-colon no-kind no-such-board not-a-pupil not-a-record
    not-one-value record-needs-boards record-needs-turns too-many-rounds unknown-key unknown-version capture-has-two
"""
"""These are mistakes in YAML that somebody has typed, and name its keys as they are to be typed."""

TERMINAL_WORDS = re.compile(r"--[a-z]|\s-[a-z]\b|rodprint [a-z]+”|[“”«]rodprint|: rodprint|U\+|\d{7}")
QUOTED_KEY = re.compile(r"[“”«]([a-z][a-z-]*)(?::[^“”»]*)?[”»]")
DETAILS = {"no-font-has": {"name": "U+738B"}, "not-a-whole-number": {"low": -(10**18), "high": 10**18}}


def shown(language, but):
    """Each code, with its cause and fix."""
    for key, phrase in messages(language).section("problem").items():
        code = PLURAL_ENDING.sub("", key.removeprefix("problem."))
        if code not in but.split() and messages(language).has(f"problem.{code}"):
            blanks = BLANK.findall(phrase + messages(language).raw(f"problem.{code}"))
            problem = Problem(code, Place("--only"), dict.fromkeys(blanks, 3) | DETAILS.get(code, {}))
            yield code, explained(problem, language)


@pytest.mark.parametrize("language", language_codes())
def test_no_message_speaks_of_commands_flags_code_points_or_huge_bounds(language):
    """To mend one, give it a `studio-problem` in `messages/in-studio.yaml`, or list it above."""
    told = {code: (each["cause"], each["fix"], each["file"]) for code, each in shown(language, OF_THE_TERMINAL)}
    assert {code: words for code, words in told.items() if TERMINAL_WORDS.search(" ".join(words))} == {}
    assert [code for code, (_, fix, _) in told.items() if not fix] == []


@pytest.mark.parametrize("language", language_codes())
def test_every_key_that_a_message_quotes_has_a_label_to_stand_in_its_place(language):
    words = start_data(())["languages"][language]
    options = [*words["options"], *words["pupil"], *(option for kind in words["kinds"] for option in kind["options"])]
    fields = [option["field"].get("item", option["field"]) for option in options]
    labelled = {option["key"] for option in options if option["label"]}
    labelled |= {choice["value"] for field in fields for choice in field.get("choices", ())}
    told = {code: f"{each['cause']} {each['fix']}" for code, each in shown(language, OF_THE_TERMINAL + OF_TYPED_TEXT)}
    assert {code: keys for code, text in told.items() if (keys := set(QUOTED_KEY.findall(text)) - labelled)} == {}
    if language == "en":
        assert [code for code, text in told.items() if re.search(r"\b(keys|config|YAML)\b", text)] == []


def test_a_studio_wording_is_for_a_problem_that_exists():
    own = {key.removeprefix("studio-") for key in messages("en").section("studio-problem")}
    assert own - messages("en").section("problem").keys() == {"problem.not-any-whole-number"}


def test_a_number_that_is_too_large_is_told_its_bounds():
    [problem] = Studio().handle("lesson.preview", {"text": "rounds: 99\nmaterials: [grid]"}).data["problems"]
    assert problem["fix"] == "Type a whole number from 1 to 12."


@pytest.mark.parametrize("name", OUTPUTS)
def test_every_output_has_its_words_for_the_print_tab(name):
    assert all(catalogue("studio", "en").has(key) for key in (f"print.{name}", f"print.{name}-help"))
