"""The three ways to win grid capture, each with its variants beneath."""

from collections.abc import Mapping, Sequence
from functools import partial

from generator.document import Item, Rect
from generator.games.capture.rules import MODE_CODES, Call, Setup
from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.grids import pause, tick
from generator.layout.pen import Pen
from generator.materials.capture_words import (
    families,
    family_name,
    family_of,
    mode_name,
    mode_rule,
    modes_to_choose,
    variant_name,
)
from generator.materials.rules import capture_examples as examples
from generator.materials.rules import capture_pictures as pictures
from generator.materials.rules.phrases import Phrases, sentences
from generator.materials.rules.story import GAP, MINOR_HEADING, PADDING, RADIUS, Band, Picture, Story, StoryPanel

_LAST_ROLLS: tuple[Call, ...] = ("filled", "too-big", "stranding")
_NAMES_SHARE = 0.27  # of the width of the table of exact modes
_LONE_PICTURE = 10  # ems
_LONE_HEIGHT = 6.8
_PAIRED_PICTURE = 6.5
_LAST_ROLL_PICTURE = 4.6
_LAST_ROLL_WEIGHT = 0.7  # its picture is clear in a narrow panel too
_TABLE_GROWTH = 0.7
_MARK_GAP = 1
_ROW_GAP = 0.8
_ROW_PADDING = 0.9


