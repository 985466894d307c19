"""Plays at the whiteboard by touch, and reads the game from what is on the screen."""

from collections import Counter

from playwright.sync_api import expect

from tests.support import oracle
from tests.support.browsing import open_lesson
from tests.support.studio_page import file_of

WALLS = {"wall": (1920, 1080), "projector": (1024, 768), "laptop": (1366, 650)}

_STORED = """new Promise(resolve => {
    indexedDB.open("rodprint-drafts").onsuccess = ({target}) => {
        const reading = target.result.transaction("drafts").objectStore("drafts").getAll();
        reading.onsuccess = () => resolve(reading.result);
    };
})"""
_BOXES = "elements => elements.map(element => element.getBoundingClientRect().toJSON())"
_CLIPPED = """[...document.querySelectorAll('.whiteboard :is(button, a, p, select, img, svg, table)')]
    .filter(element => !element.closest('.unseen, .wb-sheets, [hidden]'))
    .filter(element => {
        const {left, top, right, bottom} = element.getBoundingClientRect();
        const stage = element.closest('.wb-stage')?.getBoundingClientRect() ?? {top: 0, bottom: innerHeight};
        return left < -1 || right > innerWidth + 1 || top < stage.top - 2 || bottom > stage.bottom + 2;
    }).map(element => element.outerHTML.slice(0, 100))"""


def number(text):
    return int(text.replace("−", "-"))


class Class:
    def __init__(self, page, address):
        self.page = page
        self.address = address
        self._touch = page.context.new_cdp_session(page)
        self._last_press = None

    def open(self, place, step):
        self.page.goto(f"{self.address}#{place}")
        self.reach(step)

    def bring(self, lesson, link, step):
        """Opens a lesson's text in the studio, goes to the whiteboard with it, and follows a link there."""
        self.page.goto(self.address)
        open_lesson(self.page, file_of("lesson.yaml", lesson.encode()))
        self.press("#whiteboard")
        self.press(link)
        self.reach(step)

    def reload(self, step):
        """A write that has been begun ends before a later read of the same store."""
        self.page.evaluate(_STORED)
        self.page.reload()
        self.reach(step)

    def reach(self, step):
        self.page.wait_for_selector(f"main[data-step={step}]")

    def press(self, selector):
        """On another part of the button each time, since two quick taps on one spot are one press."""
        box = self.page.locator(selector).first.bounding_box()
        self._last_press = 0.15 if self._last_press == 0.85 else 0.85
        self.page.locator(selector).first.tap(position={"x": box["width"] * self._last_press, "y": box["height"] / 2})

    def drag(self, *points):
        first, *others = ([{"x": x, "y": y}] for x, y in points)
        self._touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": first})
        for point in others:
            self._touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": point})
        self._touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def hears(self, text):
        expect(self.page.locator("#message")).to_contain_text(text)

    def totals(self):
        return [number(text) for text in self.page.locator(".wb-scores b").all_inner_texts()]

    def team(self):
        marks = self.page.eval_on_selector_all(".wb-scores li", "all => all.map(li => li.getAttribute('aria-current'))")
        return marks.index("true")

    def enter(self, *faces):
        self.press("#enter")
        for die, face in enumerate(faces, 1):
            self.page.tap(f".wb-picker div:nth-child({die}) [data-face='{face}']")
        self.press("#next")
        self.page.wait_for_selector(".wb-picker", state="detached")

    def clipped(self):
        """Whatever is off the screen, or has run out of the stage."""
        return self.page.evaluate(_CLIPPED)

    def boxes(self, selector):
        return self.page.eval_on_selector_all(selector, _BOXES)

    # The packing game.

    def shape(self):
        return self.page.locator(".wb-layer").first.get_attribute("data-shape")

    def roll(self):
        lengths = self.page.eval_on_selector_all("[data-length]", "rods => rods.map(rod => +rod.dataset.length)")
        return tuple(Counter(lengths)[length] for length in range(1, 6))

    def _cell_size(self):
        return self.boxes(".wb-layer")[0]["height"] / len(self.shape().split("/"))

    def middle_of(self, row, column, layer=1):
        box = self.boxes(".wb-layer")[layer - 1]
        size = self._cell_size()
        return box["x"] + (column + 0.5) * size, box["y"] + (row + 0.5) * size

    def drag_rod(self, length, row, column, layer=1):
        """A loose one, by its first cell."""
        box = self.boxes(f".loose[data-length='{length}']")[0]
        self.drag((box["x"] + box["height"] / 2, box["y"] + box["height"] / 2), self.middle_of(row, column, layer))

    def placements(self):
        """Measured from where the rods are drawn."""
        layers = self.boxes(".wb-layer")
        size = self._cell_size()
        found = []
        for box in self.boxes(".laid"):
            layer = max(place for place, each in enumerate(layers, 1) if each["x"] <= box["x"] + 1)
            row = (box["y"] - layers[layer - 1]["y"]) / size
            column = (box["x"] - layers[layer - 1]["x"]) / size
            assert abs(row - round(row)) + abs(column - round(column)) < 0.05
            length = round(max(box["width"], box["height"]) / size)
            direction = "down" if box["height"] > 1.5 * box["width"] else "across"
            found.append(
                {"length": length, "layer": layer, "row": round(row), "column": round(column), "direction": direction}
            )
        return found

    def points(self):
        """What the oracle gives for the rods as they lie."""
        shape = self.shape()
        roll = self.roll()
        placements = self.placements()
        layers = max([1, *(each["layer"] for each in placements)])
        left = oracle.volume(roll) - oracle.placed_volume(shape, roll, placements, layers)
        return oracle.points(shape.count("X"), roll, layers, left)

    def working(self):
        return number(self.page.inner_text("#working").rpartition("=")[2])

    # Grid capture, on a screen that is wider than high.

    def squares(self, rows, columns):
        """Where each square is, by its row from the first team's home row and its column."""
        [box] = self.boxes("#grid .paper")
        size = box["width"] / rows
        return {
            (row, column): (box["x"] + (row + 0.5) * size, box["y"] + (column + 0.5) * size)
            for row in range(rows)
            for column in range(columns)
        }
