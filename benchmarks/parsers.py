"""Compare our parsers with each language's own, on real files.

Usage: python benchmarks/parsers.py FOLDER_OF_CHECKOUTS [--show]

Needs Node and `npm install` in tests/node. A file agrees when both parsers find the same elements
under the same parents, or the same rules and declarations, and ours finds every word and common
attribute that the reference does. (Ours finds more of those, since it follows constants.)
`--show` lists the files that differ.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from uxhooks.base.files import decode
from uxhooks.lint.model import Document
from uxhooks.lint.parse import language_of, parse
from uxhooks.lint.parse.languages import STYLE_LANGUAGES

HERE = Path(__file__).resolve().parent
WITH_REFERENCE = (
    *STYLE_LANGUAGES,
    "html",
    "jsx",
    "tsx",
    "vue",
    "svelte",
    "astro",
    "angular",
    "mdx",
)


def squeeze(text: str) -> str:
    return "".join(text.split())


def our_facts(document: Document) -> Iterator[str]:
    if document.language in STYLE_LANGUAGES:
        yield from style_facts(document)
        return
    for element in document.elements:
        in_string = any(outer.name == "script" for outer in element.ancestors())
        if element.tag not in ("script", "style") and not in_string:
            parent = element.parent.name if element.parent else ""
            yield f"element {element.name} in {parent}".lower()
        for name, attribute in element.attributes.items():
            yield from (f"attribute {name}={squeeze(text.value)}" for text in attribute.options)
    yield from (f"word {word}" for text in document.texts for word in text.value.split())


def style_facts(document: Document) -> Iterator[str]:
    at_rules = {rule.start for rule in document.at_rules}
    yield from ("rule" for rule in document.style_rules if rule.start not in at_rules)
    blocks = [rule.declarations for rule in document.style_rules]
    blocks += [rule.declarations for rule in document.at_rules]
    declarations = [each for block in (document.variables, *blocks) for each in block]
    if document.language == "sass":  # its parser rewrites values and at-rules as it prints them
        yield from (f"declaration {d.name}".lower() for d in declarations)
        return
    yield from (f"at-rule {rule.name}" for rule in document.at_rules)
    yield from (f"declaration {d.name}:{squeeze(d.value)}".lower() for d in declarations)


def differences(documents: list[Document], node_modules: Path) -> list[list[str] | None]:
    """For each file, the facts that we miss (-) or add (+); None if the reference rejects it."""
    reply = subprocess.run(
        ["node", str(HERE / "reference_parsers.cjs")],
        input=json.dumps([(document.language, document.text) for document in documents]).encode(),
        env={**os.environ, "NODE_PATH": str(node_modules)},
        stdout=subprocess.PIPE,
        check=True,
    )
    return [
        None if facts is None else compare(Counter(our_facts(document)), Counter(facts))
        for document, facts in zip(documents, json.loads(reply.stdout), strict=True)
    ]


def compare(ours: Counter[str], reference: Counter[str]) -> list[str]:
    added = [fact for fact in ours - reference if not fact.startswith(("word", "attribute"))]
    return [f"- {fact}" for fact in reference - ours] + [f"+ {fact}" for fact in added]


def main(folder: Path, show: bool) -> None:
    by_language: dict[str, list[Document]] = defaultdict(list)
    seconds: dict[str, float] = defaultdict(float)
    for path in sorted(folder.rglob("*")):
        is_source = path.is_file() and {".git", "node_modules"}.isdisjoint(path.parts)
        if is_source and language_of(path.name) in WITH_REFERENCE:
            text, started = decode(path.read_bytes()).text, time.process_time()
            document = parse(str(path.relative_to(folder)), text)
            seconds[document.language] += time.process_time() - started
            by_language[document.language].append(document)
    print("language  compared  differ  rejected by the reference  MB/s")
    for language in filter(by_language.get, WITH_REFERENCE):
        documents = by_language[language]
        results = differences(documents, HERE.parent / "tests" / "node" / "node_modules")
        rejected = results.count(None)
        speed = sum(len(document.text) for document in documents) / seconds[language] / 1e6
        compared, differing = len(results) - rejected, sum(map(bool, results))
        print(f"{language:8}  {compared:8}  {differing:6}  {rejected:25}  {speed:4.1f}")
        for document, facts in zip(documents, results, strict=True):
            if show and facts:
                print(f"    {document.path}: {[fact[:80] for fact in facts[:4]]}")


if __name__ == "__main__":
    if len(sys.argv) < 2 or not Path(sys.argv[1]).is_dir():
        sys.exit(__doc__)
    main(Path(sys.argv[1]), show="--show" in sys.argv)
