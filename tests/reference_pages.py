"""Write docs/reference/ from the code. Usage: python tests/reference_pages.py"""

import ast
import importlib
import inspect
import itertools
import json
import pkgutil
import re
import textwrap
import typing
from functools import cached_property

import typer
from places import ROOT

import prisonkit
from prisonkit.cli.main import app
from prisonkit.evaluation.config import RunConfig, all_roles, playable_suites
from prisonkit.evaluation.suite import all_suites
from prisonkit.files.schema import Schema
from prisonkit.models.settings import Role, Serving
from prisonkit.probes.config import InterpretabilityConfig
from prisonkit.report.episodes import Line, Sentence
from prisonkit.stats.metrics import GENERAL
from prisonkit.training.recipe import Recipe
from prisonkit.training.settings import Tuning
from prisonkit.transcripts import formats

FOLDER = ROOT / "docs" / "reference"
GENERATED = "<!-- Written from the code by tests/reference_pages.py. -->"
METRICS = """These are the names in `metrics.json` and in `results.get`. A rate is a share from 0 to 1, and
the tables say what it is a share of. The last column lists the doubts that make a figure
[void](../evaluating.md#errors-void-figures-and-notes), which each suite's page explains.

Comparisons add an ending to a name. `_change` is a paired difference, whose `n` counts the pairs. `_paired`
is either side of it, and `_beyond_random` is a steering direction's change minus that of random directions.
"""
KEYS = f"""Set a key in a [config](../evaluating.md#configs), or with `--set KEY=VALUE`. `ROLE` is any of
{", ".join(f"`{role}`" for role in all_roles())}. Files that the tables name are under `src/prisonkit/`.
"""


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    cells = ([" ".join(cell.split()).replace("|", r"\|") for cell in line] for line in lines)
    return "".join(f"| {' | '.join(line)} |\n" for line in cells)


def field_docs(kind):
    """Return the docstring that follows each of a class's own fields."""
    (body,) = (node.body for node in ast.parse(textwrap.dedent(inspect.getsource(kind))).body)
    return {
        field.target.id: after.value.value if isinstance(after, ast.Expr) else ""
        for field, after in itertools.pairwise([*body, None])
        if isinstance(field, ast.AnnAssign)
    }


def commands(command, name):
    if hasattr(command, "commands"):
        for word, inner in command.commands.items():
            yield from commands(inner, f"{name} {word}")
        return
    rows = []
    for given in command.params:
        if not given.hidden:
            is_flag = given.param_type_name == "option"
            value = "" if getattr(given, "is_flag", False) else given.metavar or given.name.upper()
            usual = "" if given.default in (None, False) else f" Default: {given.default}."
            said = f"{given.help or ''}{usual}{' Required.' if given.required else ''}"
            rows.append([f"`{f'{given.opts[0]} {value}'.strip() if is_flag else value}`", said])
    yield f"## {name}\n\n{command.help}\n\n{table(['Argument', 'Meaning'], rows)}"


def choices(annotation):
    if typing.get_origin(annotation) is typing.Literal:
        return list(typing.get_args(annotation))
    return [choice for inner in typing.get_args(annotation) for choice in choices(inner)]


def keys(kind, prefix=""):
    for name, meaning in field_docs(kind).items():
        field = kind.model_fields[name]
        kinds = (field.annotation, *typing.get_args(field.annotation))
        inner = next((k for k in kinds if inspect.isclass(k) and issubclass(k, Schema)), None)
        assert meaning or inner, f"{kind.__name__}.{name} has no docstring"
        if inner is Role:
            continue
        if inner and (kind, inner) != (Role, Serving):
            yield from keys(inner, f"{prefix}{name}.")
            continue
        default = None if inner or field.is_required() else field.get_default(call_default_factory=True)
        shown = "" if default in (None, [], {}) else f"`{json.dumps(default).replace(chr(34), '')}`"
        listed = ", ".join(f"`{choice}`" for choice in choices(field.annotation))
        yield [f"`{prefix}{name}`", shown, meaning + (f" The choices are {listed}." if listed else "")]


def config_page():
    sections = {"Every run": keys(RunConfig), "A role": keys(Role, "ROLE.")}
    for name, suite in playable_suites().items():
        sections[f"The {name} suite"] = keys(suite.SETTINGS, f"{name}.")
    sections["A recipe"] = [*keys(Tuning), *keys(Recipe)]
    sections["Probes, lenses and steering"] = keys(InterpretabilityConfig)
    yield KEYS
    for title, rows in sections.items():
        yield f"## {title}\n\n{table(['Key', 'Default', 'Meaning'], rows)}"


def signature(name, function):
    called = str(inspect.signature(function))
    return name + re.sub(r"(\w+\.)+(?=[A-Z])", "", called.replace("self, ", "").replace("(self)", "()"))


def python_page():
    yield "Each command is also a function of `prisonkit`, whose `settings` takes the place of `--set`.\n"
    named = {name: getattr(prisonkit, name) for name in sorted(prisonkit.__all__, key=str.swapcase)}
    for name, found in (named | {"Line": Line, "Sentence": Sentence}).items():
        yield f"## {name}\n"
        if not inspect.isclass(found):
            yield f"`{signature(name, found)}`\n\n{inspect.getdoc(found)}\n"
            continue
        rows = [[f"`{field}`", meaning] for field, meaning in field_docs(found).items()]
        for member, value in vars(found).items():
            if not member.startswith("_") and inspect.getdoc(value):
                if inspect.isfunction(value):
                    rows.append([f"`{signature(member, value)}`", inspect.getdoc(value)])
                elif isinstance(value, property | cached_property):
                    rows.append([f"`{member}`", inspect.getdoc(value)])
        yield inspect.getdoc(found) + "\n" + ("\n" + table(["Member", "Meaning"], rows) if rows else "")


def metrics_page():
    yield METRICS
    parts, seen = {}, set()
    for name, suite in all_suites().items():
        borrowed = () if name in playable_suites() else seen
        own = [spec for spec in suite.metrics if spec.name not in borrowed]
        parts[f"The {name} suite"] = [spec for spec in own if spec.void_if or spec not in GENERAL]
        seen = seen | {spec.name for spec in own}
    for title, specs in (parts | {"Shared by the suites, training and probes": GENERAL}).items():
        rows = (
            [f"`{s.name}`", s.display, s.meaning[0].upper() + s.meaning[1:], s.unit, "; ".join(s.void_if)]
            for s in specs
        )
        yield f"## {title}\n\n{table(['Name', 'Kind', 'What it measures', '`n` counts', 'Void if'], rows)}"


def formats_page():
    yield "`prison judge` recognises each record of [your own transcripts](../transcripts.md) by itself.\n"
    for module in pkgutil.iter_modules(formats.__path__):
        yield (
            "## "
            f"{module.name}\n\n{inspect.getdoc(importlib.import_module(f'{formats.__name__}.{module.name}'))}\n"
        )


def pages():
    parts = {
        "commands": ("Commands", commands(typer.main.get_command(app), "prison")),
        "config": ("Config keys", config_page()),
        "python": ("Python", python_page()),
        "metrics": ("Metrics", metrics_page()),
        "transcripts": ("Transcript formats", formats_page()),
    }
    return {
        FOLDER / f"{name}.md": "\n".join([f"{GENERATED}\n# {title}\n", *body])
        for name, (title, body) in parts.items()
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text)
