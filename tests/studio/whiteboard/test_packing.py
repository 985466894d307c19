"""The packing game, played by touch and with the keyboard."""

from playwright.sync_api import expect

from tests.support import oracle
from tests.support.whiteboard_page import number

SMALL = """
rounds: 2
packing-dice:
  white: [1, 1, 2, 2, 3, 3]
  pink: [0, 1, 1, 2, 2, 2]
  light-blue: [0, 1, 1, 1, 2, 2]
  red: none
  yellow: none
materials:
  - {kind: board, figures: [XXX/XXX, XXXX/X..X, XXX/XXX/XX.]}
"""
ROOMY = "rounds: 1\nmaterials: [{kind: board, figures: [XXXXXX/XXXXXX/XXXXXX/XXXX..]}]"


def started(room, lesson, teams=1, computer=False):
    room.bring(lesson, "#play-packing", "setup")
    room.page.tap(f"#teams-{teams}")
    if computer:
        room.press("#computer")
    room.press("#start")
    room.reach("roll")


def at_a_figure(room, lesson, *faces):
    started(room, lesson)
    room.enter(*faces)
    room.press(".wb-figure")
    room.reach("pack")


def spots(room):
    return sorted((each["length"], each["row"], each["column"], each["direction"]) for each in room.placements())


def pack_greedily(room):
    """Drags each rod, the longest first, to the first place across that is free."""
    room.press("#layer")
    expect(room.page.locator(".wb-layer")).to_have_count(2)
    free = {1: oracle.cells(room.shape()), 2: oracle.cells(room.shape())}
    for length, count in reversed(list(enumerate(room.roll(), 1))):
        for _ in range(count):
            places = [(layer, spot) for layer in free for spot in oracle.spots(free[layer], length)]
            across = [(layer, spot) for layer, spot in places if spot[0][0] == spot[-1][0]]
            for layer, spot in across[:1]:
                room.drag_rod(length, *spot[0], layer)
                free[layer] -= set(spot)
    assert sum(each["length"] for each in room.placements()) == 2 * room.shape().count("X") - sum(
        map(len, free.values())
    )


def test_two_teams_and_the_computer_play_to_the_end_and_every_score_is_the_oracles(room):
    page = room.page
    started(room, SMALL, teams=3, computer=True)
    totals = [0, 0, 0]
    for team in (0, 1, 2, 1, 2, 0):
        room.reach("roll")
        assert room.team() == team
        room.press("#next")
        room.reach("pick")
        unused = page.eval_on_selector_all(".wb-figure:not(.used)", "all => all.map(each => each.dataset.shape)")
        if team == 2:
            room.press("#next")
            room.reach("watch")
        else:
            room.press(".wb-figure:not(.used)")
            room.reach("pack")
            pack_greedily(room)
        room.press("#next")
        room.reach("count")
        points = room.points()
        best = {shape: oracle.best(shape, room.roll()) for shape in unused}
        here = best[room.shape()]
        assert team != 2 or points == max(best.values())
        assert room.totals() == totals and not page.query_selector("#working")

        # The first team works it out right, and the others are one out.
        for key in str(points + bool(team)):
            page.tap(f"[data-key='{key}']")
        room.press("#next")
        room.reach("score")
        room.hears("Not " if team else "Correct!")
        totals[team] += points
        assert (room.working(), room.totals()) == (points, totals)

        room.press("#show-best")
        room.reach("best")
        assert room.working() == here
        elsewhere = f"would have given {max(best.values())} point" if max(best.values()) > here else "No other"
        assert elsewhere in page.inner_text("#elsewhere").replace("−", "-")
        room.press("#next")
    room.reach("over")
    assert [number(text) for text in page.locator(".wb-results td b").all_inner_texts()] == totals
    names = ["Team 1", "Team 2", "Computer"]
    room.hears(", ".join(name for name, total in zip(names, totals, strict=True) if total == max(totals)))


def test_a_rod_snaps_turns_and_can_neither_overlap_nor_cross_the_edge(room):
    page = room.page
    at_a_figure(room, ROOMY, 1, 1, 1, 1, 1)
    room.drag_rod(5, 0.3, 0.35)
    assert spots(room) == [(5, 0, 0, "across")]
    room.drag_rod(4, 0, 1)
    room.hears("does not fit there")
    # Only standing up does it fit under the finger.
    room.drag_rod(3, 0, 5)
    assert spots(room) == [(3, 0, 5, "down"), (5, 0, 0, "across")]

    page.tap(".loose[data-length='2']")
    page.touchscreen.tap(*room.middle_of(2, 0))
    expect(page.locator(".laid")).to_have_count(3)
    page.touchscreen.tap(*room.middle_of(2, 0))
    expect(page.locator(".laid[data-length='2']")).to_have_attribute(
        "aria-label", "pink 2, down from row 3, column 1, layer 1"
    )
    page.touchscreen.tap(*room.middle_of(0, 2))
    room.hears("no room to turn")

    room.drag(room.middle_of(0, 0), room.middle_of(-0.9, -3))
    assert spots(room) == [(2, 2, 0, "down"), (3, 0, 5, "down")]
    room.press("#reset")
    expect(page.locator(".laid")).to_have_count(0)
    room.press("#undo")
    expect(page.locator(".laid")).to_have_count(2)


def test_the_keyboard_lays_moves_turns_and_takes_out_a_rod(room):
    at_a_figure(room, ROOMY, 1, 0, 1, 0, 0)
    for key, lies in [
        ("Tab Tab Enter", [(3, 0, 0, "across")]),
        ("ArrowRight ArrowDown", [(3, 1, 1, "across")]),
        ("Enter", [(3, 1, 1, "down")]),
        ("Delete", []),
        ("Control+z", [(3, 1, 1, "down")]),
    ]:
        for each in key.split():
            room.page.keyboard.press(each)
            room.page.evaluate("new Promise(requestAnimationFrame)")
        assert spots(room) == lies


def test_a_rod_cannot_be_held_back_and_the_best_packing_is_laid_rod_by_rod(room):
    page = room.page
    at_a_figure(room, ROOMY, 1, 1, 0, 0, 0)
    room.drag_rod(2, 0, 0)
    room.press("#next")
    room.hears("may not hold one back")
    room.press("#fit")
    room.hears("the rest can still go in")
    assert not page.query_selector("#hinted")
    room.press("#hint")
    page.tap("#hinted")
    room.press("#next")
    room.reach("count")
    room.press("#next")
    room.reach("score")
    room.press("#show-best")
    expect(page.locator(".wb-dot")).to_have_count(22 - 3)
    assert room.points() == room.working() == oracle.best(room.shape(), (1, 1, 0, 0, 0))


def test_a_game_survives_a_reload_and_back_and_is_not_replaced_unasked(room):
    page = room.page
    at_a_figure(room, ROOMY, 2, 1, 1, 0, 0)
    room.drag_rod(3, 1, 2)
    room.press("#rules")
    room.reach("rule")
    page.go_back()
    room.reach("pack")
    room.reload("pack")
    assert (room.roll(), spots(room)) == ((2, 1, 1, 0, 0), [(3, 1, 2, "across")])

    room.press("#new-game")
    room.press("#start")
    page.wait_for_selector("dialog")
    page.keyboard.press("Escape")
    room.press("#resume")
    room.reach("pack")
    assert spots(room) == [(3, 1, 2, "across")]
