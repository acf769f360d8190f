"""Design systems for tests, made in this process."""

import re

from uxhooks.design import Brief, recommend
from uxhooks.design.system.recommended import recommended_system
from uxhooks.project.system import MASTER_NAME

UNLIKE_BRIEFS = {
    "bakery": Brief(industry="bakery", tone="warm", forbidden="no gradients, shadows, animation"),
    "console": Brief(industry="developer tools", project_type="dashboard", must_have="dark mode"),
    "hotel": Brief(industry="hotel", must_have="RTL", tone="elegant", forbidden="lorem ipsum"),
    "toys": Brief(industry="toys", project_type="shop", tone="playful, bold", region="Japan"),
}


def system_for(brief):
    return recommended_system(recommend(brief), "sample")


def set_color(sandbox, token, light):
    """Edit one colour in MASTER.md, as a person would."""
    row = re.compile(rf"(?m)^\| {token} \| `#\w+`")
    text, count = row.subn(f"| {token} | {light}", sandbox.read(MASTER_NAME))
    assert count == 1
    sandbox.write(MASTER_NAME, text)
