"""Folds the studio's styles, fonts and modules, and the engine's parts, into its page."""

import base64
import re
from pathlib import Path

from bundling import ROOT, BundleError
from bundling.notices import all_notices
from bundling.parts import engine_parts
from generator.linking import LinkError, linked, script_json
from generator.studio.page_filling import filled_page

MOST_BYTES = 25_000_000  # what mail services take as an attachment

_STUDIO = ROOT / "generator" / "studio" / "page"
_WORKER = _STUDIO / "engine" / "worker.js"
_MEDIA_TYPES = {".ttf": "font/ttf", ".svg": "image/svg+xml", ".png": "image/png"}
# The browser itself then refuses every request. `unsafe-eval` is for WebAssembly, and for scripts that drive the page.
_POLICY = (
    "default-src data: blob:; script-src 'unsafe-inline' 'unsafe-eval' data: blob:; "
    "style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"
)
# <link rel="stylesheet" href="styles/base.css">
_STYLESHEET = re.compile(r'<link rel="stylesheet" href="([^"]+)">')
# url("../../../../templates/fonts/Andika-Bold.ttf")
_FILE_IN_STYLE = re.compile(r"""url\(["']?(?!["']?(?:data:|#|%23))([^"')]+)["']?\)""")
# <script type="module" src="main.js"></script>
_ENTRY = re.compile(r'<script type="module" src="([^"]+)"></script>')
# <script src="browser-check.js"></script>
_PLAIN_SCRIPT = re.compile(r'<script src="([^"]+)"></script>')
_CHARSET = '<meta charset="utf-8">'


def write_bundle(output: Path) -> int:
    """Returns the file's size."""
    output.parent.mkdir(parents=True, exist_ok=True)
    content = _bundle().encode()
    if len(content) > MOST_BYTES:
        raise BundleError(f"It would be {len(content):,} bytes, and may be {MOST_BYTES:,}.")
    draft = output.with_name(f".{output.name}.part")
    try:
        draft.write_bytes(content)
        draft.replace(output)
    finally:
        draft.unlink(missing_ok=True)
    return len(content)


def _bundle() -> str:
    engine = _engine_elements()
    page = filled_page(all_notices())
    page = page.replace(_CHARSET, f'{_CHARSET}<meta http-equiv="Content-Security-Policy" content="{_POLICY}">', 1)
    page = _STYLESHEET.sub(lambda found: f"<style>{_style(_STUDIO / found[1])}</style>", page)
    page = _PLAIN_SCRIPT.sub(lambda found: f"<script>{(_STUDIO / found[1]).read_text('utf-8')}</script>", page)
    return _ENTRY.sub(lambda found: _module_elements(_STUDIO / found[1], engine), page)


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _script_address(entry: Path) -> str:
    try:
        script = linked(entry)
    except LinkError as error:
        raise BundleError(str(error)) from None
    # Without a name, a stack trace would quote the whole address.
    named = f"{script}\n//# sourceURL={entry.name}"
    return f"data:text/javascript;base64,{_base64(named.encode())}"


def _style(path: Path) -> str:
    def inlined(found: re.Match[str]) -> str:
        file = path.parent / found[1]
        return f'url("data:{_MEDIA_TYPES[file.suffix]};base64,{_base64(file.read_bytes())}")'

    return _FILE_IN_STYLE.sub(inlined, path.read_text(encoding="utf-8"))


def _module_elements(entry: Path, engine: tuple[str, str]) -> str:
    contents, parts = engine
    # `async` draws the gallery while the browser is still reading the parts.
    start = f'<script type="module" async src="{_script_address(entry)}"></script>'
    return "\n".join([contents, start, parts])


def _engine_elements() -> tuple[str, str]:
    """The list of contents, which `engine/in-worker.js` reads, and the parts."""
    parts = engine_parts()
    texts = [_base64(part.content) for part in parts]
    listed = [
        {"name": part.name, "atStart": part.at_start, "length": len(text)}
        for part, text in zip(parts, texts, strict=True)
    ]
    contents = script_json({"worker": _script_address(_WORKER), "parts": listed})
    elements = [
        f'<script type="text/plain" id="part-{part.name}">{text}</script>'
        for part, text in zip(parts, texts, strict=True)
    ]
    return f'<script type="application/json" id="engine-contents">{contents}</script>', "\n".join(elements)
