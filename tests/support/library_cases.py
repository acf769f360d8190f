"""Uses of component libraries, which the tests lint and benchmarks/libraries also renders.

tests/lint/libraries/NAME.toml gives the `file` to write, a `template` with CASE in it, and `cases`:
under `named`, those where everything has a name; under a rule's id, those with one such fault.
"""

import tomllib
from pathlib import Path
from typing import NamedTuple

from tests.support.lint import findings

FOLDER = Path(__file__).parents[1] / "lint" / "libraries"
RULE_BY_ROLE = {
    **dict.fromkeys(["button", "menuitem", "tab"], "button-name"),
    **dict.fromkeys(["checkbox", "radio", "switch", "combobox", "listbox"], "field-name"),
    **dict.fromkeys(["menuitemcheckbox", "menuitemradio"], "field-name"),
    **dict.fromkeys(["searchbox", "slider", "spinbutton", "textbox"], "field-name"),
    **dict.fromkeys(["dialog", "alertdialog"], "dialog-name"),
    **dict.fromkeys(["progressbar", "meter"], "progress-name"),
    "heading": "heading-name",
    "link": "link-name",
    "img": "image-name",
}


class Case(NamedTuple):
    library: str
    markup: str
    file: str
    source: str
    other_files: dict[str, str]
    expected: list[str]

    def lint(self) -> list[str]:
        """The name rules that report it."""
        found = findings(self.source, self.file, files=self.other_files)
        return sorted(each.rule_id for each in found if each.rule_id in RULE_BY_ROLE.values())


def libraries() -> list[str]:
    return sorted(file.stem for file in FOLDER.glob("*.toml"))


def cases(library: str) -> list[Case]:
    table = tomllib.loads((FOLDER / f"{library}.toml").read_text("utf-8"))
    return [
        Case(
            library,
            markup,
            table["file"],
            table["template"].replace("CASE", markup),
            table.get("with", {}),
            [] if outcome == "named" else [outcome],
        )
        for outcome, written in table["cases"].items()
        for markup in written
    ]
