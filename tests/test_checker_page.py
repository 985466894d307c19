"""The HTML checkers in Chromium, used as children at a shared tablet would use them."""

import json
import random
from pathlib import Path

import browsing
import oracle
import pymupdf
import pytest
from checker_browsing import eventually, screenshot
from measure import DATA, ROOT
from pdf_engine import round_fields
from played_games import best_move, capture_game, packing_fields, sheet_config

from generator import build_text
from generator.games.capture.rules import MODES, Setup
from generator.wording import printed

pytestmark = pytest.mark.xdist_group("browsers")

LONG_NAMES = ["Maximiliana-Wilhelmiina Esimerkkinen", "Maximiliana-Wilhelmiina Esimerkkilä"]
CLASS = ["Aino", "<b>Eino</b>", *LONG_NAMES, "Onni", "Onni"]
BOARDS = [
    ["XXXXXXX/.XXXXX.", "XXX/XXX/XXX", "XXXXX/XXXXX", "XXXX/XXXX/XXXX/XXXX"],
    ["XXXXXX/XXXXXX", "XXX/XXX/XXX/XXX", "XXXXXXX/XXXXXXX", "XXXXX/XXXXX/XXXXX"],
]
SHEETS = [Setup(), Setup(5, 4), Setup(6, 6, exact_rule="exact-lose", dice=((0, 1, 2, 3), tuple(range(1, 21))))]
LESSON = f"""
language: en
pupils: {json.dumps(CLASS)}
materials:
  - {{kind: board, set: [first.yaml, second.yaml], per: pupil}}
  - score-sheet
  - {{kind: score-sheet, game: capture, games: 2}}
""" + "".join(f"  - {sheet_config(setup)}\n" for setup in SHEETS)
SETS = {
    f"{name}.yaml": json.dumps({"figures": dict(zip("abcd", shapes, strict=True))}).encode()
    for name, shapes in zip(("first", "second"), BOARDS, strict=True)
}
PERFECT = {"roll": (2, 2, 2, 0, 0), "figure": "A"}
DRAWN_RODS = """id => [...document.querySelectorAll(id + ' svg')].flatMap((svg, layer) =>
    [...svg.querySelectorAll('.rod')].map(rod => {
        const [column, row, w, h] = ['x', 'y', 'width', 'height'].map(name => Math.round(rod.getAttribute(name)));
        return {layer: layer + 1, row, column, length: w * h, direction: h > 1 ? 'down' : 'across'};
    }))"""
SET_FIELDS = """values => Object.entries(values).forEach(([id, value]) => {
    document.getElementById(id).value = value;
}) || document.getElementById('notes').dispatchEvent(new Event('input', {bubbles: true}))"""
PRESS = """([id, labels]) => labels.forEach(label => {
    const button = [...document.querySelectorAll(`#${id} button`)].find(each => each.textContent === label);
    const shown = button.checkVisibility({visibilityProperty: true});
    if (button.disabled || !shown) throw new Error(`${label} cannot be pressed`);
    button.click();
})"""
IN_SIGHT = """element => {
    const clipped = each => each && (getComputedStyle(each).clipPath !== 'none' || clipped(each.parentElement));
    return element.checkVisibility({visibilityProperty: true}) && !clipped(element);
}"""
BROKEN_WORDS = r"""() => {
    const broken = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const node = texts.currentNode;
        if (!node.parentElement.checkVisibility({visibilityProperty: true})) continue;
        if (node.parentElement.closest('.unseen-label, .offstage')) continue;
        for (const word of node.data.matchAll(/[\p{L}\d\u00ad]+/gu)) {
            const range = new Range();
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            const boxes = [...range.getClientRects()];
            const lines = new Set(boxes.map(box => Math.round(box.top)));
            if (lines.size > 1 || boxes.some(box => box.right > innerWidth)) broken.push(word[0]);
        }
    }
    return broken;
}"""
CONTROLS = """[...document.querySelectorAll('input, select, textarea, button, summary')]
    .filter(each => each.checkVisibility() && !each.closest('.offstage'))
    .map(each => [
        Math.min(each.offsetWidth, each.offsetHeight), each.ariaLabel || (each.labels?.[0] ?? each).textContent,
    ])"""


