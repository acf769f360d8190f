"""Reads the scripts and instructions in hooks/."""

import re

from uxhooks.base.files import read_text
from uxhooks.base.resources import resource_path


def template(*parts: str, **values: str) -> str:
    """A file from hooks/, with each `@name@` filled in."""
    text = read_text(resource_path("hooks", *parts))
    return re.sub(r"@(\w+)@", lambda match: values[match[1]], text)
