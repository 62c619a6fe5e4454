"""Serves files from memory much as GitHub Pages does: under a sub-path, gzipped, open to CORS."""

import gzip
import threading
import time
from collections.abc import Callable, Iterator
from fnmatch import fnmatch
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Self
from urllib.parse import urlsplit

from inarow.site.server import HOST, content_type

Fault = Callable[["Reply", bytes], None]
"""Answers a request in the host's place, given the file that should have been sent."""

UNCOMPRESSED = (".bin", ".png")


@lru_cache(maxsize=512)
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)


class Link:
    """A slow line, which all requests share."""

    PIECE = 16_384

    def __init__(self, bits_a_second: float, delay_s: float) -> None:
        self.delay_s = delay_s
        self._seconds_a_byte = 8 / bits_a_second
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, body: bytes) -> Iterator[bytes]:
        due = time.monotonic()
        for start in range(0, len(body), self.PIECE):
            piece = body[start : start + self.PIECE]
            with self._lock:
                # Counted from when the last piece was due, so that a late thread loses no time.
                due = self._free_at = max(self._free_at, due) + len(piece) * self._seconds_a_byte
            time.sleep(max(0, due - time.monotonic()))
            yield piece


class Host(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, files: dict[str, bytes], prefix: str = "/some/where/") -> None:
        super().__init__((HOST, 0), Reply)
        self.files = files
        self.prefix = prefix
        self.headers = {"Cache-Control": "max-age=600", "Access-Control-Allow-Origin": "*"}
        self.faults: dict[str, Fault] = {}
        """By glob pattern."""
        self.requests: list[str] = []
        self.bytes_sent = 0
        self.closing = threading.Event()
        self.link: Link | None = None

    @property
    def origin(self) -> str:
        return f"http://{HOST}:{self.server_port}"

    @property
    def url(self) -> str:
        return self.origin + self.prefix

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request: object, client_address: object) -> None:
        """Browsers drop connections when they leave."""


class Reply(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        host, address = self.server, urlsplit(self.path).path
        path = (address + "index.html" if address.endswith("/") else address).removeprefix(
            host.prefix
        )
        host.requests.append(path)
        if host.link:
            time.sleep(host.link.delay_s)
        content = host.files.get(path)
        fault = next((fault for glob, fault in host.faults.items() if fnmatch(path, glob)), None)
        if fault:
            fault(self, content or b"")
        elif content is None:
            self.answer(host.files.get("404.html", b""), ".html", HTTPStatus.NOT_FOUND)
        else:
            self.answer(content, path)

    def do_HEAD(self) -> None:
        """The site never asks, but a test that nothing is asked must be able to see it."""
        self.server.requests.append(self.path)
        self.begin(0, self.path, HTTPStatus.METHOD_NOT_ALLOWED)

    def answer(self, content: bytes, name: str = "", status: int = HTTPStatus.OK) -> None:
        """Send a whole file, with the type that goes with `name` or else with the address."""
        name = name or self.path
        compress = not name.endswith(UNCOMPRESSED)
        body = gzipped(content) if compress else content
        self.begin(len(body), name, status, {"Content-Encoding": "gzip"} if compress else {})
        for piece in self.server.link.carry(body) if self.server.link else [body]:
            self.wfile.write(piece)
        self.server.bytes_sent += len(body)

    def begin(
        self,
        length: int,
        name: str,
        status: int = HTTPStatus.OK,
        more: dict[str, str] | None = None,
    ) -> None:
        self.send_response(status)
        sizes = {
            "Content-Type": content_type(f"file{name[name.rfind('.') :]}"),
            "Content-Length": str(length),
        }
        for header, value in (sizes | self.server.headers | (more or {})).items():
            self.send_header(header, value)
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """`Host.requests` is the log."""
