"""What this machine must have for an assistant to start uxhooks."""

import shutil
from collections.abc import Iterator
from importlib.util import find_spec

from uxhooks.base.errors import UsageError

NO_SDK = UsageError(
    "the MCP server needs version 2 of the MCP SDK",
    "Install uxhooks with its extra, as `uxhooks[mcp]`, or run `pip install 'mcp>=2.4,<3'`.",
)


def unmet_needs() -> Iterator[UsageError]:
    if not shutil.which("uxhooks-hook"):
        yield UsageError("assistants look for uxhooks on PATH", "Add its folder to PATH.")
    if not find_spec("mcp"):
        yield NO_SDK
