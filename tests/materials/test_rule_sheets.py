"""The rules say what the games say, and every pictured example can happen."""

import re
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.games.capture.referee import Game
from generator.games.capture.rules import MODES, Setup
from generator.games.packing.rods import STANDARD_DICE, PackingDice
from generator.games.packing.scoring import BEGINNER, STANDARD
from generator.geometry.polyomino import pieces
from generator.materials.rules import capture_examples
from generator.materials.rules.packing_examples import examples
from tests.support import measure, reading
from tests.support.measure import texts

SIX_FACES = st.tuples(*[st.integers(0, 9)] * 6)
PACKING_DICE = st.tuples(*[SIX_FACES | st.just((0,) * 6)] * 5).map(PackingDice).filter(lambda dice: dice.lengths)
A_DIE = st.lists(st.integers(0, 20), min_size=4, max_size=20).map(tuple)
USUAL_DICE = st.sampled_from([tuple(range(1, sides + 1)) for sides in (4, 6, 8, 10, 12, 20)])
CAPTURE_DICE = st.tuples(A_DIE | USUAL_DICE, A_DIE | USUAL_DICE).filter(lambda dice: any(map(any, dice)))


def page(build, config, *flags):
    build(config, *flags)
    [text] = texts("output/t.pdf")
    return text


def sound(least=9):
    pages = reading.pages(Path("output/t.pdf").read_bytes())
    return not [fault for each in pages for fault in reading.faults(each, least=least)]


@given(PACKING_DICE)
@settings(max_examples=150)
def test_every_packing_example_can_happen(dice):
    shown = examples(dice, STANDARD, 12)
    for packing in filter(None, shown):
        assert all(count in faces for count, faces in zip(packing.roll, dice.faces, strict=True))
        assert len(pieces(packing.shape.cells)) == 1 and min(packing.left_over) >= 0
        for layer in packing.layers:
            cells = [cell for rod in layer for cell in rod]
            assert cells and len(cells) == len(set(cells)) and set(cells) <= packing.shape.cells
    assert (shown.full.result.outcome, shown.empty.result.outcome) == ("full", "empty")
    if sum(dice.most) > 1:
        # No rod is held back, for there is no empty square to put it on.
        assert all(each.result.left and not each.result.empty for each in (shown.left, shown.one_layer))
        assert len(shown.two_layers.layers) == 2 and not shown.two_layers.result.left


def test_the_youngest_players_examples_stay_within_twenty():
    assert [each.result.points for each in examples(STANDARD_DICE, BEGINNER, 8)[:3]] == [18, 8, 7]


def test_the_packing_rules_have_the_goal_first_and_two_layers_as_a_choice(build):
    rules = page(build, "materials: [rules]")
    order = ["Goal", "4 rounds", "2–4 players", "Roll", "Pack", "Ready!", "10 + 12 = 22", "10 − 3 = 7", "−2 × 4 = −8"]
    places = [rules.index(part) for part in [*order, "One layer or two: you choose", "−2 × 5 = −10", "10 − 2 = 8"]]
    assert places == sorted(places)


def test_with_only_the_white_die_the_example_is_one_of_its_rolls(build):
    rules = page(build, "packing-dice: {pink: none, blue: none, red: none, yellow: none}\nmaterials: [rules]")
    assert "10 + 6 = 16" in rules and sound()


@pytest.mark.parametrize(
    "dice",
    [
        "{white: 0 0 0 1 1 1, pink: none, blue: none, red: none, yellow: none}",
        "{white: none, pink: none, blue: none, red: none}",
        "{white: none, pink: none, red: none}",
        "{white: 9 9 9 9 9 9, pink: 9 9 9 9 9 9, blue: 9 9 9 9 9 9, red: 9 9 9 9 9 9, yellow: 9 9 9 9 9 9}",
    ],
)
def test_the_packing_rules_can_be_pictured_with_any_dice(build, dice):
    build(f"packing-dice: {dice}\nmaterials: [rules, conversion-table, teacher-page]")
    assert "10 + " in texts("output/t.pdf")[0] and sound()


