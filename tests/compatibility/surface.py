"""Describes the public surface of whichever uxhooks is importable, as lists of plain facts.

Each subject `offers` facts, which a later release may only add to, and `requires` arguments, which
it may only drop.
"""

import inspect
import json
import os
import shlex
import sys
from contextlib import redirect_stderr, redirect_stdout
from enum import Enum
from importlib import import_module
from io import StringIO
from typing import Literal, get_args, get_origin, get_type_hints
from unittest.mock import patch

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from ruamel.yaml import YAML

from uxhooks import cli
from uxhooks.cli.app import COMMANDS, build_command
from uxhooks.decisions import query, record, stats
from uxhooks.design import Brief, recommend
from uxhooks.hook import main
from uxhooks.lint import lint

_PUBLIC_MODULES = ("uxhooks.lint", "uxhooks.design", "uxhooks.decisions")
_REPORT_ATTRIBUTES = ("findings", "score", "exit_code", "files_scanned", "summary", "skipped")
_JSON_TYPES = {str: "string", int: "number", float: "number", bool: "boolean"}


def subject(offers, requires=()):
    return {"offers": sorted(set(offers)), "requires": sorted(requires)}


def losses(released, today):
    """What a program written against `released` could trip over today."""
    for name, old in released.items():
        if (new := today.get(name)) is None:
            yield f"{name} is gone"
            continue
        # A key that was null in the recording is still there when it now holds an object.
        offers = {*new["offers"], *(fact.removesuffix("{}") for fact in new["offers"])}
        yield from (f"{name} lost {fact}" for fact in old["offers"] if fact not in offers)
        yield from (f"{name} now needs {x}" for x in new["requires"] if x not in old["requires"])


def json_keys(value, path=""):
    """The path of each key, with the type of each value that is not null."""
    if isinstance(value, dict):
        yield f"{path}{{}}"
        for key, item in value.items():
            yield from json_keys(item, f"{path}.{key}")
    elif isinstance(value, list):
        yield f"{path}[]"
        for item in value:
            yield from json_keys(item, f"{path}[]")
    else:
        yield path
        if value is not None:
            yield f"{path}: {_JSON_TYPES[type(value)]}"


def commands():
    return dict(_commands_under("uxhooks", build_command(list(COMMANDS))))


def _commands_under(name, command):
    offers, requires = [], []
    hints = get_type_hints(command.callback) if command.params else {}
    positional = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        is_option = each not in positional
        labels = each.opts + each.secondary_opts if is_option else [f"#{positional.index(each)}"]
        kind = "flag" if is_option and each.is_flag else "value"
        offers += (f"{label} {kind}" for label in labels)
        offers += [f"{labels[0]} repeated"] if each.multiple or each.nargs < 0 else []
        offers += (f"{labels[0]} = {choice}" for choice in _choices(hints.get(each.name)))
        requires += labels[:1] if each.required else []
    yield name, subject(offers, requires)
    for child, subcommand in getattr(command, "commands", {}).items():
        yield from _commands_under(f"{name} {child}", subcommand)


def _choices(hint):
    if inspect.isclass(hint) and issubclass(hint, Enum):
        return [member.value for member in hint]
    if get_origin(hint) is Literal:
        return get_args(hint)
    return [choice for part in get_args(hint) for choice in _choices(part)]


def hook_ids(checkout):
    hooks = YAML(typ="safe").load(checkout / ".pre-commit-hooks.yaml")
    return {hook["id"]: subject(hook["stages"]) for hook in hooks}


def python_api(repo):
    """Run in the project's folder."""
    found = {}
    for module in map(import_module, _PUBLIC_MODULES):
        for name in module.__all__:
            found[f"{module.__name__}.{name}"] = _signature(getattr(module, name))
    repo.write("large/skipped.css", "a { color: red }\n" * 1_000_000)
    report = lint(["team.html", "large", repo.write("new.html", '<img src="a.png">')])
    stored = record({"command": "design", "industry": "bakery", "lint_score": 92})
    results = {
        "lint().to_json()": report.to_json(),
        "recommend()": _without_entries(recommend(Brief(industry="bakery"))),
        "record()": stored,
        "query()": query(industry="bakery", accepted_only=True),
        "stats()": stats(),
    }
    found |= {name: subject(json_keys(result)) for name, result in results.items()}
    return found | {
        "uxhooks.hook.main": _signature(main),
        "lint()": _attributes(report, _REPORT_ATTRIBUTES),
        "lint().findings[]": _attributes(
            report.findings[0], results["lint().to_json()"]["findings"][0]
        ),
        "lint().skipped[]": _attributes(report.skipped[0], ("file", "reason")),
        "Brief()": _attributes(Brief(), inspect.signature(Brief).parameters),
    }


