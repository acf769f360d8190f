"""What other files can see of a script or a component file."""

from __future__ import annotations

import json
import re
from functools import lru_cache
from typing import TYPE_CHECKING, TypedDict

from uxhooks.lint.cache import digest
from uxhooks.lint.graph.exports import Bindings, read_bindings
from uxhooks.lint.parse.languages import FRAMEWORK_LANGUAGES, language_of

if TYPE_CHECKING:
    from uxhooks.lint.parse.js.expressions import Expression

# A large component is judged in its own file. At a use, only what the use can affect is rendered.
MAX_SIZE = 8  # the elements written in a component that is given nothing but data
MAX_SIZE_WITH_PROPS = 32  # and in one that is given words or styles, or spreads its props

Large = dict[str, tuple[int, bool]]  # a component's rounded size, and whether it spreads props


class Summary(TypedDict):
    imports: dict[str, list[str]]  # local name: [module, exported name]
    values: dict[str, Expression]  # by top-level name


class Interface(TypedDict):
    """The part of a file that is enough for an importer that renders none of it."""

    bindings: Bindings
    large: Large
    id: str  # of those two, less the imports that the file keeps to itself
    outline_id: str  # of the summary too. Comments, layout, handlers and effects are no part of it


@lru_cache(maxsize=2)  # the summary is often wanted just after the interface
def summarise(path: str, text: str) -> Summary | None:
    """None for a file that is nested too deeply to read."""
    from uxhooks.lint.parse.js.summary import Summariser
    from uxhooks.lint.parse.js.syntax import script_of

    script = script_of(path, text)
    summariser = Summariser(script)
    try:
        if language_of(path) in FRAMEWORK_LANGUAGES:
            from uxhooks.lint.parse.markup.summary import summarise_component

            values = summarise_component(summariser, script)
        else:
            summariser.used.update(summariser.top_level)
            values = summariser.needed(summariser.top_level, (0, len(text)))
    except RecursionError:
        return None
    imports = {name: list(source) for name, source in script.imports().items()}
    return {"imports": imports, "values": values}


def read_interface(path: str, text: str) -> Interface:
    summary = summarise(path, text)
    bindings, large = read_bindings(path, text), {}
    for name, value in summary["values"].items() if summary else ():
        size, spreads = (*value[3:], 0, 0)[:2] if value[0] == "function" else (0, 0)
        if size > MAX_SIZE:
            large[name] = (MAX_SIZE_WITH_PROPS + (size > MAX_SIZE_WITH_PROPS), spreads > 0)
    passed_on = {
        *bindings["exports"].values(),
        *(n.partition(".")[0] for n in bindings["aliases"].values()),
    }
    imports = {name: source for name, source in bindings["imports"].items() if name in passed_on}
    # JSON escapes a NUL in a string, so only the offsets follow one.
    outline = re.sub(r"\0\d+", "", json.dumps(summary, separators=("\0", ":")))
    return Interface(
        bindings=bindings,
        large=large,
        id=digest({**bindings, "imports": imports}, large),
        outline_id=digest(bindings, outline),
    )