@pytest.mark.parametrize(
    ("keys", "players"),
    [
        ("group-size: 3", "For 2–3 players"),
        ("group-size: 2", "For 2 players"),
        (f"pupils: [{', '.join(f'{{name: {name}, table: 1}}' for name in 'ABCDE')}]", "For 2–5 players"),
    ],
)
def test_the_player_count_follows_the_config(build, keys, players):
    assert players in page(build, f"{keys}\nmaterials: [rules]")


@pytest.mark.parametrize("language", ["en", "fi"])
def test_beginners_meet_no_minus_points_no_second_layer_and_few_words(build, language):
    usual = page(build, "materials: [rules]", "--lang", language)
    rules = page(build, "scoring: beginner\nmaterials: [rules]", "--lang", language)
    forbidden = re.compile(r"−|minus|miinus|\blayer|kerro[sk]", re.I)
    assert forbidden.search(usual) and not forbidden.search(rules)
    assert len(rules.split()) < 0.7 * len(usual.split())


def refereed(setup, position):
    """The referee's call and fault for the position's new block."""
    game = Game(setup._replace(columns=position.columns, rows=position.rows))
    assert not set(position.own) & set(position.other)
    game.taken = [game.field.mask(position.own), game.field.mask(position.other)]
    roll = len(position.new)
    assert roll in setup.throws
    return game.call(roll), game.block_fault(roll, position.new)


@given(CAPTURE_DICE)
@settings(max_examples=150)
def test_the_referee_agrees_with_every_capture_picture(dice):
    setup = Setup(dice=dice, mode="territory")
    chain = setup._replace(mode="territory-chain")
    faces = capture_examples.telling_faces(setup)
    assert all(face in die for face, die in zip(faces, dice, strict=True))
    turns = capture_examples.turns(sum(faces))
    faults = {"home": "", "touch": "", "touch-edge": "", "loose": "loose-block", "pieces": "block-in-pieces"}
    for name, position in turns.items():
        assert refereed(setup, position)[1] == faults[name], name
        assert all(row < position.rows for row, _ in position.new), "it stays on its own half"
    assert refereed(chain, turns["touch-edge"])[1] == ""

    corner, edge = (capture_examples.crossing(sum(faces), by_edge) for by_edge in (False, True))
    assert [refereed(setup, corner)[1], refereed(chain, edge)[1], refereed(chain, corner)[1]] == ["", "", "loose-block"]

    for call in ("filled", "too-big", "stranding"):
        if case := capture_examples.last_turn_with(setup, call):
            position = capture_examples.last_turn(*case)
            assert position.free == case[0]
            assert refereed(setup._replace(mode="exact-stranded"), position)[0] == call

    free, roll = capture_examples.overshoot(setup)
    if roll > free:
        if_room = setup._replace(mode="overshoot-if-room")
        assert refereed(if_room, capture_examples.last_turn(free, roll)) == ("filled", "")
        assert refereed(if_room, capture_examples.last_turn(free, roll, blocked=True))[0] == "too-big"


def test_the_exact_modes_are_told_apart_by_what_a_miss_costs(build):
    rules = page(build, "materials: [{kind: rules, game: capture}]")
    assert rules.index("Goal") < rules.index("Your turn") < rules.index("Exact hit") < rules.index("1a")
    for part in (
        "5 free, you roll 6",
        "5 free, you roll 4. No rolls make 1.",
        "1a Miss and wait You win Lose a turn Lose a turn",
        "1b Miss and you lose You win You lose You lose",
        "1c Mind the dead end You win Lose a turn You lose",
        "Stay on your own half",
        "Colour or outline",
        "Cross the line first, and end with the most squares",
    ):
        assert part in rules


def test_the_finnish_rules_use_the_games_own_words(build):
    rules = page(build, "language: fi\nmaterials: [{kind: rules, game: capture}]")
    order = ["palikka", "Tasan osuminen", "1b Hudista häviät", "Ylitys sallittu", "2b", "Aluevaltaus ", "Strateginen"]
    places = [rules.index(part) for part in order]
    assert places == sorted(places)


