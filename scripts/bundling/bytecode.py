"""Compiles Python files beforehand, which would otherwise be most of the browser's start-up."""

import hashlib
import json
import tempfile
from pathlib import Path

from bundling import CACHE, HERE, Files
from bundling.downloads import PINS, command, node

_KEPT = CACHE / f"bytecode-{PINS['runtime']['version']}"
_AS_WRITTEN = 0
_WITHOUT_DOCSTRINGS = 2


def compiled(files: Files, runtime: Files, docstrings: bool = True) -> Files:
    """The same files, with `a.pyc` in place of `a.py`."""
    level = _AS_WRITTEN if docstrings else _WITHOUT_DOCSTRINGS
    stems = {name: _stem(name, content, level) for name, content in files.items() if name.endswith(".py")}
    missing = {name: stem for name, stem in stems.items() if not (_KEPT / f"{stem}.pyc").exists()}
    if missing:
        _compile(files, missing, level, runtime)
    others = {name: content for name, content in files.items() if name not in stems}
    return others | {f"{name}c": (_KEPT / f"{stem}.pyc").read_bytes() for name, stem in stems.items()}


def _stem(name: str, content: bytes, level: int) -> str:
    return hashlib.sha256(f"{name} {level} ".encode() + content).hexdigest()


def _compile(files: Files, stems: dict[str, str], level: int, runtime: Files) -> None:
    _KEPT.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        folder = Path(scratch)
        for name, content in runtime.items():
            (folder / name).write_bytes(content)
        for name, stem in stems.items():
            (folder / f"{stem}.py").write_bytes(files[name])
        jobs = [(stem, name, level) for name, stem in stems.items()]
        (folder / "jobs.json").write_text(json.dumps(jobs))
        command([node(), str(HERE / "compile.mjs"), scratch, scratch])
        for stem in stems.values():
            (folder / f"{stem}.pyc").replace(_KEPT / f"{stem}.pyc")
