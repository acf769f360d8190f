"""Library components are judged as Chromium judged the real ones (see benchmarks/libraries)."""

import json

import pytest

from tests.support.library_cases import cases, libraries
from tests.support.marks import assert_findings


@pytest.mark.parametrize("library", libraries())
def test_names_are_judged_as_in_the_real_package(library):
    verdicts = [(case, case.lint()) for case in cases(library)]
    assert [(case.markup, found) for case, found in verdicts if found != case.expected] == []


@pytest.mark.parametrize(
    ("imports", "markup"),
    [
        ('import Tick from "@mui/material/Checkbox"', "«<Tick />»"),
        ('import * as Mui from "@mui/material"', "«<Mui.Checkbox />»"),
        ('import Crew from "antd/es/input-number"', "«<Crew />»"),
        ('import * as Switch from "@radix-ui/react-switch"', "«<Switch.Root />»"),
        ('import { Switch } from "@radix-ui/react-switch"', "«<Switch />»"),
        ('import { RadioGroupItem } from "@radix-ui/react-radio-group"', "«<RadioGroupItem />»"),
        ('import { Switch } from "@base-ui/react/switch"', "«<Switch.Root />»"),
        ('import { Checkbox } from "another-kit"', "<Checkbox />"),
        ('import { Rating } from "@mui/material"', "<Rating />"),
        ('import { Checkbox } from "@mui/material"', "<Checkbox {...props} />"),
        ('import { Checkbox } from "@mui/material"', '«<Checkbox {...register("a")} />»'),
        (
            'import { Checkbox } from "@mui/material"',
            '<Checkbox inputProps={{ "aria-label": "Agree" }} />',
        ),
    ],
)
def test_each_way_to_import_a_component(imports, markup):
    source = f"{imports};\nexport const View = (props) => <form>{markup}</form>;"
    assert_findings("field-name", source, "View.tsx")


@pytest.mark.parametrize(
    ("dependency", "markup"),
    [
        ("vuetify", '«<v-btn icon="mdi-anchor" />»'),
        ("vuetify", '«<IconBtn icon="mdi-anchor" />»'),
        ("vuetify", '<UButton icon="i-lucide-anchor" />'),
        ("vue", '<v-btn icon="mdi-anchor" />'),
    ],
)
def test_a_tag_without_an_import_needs_the_dependency(dependency, markup):
    files = {
        "package.json": json.dumps({"dependencies": {dependency: "*"}}),
        "src/plugins/vuetify.ts": "export default createVuetify({ aliases: { IconBtn: VBtn } })",
    }
    assert_findings("button-name", f"<template><nav>{markup}</nav></template>", "A.vue", files)
