"""Runs axe-core on a page in the real browser."""


def axe_violations(page, node_modules):
    page.evaluate((node_modules / "axe-core" / "axe.min.js").read_text(encoding="utf-8") + ";0")
    violations = page.evaluate("axe.run().then(result => result.violations)")
    return {found["id"]: [node["html"] for node in found["nodes"]] for found in violations}
