"""Pages served on loopback."""

import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.conftest import _require


@pytest.fixture(autouse=True)
def _needs_chromium(monkeypatch):
    monkeypatch.delenv("UXHOOKS_BROWSER", raising=False)
    _require(shutil.which("chromium") or shutil.which("google-chrome"), "Chromium on PATH")


@pytest.fixture
def serve():
    """`serve({path: html or (status, headers, body) or a function of the request})`."""
    servers = []

    def start(routes):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                server.requests.append(f"{self.command} {self.path}")
                reply = routes.get(self.path.partition("?")[0], (404, {}, "Not found"))
                reply = reply(self) if callable(reply) else reply
                status, headers, body = (200, {}, reply) if isinstance(reply, str) else reply
                self.send_response(status)
                for name, value in ({"Content-Type": "text/html"} | headers).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body.encode())

            do_POST = do_GET  # noqa: N815

            def log_message(self, *_):
                pass

        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.requests, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()
