"""A Chromium tab that is only told to run scripts.

Playwright also records every request with its answer, and so keeps each page that the studio has shown.
"""

import json
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from websockets.sync.client import ClientConnection, connect

_PAUSE = 0.1
_PATIENCE = 120


class PlainTab:
    def __init__(self, socket: ClientConnection, address: str) -> None:
        self._socket = socket
        self._sent = 0
        target = self._ask("Target.createTarget", {"url": address})
        self._session = self._ask("Target.attachToTarget", target | {"flatten": True})

    def _ask(self, method: str, params: dict[str, Any], **session: str) -> Any:
        self._sent += 1
        self._socket.send(json.dumps({"id": self._sent, "method": method, "params": params, **session}))
        while True:
            answer = json.loads(self._socket.recv(_PATIENCE))
            if answer.get("id") == self._sent:
                return answer["result"]

    def evaluate(self, script: str) -> Any:
        wanted = {"expression": script, "awaitPromise": True, "returnByValue": True}
        answer = self._ask("Runtime.evaluate", wanted, **self._session)
        if "exceptionDetails" in answer:
            raise RuntimeError(answer["result"]["description"])
        return answer["result"].get("value")

    def wait_for(self, selector: str) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not self.evaluate(f"Boolean(document.querySelector({json.dumps(selector)}))"):
            if time.monotonic() > deadline:
                raise TimeoutError(selector)
            time.sleep(_PAUSE)

    def megabytes(self) -> float:
        """Of the tab's process, which also runs the worker."""
        for _ in range(2):  # an old page's SVG document goes only in the second round
            self._ask("HeapProfiler.collectGarbage", {}, **self._session)
        processes = self._ask("SystemInfo.getProcessInfo", {})["processInfo"]
        statuses = [Path(f"/proc/{each['id']}/status") for each in processes if each["type"] == "renderer"]
        return max(int(status.read_text().partition("RssAnon:")[2].split()[0]) for status in statuses) / 1024


@contextmanager
def plain_tab(address: str, flags: list[str]) -> Iterator[PlainTab]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        program = shutil.which("chromium") or "chromium-browser"
        own_flags = ["--headless", "--no-sandbox", "--remote-debugging-port=0", f"--user-data-dir={profile}"]
        browser = subprocess.Popen([program, *own_flags, *flags], stderr=subprocess.DEVNULL)
        try:
            # Chromium writes here where it listens.
            note = Path(profile, "DevToolsActivePort")
            while browser.poll() is None and not (note.exists() and note.stat().st_size):
                time.sleep(_PAUSE)
            port, path = note.read_text().split()
            with connect(f"ws://127.0.0.1:{port}{path}", proxy=None) as socket:
                yield PlainTab(socket, address)
        finally:
            browser.terminate()
            browser.wait()
