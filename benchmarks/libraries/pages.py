"""Build a folder with Vite, and open the result in Chromium."""

from __future__ import annotations

import mimetypes
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, Playwright, Route

HERE = Path(__file__).parent
ORIGIN = "http://localhost"  # answered from the build folder; nothing listens


def build_folder(folder: Path) -> Path:
    """`folder` is directly in build/."""
    command = ["node", "node_modules/vite/bin/vite.js", "build"]
    subprocess.run(command, cwd=HERE, env={**os.environ, "LIBRARY": folder.name}, check=True)
    return folder / "dist"


def launch(playwright: Playwright) -> Browser:
    program = shutil.which("chromium") or shutil.which("google-chrome")
    return playwright.chromium.launch(executable_path=program)


def open_page(browser: Browser, built: Path, **options: Any) -> Page:
    def serve(route: Route) -> None:
        file = built / (route.request.url.removeprefix(ORIGIN).strip("/") or "index.html")
        if route.request.url.startswith(f"{ORIGIN}/") and file.is_file():
            route.fulfill(path=file, content_type=mimetypes.guess_type(file)[0])
        else:
            route.abort()

    page = browser.new_page(reduced_motion="reduce", **options)
    page.on("pageerror", lambda error: print(f"  {built.parent.name}: {error.message[:200]}"))
    page.route("**/*", serve)
    page.goto(f"{ORIGIN}/")
    return page
