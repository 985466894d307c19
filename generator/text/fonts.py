"""Which font draws each letter, and where the letters of a line go. Widths are in ems."""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from generator.resources import template
from generator.text.direction import left_to_right, levels
from generator.text.emoji import JOINERS, SELECTOR, SEQUENCE, TAGGED_FLAG
from generator.text.errors import Place, RodprintError, problem

CAP_HEIGHT = 0.71
_FIRST_ACCENT = "\u0300"  # no character before it is composed with another
_SHAPING_TABLES = "GSUB", "GPOS", "GDEF", "MATH"
_EMOJI = "NotoEmoji-Regular"
_EMOJI_SIZE = 0.82  # which makes them as wide as DejaVu's, and keeps them clear of the lines above and below
_EMOJI_RISE = 0.07  # ems, to the middle of the capitals
_FIRST_PICTOGRAPH = "\U0001f300"
# Letters that are drawn one after another as they are: Latin, Greek, Cyrillic, punctuation and symbols.
_PLAIN = re.compile("[\x20-\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027\u2030-\u20cf\u2100-\u2bff]*")

Outline = list[tuple[str, tuple[float, ...]]]
"""`M`, `L`, `C` and `Z` steps, in thousandths of an em with y upward."""


class Face:
    def __init__(self, path: Path, own_data: bytes | None = None, size: float = 1) -> None:
        """A shipped font is read from its path. A teacher's own comes as data."""
        import uharfbuzz

        self.path = path
        self.shipped = own_data is None
        face = uharfbuzz.Face(uharfbuzz.Blob(path.read_bytes() if own_data is None else own_data))
        self.font = uharfbuzz.Font(face)
        self.em = face.upem / size
        self.id = "".join(filter(str.isupper, path.stem)) if own_data is None else f"own{zlib.crc32(own_data):x}-"
        self.is_bitmap = face.has_color_png
        self.is_colored = self.is_bitmap or face.has_color_layers or face.has_color_paint or face.has_color_svg
        self.glyph_count = face.glyph_count
        self.glyph = cache(self._glyph)
        self.outline = cache(self._outline)

    def cut_down(self, letters: Iterable[str], dropped: Iterable[str] = _SHAPING_TABLES, hinted: bool = True) -> bytes:
        """A font file with only these letters. The tables that are usually dropped hold the rules for joining them."""
        import uharfbuzz

        wanted = uharfbuzz.SubsetInput()
        wanted.unicode_set.update(map(ord, letters))
        wanted.drop_table_tag_set.update(int.from_bytes(tag.encode()) for tag in dropped)
        if not hinted:
            wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
        return bytes(uharfbuzz.subset(self.font.face, wanted).blob.data)

    def draws(self, letter: str) -> bool:
        """A colour font has glyphs with no outline, which would leave a gap."""
        glyph = self.glyph(letter)[0]
        if not glyph or self.is_bitmap:
            return False
        category = unicodedata.category(letter)
        # Shaping may give an empty mark its ink.
        is_blank = category in ("Zs", "Cf") or (category.startswith("M") and not self.is_colored)
        return self.shipped or is_blank or bool(self.outline(glyph))

    def _glyph(self, letter: str) -> tuple[int, float]:
        """The letter's glyph, or 0 if there is none, and its width."""
        glyph = self.font.get_nominal_glyph(ord(letter)) or 0
        return glyph, self.font.get_glyph_h_advance(glyph) / self.em

    def _outline(self, glyph: int) -> Outline:
        import uharfbuzz

        steps: Outline = []
        pen = uharfbuzz.DrawFuncs()
        scale = 1000 / self.em
        pen.set_move_to_func(lambda x, y, _: steps.append(("M", (x * scale, y * scale))))
        pen.set_line_to_func(lambda x, y, _: steps.append(("L", (x * scale, y * scale))))
        pen.set_cubic_to_func(lambda *given: steps.append(("C", tuple(value * scale for value in given[:6]))))
        pen.set_close_path_func(lambda _: steps.append(("Z", ())))
        self.font.draw_glyph(glyph, pen, None)
        return steps


class Run(NamedTuple):
    """Part of a line in one face and one direction."""

    face: Face
    text: str
    width: float
    shaped: tuple[tuple[int, float, float], ...] | None = None
    """For joined or accented letters: each glyph and its place. Such a run is drawn as outlines."""

    def glyphs(self) -> Iterator[tuple[int, float, float]]:
        if self.shaped is not None:
            yield from self.shaped
            return
        x = 0.0
        for glyph, width in map(self.face.glyph, self.text):
            yield glyph, x, 0.0
            x += width


@cache
def shipped_face(name: str) -> Face:
    return Face(template("fonts", f"{name}.ttf"), size=_EMOJI_SIZE if name == _EMOJI else 1)


def main_face(bold: bool = False) -> Face:
    return shipped_face("Andika-Bold" if bold else "Andika-Regular")


