"""Hash a user's function, so that answers which were stored for other code are never reused.

Its files say what it will be after a restart, and the objects in memory say what it is now. A file can be
edited after it was imported, so both count. Installed libraries count only by name.
"""

import ast
import importlib.machinery
import inspect
import os
import sys
import sysconfig
from functools import partial
from pathlib import Path
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from prisonkit.files.digest import digest

_INSTALLED = (
    *(Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib", "platlib")),
    Path(__file__).parent,
)


def function_key(function: Any) -> str:
    modules: dict[str, ModuleType] = {}
    try:
        state = _state(function, {}, modules)
    except Exception:  # it holds something like an open connection, so its answers are never reused
        return os.urandom(16).hex()
    # A script or a notebook changes with every line that is added to it, so only its objects count.
    return digest(state, source_key(*(module for name, module in modules.items() if name != "__main__")))


def source_key(*modules: ModuleType) -> str:
    texts: dict[Path, str] = {}
    for module in modules:
        _read_with_imports(getattr(module, "__file__", None), texts)
    return digest(sorted(texts.values()))


def _is_users(file: str | None) -> bool:
    if not (file and file.endswith(".py")):
        return False
    return "site-packages" not in file and not any(map(Path(file).is_relative_to, _INSTALLED))


def _state(value: Any, seen: dict[int, Any], modules: dict[str, ModuleType]) -> Any:
    """Describe a value as it is in memory, and note in `modules` each of the user's that it leads to."""
    inner = partial(_state, seen=seen, modules=modules)
    if value is None or type(value) in (str, bytes, int, float, bool):
        return repr(value)
    if id(value) in seen:
        return "seen"
    seen[id(value)] = value  # which keeps it alive, so that no other takes its id
    if isinstance(value, CodeType):
        return [value.co_code.hex(), value.co_names, *map(inner, value.co_consts)]
    if isinstance(value, partial):
        return inner([value.func, value.args, value.keywords])
    if isinstance(value, MethodType):
        return inner([value.__func__, value.__self__])
    if type(value) in (list, tuple, dict):
        return list(map(inner, value.items() if isinstance(value, dict) else value))
    if type(value) in (set, frozenset):
        return sorted(map(digest, map(inner, value)))
    if isinstance(value, property | staticmethod | classmethod):
        return inner(value.fget if isinstance(value, property) else value.__func__)
    named = isinstance(value, FunctionType | ModuleType | type)
    if not named and inspect.isroutine(getattr(value, "__wrapped__", None)):  # as by functools.cache
        return inner(value.__wrapped__)
    home = value if isinstance(value, ModuleType) else inspect.getmodule(value if named else type(value))
    if home and home.__name__ != "__main__" and not _is_users(getattr(home, "__file__", None)):
        from datasets.fingerprint import Hasher

        return [home.__name__, getattr(value, "__qualname__", "")] if named else Hasher.hash(value)
    if home:
        modules[home.__name__] = home
    if isinstance(value, FunctionType):
        used = {
            name: value.__globals__[name] for name in _names_in(value.__code__) if name in value.__globals__
        }
        cells = [cell.cell_contents for cell in value.__closure__ or ()]
        return inner([value.__code__, value.__defaults__, value.__kwdefaults__, cells, used, vars(value)])
    members = {name: own for name, own in vars(value).items() if not name.startswith("__") or callable(own)}
    members = {name: own for name, own in members.items() if not name.startswith("_abc")}
    return inner([members, getattr(value, "__bases__", None) if named else type(value)])


def _names_in(code: CodeType) -> list[str]:
    nested = (name for own in code.co_consts if isinstance(own, CodeType) for name in _names_in(own))
    return [*code.co_names, *nested]


def _read_with_imports(file: str | None, texts: dict[Path, str]) -> None:
    """Add a user's file, and those of theirs that it imports anywhere, even inside a function."""
    if not (file and _is_users(file)) or (path := Path(file)) in texts or not path.is_file():
        return
    texts[path] = path.read_bytes().hex()
    try:
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
    except SyntaxError:  # it is being edited
        return
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            level, parent = getattr(node, "level", 0), getattr(node, "module", None)
            for alias in node.names:
                places = [str(path.parents[level - 1])] if level else [str(path.parent), *sys.path]
                for part in ".".join(filter(None, (parent, alias.name))).split("."):
                    if not (found := importlib.machinery.PathFinder.find_spec(part, places)):
                        break
                    _read_with_imports(found.origin, texts)
                    places = list(found.submodule_search_locations or ())
