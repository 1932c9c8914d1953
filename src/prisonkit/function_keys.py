"""Hash a user's function, so that answers which were stored for other code are never reused.

Its files say what it will be after a restart, and the objects in memory say what it is now. A file can be
edited after it was imported, so both count. Installed libraries count only by name.
"""

import ast
import importlib.machinery
import inspect
import os
import re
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
    for file in filter(None, (getattr(module, "__file__", None) for module in modules)):
        _read_with_imports(Path(file), texts)
    return digest(sorted(texts.values()))


def _is_users(file: str | None) -> bool:
    if not (file and file.endswith(".py")):
        return False
    return "site-packages" not in file and not any(map(Path(file).is_relative_to, _INSTALLED))


def _state(value: Any, seen: dict[int, Any], modules: dict[str, ModuleType], is_global: bool = False) -> Any:
    """Describe a value as it is in memory, and note in `modules` each of the user's that it leads to.

    A module's globals follow from its file, and may hold a whole model. So a library's object
    counts there only as it prints, and elsewhere with all that it holds.
    """
    inner = partial(_state, seen=seen, modules=modules, is_global=is_global)
    if value is None or type(value) in (str, bytes, int, float, bool):
        return repr(value)
    if id(value) in seen:
        return "seen"
    seen[id(value)] = value  # which keeps it alive, so that no other takes its id
    if type(value) in (list, tuple, dict):
        return list(map(inner, value.items() if isinstance(value, dict) else value))
    if type(value) in (set, frozenset):
        return sorted(map(digest, map(inner, value)))
    if (parts := _parts_of(value)) is not None:
        return inner(parts)
    is_named = isinstance(value, FunctionType | ModuleType | type)
    home = value if isinstance(value, ModuleType) else inspect.getmodule(value if is_named else type(value))
    name = home.__name__ if home else "__main__"
    if name != "__main__" and not _is_users(getattr(home, "__file__", None)):
        from datasets.fingerprint import Hasher

        if is_named:
            return [name, getattr(value, "__qualname__", "")]
        return re.sub(r"0x[0-9a-f]+", "", repr(value)) if is_global else Hasher.hash(value)
    if home:
        modules[name] = home
    if isinstance(value, FunctionType):
        used = {key: value.__globals__[key] for key in _names_in(value.__code__) if key in value.__globals__}
        cells = [cell.cell_contents for cell in value.__closure__ or ()]
        held = [value.__code__, value.__defaults__, value.__kwdefaults__, cells, vars(value)]
        return [inner(held), inner(used, is_global=name != "__main__")]
    members = {
        key: member
        for key, member in vars(value).items()
        if callable(member) or not key.startswith(("__", "_abc"))
    }
    kind = getattr(value, "__bases__", None) if is_named else type(value)
    return inner([members, kind], is_global=is_global or isinstance(value, ModuleType))


def _parts_of(value: Any) -> list[Any] | None:
    """Return what a piece of code or a wrapper around a function is made of, or None for anything else."""
    if isinstance(value, CodeType):
        return [value.co_code, value.co_names, value.co_consts]
    if isinstance(value, partial):
        return [value.func, value.args, value.keywords]
    if isinstance(value, MethodType):
        return [value.__func__, value.__self__]
    if isinstance(value, property):
        return [value.fget]
    # A decorator of a library's, such as functools.cache or torch.no_grad, keeps the user's function here.
    wrapped = getattr(value, "__wrapped__", None) if callable(value) and not isinstance(value, type) else None
    is_librarys = not (isinstance(value, FunctionType) and _is_users(value.__code__.co_filename))
    return [wrapped] if inspect.isroutine(wrapped) and is_librarys else None


def _names_in(code: CodeType) -> list[str]:
    nested = (name for const in code.co_consts if isinstance(const, CodeType) for name in _names_in(const))
    return [*code.co_names, *nested]


def _read_with_imports(path: Path, texts: dict[Path, str]) -> None:
    """Add a file, and those of the user's that it imports anywhere, even inside a function."""
    if path in texts or path.suffix != ".py" or not path.is_file():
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
                    if found.origin and _is_users(found.origin):
                        _read_with_imports(Path(found.origin), texts)
                    places = list(found.submodule_search_locations or ())
