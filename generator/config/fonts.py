"""A teacher's own fonts, for the letters that ours lack."""

import re

from generator import limits
from generator.config.fields import ListOf
from generator.config.reader import Field, Reader, scalar
from generator.config.yaml_text.tree import Node, Scalar
from generator.text.errors import problem
from generator.text.fonts import Face

# Only after an ending, since a font's own name may have a comma: NotoSansThai[wdth,wght].ttf, Abyssinica.ttf
_BETWEEN_FONTS = re.compile(r"(?<=\.[ot]t[fc])\s*[,;\n]\s*(?=\S)", re.IGNORECASE)


class _FontField(Field[Face]):
    kind = form = "file"

    def read(self, node: Node, reader: Reader) -> Face:
        path = reader.path(scalar(node))
        face = Face(path, reader.files.read(path, limits.FONT_KB, node.place))
        if not face.glyph_count:
            raise problem("not-a-font", node.place, file=path)
        if face.is_colored:
            reader.warn("color-font", node.place, file=path)
        return face


class FontList(ListOf[Face]):
    form = "fonts"
    metavar = "FILE"

    def __init__(self) -> None:
        super().__init__(_FontField(), limits.FONTS, spaces=False)
        self.kind = "file, or list of files"

    def items(self, node: Node) -> list[Node]:
        if isinstance(node, Scalar):
            return [node._replace(text=name) for name in _BETWEEN_FONTS.split(scalar(node).text)]
        return super().items(node)