class Ways:
    def __init__(self, pen: Pen, say: Phrases, setups: Mapping[str, Setup]) -> None:
        self.pen = pen
        self.say = say
        self.setups = dict(setups)
        self.choice = len(setups) > 1
        # With no room to cross, 2b is played by an exact rule, which must then be on the page too.
        if_room = setups.get("overshoot-if-room")
        self.has_fallback = if_room is not None and if_room.exact_rule not in setups
        self.chosen = families(setups)
        if if_room and self.has_fallback:
            self.setups[if_room.exact_rule] = if_room._replace(mode=if_room.exact_rule)
        self.families = self.chosen | families(self.setups)  # a family that is only a fallback comes last
        exact = [self.setups[mode] for mode in self.families.get("exact", [])]
        cases = {call: examples.last_turn_with(exact[0], call) for call in _LAST_ROLLS if exact}
        self.last_rolls = {call: case for call, case in cases.items() if case}

    def bands(self, story: Story) -> list[Band]:
        bands = [story.heading(self.say("agree"))] if self.choice else []
        others = [mode for family, modes in self.families.items() if family != "exact" for mode in modes]
        # One variant of each of two families: a card with the mode's own name says it all.
        side_by_side = len(others) == len(families(others)) == 2
        for family, modes in self.families.items():
            if family == "exact":
                bands += self._exact(story, modes)
            elif not side_by_side:
                cards = self._cards(modes)
                bands.append(self._heading(story, family))
                bands += story.cards(cards) if len(cards) > 1 else story.cards(cards, _LONE_PICTURE, _LONE_HEIGHT)
        if side_by_side:
            words = self.pen.words
            cards = [
                self._card(mode)._replace(title=mode_name(words, mode), text=self._whole_rule(mode)) for mode in others
            ]
            bands += story.cards(cards, _PAIRED_PICTURE)
        return bands

    def _whole_rule(self, mode: str) -> str:
        if self.say.brief and mode in modes_to_choose(young=True):
            return self.say(f"aim.{family_of(mode)}")
        return mode_rule(self.pen.words, self.setups[mode])

    def _cards(self, modes: Sequence[str]) -> list[StoryPanel]:
        if len(modes) > 1:
            return [self._card(mode) for mode in modes]
        [mode] = modes
        if mode != "overshoot-if-room":
            return [self._card(mode)._replace(title="")]  # the heading has its name
        # With 2a not there to show it, 2b also gets the picture of a crossing that has room.
        roomy = self._card("overshoot", mode)._replace(title=self.pen.words(f"mode.{mode}.variant"))
        return [roomy, self._card(mode)._replace(title=self.say("no-room"))]

    def _name(self, family: str) -> str:
        """A family with one mode goes by that mode's name, as it does on the capture sheet."""
        first, *others = self.families[family]
        name = family_name(self.pen.words, family) if others else mode_name(self.pen.words, first)
        return name if self.choice or family not in self.chosen else f"{self.say('winning')}: {name}"

    def _aim(self, family: str) -> str:
        if family == "territory":
            return sentences(self.say("aim.territory"), self.say("territory-end"))
        return self.say(f"aim.{family}")

    def _heading(self, story: Story, family: str) -> Band:
        return story.heading(self._name(family), self._aim(family), minor=self.choice)

    def _card(self, mode: str, played_as: str | None = None) -> StoryPanel:
        setup = self.setups[played_as or mode]
        free, roll = examples.overshoot(setup)
        picture: Picture
        if mode in ("overshoot", "overshoot-if-room"):
            blocked = mode == "overshoot-if-room"
            picture = partial(pictures.judged, self.pen, [examples.last_turn(free, roll, blocked)], not blocked)
        else:
            position = examples.crossing(sum(examples.telling_faces(setup)), by_edge=mode == "territory-chain")
            picture = partial(pictures.judged, self.pen, [position], True, whole=True)
        text = self.say(f"variant.{mode}", n=free, roll=roll, exact=MODE_CODES[setup.exact_rule])
        return StoryPanel(picture, variant_name(self.pen.words, mode), text)

    def _last_roll_panels(self) -> list[StoryPanel]:
        panels = []
        for call, (free, roll) in self.last_rolls.items():
            text = self.say("last-roll.example", n=free, roll=roll)
            if call == "stranding":
                text = self.say("miss-example", n=free, free=free, throw=roll, rest=free - roll)
            picture = partial(pictures.field, self.pen, examples.last_turn(free, roll))
            panels.append(StoryPanel(picture, self.say(f"last-roll.{call}"), text, weight=_LAST_ROLL_WEIGHT))
        return panels

    def _fate(self, mode: str, call: Call) -> str:
        if call == "filled":
            return "win"
        return "lose" if self.setups[mode].loses(call) else "skip"

    def _exact(self, story: Story, modes: Sequence[str]) -> list[Band]:
        words = self.pen.words
        panels = self._last_roll_panels()
        if len(modes) == 1:
            [mode] = modes
            fates = [self.say(f"fate.{self._fate(mode, call)}") for call in self.last_rolls]
            panels = [panel._replace(result=fate) for panel, fate in zip(panels, fates, strict=True)]
            title = self._name("exact")
            aim = self._aim("exact") if "exact" in self.chosen else self.say("aim.fallback")
            return [story.heading(title, aim, minor=self.choice), *story.panels(panels, picture=_LAST_ROLL_PICTURE)]
        if table := self._table(story, panels, modes):
            return [table]
        rules = [f"{variant_name(words, mode)}: {mode_rule(words, self.setups[mode])}" for mode in modes]
        return [self._heading(story, "exact"), *story.panels(panels), *map(story.text, rules)]

    def _table(self, story: Story, panels: Sequence[StoryPanel], modes: Sequence[str]) -> Band | None:
        """The last rolls across, and what each mode makes of them down. None if the page is too narrow."""
        pen = self.pen
        names_width = story.width * _NAMES_SHARE
        heads = Story(pen, story.width - names_width, story.size).panels(panels, picture=_LAST_ROLL_PICTURE)
        if len(heads) > 1:
            return None
        [head] = heads
        room = names_width - GAP
        title = pen.paragraph(self._name("exact"), room, story.size * MINOR_HEADING, True)
        corner = stacked([title, pen.paragraph(self._aim("exact"), room, story.size)], _ROW_GAP)
        rows = stacked([self._row(story, mode, names_width) for mode in modes], _ROW_GAP)

        def draw(height: float) -> Block:
            top = height - rows.height - _ROW_GAP
            items = [corner.at(0, 0), head.draw(top).at(names_width, 0), rows.at(0, top + _ROW_GAP)]
            return block(items, story.width, height)

        return Band(max(head.least, corner.height) + _ROW_GAP + rows.height, draw, growth=_TABLE_GROWTH)

    def _row(self, story: Story, mode: str, names_width: float) -> Block:
        pen = self.pen
        size = story.size
        step = (story.width - names_width + GAP) / len(self.last_rolls)
        name = pen.paragraph(variant_name(pen.words, mode), names_width - PADDING - _MARK_GAP, size, True)
        cells = []
        for call in self.last_rolls:
            fate = self._fate(mode, call)
            mark = pause(pen, size) if fate == "skip" else tick(pen, fate == "win", size)
            room = step - GAP - 2 * PADDING - mark.width - _MARK_GAP
            cells.append(beside([mark, pen.paragraph(self.say(f"fate.{fate}"), room, size)], _MARK_GAP))
        height = max(each.height for each in (name, *cells)) + 2 * _ROW_PADDING
        items: list[Item] = [Rect(0, 0, story.width, height, pen.panel, RADIUS / 2)]
        items.append(name.within(Box(PADDING, 0, name.width, height)))
        for n, cell in enumerate(cells):
            items.append(cell.within(Box(names_width + n * step, 0, step - GAP, height)))
        return block(items, story.width, height)
