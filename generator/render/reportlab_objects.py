"""The one place that touches reportlab's private objects, for what it has no public way to do.

This is why `pyproject.toml` bounds reportlab's version.
`tests/render/test_reportlab.py` names whatever a new one has moved.
"""

import re
import zlib
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase import pdfdoc

from generator.picture_types import JPEG

if TYPE_CHECKING:
    from generator.render.artwork import Fitted

_WORTH_COMPRESSING = 500  # bytes of operators
_EFFORT = 3  # zlib's usual 6 takes over twice as long
_DRAWN_OBJECT = re.compile(r"\.(g\d+) Do")  # /FormXob.g12 Do
_MOST_IN_A_BLOCK = 100  # of a ToUnicode map, by the PDF specification


class PdfName(NamedTuple):
    """A PDF name, such as /Widget. A plain `str` is a PDF string."""

    name: str


class Stream(NamedTuple):
    content: str | bytes
    entries: Mapping[str, Any] = {}


def _native(value: Any) -> Any:
    """Plain dicts, lists and text as reportlab's objects."""
    if isinstance(value, PdfName):
        return f"/{value.name}".encode("ascii")  # reportlab writes bytes as they are, and searches a text for escapes
    if isinstance(value, Stream):
        return pdfdoc.PDFStream(_native(value.entries), value.content)
    if isinstance(value, dict):
        return pdfdoc.PDFDictionary({key: _native(each) for key, each in value.items()})
    if isinstance(value, list) and all(isinstance(each, int | float) for each in value):
        return f"[{fp_str(value)}]".encode("ascii")
    if isinstance(value, list):
        return pdfdoc.PDFArray([_native(each) for each in value])
    return pdfdoc.PDFString(value) if isinstance(value, str) else value


def _operators(text: str, entries: Mapping[str, Any] | None = None) -> Stream:
    content = text.encode("ascii")  # many times faster than reportlab's own codec
    if len(content) <= _WORTH_COMPRESSING:
        return Stream(content, entries or {})
    return Stream(zlib.compress(content, _EFFORT), {**(entries or {}), "Filter": PdfName("FlateDecode")})


class Objects:
    """The objects of the PDF that one canvas is writing."""

    def __init__(self, canvas: Any) -> None:
        self._canvas = canvas
        self._doc = canvas._doc
        self._drawable: list[str] = []
        """The names of its forms and images."""

    def add(self, value: Any) -> Any:
        """Stores a value once, and returns a reference to it."""
        return self._doc.Reference(_native(value))

    def add_annotation(self, entries: Mapping[str, Any]) -> Any:
        """To the page that is being drawn. Returns a reference to it."""
        annotation = _native({**entries, "P": self._doc.thisPageRef()})
        self._canvas._addAnnotation(annotation)
        return self._doc.Reference(annotation)

    def set_in_catalog(self, key: str, value: Any) -> None:
        setattr(self._doc.Catalog, key, _native(value))

    def _add_drawable(self, stream: Stream) -> str:
        name = f"g{len(self._drawable) + 1}"
        self._drawable.append(name)
        self._doc.addForm(name, _native(stream))
        return f"/{self._doc.getXObjectName(name)} Do"

    def _resources(self, drawable: Iterable[str]) -> dict[str, Any]:
        return {"Font": pdfdoc.PDFObjectReference(pdfdoc.BasicFonts), "XObject": self._doc.xobjDict(drawable)}

    def add_form(self, operators: str, reach: float) -> str:
        """Returns the operator that draws it. A canvas would take longer to store it than we do to make it."""
        entries = {
            "Type": PdfName("XObject"),
            "Subtype": PdfName("Form"),
            "BBox": [-reach, -reach, reach, reach],
            "Resources": self._resources(_DRAWN_OBJECT.findall(operators)),
        }
        return self._add_drawable(_operators(operators, entries))

    def add_image(self, image: "Fitted") -> str:
        """Returns the operator that draws it in the unit square. reportlab's own way needs Pillow."""
        bitmap = image.bitmap

        def stream(space: str, compression: str, content: bytes, **more: Any) -> Stream:
            entries = {"Type": PdfName("XObject"), "Subtype": PdfName("Image"), "Filter": PdfName(compression)}
            sizes = {"Width": bitmap.width, "Height": bitmap.height, "BitsPerComponent": 8}
            return Stream(content, {**entries, **sizes, "ColorSpace": PdfName(space), **more})

        if image.media_type == JPEG:
            return self._add_drawable(stream("DeviceRGB", "DCTDecode", image.file))
        rgb = bytearray(bitmap.rgba)
        del rgb[3::4]
        mask = self.add(stream("DeviceGray", "FlateDecode", zlib.compress(bitmap.rgba[3::4])))
        return self._add_drawable(stream("DeviceRGB", "FlateDecode", zlib.compress(rgb), SMask=mask))

    def show_text(self, font: Any, text: str) -> str:
        """The operators that show text in a TrueType font, one unit to the em."""
        chunks = font.splitString(text, self._doc)
        return " ".join(
            f"{font.getSubsetInternalName(subset, self._doc)} 1 Tf <{codes.hex()}> Tj" for subset, codes in chunks
        )

    def share_resources(self) -> None:
        """reportlab would spell out fonts, forms and defaults on every page, which is most of a long job's time."""
        shared = self.add(self._resources(self._drawable))
        for page in self._doc.Pages.pages:
            page.Resources = shared
            page.Trans = None
            page.Rotate = None
            page.Contents = _native(_operators(page.stream))
            page.MediaBox = f"[0 0 {page.pagewidth:.4f} {page.pageheight:.4f}]"

    def embed_fonts(self) -> None:
        """Does now what saving would, and then mends the maps by which the text is searched and copied."""
        for font in self._doc.delayedFonts:
            subsets = font.state[self._doc].subsets
            names = [font.getSubsetInternalName(number, self._doc) for number in range(len(subsets))]
            font.addObjects(self._doc)
            for name, subset in zip(names, subsets, strict=True):
                embedded = self._doc.idToObject[name.removeprefix("/")]
                unicode_map = self._doc.idToObject[embedded.ToUnicode.name]
                unicode_map.content = _with_legal_blocks(unicode_map.content, subset)
        self._doc.delayedFonts = []


def _with_legal_blocks(unicode_map: str, subset: list[int]) -> str:
    """reportlab writes one block however long, and a letter beyond U+FFFF without its surrogates."""
    entries = [f"<{code:02X}> <{chr(letter).encode('utf-16-be').hex().upper()}>" for code, letter in enumerate(subset)]
    lines = []
    for start in range(0, len(entries), _MOST_IN_A_BLOCK):
        block = entries[start : start + _MOST_IN_A_BLOCK]
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    head = unicode_map[: unicode_map.index("endcodespacerange")]
    tail = unicode_map[unicode_map.index("endcmap") :]
    return "\n".join([head + "endcodespacerange", *lines, tail])
