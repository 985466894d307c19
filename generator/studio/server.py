"""The studio over HTTP, for this computer alone. It serves its own page, and reads no file that a request names."""

import socket
import threading
from collections.abc import Iterable
from http import HTTPStatus
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from waitress.server import create_server

from generator import limits
from generator.resources import own_file, template
from generator.studio import packets
from generator.studio.app import Studio
from generator.studio.page_filling import filled_page, page_notices
from generator.text.errors import Place, problem

LOOPBACK = "127.0.0.1"
REQUEST_PATH = "/request"
# No form can send this type, so a browser asks first on behalf of another site, and is refused.
PACKET_TYPE = "application/x-rodprint"

_HTTP_PORT = "80"
_THREADS = 8  # a browser opens six connections
_FILE_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
    ".webp": "image/webp",
}
# The page talks to this server only, and runs no script but its own. It evaluates no text, as ESLint checks,
# so `unsafe-eval` gives a lesson's text no way in. Scripts that drive the page, such as Playwright's, need it.
_POLICY = (
    "default-src 'self' data: blob:; script-src 'self' 'unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    ("Content-Security-Policy", _POLICY),
    ("Cache-Control", "no-store"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
]


class Site:
    """The WSGI application, which tests can call with no socket."""

    def __init__(self) -> None:
        self._studio = Studio()
        self._one_at_a_time = threading.Lock()
        self._files = _page_files()
        self._page = ""

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"]
        if not _is_our_own(environ):
            return _refuse(start, HTTPStatus.FORBIDDEN)
        allowed = "POST" if path == REQUEST_PATH else "GET"
        if environ["REQUEST_METHOD"] != allowed:
            return _refuse(start, HTTPStatus.METHOD_NOT_ALLOWED, ("Allow", allowed))
        if path == REQUEST_PATH:
            return self._answer(environ, start)
        if path == "/":
            return _send(start, self._filled_page().encode(), "text/html; charset=utf-8")
        if file := self._files.get(path):
            return _send(start, file.read_bytes(), _FILE_TYPES[file.suffix])
        return _refuse(start, HTTPStatus.NOT_FOUND)

    def _filled_page(self) -> str:
        """Made on the first visit, so that the address can be printed at once."""
        if not self._page:
            with self._one_at_a_time:
                self._page = self._page or filled_page(page_notices(), pictured=())
        return self._page

    def _answer(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if environ.get("CONTENT_TYPE") != PACKET_TYPE:
            return _refuse(start, HTTPStatus.UNSUPPORTED_MEDIA_TYPE)
        try:
            request = packets.read_request(environ["wsgi.input"].read())
        except ValueError:
            return _refuse(start, HTTPStatus.BAD_REQUEST)
        write = start("200 OK", [("Content-Type", PACKET_TYPE), *_HEADERS])
        # The page cancels by hanging up.
        has_left = environ.get("waitress.client_disconnected", lambda: False)

        def report(packet: bytes) -> None:
            if has_left():
                raise packets.Cancelled
            write(packet)

        with self._one_at_a_time:
            if has_left():
                return []
            try:
                # Of a list, waitress would take the answer's length for the whole body's, and warn in the terminal.
                return iter([packets.answer(self._studio, *request, report)])
            except packets.Cancelled:
                return []


def open_server(port: int) -> Any:
    """A server that already listens, on any free port if `port` is 0. It has `effective_port` and `run`."""
    try:
        # waitress would bind with SO_REUSEADDR, which on Windows takes a port that is in use.
        listening = socket.create_server((LOOPBACK, port))
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]  # the brackets repeat the address
        raise problem("port-unavailable", Place("--port"), port=port, reason=reason) from None
    most = limits.REQUEST_KB.most * limits.KILOBYTE
    return create_server(
        Site(),
        sockets=[listening],
        threads=_THREADS,
        ident="rodprint",
        max_request_body_size=most + 1,
        # Beyond these, waitress would keep the pupils' names in a temporary file.
        inbuf_overflow=most + 1,
        outbuf_overflow=2**40,
        channel_request_lookahead=1,  # goes on reading, and so sees the page hang up
    )


def close_server(server: Any) -> None:
    """From any thread. `run` then returns."""

    def close_all() -> None:
        for channel in list(server.active_channels.values()):
            channel.close()
        server.close()

    server.task_dispatcher.shutdown()
    server.trigger.pull_trigger(close_all)


def _page_files() -> dict[str, Path]:
    """Everything that can be fetched, by its address. A request's path is only ever a key of this."""
    files = {}
    for prefix, folder in (("/", own_file("studio", "page")), ("/templates/fonts/", template("fonts"))):
        for path in folder.rglob("*"):
            if path.suffix in _FILE_TYPES:
                files[prefix + path.relative_to(folder).as_posix()] = path
    return files


def _is_our_own(environ: WSGIEnvironment) -> bool:
    """Another site can point its own name at this computer, or post to it. Host and Origin give both away."""
    port = environ["SERVER_PORT"]
    suffix = "" if port == _HTTP_PORT else f":{port}"
    host = environ.get("HTTP_HOST", "").lower()
    if host not in (LOOPBACK + suffix, "localhost" + suffix):
        return False
    return environ.get("HTTP_ORIGIN") in (None, f"http://{host}")


def _send(
    start: StartResponse, body: bytes, kind: str, *headers: tuple[str, str], status: HTTPStatus = HTTPStatus.OK
) -> list[bytes]:
    described = [("Content-Type", kind), ("Content-Length", str(len(body)))]
    start(f"{status.value} {status.phrase}", [*described, *_HEADERS, *headers])
    return [body]


def _refuse(start: StartResponse, status: HTTPStatus, *headers: tuple[str, str]) -> list[bytes]:
    return _send(start, status.phrase.encode(), "text/plain", *headers, status=status)
