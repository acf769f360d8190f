"""Render the colour cases with the real packages, and compare Chromium's pixels with the tables.

Usage: make check-libraries, or python -m benchmarks.libraries.colors [APP...]
"""

from __future__ import annotations

import base64
import shutil
import sys
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.libraries.pages import HERE, build_folder, launch, open_page
from tests.support.library_colors import UNKNOWN, is_same, load, names

# The pixel in the middle of each sample's blocks, and that in the middle of its gap.
READ_PIXELS = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (each) => each.charCodeAt());
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const color = (node, index) => {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + 1);
    const { x, y, width, height } = range.getBoundingClientRect();
    const pixel = canvas.getImageData(x + width / 2, y + height / 2, 1, 1).data.slice(0, 3);
    return "#" + [...pixel].map((each) => each.toString(16).padStart(2, "0")).join("");
  };
  const found = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode()); ) {
    const start = node.data.indexOf("█");
    if (start >= 0) found.push(`${color(node, start)} ${color(node, start + 5)}`);
  }
  return found;
}"""


def render(browser: Browser, built: Path) -> list[list[str]]:
    """For each case, its colours in the light and in the dark scheme."""
    by_scheme = []
    for scheme in ("light", "dark"):
        viewport = {"width": 1280, "height": 3000}
        page = open_page(browser, built, color_scheme=scheme, viewport=viewport)
        page.get_by_text("█").first.wait_for()
        png = base64.b64encode(page.screenshot(animations="disabled")).decode()
        by_scheme.append(page.evaluate(READ_PIXELS, png))
        page.close()
    return [list(pair) for pair in zip(*by_scheme, strict=True)]


def main(chosen: list[str]) -> int:
    wrong = 0
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for name in chosen:
            app, folder = load(name), HERE / "build" / f"colors-{name}"
            shutil.rmtree(folder, ignore_errors=True)
            app.write(folder)
            pairs = [
                (markup, stated, painted)
                for (markup, row), seen in zip(
                    app.cases.items(), render(browser, build_folder(folder)), strict=True
                )
                for stated, painted in zip(row, seen, strict=True)
                if stated != UNKNOWN
            ]
            differing = [each for each in pairs if not is_same(*each[1:])]
            for markup, stated, painted in differing:
                print(f"  {markup}\n    Chromium: {painted}; case: {stated}")
            print(f"{name}: {len(pairs) - len(differing)} of {len(pairs)} colour pairs agree")
            wrong += len(differing)
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or names()))
