"""Read and write users' files, keeping their encoding and staying inside the project."""

from __future__ import annotations

import json
import os
import stat
import sys
import time

from uxhooks.base.errors import UsageError, from_os_error
from uxhooks.base.escape import printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

MAX_DOCUMENT_BYTES = 16 * 1024 * 1024
_REPLACE_WAIT_SECONDS = 3 if os.name == "nt" else 0


class Decoded:
    """A file's text, and how to write changed text back in the same form."""

    __slots__ = ("bom", "encoding", "text")

    def __init__(self, text: str, encoding: str = "utf-8", bom: bytes = b"") -> None:
        self.text = text
        self.encoding = encoding
        self.bom = bom

    def encode(self, text: str) -> bytes:
        return self.bom + text.encode(self.encoding, "surrogateescape")


def decode(data: bytes, errors: str = "surrogateescape") -> Decoded:
    """Decode by the Encoding Standard: UTF-8, unless a byte-order mark says UTF-16.

    By default an invalid byte becomes a lone surrogate, which `encode` turns back into that byte;
    only damaged UTF-16 raises ValueError. With `errors="replace"` nothing raises.
    """
    import webencodings

    text, encoding = webencodings.decode(data, "utf-8", errors)
    bom = "\ufeff".encode(encoding.name)
    return Decoded(text, encoding.name, bom if data.startswith(bom) else b"")


def read_decoded(path: str) -> Decoded:
    """Read a user's document, such as a config, brief or rule file, with its line ends kept."""
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            raise UsageError(f"{path} is not a regular file", "Name a text file.")
        if status.st_size > MAX_DOCUMENT_BYTES:
            limit = MAX_DOCUMENT_BYTES >> 20
            raise UsageError(
                f"{path} is larger than {limit} MB", "Check that it is the right file."
            )
        with open(path, "rb") as file:
            return decode(file.read())
    except OSError as error:
        raise from_os_error(error, "read") from error
    except ValueError as error:
        raise UsageError(f"{path} is damaged UTF-16", "Save it as UTF-8.") from error


def read_text(path: str) -> str:
    """Read a user's document, with every kind of line end as LF."""
    return with_lf(read_decoded(path).text)


def with_lf(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def newline_of(text: str) -> str:
    """The line end that text added to this one should have."""
    return "\r\n" if "\r\n" in text else "\n"


def read_json(path: str) -> Any:
    """Read JSON whose values may be printed or stored, but are never written back."""
    return parse_json(read_text(path), path)


def parse_json(text: str, path: str) -> Any:
    """`path` says where the text came from, for errors."""
    try:
        return json.loads(printable(text))
    except json.JSONDecodeError as error:
        raise UsageError(
            f"{path}:{error.lineno}:{error.colno} is not valid JSON: {error.msg}",
            "JSON needs straight double quotes, and allows no comments or trailing commas.",
        ) from error
    except (RecursionError, ValueError) as error:
        raise UsageError(f"{path} cannot be read as JSON: {error}", "Simplify it.") from error


def write_atomic(path: str, content: str | bytes | Iterable[bytes], durable: bool = False) -> None:
    """Replace a file in one step, keeping its mode. A link at `path` is replaced, not followed."""
    if isinstance(content, str):
        content = content.encode("utf-8", "backslashreplace")
    folder, name = os.path.split(path)
    os.makedirs(folder or ".", exist_ok=True)
    temporary = os.path.join(folder, f".{name}.{os.urandom(4).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            file.writelines([content] if isinstance(content, bytes) else content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        if os.path.isfile(path):
            os.chmod(temporary, stat.S_IMODE(os.stat(path).st_mode))
        _replace(temporary, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from error
    finally:
        if os.path.lexists(temporary):
            os.unlink(temporary)


def _replace(source: str, target: str) -> None:
    """Windows refuses while any program has the target open, so wait for it to finish reading."""
    deadline = time.monotonic() + _REPLACE_WAIT_SECONDS
    while True:
        try:
            return os.replace(source, target)
        except PermissionError:
            if time.monotonic() >= deadline:
                raise
            time.sleep(0.02)


def expand_wildcards(paths: Iterable[str]) -> list[str]:
    """Do for typed paths what shells on Windows don't. Brackets are names, as in `[id].tsx`."""
    if os.name != "nt":
        return list(paths)
    from glob import glob

    return [
        match
        for path in paths
        for match in sorted(glob(path.replace("[", "[[]"), recursive=True)) or [path]
    ]


def as_git_spells(root: str, path: str) -> str:
    """macOS opens a path in any case or Unicode form. Git knows it only as stored, in NFC."""
    folder, name = os.path.split(path)
    if sys.platform != "darwin" or path == root or not (name and os.path.lexists(path)):
        return path
    if os.path.isdir(path) and os.path.samefile(path, root):
        return root
    from unicodedata import normalize

    stored = [normalize("NFC", entry) for entry in os.listdir(folder)]
    name = normalize("NFC", name)
    if name not in stored:
        name = next((entry for entry in stored if entry.casefold() == name.casefold()), name)
    return os.path.join(as_git_spells(root, folder), name)


def resolve_inside(root: str, path: str) -> str:
    """The real path of `path`, which must lie in `root` and outside Git's own folder."""
    if "\0" in path:
        raise UsageError(f"{path} is not a valid path", "Name a path inside the project.")
    real_root = os.path.realpath(root)
    real = os.path.realpath(os.path.join(root, path))
    if not is_within(real_root, real):
        raise UsageError(f"{path} leads outside the project", "Use a path inside it, not a link.")
    if ".git" in real[len(real_root) :].lower().split(os.sep):
        raise UsageError(f"{path} leads into Git's own folder", "Use a path in the work tree.")
    return real


def is_within(folder: str, path: str) -> bool:
    """Whether one absolute path is, or lies under, another."""
    prefix = os.path.normcase(os.path.join(folder, ""))
    return os.path.normcase(os.path.join(path, "")).startswith(prefix)


def relative_name(root: str, location: str) -> str:
    """A path as reports give it: relative to the root if inside it, with forward slashes."""
    name = location[len(root) :].lstrip(os.sep) if is_within(root, location) else location
    return name.replace(os.sep, "/")


def name_inside(root: str, path: str) -> str:
    """`resolve_inside`, as a name relative to the root. The root itself is ""."""
    return relative_name(os.path.realpath(root), resolve_inside(root, path))
