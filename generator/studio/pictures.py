"""Small pictures of real pages, for the gallery. They are drawn where Pillow is, never in the browser."""

import base64
import io

from generator.build.job import Job
from generator.document import Document
from generator.errors import RodprintError
from generator.materials.deals import Deals

_LONGEST_SIDE = 300  # pixels
_OVERSAMPLING = 2  # thin lines keep their weight when a larger picture is reduced
_POINTS_PER_MM = 72 / 25.4
_QUALITY = 55


class Pictures:
    def __init__(self) -> None:
        self.addresses: list[str] = []
        """`data:` URLs, each picture once."""
        self._deals = Deals()

    def of(self, text: str, language: str, most: int) -> list[int]:
        """The first page of the config's first materials, as places in `addresses`."""
        job = Job.of_text(text, deals=self._deals)
        job.reader.settings["language"] = language
        try:
            outline = job.outline()
            firsts = [
                next(slot for slot in outline.slots if slot.material is each)
                for each in outline.lesson.config.materials
            ]
            pupils_first = sorted(firsts, key=lambda slot: slot.copy.owner is None)
            pages = [outline.entry(slot).sheet.pages[0] for slot in pupils_first[:most]]
        except RodprintError:
            # Opening that lesson says what is wrong. The others must still be there.
            return []
        return [self._place(address) for address in _drawn(outline.document("", pages))]

    def _place(self, address: str) -> int:
        if address not in self.addresses:
            self.addresses.append(address)
        return self.addresses.index(address)


def _drawn(document: Document) -> list[str]:
    import pypdfium2

    from generator.render.pdf import render_pdf

    addresses = []
    with pypdfium2.PdfDocument(render_pdf(document, lambda canvas, index: None)) as pdf:
        for page, source in zip(document.pages, pdf, strict=True):
            scale = _OVERSAMPLING * _LONGEST_SIDE / (max(page.paper) * _POINTS_PER_MM)
            image = source.render(scale=scale).to_pil().reduce(_OVERSAMPLING)
            output = io.BytesIO()
            image.save(output, "WEBP", quality=_QUALITY, method=2)
            addresses.append("data:image/webp;base64," + base64.b64encode(output.getvalue()).decode())
    return addresses
