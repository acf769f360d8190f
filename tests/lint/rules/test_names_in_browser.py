"""On generated pages, the name rules report exactly the controls that Chromium leaves nameless."""

import random
import re

import pytest

from tests.support.lint import findings

RULES = {"button-name", "link-name", "field-name", "heading-name", "dialog-name", "progress-name"}
PAGE = """<!doctype html><html lang="en"><head><title>Names</title></head><body>
<p id="words">Oban</p><p id="blank"></p><p id="spaces"> </p><p id="unseen" hidden>Oban</p>
<p id="nested"><span></span></p><p id="styled" class="note"></p>
<p id="labelled" aria-label="Oban"></p><p id="pictured"><img src="data:," alt="Oban"></p>
<svg width="0" height="0"><symbol id="plain"><path d="M0 0h8"/></symbol></svg>
{}
</body></html>"""
CONTROLS = [
    "<button @>#</button>",
    '<a href="/" @>#</a>',
    "<h2 @>#</h2>",
    '<div role="button" tabindex="0" @>#</div>',
    '<button role="switch" aria-checked="false" @>#</button>',
    '<button role="combobox" aria-expanded="false" @>#</button>',
    '<button role="tab" @>#</button>',
    '<span role="checkbox" aria-checked="false" tabindex="0" @>#</span>',
    '<span role="slider" aria-valuenow="1" tabindex="0" @>#</span>',
    '<div role="progressbar" @>#</div>',
    '<div role="dialog" @><p>Sure?</p>#</div>',
    "<input @>",
    '<input placeholder="Oban" @>',
    '<input type="checkbox" @>',
    '<input type="range" @>',
    '<input type="submit" @>',
    '<input type="button" @>',
    '<input type="button" value="Oban" @>',
    "<select @><option>Oban</option></select>",
    "<textarea @>Oban</textarea>",
]
TARGETS = ["words", "blank", "spaces", "unseen", "nested", "styled", "labelled", "pictured", "none"]
ATTRIBUTES = [
    *[""] * 16,
    # Not "Oban": Chromium ignores a title that repeats the element's text.
    *(f'{name}="{value}"' for name in ("aria-label", "title") for value in ("Mull", "", " ")),
    *(f'aria-labelledby="{target}"' for target in [*TARGETS, "blank words", ""]),
]
LEAVES = [
    *["", " ", "Oban", "<br>", "<i></i>", '<svg><path d="M0 0h8"/></svg>'],
    *['<img src="data:," alt="">', '<img src="data:," alt="Oban">'],
    *["<svg><title>Oban</title></svg>", "<svg><title></title></svg>"],
    # Chromium's versions disagree on whether a symbol's title names its use, so this has none.
    *['<svg><use href="#plain"/></svg>', '<svg role="img" aria-label="Oban"></svg>'],
]
WRAPPERS = [
    *["<span>#</span>", "<b>#</b>", '<span aria-label="Oban">#</span>'],
    *['<span aria-hidden="true">#</span>', "<span hidden>#</span>", "<span popover>#</span>"],
    *['<span style="display: none">#</span>', '<span style="visibility: hidden">#</span>'],
    *['<span role="presentation">#</span>', '<span aria-labelledby="words">#</span>'],
]
LABELS = [
    *["@"] * 6,
    *["<label>#@</label>", '<label for="ID">#</label>@', '<label for="other">#@</label>'],
    *['<label>#<input type="checkbox" aria-label="First">@</label>', "<label>#</label>@"],
]


def content(rng, depth=0):
    if depth < 2 and rng.random() < 0.5:
        return rng.choice(WRAPPERS).replace("#", content(rng, depth + 1))
    return rng.choice(LEAVES) + (content(rng, 2) if rng.random() < 0.2 else "")


def control(rng, name):
    markup = rng.choice(CONTROLS).replace("@", f'id="{name}" {rng.choice(ATTRIBUTES)}')
    label = rng.choice(LABELS).replace("ID", name).replace("#", content(rng))
    return f"<div>{label.replace('@', markup.replace('#', content(rng)))}</div>"


def nameless_in_chromium(browser, html):
    page = browser.new_page()
    page.set_content(html)
    devtools = page.context.new_cdp_session(page)
    ids, pending = {}, [devtools.send("DOM.getDocument", {"depth": -1})["root"]]
    while pending:
        node = pending.pop()
        pending += node.get("children", [])
        if "id" in (attributes := node.get("attributes", []))[::2]:
            ids[node["backendNodeId"]] = attributes[attributes.index("id") + 1]
    nodes = devtools.send("Accessibility.getFullAXTree")["nodes"]
    page.close()
    return {
        ids.get(node.get("backendDOMNodeId"))
        for node in nodes
        if not node["ignored"] and not has_name(node.get("name", {}))
    }


def has_name(name):
    """Chromium stops at an empty label. The standard goes on, so later sources count too."""
    values = [name, *(source.get("value", {}) for source in name.get("sources", []))]
    return any(value.get("value", "").strip() for value in values)


@pytest.mark.parametrize("seed", range(3))
def test_lint_and_chromium_agree_on_what_has_no_name(browser, seed):
    rng = random.Random(seed)
    controls = {f"c{number}": control(rng, f"c{number}") for number in range(400)}
    html = PAGE.format("\n".join(controls.values()))

    expected = nameless_in_chromium(browser, html) & controls.keys()
    reported = {
        re.search(r'id="(\w+)"', found.text)[1]
        for found in findings(html)
        if found.rule_id in RULES
    }

    assert 100 < len(expected) < 300
    wrong = [f"false alarm: {controls[name]}" for name in sorted(reported - expected)]
    wrong += [f"missed: {controls[name]}" for name in sorted(expected - reported)]
    assert not wrong, "\n".join(wrong)
