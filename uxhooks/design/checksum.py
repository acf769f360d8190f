"""The checksum inside each generated file, which shows in any clone whether it was edited."""

import re
from hashlib import sha256

PLACEHOLDER = "uxhooks-0000000000000000"

_CHECKSUM = re.compile(r"uxhooks-[0-9a-f]{16}")


def insert(text: str) -> str:
    return text.replace(PLACEHOLDER, compute(text), 1)


def stored_in(text: str) -> str | None:
    return found[0] if (found := _CHECKSUM.search(text)) else None


def matches(text: str) -> bool:
    return stored_in(text) == compute(text)


def compute(text: str) -> str:
    """Ignores what a formatter changes: whitespace, quotes and the width of table rules."""
    content = re.sub("-+", "-", re.sub(r"""[\s'"]+""", "", _CHECKSUM.sub("", text)))
    return "uxhooks-" + sha256(content.encode(errors="replace")).hexdigest()[:16]
