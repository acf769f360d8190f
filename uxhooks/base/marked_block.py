"""A block of ours inside a user's Markdown, between comments that let us find it again."""

from uxhooks.base.errors import UsageError


def upsert(text: str, name: str, body: str) -> str:
    """Replace the named block, or add it at the end. All other text stays as it is."""
    newline = _newline_of(text)
    start, end = _markers(name)
    # A marker inside the body would end the block early on the next run.
    lines = body.replace("<!-- uxhooks:", "&lt;!-- uxhooks:").strip("\r\n").splitlines()
    block = newline.join([start, *lines, end])
    if span := _find(text, name):
        return text[: span[0]] + block + text[span[1] :]
    if not text:
        return block + newline
    if text.endswith(newline):
        return text + newline + block + newline
    # Ending without a newline, as the file did, lets `remove` restore it to the byte.
    return text + newline * 2 + block


def remove(text: str, name: str) -> str:
    """Undo `upsert`."""
    span = _find(text, name)
    if span is None:
        return text
    newline = _newline_of(text)
    before, after = text[: span[0]], text[span[1] :]
    if not after:
        return before.removesuffix(newline * 2)
    after = after.removeprefix(newline)
    if not before:
        return after.removeprefix(newline)
    if before.endswith(newline * 2) and (not after or after.startswith(newline)):
        before = before.removesuffix(newline)
    return before + after


def contains(text: str, name: str) -> bool:
    return _find(text, name) is not None


def _markers(name: str) -> tuple[str, str]:
    return f"<!-- uxhooks:{name}:start -->", f"<!-- uxhooks:{name}:end -->"


def _newline_of(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def _find(text: str, name: str) -> tuple[int, int] | None:
    start, end = _markers(name)
    if start not in text and end not in text:
        return None
    if text.count(start) != 1 or text.count(end) != 1 or text.index(end) < text.index(start):
        raise UsageError(
            f"the markers {start} and {end} are not a single pair",
            "Restore the pair, or delete the block by hand.",
        )
    return text.index(start), text.index(end) + len(end)
