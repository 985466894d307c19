"""WebKit, the engine of Safari and of every browser on an iPad, through WebKitGTK's WebDriver."""

import base64
import http.client
import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager

from tests.support.browsing import PATIENCE_MS, not_installed, wait_until


class WebKit:
    def __init__(self, port):
        self.port = port
        self.session = ""
        self.session = "/" + self._send("", {"capabilities": {}})["sessionId"]

    def _send(self, command, data=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_MS / 1000)
        body = None if data is None else json.dumps(data)
        connection.request("POST" if body else "GET", f"/session{self.session}{command}", body)
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        connection.close()
        assert response.status == 200, value
        return value

    def open(self, address):
        self._send("/url", {"url": address})

    def reload(self):
        self._send("/refresh", {})

    def evaluate(self, expression):
        return self._send("/execute/sync", {"script": f"return {expression}", "args": []})

    def _elements(self, selector):
        """Waits for at least one."""
        found = wait_until(lambda: self._send("/elements", {"using": "css selector", "value": selector}))
        return [f"/element/{reference}" for each in found for reference in each.values()]

    def click(self, selector, text=None):
        element = next(each for each in self._elements(selector) if text in (None, self._send(f"{each}/text")))
        self._send(f"{element}/click", {})

    def type(self, selector, text):
        self._send(f"{self._elements(selector)[0]}/value", {"text": text})

    def text(self, selector):
        return self._send(f"{self._elements(selector)[0]}/text")

    def screenshot(self):
        return base64.b64decode(self._send("/screenshot"))

    def download(self, selector):
        """The bytes that a button saves. They are taken from its link, since the driver cannot reach a download."""
        self.evaluate("""void (HTMLAnchorElement.prototype.click = async function () {
            const reader = new FileReader();
            reader.onload = () => (window.saved = reader.result);
            reader.readAsDataURL(await (await fetch(this.href)).blob());
        })""")
        self.click(selector)
        return base64.b64decode(wait_until(lambda: self.evaluate("window.saved")).partition(",")[2])


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running_webkit():
    driver = shutil.which("WebKitWebDriver") or not_installed("WebKit's driver (webkit2gtk-driver)")
    screen = shutil.which("xvfb-run") or not_installed("xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [screen, "--auto-servernum", "--server-args=-screen 0 1400x1100x24", driver, f"--port={port}"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True) as process:
        try:
            wait_until(lambda: _is_listening(port))
            yield WebKit(port)
        finally:
            os.killpg(process.pid, signal.SIGTERM)  # the screen, the driver and the browser
