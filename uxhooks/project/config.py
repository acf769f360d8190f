"""Parses and validates .ux/config.toml."""

from __future__ import annotations

import json
import os
from contextlib import suppress

from uxhooks import __version__
from uxhooks.base.errors import UsageError
from uxhooks.base.files import write_atomic

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CONFIG_NAME = ".ux/config.toml"
_CACHED_VERSIONS = 4  # the work tree, the index and HEAD may each have their own


class Config:
    """The settings, with defaults. `values` is the file's own content, for cache keys."""

    def __init__(self, values: dict[str, Any] | None = None) -> None:
        self.values = values or {}
        lint, brand, tracking, gate = (
            self.values.get(table, {}) for table in ("lint", "brand", "tracking", "gate")
        )
        self.threshold: str = lint.get("threshold", "high")
        self.min_score: int = lint.get("min_score", 0)
        self.exclude: list[str] = lint.get("exclude", [])
        self.rules: dict[str, str] = lint.get("rules", {})
        self.overrides: list[dict[str, Any]] = lint.get("overrides", [])
        self.components: dict[str, str] = lint.get("components", {})
        self.brand_colors: list[str] = brand.get("colors", [])
        self.brand_fonts: list[str] = brand.get("fonts", [])
        self.tracking_default: bool = tracking.get("default", True)
        self.tracking_branches: dict[str, bool] = tracking.get("branches", {})
        self.tracking_since: str | None = tracking.get("since")
        self.tracking_resumed: dict[str, str] = tracking.get("resumed", {})
        self.gate_mode: str = gate.get("mode", "block")


def load_config(text: str | None, cache_dir: str) -> Config:
    """Validation imports jsonschema, which is too slow for a hook, so its result is cached."""
    if text is None:
        return Config()
    cache_path = os.path.join(cache_dir, "config.json")
    key = f"{__version__}\n{text}"
    cached: dict[str, Any] = {}
    with suppress(OSError, ValueError, TypeError, AttributeError), open(cache_path, "rb") as file:
        cached = dict(json.load(file).items())
        if key in cached:
            return Config(cached[key])
    cached[key] = values = parse_config(text)
    with suppress(OSError):
        write_atomic(cache_path, json.dumps(dict(list(cached.items())[-_CACHED_VERSIONS:])))
    return Config(values)


def parse_config(text: str) -> dict[str, Any]:
    import tomllib
    from datetime import date

    from uxhooks.base.validation import validate

    try:
        values = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise UsageError(
            f"{CONFIG_NAME} is not valid TOML: {error}",
            "Correct that line; text values need straight quotes.",
        ) from error
    tracking = values.get("tracking")
    if isinstance(tracking, dict) and isinstance(tracking.get("since"), date):
        tracking["since"] = tracking["since"].isoformat()  # TOML lets a date go unquoted.
    validate(values, "config", CONFIG_NAME)
    return values