@pytest.mark.parametrize(
    ("dice", "zero"), [("ordinary", False), ("[0 1 2 3 4 5, 1 2 3 4 5 6]", False), ("[0 1 2 3, 0 1 2 3]", True)]
)
def test_a_roll_of_zero_is_mentioned_only_if_the_dice_give_it(build, dice, zero):
    build(f"materials: [{{kind: capture-sheet, dice: {dice}}}, {{kind: rules, game: capture}}]")
    assert ("roll of 0" in texts("output/t.pdf")[1]) == zero


@pytest.mark.parametrize("mode", MODES)
def test_each_modes_rules_are_one_good_page_with_any_dice(build, mode):
    sheets = ["dice: [d20, d12]", "dice: [0 0 1 1, 0 0 0 0]", "dice: [20 20 20 20, 20 20 20 20], columns: 8"]
    for sheet, flags in zip(sheets, product(["--lang"], ["fi", "en", "fi"]), strict=True):
        config = f"materials: [{{kind: capture-sheet, mode: {mode}, {sheet}}}, {{kind: rules, game: capture}}]"
        assert [len(each["pages"]) for each in build(config, *flags)["sheets"]] == [1, 1]
        assert sound()


@pytest.mark.parametrize("game", ["packing", "capture"])
@pytest.mark.parametrize(("paper", "least"), [("A3", 12.5), ("420x297", 12.5), ("594x841", 25)])
def test_on_large_paper_the_rules_are_a_poster(build, game, paper, least):
    build(f"materials: [{{kind: rules, game: {game}}}]", "--paper", paper)
    [poster] = reading.pages(Path("output/t.pdf").read_bytes())
    height = poster.rect.height / measure.MM
    body = [line for line in reading.lines(poster) if line.box[3] < 0.95 * height]
    assert min(line.points for line in body) >= least
    assert max(line.box[3] for line in body) > 0.85 * height


@pytest.mark.parametrize("game", ["packing", "capture"])
def test_the_rules_keep_to_one_page_but_for_large_print(build, game):
    for flags in product(["--grade=1", "--grade=4"], ["--lang=fi", "--lang=en"]):
        page(build, f"support: capitals\npaper: Letter\nmaterials: [{{kind: rules, game: {game}}}]", *flags)
        assert sound()
    build(f"support: large\nmaterials: [{{kind: rules, game: {game}}}]")
    assert len(texts("output/t.pdf")) <= 3 and sound(least=12)


def test_the_teachers_page_is_in_the_teachers_language_and_follows_the_config(build):
    config = """
        rounds: 3
        support: [capitals, large]
        pupils: [{name: Aino, language: fi}]
        materials: [{kind: teacher-page, per: pupil}]"""
    notes = page(build, config)
    for part in ("What to prepare", "What it teaches", "about 15 minutes", "1 and 62 squares", "may bridge a gap"):
        assert part in notes
    beginner = page(build, "scoring: beginner\nmaterials: [teacher-page]")
    assert "never less than 0" in beginner and "Negative" not in beginner and "bridge" not in beginner


def test_the_teachers_page_has_the_readings_and_the_odds_of_the_configs_sheets(build):
    build("materials: [{kind: teacher-page, game: capture}, {kind: capture-sheet, mode: 3a, dice: [d4, d6]}]")
    notes, _ = texts("output/t.pdf")[0].split("Other ways to win")
    assert "(5–7, each in 4 of 24 rolls.)" in notes and "whoever crossed" in notes and "dead end" not in notes
    assert "(7, in 6 of 36 rolls.)" in page(build, "materials: [{kind: teacher-page, game: capture}]")


def test_a_beginners_counters_add_up_to_the_examples_points(build):
    build("scoring: beginner\nmaterials: [rules]", formats="svg,pdf")
    [rules] = texts("output/t.pdf")
    assert all(result in rules for result in ("10 + 8 = 18", "8 points", "7 points"))
    circles = [each for each in ElementTree.parse("output/t-001.svg").iter() if each.tag.endswith("circle")]
    counters = [each for each in circles if each.get("r") == circles[-1].get("r")]
    lost = [each for each in counters if each.get("stroke")]
    assert (len(counters) - len(lost), len(lost)) == (18 + 8 + 7, 2 + 3)
