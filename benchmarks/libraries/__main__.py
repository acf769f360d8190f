"""Render each library's test cases with the real package, and compare Chromium's names with lint's.

Usage: make check-libraries, or python -m benchmarks.libraries [LIBRARY...]
"""

from __future__ import annotations

import json
import shutil
import sys
from pathlib import Path

from playwright.sync_api import Browser, CDPSession, sync_playwright

from benchmarks.libraries.pages import HERE, build_folder, launch, open_page
from tests.support.library_cases import RULE_BY_ROLE, Case, cases, libraries

PAGE = '<!doctype html><div id="app"></div><script type="module" src="./main.js"></script>'
# Each defines mount(Case, target), which returns the function that removes the case again.
MOUNT = {
    ".jsx": """
import { createElement, Fragment } from "react";
import { createRoot } from "react-dom/client";
const mount = (Case, target) => {
  const root = createRoot(target);
  root.render(wrap(createElement(Case)));
  return () => root.unmount();
};""",
    ".vue": """
import { createApp } from "vue";
const mount = (Case, target) => {
  const app = wrap(createApp(Case));
  app.mount(target);
  return () => app.unmount();
};""",
    ".svelte": """
import * as svelte from "svelte";
const mount = (Case, target) => {
  const app = svelte.mount(Case, { target });
  return () => svelte.unmount(app);
};""",
}
SET_UP = {
    "mantine": """
import { MantineProvider } from "@mantine/core";
import "@mantine/core/styles.css";
const wrap = (child) => createElement(MantineProvider, { env: "test" }, child);""",
    "chakra": """
import { ChakraProvider, defaultSystem } from "@chakra-ui/react";
const wrap = (child) => createElement(ChakraProvider, { value: defaultSystem }, child);""",
    "chakra-2": """
import { ChakraProvider } from "@chakra-ui/react";
const wrap = (child) => createElement(ChakraProvider, null, child);""",
    "vuetify": """
import { createVuetify } from "vuetify";
import * as components from "vuetify/components";
import "vuetify/styles";
const wrap = (app) => app.use(createVuetify({ components }));""",
    "nuxt-ui": """
import ui from "@nuxt/ui/vue-plugin";
import { createMemoryHistory, createRouter } from "vue-router";
const wrap = (app) => app.use(createRouter({ routes: [], history: createMemoryHistory() })).use(ui);
""",
}
SHOW = """
let remove;
window.show = async (index) => {
  remove?.();
  await new Promise((done) => setTimeout(done, 30));
  remove = mount(cases[index], document.getElementById("app"));
  await new Promise((done) => setTimeout(done, 150));
  for (const animation of document.getAnimations()) animation.cancel();
};"""


def build(library: str, examples: list[Case]) -> Path:
    folder = HERE / "build" / library
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    suffix = Path(examples[0].file).suffix
    names = [f"Case{index}" for index in range(len(examples))]
    files = {name + suffix: case.source for name, case in zip(names, examples, strict=True)}
    main = [
        *(f'import {name} from "./{name}{suffix}";' for name in names),
        f"const cases = [{', '.join(names)}];",
        MOUNT[suffix],
        SET_UP.get(library, "const wrap = (same) => same;"),
        SHOW,
    ]
    files |= {**examples[0].other_files, "index.html": PAGE, "main.js": "\n".join(main)}
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return build_folder(folder)


def controls(devtools: CDPSession) -> list[tuple[str, str]]:
    """The role and name of each thing on the page that needs a name."""
    found = []
    for node in devtools.send("Accessibility.getFullAXTree")["nodes"]:
        role = node.get("role", {}).get("value")
        if role == "image":
            # Chromium calls any <svg> an image. Only an <img> or a role="img" needs a name.
            target = {"backendNodeId": node["backendDOMNodeId"]}
            element = devtools.send("DOM.describeNode", target)["node"]
            role = "img" if element["localName"] != "svg" else role
        if role in RULE_BY_ROLE and not node["ignored"]:
            found.append((role, node.get("name", {}).get("value", "").strip("\u200b\xa0 \n")))
    if any(role == "combobox" and name for role, name in found):
        # Vuetify wraps each combobox in a second one, which nothing that a caller writes can name.
        return [each for each in found if each != ("combobox", "")]
    return found


def render(browser: Browser, library: str, examples: list[Case]) -> list[list[tuple[str, str]]]:
    page = open_page(browser, build(library, examples))
    devtools = page.context.new_cdp_session(page)
    rendered = []
    for index in range(len(examples)):
        page.evaluate("index => show(index)", index)
        rendered.append(controls(devtools))
    page.close()
    return rendered


def agrees(case: Case, rendered: list[tuple[str, str]]) -> bool:
    """A case has at most one fault. One that renders no control proves nothing, and so fails."""
    faults = [RULE_BY_ROLE[role] for role, name in rendered if not name][:1]
    verdict = case.lint()
    if rendered and faults == verdict == case.expected:
        return True
    print(f"  {case.markup}\n    Chromium: {rendered}; lint: {verdict}; case: {case.expected}")
    return False


def main(chosen: list[str]) -> int:
    versions = json.loads((HERE / "package.json").read_text("utf-8"))["devDependencies"]
    wrong = 0
    with sync_playwright() as playwright:
        browser = launch(playwright)
        print(f"Chromium {browser.version};", ", ".join(map(" ".join, versions.items())))
        for library in chosen:
            examples = cases(library)
            right = sum(map(agrees, examples, render(browser, library, examples)))
            print(f"{library}: {right} of {len(examples)} cases agree")
            wrong += len(examples) - right
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or libraries()))
