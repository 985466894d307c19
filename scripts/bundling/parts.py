"""The engine's parts. Each is a gzipped packet of files, which `engine/worker.js` or `studio/browser.py` unpacks."""

import gzip
import io
import json
import zipfile
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from bundling import ROOT, Files
from bundling.bytecode import compiled
from bundling.downloads import PINS, Pin, runtime_files, unzipped, wheel_files
from generator.resources import shipped
from generator.studio.packets import pack

_RUNTIME_SCRIPTS = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json")
_OUR_FOLDERS = {"generator": "generator", "templates": "generator/templates", "configs": "generator/configs"}
_NOT_FOR_THE_BROWSER = ("*/__pycache__/*", "*/.*", "generator/cli/*", "generator/studio/server.py", "*.d.ts")
_PAGE_FILES = "generator/studio/page/*"
_UNUSED_MODULES = {
    *("_pyrepl", "pdb", "bdb", "pydoc", "doctest", "unittest", "optparse", "pickletools", "profile", "pstats"),
    *("multiprocessing", "xmlrpc", "wsgiref", "mailbox", "imaplib", "smtplib", "ftplib", "poplib", "dbm"),
}
"""Of Python's own library: consoles, test runners, processes and servers, which would take a megabyte."""


class Part(NamedTuple):
    name: str
    content: bytes
    at_start: bool


def engine_parts() -> list[Part]:
    """In the order of need."""
    runtime = runtime_files()
    modules = unzipped(runtime["python_stdlib.zip"])
    used = {name: content for name, content in modules.items() if _module_of(name) not in _UNUSED_MODULES}
    library = compiled(used, runtime, docstrings=False)
    parts = [
        _part("scripts", {name: runtime[name] for name in _RUNTIME_SCRIPTS}),
        _part("wasm", {"pyodide.asm.wasm": runtime["pyodide.asm.wasm"]}),
        _part("library", {"python_stdlib.zip": _stored_zip(library)}),
        _part("generator", compiled(_our_files(), runtime)),
    ]
    for pin in PINS["wheel"]:
        files = compiled(_package_files(pin), runtime)
        parts.append(_part(pin["package"], files, at_start=pin.get("at-start", False)))
    return parts


def _module_of(name: str) -> str:
    return name.partition("/")[0].removesuffix(".py")


def _part(name: str, files: Files, at_start: bool = True) -> Part:
    packet = pack({}, dict(sorted(files.items())))
    return Part(name, gzip.compress(packet, compresslevel=6, mtime=0), at_start)


def _stored_zip(files: Files) -> bytes:
    """Not compressed, since the browser's own gunzip of the whole is quicker than Python's of each module."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for name, content in sorted(files.items()):
            opened.writestr(zipfile.ZipInfo(name), content)
    return archive.getvalue()


def _package_files(pin: Pin) -> Files:
    patterns = [f"{pin['package']}/{pattern}" for pattern in pin.get("take", ["*"])]
    files = wheel_files(pin)
    return {name: files[name] for name in files if any(fnmatchcase(name, pattern) for pattern in patterns)}


def _our_files() -> Files:
    """The package as it is installed, with its YAML also as JSON: Python's own YAML parser is slow."""
    files = {}
    for folder, package in _OUR_FOLDERS.items():
        for path in (ROOT / folder).rglob("*"):
            inside = path.relative_to(ROOT / folder)
            name = f"{package}/{inside.as_posix()}"
            if not path.is_file() or not _is_needed(name):
                continue
            files[name] = path.read_bytes()
            if folder == "templates" and path.suffix == ".yaml":
                files[Path(name).with_suffix(".json").as_posix()] = json.dumps(shipped(*inside.parts)).encode()
                if inside.parts[0] == "languages":  # only their names are looked at
                    files[name] = b""
    return files


def _is_needed(name: str) -> bool:
    if fnmatchcase(name, _PAGE_FILES):
        return name.endswith(".yaml")
    return not any(fnmatchcase(name, pattern) for pattern in _NOT_FOR_THE_BROWSER)
