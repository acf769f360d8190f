"""Sass and Less variables, across files and where they may have another value."""

import pytest

FAINT = ".note { «color: $ink»; background: #fff }"
UNKNOWN = ".note { color: $ink; background: #fff }"
PALE, DEFAULT = "$ink: #aaa;\n", "$ink: #aaa !default;\n"


def less(source):
    return source.replace("$", "@")


SHEETS = {
    "a Less import": {"a.less": less(PALE), "b.less": less(f'@import "a";\n{FAINT}')},
    "a Less import with options": {
        "a.less": less(PALE),
        "b.less": less(f'@import (reference, optional) "./a.less";\n{FAINT}'),
    },
    "an indented module": {
        "_a.sass": "$ink: #aaa\n",
        "b.sass": '@use "a"\n.note\n  «color: a.$ink»\n  background: #fff\n',
    },
    "a default": {"_a.scss": DEFAULT + FAINT, "b.scss": '@use "a";'},
    "a default that an importer sets": {
        "_a.scss": DEFAULT + UNKNOWN,
        "b.scss": '$ink: #222;\n@import "a";',
    },
    "a default that a user configures": {
        "_a.scss": DEFAULT + UNKNOWN,
        "b.scss": '@use "a" with ($ink: #222);',
    },
    "a configured module": {
        "_a.scss": DEFAULT,
        "b.scss": f'@use "a" as * with ($ink: #222);\n{UNKNOWN}',
    },
    "a mixin's parameter": {"a.scss": f"{PALE}@mixin note($gap, $ink) {{ {UNKNOWN} }}"},
    "a mixin without that parameter": {"a.scss": f"{PALE}@mixin note($gap: $ink) {{ {FAINT} }}"},
    "a Less mixin's parameter": {"a.less": less(f"{PALE}.notes($gap; $ink) {{ {UNKNOWN} }}")},
    "a loop's variable": {"a.scss": f"{PALE}@each $name, $ink in $inks {{ {UNKNOWN} }}"},
}


@pytest.mark.parametrize("files", SHEETS.values(), ids=SHEETS)
def test_a_variable_is_judged_only_when_its_value_is_certain(check, files):
    check(files)
