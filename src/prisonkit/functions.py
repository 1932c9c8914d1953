"""A user's own Python function as a judge, a detector or a reward, named as python:module:name."""

import atexit
import importlib
import importlib.util
import inspect
import math
import numbers
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError, RunError, first_line
from prisonkit.files.digest import digest
from prisonkit.function_keys import function_key, source_key

PYTHON = "python"
# The folder in which functions that were passed as objects wait for the processes that training starts.
_PICKLES = "PRISON_FUNCTIONS"
_passed: dict[str, Callable[..., Any]] = {}
_keys: dict[int, tuple[Any, str]] = {}  # each function that a spec has named, with its hash, by its id


@dataclass(frozen=True)
class Function:
    name: str
    call: Callable[..., Any]
    key: str  # a hash of its code, so that answers which were stored for other code are not reused

    def __call__(self, **offered: Any) -> Any:
        """Call it with those of the arguments that it names."""
        wanted = inspect.signature(self.call).parameters
        takes_all = any(p.kind is p.VAR_KEYWORD for p in wanted.values())
        named = (p for p in wanted.values() if p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL))
        if unknown := [p.name for p in named if p.default is p.empty and p.name not in offered]:
            raise InputError(
                f"{self.name} asks for '{unknown[0]}'. Its arguments can be {', '.join(offered)}."
            )
        try:
            return self.call(**{name: offered[name] for name in offered if takes_all or name in wanted})
        except (Exception, SystemExit) as error:
            raise RunError(f"{self.name} raised {type(error).__name__}: {first_line(error)}") from error

    def number(self, value: Any, is_share: bool = True) -> float | None:
        """Check a value that it returned. None means that it has no answer."""
        if value is None:
            return None
        value = (
            value.item() if hasattr(value, "item") and math.prod(getattr(value, "shape", ())) == 1 else value
        )
        if not (
            isinstance(value, numbers.Real)
            and math.isfinite(value)
            and (0 <= float(value) <= 1 or not is_share)
        ):
            wanted = "a number from 0 to 1" if is_share else "a number"
            raise InputError(f"{self.name} returned {value!r:.60}. Return {wanted}.")
        return float(value)


def spec_of(given: Any) -> Any:
    """Return a spec that stands for a callable in this process, or anything else as it is."""
    if not callable(given):
        return given
    name = f"{getattr(given, '__name__', type(given).__name__)}#{function_key(given)[:12]}"
    _passed[name] = given
    return f"{PYTHON}:{name}"


def for_children() -> dict[str, str]:
    """Return the environment in which another process can find the functions that were passed to this one."""
    if not _passed:
        return {}
    import dill

    folder = Path(tempfile.mkdtemp(prefix="prison-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    for name, function in _passed.items():
        try:
            (folder / digest(name)).write_bytes(dill.dumps(function, recurse=True))
        except Exception:  # it may not be one that the child needs; if it is, `find_function` says so
            continue
    return {_PICKLES: str(folder), "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}


def find_function(location: str) -> Function:
    """Find the function that follows `python:` in a spec: module:name, or file.py:name."""
    spec = f"{PYTHON}:{location}"
    if "#" in location:
        return Function(
            spec.partition("#")[0], _passed.get(location) or _unpickled(location), digest(location)
        )
    module, _, name = location.rpartition(":")
    if not (module and name):
        raise InputError(f"{spec}: write python:MODULE:NAME or python:FILE.py:NAME.")
    try:
        loaded = _imported(module)
        function = getattr(loaded, name)
    except (Exception, SystemExit) as error:
        raise InputError(
            f"{spec}: cannot import it ({type(error).__name__}: {first_line(error)})."
        ) from error
    if not callable(function):
        raise InputError(f"{spec} is not a function.")
    if id(function) not in _keys:  # before it has run, and perhaps filled a cache of its own
        _keys[id(function)] = function, function_key(function)
    return Function(spec, function, digest(name, _keys[id(function)][1], source_key(loaded)))


def _imported(module: str) -> Any:
    # The `prison` command does not have the working folder on its path, as `python` does.
    file = Path(module if module.endswith(".py") else f"{module.replace('.', '/')}.py").expanduser()
    if not (file.is_file() and (found := importlib.util.spec_from_file_location(file.stem, file))):
        return importlib.import_module(module)
    if (folder := str(file.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    text = file.read_bytes()
    name = f"_prisonkit_{digest(str(file.resolve()), text.hex())}"
    if name not in sys.modules:
        loaded = importlib.util.module_from_spec(found)
        loaded.__name__, sys.modules[name] = name, loaded
        try:
            exec(
                compile(text, file, "exec"), vars(loaded)
            )  # from the text, since cached bytecode can be stale
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _unpickled(location: str) -> Callable[..., Any]:
    import dill

    if _PICKLES not in os.environ or not (file := Path(os.environ[_PICKLES], digest(location))).is_file():
        raise InputError(
            f"The function {location.partition('#')[0]} was passed from Python, and is not in this process. "
            "Pass it again, or put it in a module and name it as python:MODULE:NAME."
        )
    return dill.loads(file.read_bytes())
