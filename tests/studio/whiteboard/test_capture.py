"""Grid capture, played by touch. The numbers are kept here, by the rules as they are printed."""

from playwright.sync_api import expect

from tests.support.whiteboard_page import Class

COLUMNS = 6
ROWS = 5


def started(room, mode, computer=False):
    room.open("play/capture", "setup")
    room.page.select_option("#sheet", label=f"{COLUMNS} × {ROWS}")
    room.page.tap(f"[data-mode={mode}]")
    if computer:
        room.press("#computer")
    room.press("#start")
    room.reach("roll")


def colour(room, *cells):
    squares = room.squares(2 * ROWS, COLUMNS)
    room.drag(*(squares[cell] for cell in cells))


def tally(room):
    counts = "rows => rows.map(row => [+row.querySelector('b').textContent, row.querySelectorAll('i').length])"
    return {total: times for total, times in room.page.eval_on_selector_all(".wb-tally li", counts) if times}


def test_a_class_plays_the_computer_to_the_end(room):
    page = room.page
    started(room, "exact-stranded", computer=True)
    winding = [(row, COLUMNS - 1 - step if row % 2 else step) for row in range(ROWS) for step in range(COLUMNS)]
    taken = [0, 0]
    sums = []
    winner = None
    while winner is None:
        team = len(sums) % 2
        assert room.team() == team
        room.press("#next")
        page.wait_for_selector(
            f"main[data-step=draw], main[data-step=over], .wb-scores li:nth-child({2 - team})[aria-current=true]"
        )
        sums.append(sum(int(face) for face in page.eval_on_selector_all(".wb-die", "dice => dice.map(die => die.alt)")))
        left = COLUMNS * ROWS - taken[team] - sums[-1]
        if left < 0:
            room.hears("too big")
        elif left == 1:
            room.hears("dead end")
            winner = 1 - team
        else:
            if team == 0:
                colour(room, *winding[taken[0] : taken[0] + sums[-1]])
                room.press("#next")
            taken[team] += sums[-1]
            winner = team if left == 0 else None
        room.reach("roll" if winner is None else "over")
        assert room.totals() == taken
    room.hears(f"{('Team 1', 'Computer')[winner]} wins")
    assert tally(room) == {total: sums.count(total) for total in sums}

    room.press("#next")
    room.reach("roll")
    assert (room.team(), room.totals()) == (1, [0, 0])


def test_the_referee_says_why_a_block_is_not_allowed_and_a_half_drawn_one_survives_a_reload(room):
    page = room.page
    started(room, "exact-skip")
    room.enter(4, 2)
    room.reach("draw")
    for strokes, reason in [
        ([[(0, 0), (0, 3)]], "You rolled 6, but you have coloured 4"),
        ([[(0, 0), (0, 2)], [(2, 0), (2, 2)]], "in pieces"),
        ([[(2, 0), (2, 5)]], "loose"),
        ([[(0, 0), (5, 0)]], "may not cross the centre line"),
    ]:
        for stroke in strokes:
            colour(room, *stroke)
        room.press("#next")
        room.hears(reason)
        room.press("#reset")
        expect(page.locator(".counted")).to_have_count(0)

    colour(room, (0, 0), (0, 5), (2, 5))
    colour(room, (2, 5), (1, 5))  # a drag from a coloured square rubs out
    room.reload("draw")
    expect(page.locator(".counted")).to_have_count(6)
    room.press("#next")
    room.reach("roll")
    assert (room.totals(), tally(room)) == ([6, 0], {6: 1})

    room.enter(1, 1)
    room.reach("draw")
    colour(room, (0, 0))
    room.hears("That square is taken")
    page.focus("#grid")
    for key in ["ArrowRight"] * (2 * ROWS - 1) + ["Space", "Shift+ArrowDown"]:
        page.keyboard.press(key)
    room.press("#next")
    room.reach("roll")
    assert room.totals() == [6, 2]


def test_a_game_in_two_windows_side_by_side_is_one_game(room):
    started(room, "exact-skip")
    room.enter(4, 2)
    room.reach("draw")
    other = Class(room.page.context.new_page(), room.address)
    other.open("play/capture", "draw")
    colour(other, (0, 0), (0, 2))
    expect(room.page.locator(".counted")).to_have_count(3)
    expect(room.page.locator("#undo")).to_be_disabled()
    colour(room, (0, 3), (0, 5))
    expect(other.page.locator(".counted")).to_have_count(6)
