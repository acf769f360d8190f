"""The manifest: what an assistant needs to build with the system, in one JSON file."""

import json
from collections.abc import Mapping, Sequence

from uxhooks.catalog import Entry
from uxhooks.design.export.css import NOTICE, color_variables, scale_variables
from uxhooks.design.system.roles import USES
from uxhooks.project.tokens import DesignSystem, to_json


def manifest(system: DesignSystem, files: Mapping[str, str], stacks: Sequence[Entry]) -> str:
    content = {
        "notice": NOTICE,
        "format": 1,
        "files": dict(files),
        "variables": color_variables(system, "light") | scale_variables(system),
        "dark_variables": color_variables(system, "dark"),
        "color_uses": {f"--color-{name}": use for name, use in USES.items()},
        "conventions": [convention for stack in stacks for convention in stack["conventions"]],
        "system": to_json(system),
    }
    return json.dumps(content, indent=2, ensure_ascii=False) + "\n"
