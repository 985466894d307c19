"""What any page is set with, whether or not it comes from a config."""

from collections.abc import Callable
from functools import cached_property

from generator.config.settings import Looks
from generator.layout.pen import Pen
from generator.layout.scale import scale_for
from generator.text.fonts import Fonts
from generator.text.wording import Wording
from generator.theme import all_rods


class Typesetter:
    def __init__(self, config: Looks, warn: Callable[..., None], fonts: Fonts | None = None) -> None:
        self.config = config
        self.warn = warn
        """Takes a problem's code, its place and its details."""
        self.words = Wording(config.language, "wording", config.wording)
        self.fonts = fonts or Fonts(config.font)
        self.support = config.support

    @cached_property
    def pen(self) -> Pen:
        config = self.config
        scale = scale_for(config.grade, self.support)
        return Pen(config.theme, self.words, self.fonts, all_rods()[config.rod_colors], scale, self.warn)

    def kicker(self, game: str = "") -> str:
        """The line above a page's title: the config's title, or else the game's name."""
        return self.config.title or (self.words(f"game.{game}") if game else "")
