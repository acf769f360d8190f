"""Class merging agrees with the tailwind-merge package."""

import itertools
import json
import shutil
import subprocess

import pytest

from tests.support.sandbox import CHECKOUT
from uxhooks.lint.compose.tailwind_merge import merged
from uxhooks.lint.model import SourceFile, class_tokens

NODE_TOOLS = CHECKOUT / "tests" / "node"
SCRIPT = """const { twMerge } = require("tailwind-merge");
const lists = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(lists.map((list) => twMerge(list))));"""
CLASSES = """
p-2 px-4 pl-[3px] py-0.5 m-auto -mt-1 size-4 h-9 w-1/2 w-full max-w-sm min-h-screen inset-0 top-2
flex hidden grid flex-col flex-wrap flex-1 shrink-0 absolute sr-only gap-2 gap-x-1 line-clamp-2
text-sm text-[13px] text-lg/7 leading-none text-white text-primary/90 text-[#123456] text-center
text-[color:var(--a)] text-(--a) font-bold font-mono truncate overflow-hidden overflow-x-auto
bg-primary bg-red-500/50 bg-[url(/a.png)] bg-linear-to-r bg-cover bg-clip-text from-red-500 from-10%
border border-2 border-b border-input border-t-red-500 border-dashed rounded rounded-t-md
rounded-full shadow shadow-lg shadow-none shadow-black/5 shadow-[0_1px_0_red] ring-2 ring-ring
ring-offset-2 outline-none outline-2 opacity-50 transition-all transition duration-200 underline
hover:bg-accent dark:hover:bg-black hover:dark:bg-white md:p-4 p-1! [&>svg]:size-3 [&>svg]:h-2
data-[state=open]:bg-accent [color:red] [color:blue] card pe-4 flex-grow text-brand-500 h-control
""".split()  # noqa: SIM905


def merge(text):
    return " ".join(token.name for token in merged(class_tokens(SourceFile("a", text), text, 0)))


@pytest.mark.skipif(
    not (shutil.which("node") and (NODE_TOOLS / "node_modules" / "tailwind-merge").exists()),
    reason="needs Node.js and the packages in tests/node",
)
def test_every_pair_merges_as_the_package_does():
    lists = [" ".join(pair) for pair in itertools.permutations(CLASSES, 2)]
    run = subprocess.run(
        ["node", "-e", SCRIPT],
        cwd=NODE_TOOLS,
        input=json.dumps(lists),
        capture_output=True,
        text=True,
        check=True,
    )
    pairs = zip(lists, json.loads(run.stdout), strict=True)
    assert {text: expected for text, expected in pairs if merge(text) != expected} == {}
