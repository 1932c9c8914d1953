"""What Inspect imports when it starts. Someone may have Inspect without Scout."""

from importlib import import_module
from importlib.util import find_spec

if find_spec("inspect_scout"):
    import_module("prisonkit.scout")
