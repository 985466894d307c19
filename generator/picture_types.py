"""What kind of picture a file is. Its bytes tell, whatever its name says."""

import re

SVG = "image/svg+xml"
PNG = "image/png"
JPEG = "image/jpeg"

# Those that both Pillow and browsers draw. Each subtype is also Pillow's name for it.
_BITMAPS = {
    PNG: re.compile(rb"\x89PNG"),
    JPEG: re.compile(rb"\xff\xd8\xff"),
    "image/webp": re.compile(rb"RIFF....WEBP", re.DOTALL),
    "image/gif": re.compile(rb"GIF8[79]a"),
    "image/bmp": re.compile(rb"BM.{12}.\0\0\0", re.DOTALL),
    "image/avif": re.compile(rb"....ftyp(?:....){0,8}avi[fs]", re.DOTALL),
}
_BEFORE_MARKUP = b"\xef\xbb\xbf\xff\xfe \t\r\n"  # a byte order mark, or white space


def bitmap_type(data: bytes) -> str | None:
    return next((name for name, signature in _BITMAPS.items() if signature.match(data)), None)


def picture_type(data: bytes) -> str | None:
    """The media type, or None if it is no picture that we can draw."""
    return bitmap_type(data) or (SVG if _is_svg(data) else None)


def _is_svg(data: bytes) -> bool:
    text = data.replace(b"\0", b"")  # which UTF-16 has between the letters
    return text.lstrip(_BEFORE_MARKUP).startswith(b"<") and b"svg" in text