def _attributes(value, names):
    present = (name for name in names if hasattr(value, name))
    return subject(f"{name}: {type(getattr(value, name)).__name__}" for name in present)


def _signature(function):
    if inspect.isclass(function) and issubclass(function, Enum):
        return subject(f"{member.name} = {member.value}" for member in function)
    offers, requires = [], []
    for position, (name, parameter) in enumerate(inspect.signature(function).parameters.items()):
        offers += [] if parameter.kind is parameter.POSITIONAL_ONLY else [f"{name} by keyword"]
        offers += [] if parameter.kind is parameter.KEYWORD_ONLY else [f"{name} at {position}"]
        if parameter.default is parameter.empty:
            requires.append(name)
        else:
            offers.append(f"{name} = {parameter.default!r}")
    return subject(offers, requires)


def _without_entries(result):
    """Leave out the insides of picked catalogue entries, whose keys vary with the pick."""
    if not (isinstance(result, dict) and "type_pair" in result):
        return result
    return {key: _shallow(value) for key, value in result.items()}


def _shallow(value):
    if isinstance(value, list):
        return list(map(_shallow, value))
    if isinstance(value, dict) and {"id", "name"} <= value.keys():
        return {"id": value["id"], "name": value["name"]}
    return value


def run_in_process(line):
    """A command's exit status and its JSON, if it prints any. This saves starting Python."""
    with (
        patch("sys.argv", ["uxhooks", *shlex.split(line)]),
        redirect_stdout(StringIO()) as stdout,
        redirect_stderr(StringIO()),
    ):
        status = cli.main()
    text = stdout.getvalue()
    return status, json.loads(text) if text.startswith(("{", "[")) else None


def run_commands(repo, lines):
    """Run each command line in turn, and describe its exit status and JSON."""
    repo.stage({"new.html": '<img src="a.png">\n<a href="#" target="_blank">Log in</a>\n'})
    found = {}
    for number, line in enumerate(lines, 1):
        status, printed = run_in_process(line)
        keys = json_keys(_without_entries(printed)) if printed is not None else ()
        found[f"{number}. {line}"] = subject([f"exit status {status}", *keys])
    return found


def ids():
    """Every rule id and catalogue id."""
    catalogues = run_in_process("catalog --json")[1]
    lines = ["rules", *(f"catalog {name}" for name in catalogues)]
    listings = {line: run_in_process(f"{line} --json")[1] for line in lines}
    found = {f"{name} ids": subject(e["id"] for e in entries) for name, entries in listings.items()}
    return found | {f"{name} keys": subject(json_keys(each)) for name, each in listings.items()}


def mcp_tools(repo, calls):
    """Each tool's arguments, and the keys that it returns for its call in `calls`."""
    found = {}
    server = StdioServerParameters(
        command=sys.executable,
        args=["-P", "-m", "uxhooks", "mcp"],
        cwd=repo.path,
        env={**os.environ},
    )
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(server)) as client,
    ):
        for tool in portal.call(client.list_tools).tools:
            schema = tool.input_schema
            offers = (
                f"{name}: {accepted}"
                for name, argument in schema.get("properties", {}).items()
                for accepted in _accepted(argument, schema.get("$defs", {}))
            )
            found[tool.name] = subject(offers, schema.get("required", ()))
        for name, arguments in calls.items():
            result = portal.call(client.call_tool, name, arguments)
            assert not result.is_error, result.content
            found[f"{name}()"] = subject(json_keys(_without_entries(result.structured_content)))
    return found


def _accepted(schema, definitions):
    """The types that a JSON schema allows, or its values if it lists them."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    if "anyOf" in schema:
        return [kind for option in schema["anyOf"] for kind in _accepted(option, definitions)]
    return schema.get("enum") or [schema["type"]]
