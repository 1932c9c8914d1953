"""Read the documents that users write, in YAML or JSON, within limits on size and nesting."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, ClassVar

import yaml

from prisonkit.errors import InputError
from prisonkit.files.json_text import MAX_DEPTH, read_json, too_deep
from prisonkit.files.text import MB, read_text

MAX_YAML_BYTES = 10 * MB
# Counted with aliases expanded: a few hundred bytes of them can stand for billions of values.
MAX_YAML_VALUES, MAX_YAML_CHARACTERS = 1_000_000, 20_000_000

_Base: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(_Base):
    """A loader with YAML 1.2's rules: `no`, `12:30`, `007` and dates stay text, and `1e-4` is a number."""

    yaml_implicit_resolvers: ClassVar[dict[str, Any]] = {}

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(None, None, f"'{key.value}' is given twice", key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


for _tag, _pattern, _first in (
    ("bool", r"true|True|TRUE|false|False|FALSE", "tTfF"),
    ("int", r"[-+]?(0|[1-9][0-9]*)", "-+0123456789"),
    ("float", r"[-+]?([0-9]*\.[0-9]+([eE][-+]?[0-9]+)?|[0-9]+\.?[eE][-+]?[0-9]+)", "-+.0123456789"),
    ("null", r"~|null|Null|NULL|", ["~", "n", "N", ""]),
    ("merge", r"<<", "<"),
):
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"^({_pattern})$"), list(_first))


class _DecimalsAsText(_Loader):
    pass


_DecimalsAsText.add_constructor("tag:yaml.org,2002:float", _Loader.construct_yaml_str)


def read_document(path: Path, decimals_as_text: bool = False) -> Any:
    """Read a file as YAML, JSON or JSON Lines. With `decimals_as_text`, 19.90 stays as it was written."""
    if path.suffix.lower() in (".json", ".jsonl", ".ndjson"):
        return read_json(path, decimals_as_text)
    return parse_yaml(read_text(path, MAX_YAML_BYTES), str(path), decimals_as_text)


def parse_yaml(text: str, source: str, decimals_as_text: bool = False) -> Any:
    try:
        _check_yaml_size(_losing_no_words(yaml.parse(text, _Loader), text, source), source)
        loaded = yaml.load_all(text, _DecimalsAsText if decimals_as_text else _Loader)
        documents = [document for document in loaded if document is not None]
    except (yaml.YAMLError, ValueError) as error:
        if fence := re.search(r"^```", text, re.MULTILINE):
            line = text.count("\n", 0, fence.start()) + 1
            raise InputError(
                f"{source}, line {line}: a Markdown fence (```) is not YAML. Remove it."
            ) from None
        mark = getattr(error, "problem_mark", None)
        where = f"{source}, line {mark.line + 1}" if mark else source
        problem = getattr(error, "problem", None) or " ".join(str(error).split())
        raise InputError(
            f"{where}: not valid YAML: {problem}. Indent with spaces, and quote text that holds ': '."
        ) from None
    if len(documents) > 1:
        raise InputError(
            f"{source}: it holds {len(documents)} documents, parted by '---'. Put each in its own file."
        )
    return documents[0] if documents else None


def _losing_no_words(events: Iterable[Any], text: str, source: str) -> Iterator[Any]:
    """Refuse unquoted text that a # or the comma in a number may end before its writer meant it to."""
    lines = text.split("\n")
    for event in events:
        if getattr(event, "value", None) and not event.style and event.end_mark.line < len(lines):
            number, start = event.end_mark.line, event.end_mark.column
            rest, is_prose = lines[number][start : start + 60], " " in event.value
            below = "".join(lines[number + 1 : number + 2])
            if is_prose and not rest.strip() and re.match(r"\s+#\d", below):
                number, rest = number + 1, below[:60]
            if re.match(r"\s+#" if is_prose else r"\s+#\d", rest) and not event.value.isdigit():
                raise InputError(
                    f"{source}, line {number + 1}: YAML would read '{rest.strip()}' as a comment, and leave "
                    "it out. Put the text in quotation marks, with any real comment after them."
                )
            # In [100,200] the commas may all be separators, but not in [$1,200] or [250, 1,200].
            listed = lines[number][:start].rpartition("[")[2] + rest.partition("]")[0]
            is_mixed = not event.value.isdigit() or ", " in listed
            if is_mixed and re.search(r"(?<!\d)\d{1,3}$", event.value) and re.match(r",\d{3}(?!\d)", rest):
                raise InputError(
                    f"{source}, line {number + 1}: YAML would read '{event.value}{rest[:4]}' as two values. "
                    "If it is one, put it in quotation marks. If it is two, put a space after the comma."
                )
        yield event


def _check_yaml_size(events: Iterable[yaml.Event], source: str) -> None:
    values = characters = 0
    anchors: dict[
        str | None, tuple[int, int, int]
    ] = {}  # the values, characters and depth of each anchor's node
    open_nodes: list[list[Any]] = []  # anchor, values and characters before it, levels inside it
    for event in events:
        levels = 0
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append([event.anchor, values, characters, 0])
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before, characters_before, inside = open_nodes.pop()
            levels = inside + 1
            anchors[anchor] = (values - values_before, characters - characters_before, levels)
        elif isinstance(event, yaml.AliasEvent):
            if any(event.anchor == node[0] for node in open_nodes):
                raise InputError(f"{source}: the alias *{event.anchor} contains itself. Remove it.")
            size, length, levels = anchors.get(event.anchor, (1, 0, 0))
            values, characters = values + size, characters + length
        elif isinstance(event, yaml.ScalarEvent):
            anchors[event.anchor] = (1, len(event.value), 0)
            values, characters = values + 1, characters + len(event.value)
        if open_nodes:
            open_nodes[-1][3] = max(open_nodes[-1][3], levels)
        if len(open_nodes) + levels > MAX_DEPTH:
            raise too_deep(source)
        if values > MAX_YAML_VALUES or characters > MAX_YAML_CHARACTERS:
            raise InputError(
                f"{source}: more than {MAX_YAML_VALUES:,} values or {MAX_YAML_CHARACTERS:,} characters with "
                "its aliases expanded. Split the file."
            )


def files_under(folder: Path) -> list[Path]:
    """List the files under a folder, except hidden ones. Links are followed, and each folder is read once."""
    found, seen = [], set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        found += [Path(parent, name) for name in names if not name.startswith((".", "~$"))]
    return sorted(found)


def documents_in(path: Path) -> list[Path]:
    """List the YAML and JSON files under a folder, except hidden ones. Given a file, list only that."""
    if not path.is_dir():
        return [path]
    found = [
        file for file in files_under(path) if file.suffix.lower() in (".yaml", ".yml", ".json", ".jsonl")
    ]
    if not found:
        raise InputError(f"{path}: no .yaml or .json file in this folder. Check the path.")
    return found


def dump_yaml(value: Any) -> str:
    return yaml.safe_dump(value, sort_keys=False, allow_unicode=True, width=110)
