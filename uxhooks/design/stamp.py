"""A checksum inside each file that we write, which tells in any clone whether it was edited."""

import re
from hashlib import sha256

PLACEHOLDER = "uxhooks-0000000000000000"

_STAMP = re.compile(r"uxhooks-[0-9a-f]{16}")


def stamped(text: str) -> str:
    """`text` with its placeholder filled in."""
    return text.replace(PLACEHOLDER, checksum(text), 1)


def stamp_in(text: str) -> str | None:
    found = _STAMP.search(text)
    return found[0] if found else None


def is_untouched(text: str) -> bool:
    return stamp_in(text) == checksum(text)


def checksum(text: str) -> str:
    """Line ends, spacing, kinds of quotes and the width of table rules are a formatter's doing."""
    essence = re.sub("-+", "-", re.sub(r"""[\s'"]+""", "", _STAMP.sub("", text)))
    return "uxhooks-" + sha256(essence.encode(errors="replace")).hexdigest()[:16]
