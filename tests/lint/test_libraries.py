"""Library components are judged as Chromium judged the real ones (see benchmarks/libraries)."""

import json

import pytest

from tests.support.library_cases import cases, libraries
from tests.support.lint import findings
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


@pytest.mark.parametrize(
    ("version", "markup"),
    [
        ("3.7.5", "«<v-list>»"),
        ("~3.9", "«<v-list>»"),
        ("3.7.5", '<v-list aria-label="Ports">'),
        ("3.7.5", '<v-list role="list">'),
        ("^3.7.5", "<v-list>"),
        ("3.10.0", "<v-list>"),
        ("4.0.0", "<v-list>"),
    ],
)
def test_a_vuetify_list_is_a_listbox_only_in_the_releases_that_make_it_one(version, markup):
    files = {"package.json": json.dumps({"dependencies": {"vuetify": version}})}
    source = f"<template><nav>{markup}<v-list-item>Oban</v-list-item></v-list></nav></template>"
    assert_findings("field-name", source, "A.vue", files)


def test_a_progress_bar_in_a_listbox_still_needs_a_name():
    source = '<div role="listbox" aria-label="Ports">«<div role="progressbar">»</div></div>'
    assert_findings("progress-name", source, "a.html")


ICONS = """import { Anchor, Ship } from "lucide-react";
import Logo from "./Logo";
const icons = { port: Anchor, boat: Ship MORE };"""
IN_REACT = """export function View({ kind }) {
  const Shape = icons[kind];
  return <nav><button><Shape /></button></nav>;
}"""
IN_SVELTE = '<nav><a href="/"><svelte:component this={icons[kind]} /></a></nav>'
IN_VUE = '<template><nav><button><component :is="icons[kind]" /></button></nav></template>'


@pytest.mark.parametrize("more", ["", ", home: Logo", ", ...others"])
@pytest.mark.parametrize(
    ("path", "source", "rule"),
    [
        ("A.jsx", ICONS + IN_REACT, "button-name"),
        ("A.svelte", f"<script>{ICONS}</script>{IN_SVELTE}", "link-name"),
        ("A.vue", f"<script setup>{ICONS}</script>{IN_VUE}", "button-name"),
    ],
)
def test_a_table_of_nothing_but_icons_names_nothing(path, source, rule, more):
    found = findings(source.replace("MORE", more), path, rule)
    assert [each.severity for each in found] == ([] if more else ["high"])


@pytest.mark.parametrize(
    ("markup", "severities"),
    [
        ('<button><Icon size={16} className="dim" /></button>', ["medium"]),
        ("<button><item.icon /></button>", ["medium"]),
        ('<button aria-label="Moor"><Icon /></button>', []),
        ("<button><Icon />Moor</button>", []),
        ("<button><Icon caption={item.name} /></button>", []),
        ("<button><Icon {...item} /></button>", []),
        ("<button><item.content /></button>", []),
    ],
)
def test_an_icon_that_is_chosen_at_run_time_does_not_block(markup, severities):
    source = f"export const View = ({{ icon: Icon, item }}) => <nav>{markup}</nav>;"
    assert [each.severity for each in findings(source, "A.jsx", "button-name")] == severities


def test_a_finding_names_the_component_as_it_is_written():
    source = 'import { TextField } from "@mui/material";\n<form><TextField /></form>'
    (found,) = findings(source, "View.tsx", "field-name")
    assert found.message == "<TextField> has no label tied to it"


SHADCN = {
    "ui/button.tsx": """
        import { Slot } from "@radix-ui/react-slot";
        export function Button({ asChild = false, size, ...props }) {
          const Comp = asChild ? Slot : "button";
          return <Comp {...props} />;
        }""",
    "ui/input.tsx": "export const Input = (props) => <input {...props} />;",
    "ui/switch.tsx": """
        import * as Primitive from "@radix-ui/react-switch";
        export const Switch = (props) => (
          <Primitive.Root {...props}><Primitive.Thumb /></Primitive.Root>
        );""",
    "ui/dialog.tsx": """
        import { Dialog as Primitive } from "radix-ui";
        export const DialogTrigger = Primitive.Trigger;
        export const DialogTitle = (props) => <Primitive.Title {...props} />;
        export const DialogContent = ({ children, ...props }) => (
          <Primitive.Portal>
            <Primitive.Content {...props}>{children}<Primitive.Close>Close</Primitive.Close>
            </Primitive.Content>
          </Primitive.Portal>
        );""",
    "ui/form.tsx": """
        import { Slot } from "@radix-ui/react-slot";
        import { Controller } from "react-hook-form";
        export const FormField = (props) => <Controller {...props} />;
        export const FormItem = (props) => <div {...props} />;
        export function FormLabel(props) {
          const { formItemId } = useFormField();
          return <label htmlFor={formItemId} {...props} />;
        }
        export function FormControl(props) {
          const { formItemId } = useFormField();
          return <Slot id={formItemId} {...props} />;
        }""",
    "Volume.tsx": """
        export const Volume = () => <div><span>Volume</span><input type="range" /></div>;""",
}
SHADCN_IMPORTS = """
import { Button } from "./ui/button";
import { DialogContent, DialogTitle, DialogTrigger } from "./ui/dialog";
import { FormControl, FormField, FormItem, FormLabel } from "./ui/form";
import { Input } from "./ui/input";
import { Switch } from "./ui/switch";
import { Volume } from "./Volume";
"""
FORM_FIELD = "<form><FormField render={{({{ field }}) => <FormItem>{}</FormItem>}} /></form>"


