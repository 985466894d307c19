"""`rodprint studio`: who may talk to it, what it gives out, and progress and cancelling over a real socket."""

import http.client
import socket
import subprocess
import sys
import threading
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from generator import limits
from generator.studio import packets, server
from generator.studio.calls import Reply
from generator.text.errors import RodprintError
from tests.support.browsing import served_studio

PACKET = {"Content-Type": server.PACKET_TYPE}


class Counting:
    """Stands in for the studio: counts until it is stopped or done, and gives back what it got."""

    def __init__(self):
        self.ended = threading.Event()
        self.counted = 0

    def handle(self, name, data, files, progress):
        try:
            for self.counted in range(data.get("to", 0)):
                progress("sheets", self.counted, data["to"])
        finally:
            self.ended.set()
        return Reply({"name": name, "half": 1 / data.get("of", 2)}, files)


@pytest.fixture
def studio():
    return Counting()


@pytest.fixture
def port(monkeypatch, studio):
    monkeypatch.setattr(server, "Studio", lambda: studio)
    monkeypatch.setattr(limits, "REQUEST_KB", limits.REQUEST_KB._replace(most=64))
    with served_studio() as address:
        yield urlsplit(address).port


def ask(port, path="/", body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    connection.request("GET" if body is None else "POST", path, body, headers)
    return connection.getresponse()


def request(data, files=None):
    return packets.pack({"name": "count", "data": data}, files)


def test_the_command_prints_its_address_first_and_stops_quietly():
    command = [sys.executable, "-m", "generator", "studio", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            start, _, port = process.stdout.readline().strip().rstrip("/").rpartition(":")
            assert start == "http://127.0.0.1"
            assert ask(int(port), "/main.js").status == 200
        finally:
            process.terminate()
        assert "Traceback" not in process.stderr.read()


def test_a_port_in_use_is_named(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        number = taken.getsockname()[1]
        assert f"Port {number} cannot be used" in run("studio", "--port", number, "--no-open", status=2).stderr


def test_a_second_studio_cannot_take_a_busy_port_on_windows(monkeypatch):
    """There SO_REUSEADDR lets two servers share a port, as SO_REUSEPORT does here."""

    class WindowsSocket(socket.socket):
        def setsockopt(self, level, option, value):
            is_reuse = (level, option) == (socket.SOL_SOCKET, socket.SO_REUSEADDR)
            super().setsockopt(level, getattr(socket, "SO_REUSEPORT", option) if is_reuse else option, value)

    monkeypatch.setattr(socket, "socket", WindowsSocket)
    monkeypatch.setattr(socket, "os", SimpleNamespace(name="nt"))
    with served_studio() as address, pytest.raises(RodprintError, match="cannot be used"):
        server.open_server(urlsplit(address).port)


def test_files_come_back_whole(port):
    files = {"ä.png": bytes(range(256)), "empty": b"", "../x": b"\0"}
    header, back = packets.unpack(ask(port, "/request", request({}, files), **PACKET).read())
    assert (header, back) == ({"data": {"name": "count", "half": 0.5}}, files)


def test_only_its_own_page_may_ask(port):
    def status(**headers):
        return ask(port, "/request", request({}), **(PACKET | headers)).status

    assert status(Origin=f"http://127.0.0.1:{port}") == 200
    assert status(Host=f"localhost:{port}", Origin=f"http://localhost:{port}") == 200
    for origin in ("https://school.example", "null", f"http://127.0.0.1:{port + 1}"):
        assert status(Origin=origin) == 403
    assert status(Host=f"school.example:{port}") == 403
    assert ask(port, "/main.js", Host="school.example").status == 403
    assert status(**{"Content-Type": "text/plain"}) == 415


@pytest.mark.parametrize(
    "path", ["/../colors.yaml", "/%2e%2e/colors.yaml", "/templates/fonts/../colors.yaml", "/engine/", "/x"]
)
def test_it_gives_out_only_the_page(port, path):
    assert ask(port, path).status == 404


@pytest.mark.parametrize(
    "body",
    [b"", b"\0\0\0\2[]", b"\xff" * 9, request({}) + b"x", request({}, {"a": b"abc"})[:-1], request([])],
)
def test_a_malformed_request_is_refused(port, body):
    assert ask(port, "/request", body, **PACKET).status == 400


def test_an_oversized_request_is_refused_before_it_is_read(port):
    assert ask(port, "/request", b"", **PACKET, **{"Content-Length": str(65 * 1024)}).status == 413


def test_a_fault_is_told_and_the_server_goes_on(port):
    header, _ = packets.unpack(ask(port, "/request", request({"of": 0}), **PACKET).read())
    assert header["failure"].startswith("ZeroDivisionError")
    assert ask(port, "/request", request({}), **PACKET).status == 200


def test_progress_comes_at_once_and_hanging_up_cancels(port, studio):
    response = ask(port, "/request", request({"to": 10**9}), **PACKET, Connection="close")
    length = response.read(4)
    header, _ = packets.unpack(length + response.read(int.from_bytes(length)))
    assert header["progress"][::2] == ["sheets", 10**9]
    response.close()
    assert studio.ended.wait(60)
    assert studio.counted < 10**9 - 1
