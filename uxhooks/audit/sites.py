"""Turns what the user named into addresses. Files and folders are served on loopback."""

import mimetypes
import os
import re
import shutil
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from uxhooks.base.errors import UsageError
from uxhooks.base.files import is_within, read_text

_PAGE_SUFFIXES = (".html", ".htm", ".xhtml")
_DEFAULT_PORTS = {"http": 80, "https": 443}
# Python's own table, because a Windows registry may call scripts plain text.
_TYPES = mimetypes.MimeTypes()
_ROOTED_ASSET = r"""(?:src|href)=["']?(/[^/"'\s>][^"'\s>?#]*\.(?:m?js|css))\b"""
_NOT_A_PAGE = r"\.(?!x?html?$|php$|aspx?$|jsp$)(?:[a-z][a-z0-9]{1,4}|7z)$"
_SIGN_OUT = r"\b(?:log|sign)[-_]?(?:out|off)\b"


class Folder:
    """Which file answers a request, as on a static host."""

    def __init__(self, path: str, is_app: bool) -> None:
        self.root = os.path.realpath(path)
        index = self._file("index.html") if is_app else None
        markup = read_text(index) if index else ""
        self.base = self._base_path(markup)
        self._app_shell = index if "<script" in markup else None

    def find(self, url_path: str, is_navigation: bool = True) -> str | None:
        name = unquote(url_path.removeprefix(self.base)).strip("/")
        for candidate in (name, f"{name}/index.html".lstrip("/"), f"{name}.html"):
            if file := self._file(candidate):
                return file
        is_route = is_navigation and "." not in name.rpartition("/")[2]
        return self._app_shell if is_route else None

    def _file(self, name: str) -> str | None:
        """Never a hidden file such as .env, nor one that a link leads out to."""
        if "\0" in name or re.search(r"(?:^|[/\\])\.", name):
            return None
        real = os.path.realpath(os.path.join(self.root, name))
        return real if is_within(self.root, real) and os.path.isfile(real) else None

    def _base_path(self, markup: str) -> str:
        """The path that the site was built to live under, such as /docs/."""
        for address in re.findall(_ROOTED_ASSET, markup):
            parts = address.split("/")
            for depth in range(1, len(parts)):
                if self._file("/".join(parts[depth:])):
                    return "/".join(parts[:depth]) + "/"
        return "/"


class Site(NamedTuple):
    """One origin and the pages to start from. `name` is a served folder as the user wrote it."""

    origin: str
    starts: list[str]
    folder: Folder | None = None
    name: str = ""

    def label(self, url: str) -> str:
        """An address for reports: no password, and no port that differs on the next run."""
        parts = urlsplit(url)
        if self.folder is None:
            return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
        path = unquote(parts.path.removeprefix(self.folder.base)).lstrip("/") or "index.html"
        return parts._replace(scheme="", netloc="", path=Path(self.name, path).as_posix()).geturl()

    def file(self, url: str) -> str | None:
        return self.folder.find(urlsplit(url).path) if self.folder else None

    def may_crawl(self, link: str) -> bool:
        """Only this origin's pages, and none that would end the signed-in session."""
        if origin_of(link) != self.origin:
            return False
        parts = urlsplit(link.lower())
        return not (re.search(_NOT_A_PAGE, parts.path) or re.search(_SIGN_OUT, "?".join(parts[2:])))


def origin_of(url: str) -> str:
    """Empty for anything but a valid HTTP address."""
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        return ""
    if not host or parts.scheme not in _DEFAULT_PORTS:
        return ""
    host = f"[{host}]" if ":" in host else host
    return f"{parts.scheme}://{host}" + f":{port}" * (
        port not in (None, _DEFAULT_PORTS[parts.scheme])
    )


def page_key(url: str) -> str:
    """The same for each address of one page. A fragment counts only as a route, like #/cart."""
    parts = urlsplit(url)
    path = re.sub(r"(?:/index)?\.html?$|/$", "", parts.path)
    route = parts.fragment.lstrip("!").rstrip("/") if parts.fragment.startswith(("/", "!")) else ""
    return f"{origin_of(url)}{path}?{parts.query}#{route}"


def is_url(target: str) -> bool:
    return bool(re.match(r"[a-zA-Z][\w+.-]+://", target))


@contextmanager
def open_sites(targets: Sequence[str]) -> Iterator[list[Site]]:
    with ExitStack() as servers:
        yield [_site(target, servers) for target in dict.fromkeys(targets)]


def _site(target: str, servers: ExitStack) -> Site:
    if is_url(target):
        if not (origin := origin_of(target)):
            raise UsageError(
                f"cannot audit {target}", "Give an http or https URL, or the path of a file."
            )
        return Site(origin, [target])
    if os.path.isdir(target):
        name, folder = target, Folder(target, is_app=True)
        pages = [""] if folder.find("/") else _pages_in(target)
    elif not os.path.exists(target):
        is_host = re.match(r"localhost\b|[\w.-]+:\d+|www\.", target)
        remedy = f"For a running app, write http://{target}" if is_host else "Check the path."
        raise UsageError(f"{target} does not exist", remedy)
    elif target.lower().endswith(_PAGE_SUFFIXES):
        name, page = os.path.split(target)
        folder, pages = Folder(name or ".", is_app=False), [page]
    else:
        raise UsageError(
            f"{target} is not an HTML file",
            "Audit the built or running app, or use `uxhooks lint`.",
        )
    origin = servers.enter_context(_serve(folder))
    starts = [origin + folder.base + quote(os.fsencode(page)) for page in pages]
    return Site(origin, starts, folder, name)


def _pages_in(folder: str) -> list[str]:
    pages = sorted(name for name in os.listdir(folder) if name.lower().endswith(_PAGE_SUFFIXES))
    if not pages:
        raise UsageError(f"{folder} holds no HTML page", "Name the built folder, such as dist.")
    return pages


@contextmanager
def _serve(folder: Folder) -> Iterator[str]:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            with suppress(OSError):  # the browser hung up
                _respond(self, folder, origin)

        def log_message(self, *_: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64

    with Server(("127.0.0.1", 0), Handler) as server:
        origin = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield origin
        finally:
            server.shutdown()


def _respond(request: BaseHTTPRequestHandler, folder: Folder, origin: str) -> None:
    path = request.path.partition("?")[0]
    file = folder.find(path, is_navigation="text/html" in request.headers.get("Accept", ""))
    # Another host name means that some other site pointed its own at this port.
    if file is None or f"http://{request.headers.get('Host')}" != origin:
        request.send_error(HTTPStatus.NOT_FOUND)
    elif not path.endswith("/") and folder.find(f"{path}/index.html", False) == file:
        request.send_response(HTTPStatus.FOUND)  # so that the page's relative links work
        request.send_header("Location", f"{origin}{path}/")
        request.end_headers()
    else:
        with open(file, "rb") as content:
            kind = _TYPES.guess_type(file)[0] or "application/octet-stream"
            is_undeclared = kind == "text/html" and b"charset" not in content.read(1024).lower()
            content.seek(0)
            request.send_response(HTTPStatus.OK)
            request.send_header("Content-Type", kind + "; charset=utf-8" * is_undeclared)
            request.send_header("Content-Length", str(os.path.getsize(file)))
            request.end_headers()
            shutil.copyfileobj(content, request.wfile)