@pytest.mark.parametrize(
    ("rule", "markup"),
    [
        ("dialog-name", "«<DialogContent>»<h2>Edit</h2><p>{port}</p></DialogContent>"),
        (
            "dialog-name",
            "<DialogContent><div><DialogTitle>Edit</DialogTitle></div></DialogContent>",
        ),
        ("dialog-name", "<DialogContent>{header}<p>Edit</p></DialogContent>"),
        ("dialog-name", "<DialogContent><Header /></DialogContent>"),
        ("button-name", '<DialogContent>«<Button size="icon">»<svg /></Button></DialogContent>'),
        ("field-name", "<DialogContent>«<Input />»«<Switch />»</DialogContent>"),
        ("field-name", '<form><label htmlFor="a">Alerts</label><Switch id="a" /></form>'),
        ("field-name", "<main><Volume /></main>"),  # reported once, in its own file
        (
            "field-name",
            FORM_FIELD.format(
                "<FormLabel>Port</FormLabel><FormControl><Input {...field} /></FormControl>"
            ),
        ),
        ("field-name", FORM_FIELD.format("<FormControl>«<Input {...field} />»</FormControl>")),
        (
            "field-name",
            FORM_FIELD.format(
                "<FormLabel>Port</FormLabel><FormControl><div>«<Input />»</div></FormControl>"
            ),
        ),
        (
            "role-required-state",
            '<DialogTrigger asChild><Button role="combobox">Port</Button></DialogTrigger>',
        ),
    ],
)
def test_shadcn_components_need_no_configuration(rule, markup):
    source = f"{SHADCN_IMPORTS}export const View = ({{ header, port }}) => {markup};"
    assert_findings(rule, source, "View.tsx", SHADCN)


@pytest.mark.parametrize(
    ("imported", "markup"),
    [
        ('Star from "./star.svg?react"', "«<button>»<Star /></button>"),
        ('{ ReactComponent as Star } from "./star.svg"', "«<button>»<Star /></button>"),
        ('Star from "./star.svg"', '<button><Star aria-label="Star" /></button>'),
        ('Star from "./titled.svg"', "<button><Star /></button>"),
        ('Star from "./missing.svg"', "<button><Star /></button>"),
        ('star from "./star.svg"', "<button>«<img src={star} />»</button>"),
    ],
)
def test_an_svg_file_as_a_component(imported, markup):
    files = {"star.svg": "<svg><path/></svg>", "titled.svg": "<svg><title>Star</title></svg>"}
    rule = "image-name" if "<img" in markup else "button-name"
    assert_findings(rule, f"import {imported};\nconst A = () => {markup};", "A.tsx", files)


@pytest.mark.parametrize(
    "markup",
    [
        '<v-btn color="primary" />',
        '«<v-btn prepend-icon="mdi-anchor" />»',
        '«<v-btn :icon="picked" />»',
        "«<v-app-bar-nav-icon />»",
    ],
)
def test_a_vuetify_button_with_nothing_to_show_may_get_its_text_from_defaults(markup):
    files = {"package.json": json.dumps({"dependencies": {"vuetify": "^3.7"}})}
    assert_findings("button-name", f"<template><nav>{markup}</nav></template>", "A.vue", files)


@pytest.mark.parametrize(
    ("version", "markup"), [("^2.6", '<v-img src="a.png" />'), ("^3.7", '«<v-img src="a.png" />»')]
)
def test_a_vuetify_image_is_an_img_from_version_3(version, markup):
    files = {"package.json": json.dumps({"dependencies": {"vuetify": version}})}
    assert_findings("image-name", f"<template><p>{markup}</p></template>", "A.vue", files)
