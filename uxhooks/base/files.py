"""Reads files as people really save them, and writes without losing or escaping anything."""

from __future__ import annotations

import codecs
import json
import os
import stat

from uxhooks.base.errors import UsageError, from_os_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

MAX_DOCUMENT_BYTES = 16 * 1024 * 1024

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


class Decoded:
    """A file's text, and how to write changed text back in the same form."""

    __slots__ = ("bom", "encoding", "text")

    def __init__(self, text: str, encoding: str, bom: bytes = b"") -> None:
        self.text = text
        self.encoding = encoding
        self.bom = bom

    def encode(self, text: str) -> bytes:
        return self.bom + text.encode(self.encoding)


def decode(data: bytes) -> Decoded:
    """Decode UTF-8, UTF-16, UTF-32 or Windows-1252. Raise ValueError for anything else."""
    for bom, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(bom):
            return _decode_first(data[len(bom) :], [encoding], bom)
    if b"\0" in data[:1024]:
        return _decode_first(data, _unmarked_utf16(data[:1024]))
    return _decode_first(data, ["utf-8", "cp1252"])


def _decode_first(data: bytes, encodings: list[str], bom: bytes = b"") -> Decoded:
    for encoding in encodings:
        try:
            return Decoded(data.decode(encoding), encoding, bom)
        except UnicodeDecodeError:
            continue
    raise ValueError("not text in UTF-8, UTF-16 or Windows-1252")


def _unmarked_utf16(head: bytes) -> list[str]:
    """Source code is mostly ASCII, so in UTF-16 nearly every second byte is zero."""
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) < len(head) / 4 or min(even, odd) > len(head) / 40:
        return []
    return ["utf-16-be" if even > odd else "utf-16-le"]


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
        raise UsageError(f"{path} is {error}", "Save it as UTF-8.") from error


def read_text(path: str) -> str:
    """Read a user's document, with every kind of line end as LF."""
    return read_decoded(path).text.replace("\r\n", "\n").replace("\r", "\n")


def read_json(path: str) -> Any:
    try:
        return json.loads(read_text(path))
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
    draft = os.path.join(folder, f".{name}.{os.urandom(4).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            file.writelines([content] if isinstance(content, bytes) else content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        if os.path.isfile(path):
            os.chmod(draft, stat.S_IMODE(os.stat(path).st_mode))
        os.replace(draft, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from error
    finally:
        if os.path.lexists(draft):
            os.unlink(draft)


def resolve_inside(root: str, path: str) -> str:
    """The real place of `path`, which must lie in `root` and outside Git's own folder."""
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
