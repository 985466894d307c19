"""What is downloaded to go into rodprint.html."""

import json
import re
import sys
from pathlib import Path

import pytest

from tests.support.measure import ROOT

sys.path.insert(0, str(ROOT / "scripts"))

from bundling import BundleError, downloads, notices

pytestmark = pytest.mark.xdist_group("bundle")

TRACES = {
    b"ErrorStackParser": "error-stack-parser",
    b"StackFrame": "StackFrame",
    b"hiwire_": "hiwire",
    b"MiniLZ4": "MiniLZ4",
    b"Hacl_": "HACL",
    b"mimalloc": "mimalloc",
    b"__cxa_throw": "LLVM libraries",
    b"sqlite3_": "SQLite",
    b"lzma_": "liblzma",
    b"ZSTD_": "Zstandard",
    b"BZ2_": "bzip2",
    b"inflate_copyright": "zlib",
    b"ffi_call": "libffi",
    b"XML_Parse": "Expat",
    b"mpd_": "libmpdec",
    b"PyInit_unicodedata": "Unicode data",
}


@pytest.mark.large
def test_whatever_shows_in_pyodide_has_its_licence():
    """Its package has no list of parts, so they are known by their traces."""
    runtime = downloads.runtime_files()
    compiled = runtime["pyodide.asm.wasm"] + runtime["pyodide.asm.mjs"]
    found = {name for trace, name in TRACES.items() if trace in compiled}
    assert found == set(TRACES.values()), "a part has left Pyodide, and its licence can go"
    assert found <= {notice["name"] for notice in notices.all_notices()}
    vendored = [path for path in json.loads(runtime["pyodide.mjs.map"])["sources"] if re.search("vendor|node_m", path)]
    assert sorted(Path(path).stem for path in vendored) == ["error-stack-parser", "stackframe"]


def test_a_download_that_is_not_the_pinned_one_is_refused(monkeypatch, tmp_path):
    monkeypatch.setattr(downloads, "CACHE", tmp_path / "cache")
    monkeypatch.setattr(downloads, "_from_npm", lambda pin, folder: (folder / "a.tgz").write_bytes(b"something else"))
    with pytest.raises(BundleError, match="checksum"):
        downloads.runtime_files()
    assert list((tmp_path / "cache").iterdir()) == []
