"""Serves a preview on loopback. No address is ever taken for a path on disk."""

import re
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from typing import Any

from pnpress._internal.app.state import Preview
from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import BuildError

_FILES = {
    "/": ("preview.html", "text/html"),
    "/site.css": ("site.css", "text/css"),
    "/preview.css": ("preview.css", "text/css"),
    "/preview.js": ("preview.js", "text/javascript"),
}


class Server(ThreadingHTTPServer):
    """Listens on this computer only."""

    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port

    def __init__(self, preview: Preview, port: int, reloaded: Callable[[], None]) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.preview = preview
        self._reloaded, self._was_opened = reloaded, False

    @contextmanager
    def answering(self) -> Iterator[None]:
        """From a thread, which ends first: on Windows, closing the socket would crash it."""
        thread = threading.Thread(target=self.serve_forever, args=[0.1], daemon=True)
        thread.start()
        try:
            yield
        finally:
            self.shutdown()
            thread.join()

    def page_opened(self) -> None:
        if self._was_opened:
            self._reloaded()
        self._was_opened = True

    def server_bind(self) -> None:
        """As inherited, but without looking up a host name."""
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a browser may leave at any time
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    """Answers with the page, the latest state, or the image of one side."""

    server: Server

    def do_GET(self) -> None:
        # Another site's name can be made to lead to this machine, so only our own are answered.
        hosts = [f"{name}:{self.server.server_port}" for name in ("127.0.0.1", "localhost")]
        if self.headers.get("Host", "").lower() not in hosts:
            self.send_error(403)
        elif found := self._content():
            self.send_response(200)
            self.send_header("Content-Type", f"{found[1]}; charset=utf-8")
            self.send_header("Content-Length", str(len(found[0])))
            self.send_header("Cache-Control", "no-store")
            self.send_header("X-Content-Type-Options", "nosniff")
            self.send_header("Content-Security-Policy", "default-src 'self'; img-src 'self' data:")
            self.end_headers()
            self.wfile.write(found[0])
        else:
            self.send_error(404)

    def _content(self) -> tuple[bytes, str] | None:
        preview = self.server.preview
        if self.path == "/":
            self.server.page_opened()
        if self.path in _FILES:
            name, kind = _FILES[self.path]
            return (bundled.TEMPLATES / "web" / name).read_bytes(), kind
        if match := re.fullmatch(r"/state(?:\?after=([0-9]{1,9}))?", self.path):
            return preview.state_after(int(match[1] or 0)), "application/json"
        if match := re.fullmatch(r"/(cut|bled)/([0-9a-f]{16})\.svg", self.path):
            try:
                svg = preview.svg(match[2], match[1] == "bled")
            except BuildError:  # a picture has gone; the next build reports it
                return None
            return (svg, "image/svg+xml") if svg else None
        return None

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not worth a line."""