@pytest.fixture(scope="module")
def chromium():
    with browsing.chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Builds the lesson once for each set of added keys, and gives its two HTML checkers."""
    folders = {}

    def built(keys=""):
        if keys not in folders:
            folders[keys] = tmp_path_factory.mktemp("checker")
            text = keys + "\n" + (LESSON.replace("language: en", "") if "language" in keys else LESSON)
            for name, data in build_text(text, files=SETS, formats=["pdf"], name="t")["files"].items():
                (folders[keys] / name).write_bytes(data)
        return {"packing": folders[keys] / "t-checker.html", "capture": folders[keys] / "t-checker-2.html"}

    return built


@pytest.fixture
def tablet(chromium, built):
    """Opens a checker in a new tab. Any script error, or any request but for the file itself, fails the test."""
    context = chromium.new_context(viewport={"width": 1024, "height": 768}, has_touch=True)
    context.set_default_timeout(15_000)
    trouble = []
    context.on("weberror", lambda error: trouble.append(error.error))
    requests = []
    context.on("request", lambda sent: requests.append(sent.url))

    def open_tab(game, keys=""):
        page = context.new_page()
        page.goto((built(keys)[game] if isinstance(game, str) else game).resolve().as_uri())
        return page

    yield open_tab
    context.close()
    assert not trouble
    assert all(url.startswith(("blob:", "data:")) or url.endswith(".html") for url in requests)


def press(page, where, *labels):
    """Quicker than tapping, for long games. A button that a child could not press fails the test."""
    page.evaluate(PRESS, [where, list(map(str, labels))])


def sit(page, *names):
    for name in names:
        page.locator("#class").get_by_role("button", name=name).first.tap()
    page.tap("#start")


def seen(page):
    return page.inner_text("body")


def in_sight(page, selector):
    """Whether any of it is painted. Playwright also calls an element visible that is clipped away."""
    return page.locator(selector).evaluate(IN_SIGHT)


def card(page):
    """The one round that is in sight."""
    return page.locator(".round:visible")


def answer(page, roll, figure, layers=1, spare=(), claim=None):
    """Fills in the round that is in sight and, given a claim, checks it."""
    prefix = card(page).get_attribute("id").removesuffix("card")
    page.focus(f"#{prefix}white")
    for count in roll:
        page.keyboard.type(str(count))
        page.keyboard.press("Tab")
    card(page).locator(".choices button").nth("ABCD".index(figure)).click()
    if layers:
        card(page).locator(".layers button").nth(layers - 1).click()
    for length in spare:
        card(page).locator(f".in-figure button:has([style*='length:{length}'])").first.click()
    if claim is not None:
        page.fill(f"#{prefix}claim", str(claim))
        page.click(f"#{prefix}check")
    return prefix


def saved(page):
    if not page.is_visible("#results"):
        page.click("#show-results")
    with page.expect_download() as download:
        page.click("#save-results")
    name = download.value.suggested_filename
    download.value.save_as(name)
    assert name in page.inner_text("#saved")
    return Path(name)


def printed_pages(page):
    return [each.get_text() for each in pymupdf.open(stream=page.pdf(format="Letter"))]


def test_a_whole_game_goes_round_by_round_and_is_saved_and_printed(tablet, run):
    page = tablet("packing")
    sit(page, "Aino", "Eino")
    rng = random.Random(4)
    totals = [0, 0]
    for turn in range(1, 5):
        for player in (1, 2) if turn % 2 else (2, 1):
            assert card(page).locator("header > *").all_inner_texts() == [
                f"Your turn, {CLASS[player - 1]}",
                f"Board {player}",
                f"Round {turn} of 4",
            ]
            assert "winner" not in page.text_content("#winner")
            shape = BOARDS[player - 1][turn - 1]
            roll = oracle.tight_throw(rng, shape.count("X"))
            layers, spare = best_move(shape, roll)
            prefix = answer(page, roll, "ABCD"[turn - 1], layers, spare, oracle.best(shape, roll))
            totals[player - 1] += oracle.best(shape, roll)
            assert "Correct!" in seen(page)
            page.click(f"#{prefix}best_button")
            drawn = page.evaluate(DRAWN_RODS, f"#{prefix}best")
            assert oracle.placed_volume(shape, roll, drawn, layers) == oracle.volume(roll) - sum(spare)
            page.click(f"#{prefix}next")
    page.reload()
    winner = CLASS[totals.index(max(totals))]
    assert page.inner_text("#winner") == f"The winner is {winner}" and not page.locator("b").count()
    page.screenshot(path=screenshot("packing-results"), full_page=True)
    judged = run("score", saved(page), "--json").json
    assert [(each["name"], each["total"], each["board"]) for each in judged["players"]] == [
        (CLASS[0], totals[0], 1),
        (CLASS[1], totals[1], 2),
    ]
    assert judged["over"] and not judged["warnings"]
    (text,) = printed_pages(page)
    assert winner in text and text.count("Correct!") == 8


def test_the_answer_is_told_only_after_the_childs_own(tablet):
    page = tablet("packing")
    sit(page, "Aino")
    answer(page, (4, 2, 0, 2, 0), "D")
    page.click("#p1_r1_check")
    assert "type them first" in seen(page) and "26" not in seen(page)
    page.keyboard.type("2")
    assert "wrong" not in seen(page) and "26" not in seen(page) and not in_sight(page, "#p1_r1_best_button")
    page.click("#show-results")
    assert "26" not in seen(page) and "26" not in printed_pages(page)[0]
    page.reload()
    assert "26" not in seen(page)
    page.fill("#p1_r1_claim", "26")
    page.press("#p1_r1_claim", "Enter")
    assert "You get 26 points" in seen(page) and "Correct!" in seen(page)


def test_a_message_names_the_die_and_marks_its_box(tablet):
    page = tablet("packing")
    answer(page, (1, 0, 0, 5, 0), "A", claim=3)
    assert "The red die has no 5" in seen(page) and not page.is_visible("#p1_r1_next")
    assert [each.get_attribute("id") for each in page.locator("[aria-invalid=true]").all()] == ["p1_r1_red"]
    card(page).get_by_role("group", name="red").get_by_role("button", name="1").tap()
    assert page.input_value("#p1_r1_red") == "1" and "has no" not in seen(page)


def test_rods_left_over_are_picked_as_rods_and_a_better_figure_is_named(tablet):
    page = tablet("packing")
    answer(page, (6, 1, 0, 1, 0), "B")
    assert not in_sight(page, "#p1_r1_left")
    card(page).locator(".in-figure").get_by_role("button", name="red").tap()
    page.tap(".round:visible .minus")
    page.keyboard.type("8\n")
    assert page.input_value("#p1_r1_left") == "4" and "You get −8 points" in seen(page)
    assert "Figure A was still free, and would have given 22 points" in seen(page)
    page.screenshot(path=screenshot("packing-round"), full_page=True)
    page.fill("#p1_r1_red", "0")
    assert page.input_value("#p1_r1_left") == ""


def test_the_best_packing_is_for_this_figure_and_shows_what_is_left_over(tablet):
    page = tablet("packing")
    answer(page, (4, 1, 1, 0, 1), "B", spare=[5], claim=-10)
    page.tap("#p1_r1_best_button")
    assert "The best on figure B: −2 × 5 = −10" in page.inner_text("#p1_r1_best")
    assert page.get_attribute("#p1_r1_best .pile", "aria-label") == "yellow"


def test_a_round_that_is_open_elsewhere_is_pointed_out_and_nobody_wins_early(tablet):
    page = tablet("packing", "rounds: 1")
    sit(page, "Aino", "Eino", *LONG_NAMES)
    page.locator("#standings").get_by_role("button", name=LONG_NAMES[0]).tap()
    answer(page, **PERFECT, claim=22)
    assert page.locator("#open-rounds button").all_inner_texts() == ["Aino, round 1", "<b>Eino</b>, round 1"]
    page.tap("#show-results")
    assert page.inner_text("#winner") == f"In the lead: {LONG_NAMES[0]}"
    page.locator("#open-rounds button").first.tap()
    assert "Your turn, Aino" in seen(page)


def test_children_pick_their_names_and_see_their_own_board(tablet):
    page = tablet("packing")
    for name in "Onni 2", "Onni 1", "Eino":
        page.locator("#class").get_by_role("button", name=name).tap()
    page.select_option("#starter", label="Onni 1")
    assert [page.inner_text(f"#p{n}_board_taken") for n in (1, 2, 3)] == ["Board 2", "Board 1", "Board 2"]
    assert "Your turn, Onni 1" in seen(page)
    cells = [each.get_attribute("d").count("M") for each in card(page).locator(".choices .cells").all()]
    assert cells == [shape.count("X") for shape in BOARDS[0]]
    page.fill("#p3_board", "1")
    assert page.inner_text("#p3_board_taken") == "Board 1 is used, but <b>Eino</b> was given Board 2"


def test_a_doubt_about_the_board_goes_into_the_saved_record(tablet, run):
    page = tablet("packing")
    page.locator("#class").get_by_role("button", name="Aino").tap()
    page.locator(".board-numbers").first.get_by_role("button", name="Board 2").tap()
    page.tap("#start")
    answer(page, **PERFECT, claim=22)
    judged = run("score", saved(page), "--json", status=1).json
    assert judged["problems"] == ["board-mismatch"]
    assert judged["players"][0]["board_taken"] == "Board 2 is used, but Aino was given Board 1"


def test_beginners_are_asked_no_layers_and_see_no_minus_points(tablet, run):
    page = tablet("packing", "scoring: beginner")
    answer(page, (1, 3, 2, 0, 0), "A", None, [2], 7)
    assert "You get 7 points" in seen(page) and " layer" not in seen(page) and "+/" not in seen(page)
    assert run("score", saved(page), "--json").json["players"][0]["total"] == 7


@pytest.mark.parametrize("keys", ["", "scoring: beginner\npacking-dice: {white: 0 1 2 3 8 9, red: none}"])
def test_a_saved_record_is_judged_as_the_page_judged_it(tablet, run, keys):
    page = tablet("packing", keys)
    dice = page.evaluate("DATA.dice")
    rng = random.Random(keys)
    for _ in range(4):
        typed = packing_fields(rng, dict(enumerate(BOARDS, 1)), 4, 4, dice, 1 if keys else 2)
        names = {"p1_name": 'a: "b" #c', "p2_name": "null", "p3_name": "[1, 2]\u2028", "p4_name": "Олена 🙂"}
        page.evaluate(SET_FIELDS, typed | names)
        judged = run("score", saved(page), "--json", status=None).json
        assert [player["name"] for player in judged["players"]] == [name.strip() for name in names.values()]
        for number, player in enumerate(judged["players"], 1):
            assert int(page.text_content(f"#p{number}_total") or 0) == player["total"]


def test_plurals_follow_the_languages_own_rule(tablet):
    page = tablet("packing", "language: uk")
    said = page.evaluate("Array.from({length: 140}, (_, n) => say('screen.points', {n: n - 14}))")
    assert said == [printed("uk")("screen.points", n=n) for n in range(-14, 126)]
    assert len({text.split()[-1] for text in said}) == 3


def test_without_boards_the_area_is_typed_and_saved(tablet, build, run):
    build("materials: [score-sheet]")
    page = tablet(Path("output/t-checker.html"))
    for name, text in round_fields(1, 1, (2, 2, 1, 0, 0), 12, 1, None, 7).items():
        page.fill(f"#{name}", text)
    page.click("#p1_r1_check")
    assert "You get 7 points" in seen(page)
    assert run("score", saved(page), "--json").json["players"][0]["total"] == 7


def test_a_second_tab_loses_nothing(tablet):
    first = tablet("packing")
    second = tablet("packing")
    # Some browsers tell a page from a file nothing of what another tab stores.
    second.add_init_script("addEventListener('storage', event => event.stopImmediatePropagation())")
    second.reload()
    answer(first, **PERFECT, claim=22)
    eventually(lambda: "22" in second.evaluate("Object.values(localStorage).join()"), True)
    second.fill("#p2_name", "Eino")
    eventually(lambda: first.input_value("#p2_name"), "Eino")
    for page in first, second:
        page.reload()
        assert (page.text_content("#p1_total"), page.input_value("#p2_name")) == ("22", "Eino")


def test_a_new_game_can_be_undone_also_after_a_reload(tablet):
    page = tablet("packing")
    sit(page, "Aino", "Eino")
    answer(page, **PERFECT, claim=22)
    page.tap("#new-game")
    page.tap("#new-game")
    assert page.text_content("#p1_total") == page.input_value("#p1_r1_white") == page.input_value("#p1_name") == ""
    page.reload()
    page.tap("#same-players")
    assert page.input_value("#p2_name") == CLASS[1]
    page.tap("#undo-new-game")
    assert page.text_content("#p1_total") == "22" and "Your turn, <b>Eino</b>" in seen(page)


def test_the_players_are_told_when_the_browser_keeps_nothing(tablet):
    page = tablet("packing")
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page.reload()
    answer(page, **PERFECT, claim=22)
    assert "does not keep the game" in page.inner_text("#notice") and "You get 22" in seen(page)


@pytest.mark.parametrize("file", ["lesson-checker.html", "lesson-checker-2.html"])
def test_a_game_that_the_first_release_stored_goes_on_with_the_same_ids(tablet, run, file):
    stored = json.loads((DATA / "format-1-checker/browser-storage.json").read_text(encoding="utf-8"))[file]
    run("build", DATA / "format-1-checker/lesson.yaml", "-f", "pdf")
    page = tablet(Path("output") / file)
    page.evaluate(
        """({key, values}) => {
            localStorage.clear();
            localStorage.setItem(`rodprint:${location.pathname}:${key}`, JSON.stringify(values));
        }""",
        stored,
    )
    page.reload()
    found = page.evaluate("Object.fromEntries([...document.querySelectorAll('[id]')].map(e => [e.id, e.value]))")
    assert found.keys() >= set(stored["ids"])
    assert found.items() >= (stored["values"] | stored["shown"]).items()
    assert ("Round 2 of 4" if "p1_r1_white" in found else "Game 2") in seen(page)


def test_a_program_fills_the_fields_player_by_player_and_one_turn_stays_in_sight(tablet):
    page = tablet("packing")
    for player in 1, 2:
        page.fill(f"#p{player}_name", f"Name {player}")
        page.fill(f"#p{player}_board", "1")
        page.click(f"#p{player}_r1_white")
        for name, text in round_fields(player, 1, (2, 2, 2, 0, 0), "A", 1, 0).items():
            page.fill(f"#{name}", text)
        for name, text in round_fields(player, 3, (4, 1, 1, 0, 1), "B", 1, 5).items():
            page.fill(f"#{name}", text)
        assert card(page).get_attribute("id") == f"p{player}_r3_card" and "10" not in seen(page)
        assert [page.inner_text(f"#p{player}_{name}") for name in ("r1_points", "total")] == ["22", "12"]
    page.click("#p1_r3_best_button")
    assert page.evaluate(DRAWN_RODS, "#p1_r3_best")
    page.reload()
    page.fill("#p2_name", "Eino")
    page.fill("#notes", "Good game")
    assert page.inner_text("#winner") == "In the lead: Name 1, Eino"

    page = tablet("capture")
    for number in 2, 1:
        page.select_option(f"#g{number}_mode", "1c")
        page.fill(f"#g{number}_sheet", "2")
        page.fill(f"#p1_g{number}_throws", "7 8 6 5")
        page.fill(f"#p2_g{number}_throws", "3 4 2")
    assert [page.inner_text(f"#{name}") for name in ("p2_g2_free", "p1_total")] == ["11", "2"]
    assert "Player 1 wins" in page.inner_text("#g2_verdict") and not in_sight(page, "#g2_mode")


def test_tab_and_screen_readers_pass_over_the_turns_that_are_out_of_sight(tablet):
    page = tablet("packing")
    sit(page, "Aino", "Eino")
    assert page.get_by_role("textbox").count() == 8  # five dice, the figure, the layers and the points
    for _ in range(40):
        page.keyboard.press("Tab")
    assert card(page).get_attribute("id") == "p1_r1_card"
    assert not any(in_sight(page, f"#{name}") for name in ("p1_name", "p1_r1_left", "p2_r1_white", "notes"))


def test_the_best_packing_comes_into_view_and_figures_have_their_details(tablet, build):
    figure = "{shape: XXX/XXX/XXX, details: [eye 0.5 0.5]}"
    build(f"rounds: 1\nmaterials: [{{kind: board, figures: [{figure}]}}, score-sheet]")
    page = tablet(Path("output/t-checker.html"))
    assert not in_sight(page, "#p1_board") and card(page).locator(".choices .detail").count() == 2
    answer(page, (4, 1, 1, 0, 1), "A", spare=[5], claim=-10)
    page.tap("#p1_r1_best_button")
    eventually(lambda: page.evaluate("p1_r1_best.getBoundingClientRect().bottom <= innerHeight"), True)


def test_the_longest_game_prints_on_one_page(tablet, build):
    names = {f"p{n}_name": f"{LONG_NAMES[0]} {n}" for n in range(1, 9)}
    for players, rounds in (8, 12), (4, 4):
        build(f"rounds: {rounds}\nmaterials: [{{kind: score-sheet, players: {players}}}]")
        page = tablet(Path("output/t-checker.html"))
        typed = dict(list(names.items())[:players]) | {"notes": "word " * 40}
        for player in range(1, players + 1):
            for turn in range(1, rounds + 1):
                typed |= round_fields(player, turn, (6, 5, 5, 4, 3), 9, 2, "", -100)
        page.evaluate(SET_FIELDS, typed)
        assert len(printed_pages(page)) == 1


def test_territory_ends_at_the_second_pass(tablet):
    page = tablet("capture")
    sit(page, "Aino", "Eino")
    page.select_option("#g1_mode", "3a")
    press(page, "g1_buttons", *[12] * 14, 11, 12, 2, 2, 9, "No room", 8)
    assert page.inner_text("#g1_verdict") == "<b>Eino</b> wins with 98 squares to 97"
    enabled = page.locator("#g1_buttons button:enabled:visible")
    assert enabled.all_inner_texts() == ["Undo"]
    page.screenshot(path=screenshot("capture-over"), full_page=True)
    enabled.tap()
    assert "Not over yet" in page.text_content("#g1_verdict") and page.text_content("#p2_total") == ""


def test_no_room_is_about_the_player_in_turn(tablet):
    page = tablet("capture")
    page.select_option("#g1_mode", "1a")
    press(page, "g1_buttons", 7, 5, "No room")
    assert [page.input_value(f"#p{n}_g1_throws") for n in (1, 2)] == ["7", "5"]
    assert "Player 1, which sum has no room?" in seen(page)
    press(page, "g1_buttons", 9, 4, "No room", "Undo", 3)
    assert [page.input_value(f"#p{n}_g1_throws") for n in (1, 2)] == ["7 9x 3", "5 4"]


def test_a_miss_is_explained_to_the_one_who_rolled(tablet):
    page = tablet("capture")
    sit(page, "Aino", "Onni 1")
    assert page.locator("#g1_starter option").all_inner_texts() == ["Aino", "Onni 1"]
    page.fill("#g1_sheet", "2")
    page.select_option("#g1_mode", "1c")
    press(page, "g1_buttons", 7, 3, 8, 4, 6)
    assert "Aino, your 6 is too big: you have only 5 squares free." in seen(page)
    press(page, "g1_buttons", 2, 4)
    assert "Aino, your 4 is a dead end: it would leave 1 square" in seen(page) and "Onni 1 wins" in seen(page)


def test_a_count_is_not_called_wrong_while_it_is_typed(tablet):
    page = tablet("capture")
    page.select_option("#g1_mode", "3a")
    press(page, "g1_buttons", 12, 11)
    page.type("#p1_g1_cells", "1")
    assert "add up" not in seen(page)
    page.keyboard.press("Tab")
    eventually(lambda: "your rolls add up to 12 squares" in seen(page), True)
    assert page.get_attribute("#p1_g1_cells", "aria-invalid") == "true"


def tap_turns(page, number, game):
    """Tells the page only what the players see on their paper, and checks that it never ends the game early."""
    page.evaluate(
        """([number, turns]) => {
            const buttons = () => [...document.querySelectorAll(`#g${number}_buttons button`)]
                .filter(each => !each.disabled && !each.hidden);
            const find = label => buttons().find(each => each.textContent === label);
            for (const [sum, call] of turns) {
                if (call === 'no-room') find('No room').click();
                find(String(sum)).click();
                const missed = ['too-big', 'stranding'].includes(call);
                if (find('There is room')) find(missed ? 'No room' : 'There is room').click();
            }
        }""",
        [number, game.turns],
    )
    if game.ending.why == "deadlock" and "Not over" in page.text_content(f"#g{number}_verdict"):
        press(page, f"g{number}_buttons", "Neither of us can finish")


@pytest.mark.parametrize("mode", MODES)
def test_a_match_of_any_length_ends_each_game_as_the_referee_does(tablet, run, mode):
    page = tablet("capture")
    rng = random.Random(mode)
    winners = []
    for number in range(1, 7):
        sheet = 1 if number == 1 and mode.startswith("territory") else 2 + number % 2
        game = capture_game(SHEETS[sheet - 1]._replace(mode=mode), rng)
        settings = {name: value for name, value in game.fields(number).items() if name.startswith("g")}
        page.evaluate(SET_FIELDS, settings | {f"g{number}_sheet": str(sheet)})
        tap_turns(page, number, game)
        winners.append(None if game.ending.winner is None else f"Player {game.ending.winner + 1}")
        assert page.inner_text(f"#g{number}_verdict").startswith(winners[-1] or "A tie"), game
        press(page, f"g{number}_card", "Play another game")
    page.reload()
    page.click("#g6_finish")
    assert "lead" not in page.inner_text("#winner")
    judged = run("score", saved(page), "--json").json
    assert [game["winner"] for game in judged["games"]] == winners
    assert page.inner_text("#winner").endswith(", ".join(judged["winners"])) and len(printed_pages(page)) == 1


def assert_usable(page, name):
    page.screenshot(path=screenshot(f"{name}-{page.viewport_size['width']}"), full_page=True)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert page.evaluate(BROKEN_WORDS) == []
    assert [each for each in page.evaluate(CONTROLS) if each[0] < 44 or not each[1]] == []
    axe = ROOT / "node_modules/axe-core/axe.min.js"
    if axe.exists() and page.viewport_size["width"] > 320:
        page.evaluate(axe.read_text(encoding="utf-8"))
        found = page.evaluate("axe.run().then(report => report.violations)")
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []


@pytest.mark.parametrize("width", [320, 1024])
def test_every_view_is_whole_on_a_phone_and_a_tablet(tablet, width):
    page = tablet("packing", "language: fi")
    page.set_viewport_size({"width": width, "height": 700})
    for name in "Aino", "Onni 1", *LONG_NAMES:
        page.locator("#class").get_by_role("button", name=name).tap()
    assert_usable(page, "seats")
    page.tap("#start")
    answer(page, (6, 5, 1, 1, 1), "D", 1, [5, 4, 3], 3)
    page.tap("#p1_r1_best_button")
    assert_usable(page, "round")
    assert page.locator("#standings span").all_inner_texts()[2:] == LONG_NAMES
    page.tap("#show-results")
    assert_usable(page, "results")

    page = tablet("capture", "language: fi")
    page.set_viewport_size({"width": width, "height": 700})
    sit(page, *LONG_NAMES)
    page.select_option("#g1_mode", "3b")
    press(page, "g1_buttons", *[2] * 90)
    assert_usable(page, "capture")
    assert page.evaluate("p1_g1_throws.scrollHeight <= p1_g1_throws.clientHeight")
