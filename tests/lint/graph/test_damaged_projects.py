"""Damaged configs, imports and components leave things unknown, and never crash a run."""

# ruff: noqa: E501

import random

import pytest

from tests.support.damage import ROUNDS, damaged
from uxhooks.lint import lint

PROJECT = {
    "package.json": """{"name": "app", "workspaces": ["packages/*"],
        "imports": {"#lib/*": {"default": "./src/lib/*.ts"}}, "dependencies": {"tailwindcss": "^3"}}""",
    "tsconfig.base.json": '{"compilerOptions": {"baseUrl": ".", "paths": {"@/*": ["src/*"]}}}',
    "tsconfig.json": '{"extends": ["./tsconfig.base.json"], "references": [{"path": "packages/kit"}]}',
    "components.json": '{"aliases": {"ui": "@/ui"}, "tailwind": {"css": "src/app.css"}}',
    "vite.config.ts": 'export default { resolve: { alias: { "~": path.resolve("./src") } } }',
    "tailwind.config.js": 'module.exports = { darkMode: "class", theme: { extend: { colors: { ink: "var(--ink)" } } } }',
    "packages/kit/package.json": '{"name": "@app/kit", "exports": {".": {"import": "./dist/index.js"}}}',
    "packages/kit/src/index.ts": 'export * from "./Button"; export * as Kit from "./Button";',
    "packages/kit/src/Button.tsx": """const look = cva("px-2", { variants: { tone: { pale: "text-ink" } } });
        export const Button = forwardRef(({ as: Tag = "button", tone, ...rest }, ref) =>
            <Tag ref={ref} className={cn(look({ tone }))} {...rest} />);""",
    "src/lib/copy.ts": 'export const COPY = { title: "Opening hours" };',
    "src/tokens.css": "@layer base { :root { --ink: #ddd } .dark { --ink: #222 } }",
    "src/app.css": '@import "./tokens.css" layer(base); body { background: #fff }',
    "src/Field.vue": '<script setup>defineProps(["tone"])</script><template><select></select></template>',
    "src/Form.vue": '<script setup>import Field from "~/Field.vue"</script><template><form><Field /></form></template>',
    "src/main.tsx": """import "@/app.css"; import { Button, Kit } from "@app/kit";
        import { COPY } from "#lib/copy";
        export const Page = () => <main className="bg-white"><Kit.Button><svg /></Kit.Button>
            <Button tone="pale">{COPY.title}</Button></main>;""",
}
WRONG_TYPES = ("null", "7", "[]", "{}", '[["a"]]', '"../../.."', '"*/*"', '"."')


def with_a_wrong_type(text, chance):
    """Damage to the syntax alone would seldom get past the JSON parser."""
    quotes = [at for at, character in enumerate(text) if character == '"']
    start, end = chance.choice(list(zip(quotes[::2], quotes[1::2], strict=True)))
    return text[:start] + chance.choice(WRONG_TYPES) + text[end + 1 :]


@pytest.fixture
def project(repo):
    repo.stage(PROJECT)
    return repo


def test_the_whole_project_is_followed(project):
    assert {each.rule_id for each in lint(".").findings} >= {
        "button-name",
        "field-name",
        "text-contrast",
    }


@pytest.mark.parametrize("name", PROJECT)
def test_damage_to_one_file_crashes_nothing(project, name):
    chance = random.Random(name)
    for _ in range(ROUNDS // 10):
        damage = chance.choice([damaged, with_a_wrong_type]) if name.endswith(".json") else damaged
        text = damage(PROJECT[name], chance).replace("\0", "")
        project.write(name, text)
        assert lint(".").skipped == [], text
