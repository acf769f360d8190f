"""Reads a brief that a person wrote as JSON, TOML or YAML."""

import tomllib

from uxhooks.base.errors import UsageError
from uxhooks.base.escape import printable
from uxhooks.base.files import read_json, read_text
from uxhooks.design.brief import named_fields


def read_answers(path: str) -> dict[str, object]:
    """The fields that the file states, by name."""
    if path.lower().endswith(".json"):
        data = read_json(path)
    else:
        parse = _parse_toml if path.lower().endswith(".toml") else _parse_yaml
        data = parse(printable(read_text(path)), path)  # YAML rejects lone surrogates
    if not data:
        raise UsageError(f"{path} is empty", "Write fields such as industry and tone in it.")
    return named_fields(data, path)


def _parse_toml(text: str, path: str) -> object:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path} is not valid TOML: {error}", "Correct that line.") from error


def _parse_yaml(text: str, path: str) -> object:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    try:
        return YAML(typ="safe", pure=True).load(text)
    except (YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}:{mark.line + 1}" if mark else path
        problem = getattr(error, "problem", None) or error
        remedy = "Write one `field: value` a line, indented with spaces."
        raise UsageError(f"{place} is not valid YAML: {problem}", remedy) from error