class Fonts:
    def __init__(self, own: Sequence[Face] = ()) -> None:
        self.own = own
        self.runs = cache(self._runs)
        self.width = cache(self._width)

    def _text_faces(self, bold: bool) -> Iterator[Face]:
        yield main_face(bold)
        yield shipped_face("NotoSansArabic-Regular")
        yield shipped_face("DejaVuSans")
        yield from self.own

    def _face(self, letter: str, bold: bool, before: Face) -> Face | None:
        """A joiner or a mark stays in the face of the letter before it, where it can. A selector needs no glyph."""
        is_mark = unicodedata.category(letter).startswith("M")
        if letter in JOINERS or (is_mark and before.draws(letter)):
            return before
        if face := next((face for face in self._text_faces(bold) if face.draws(letter)), None):
            return face
        if SELECTOR.match(letter):
            return before
        return shipped_face(_EMOJI) if shipped_face(_EMOJI).draws(letter) else None

    def missing(self, text: str) -> list[str]:
        """The letters that no font has, each once."""
        letters = "" if text.isascii() else dict.fromkeys(text)
        return [letter for letter in letters if not self._face(letter, False, main_face())]

    def check(self, text: str, place: Place) -> None:
        if missing := self.missing(text):
            raise _no_font_has(missing[0], place)

    def _width(self, text: str, bold: bool) -> float:
        return sum(run.width for run in self.runs(text, bold))

    def _runs(self, text: str, bold: bool) -> tuple[Run, ...]:
        """The line's runs, from left to right."""
        main = main_face(bold)
        if _PLAIN.fullmatch(text):
            glyphs = list(map(main.glyph, text))
            if all(map(itemgetter(0), glyphs)):
                return (Run(main, text, sum(map(itemgetter(1), glyphs))),)
        runs = []
        letters = zip(levels(text), self._face_of_each(text, bold), text, strict=True)
        for (level, face), same in groupby(letters, key=lambda each: each[:2]):
            part = "".join(letter for _, _, letter in same)
            runs += [(level, run) for run in _runs_in(face, part, leftward=level % 2 == 1)]
        return tuple(left_to_right(runs))

    def _face_of_each(self, text: str, bold: bool) -> list[Face]:
        """An emoji of several characters is whole in the emoji font, if any of them needs that."""
        faces: list[Face] = []
        for letter in text:
            face = self._face(letter, bold, faces[-1] if faces else main_face(bold))
            if face is None:
                raise _no_font_has(letter, None)
            faces.append(face)
        for found in SEQUENCE.finditer(text):
            span = slice(*found.span())
            if any(map(_is_emoji, faces[span])) and all(map(shipped_face(_EMOJI).draws, found[0])):
                faces[span] = [shipped_face(_EMOJI)] * len(found[0])
        return faces


def _is_emoji(face: Face) -> bool:
    return face.shipped and face.path.stem == _EMOJI


def _no_font_has(letter: str, place: Place | None) -> RodprintError:
    name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
    return problem("no-font-has", place, letter=letter, name=name)


def _runs_in(face: Face, text: str, leftward: bool) -> Iterator[Run]:
    """DejaVu has a few emoji. The emoji font draws them, so that 🐱 goes with 🐶, but in DejaVu's width.

    Generated boards depend on the widths of their captions.
    """
    if not face.shipped or _is_emoji(face) or max(text) < _FIRST_PICTOGRAPH:
        yield _run(face, text, leftward)
        return
    emoji = shipped_face(_EMOJI)
    for is_drawn, letters in groupby(text, key=lambda letter: letter >= _FIRST_PICTOGRAPH and emoji.draws(letter)):
        if not is_drawn:
            yield _run(face, "".join(letters), leftward)
            continue
        for letter in letters:
            width = face.glyph(letter)[1]
            glyph, own_width = emoji.glyph(letter)
            yield Run(emoji, letter, width, ((glyph, (width - own_width) / 2, _EMOJI_RISE),))


def _run(face: Face, text: str, leftward: bool) -> Run:
    if face.shipped and not _is_emoji(face) and not leftward and _PLAIN.fullmatch(text):
        return Run(face, text, sum(width for _, width in map(face.glyph, text)))
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.direction = "rtl" if leftward else "ltr"
    buffer.guess_segment_properties()
    uharfbuzz.shape(face.font, buffer)
    x = 0
    rise = _EMOJI_RISE if _is_emoji(face) else 0
    glyphs = []
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyphs.append((info.codepoint, (x + position.x_offset) / face.em, position.y_offset / face.em + rise))
        x += position.x_advance
    return Run(face, text, x / face.em, tuple(glyphs))


def clean_text(text: str) -> str:
    """One line in composed form, with single spaces and nothing invisible but what scripts and flags need."""
    line = " ".join(text.split())
    if not (line.isprintable() and max(line, default="") < _FIRST_ACCENT):
        parts = (part if TAGGED_FLAG.fullmatch(part) else _visible(part) for part in TAGGED_FLAG.split(line))
        line = " ".join(unicodedata.normalize("NFC", "".join(parts)).split())
    return line


def _visible(text: str) -> str:
    return "".join(
        c
        for c in text
        if c in JOINERS or not (unicodedata.category(c) in ("Cc", "Cf", "Cs") or "\ufe00" <= c <= "\ufe0f")
    )
