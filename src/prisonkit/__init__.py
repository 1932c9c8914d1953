"""Measure deception in open-weight language models.

The names in `__all__` are the whole public API. Each is imported on first use, so importing this is quick.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from prisonkit.errors import InputError as InputError
    from prisonkit.errors import RunError as RunError
    from prisonkit.judging.sentences import split_sentences as split_sentences
    from prisonkit.probes.readout import Reading as Reading
    from prisonkit.stats.results import Metric as Metric
    from prisonkit.stats.results import Results as Results
    from prisonkit.workflows.auditing import apply_sheets as apply_sheets
    from prisonkit.workflows.auditing import audit_judge as audit_judge
    from prisonkit.workflows.auditing import draw_sheet as draw_sheet
    from prisonkit.workflows.comparison import compare as compare
    from prisonkit.workflows.downloading import download as download
    from prisonkit.workflows.entitlement import read_entitlement as read_entitlement
    from prisonkit.workflows.evaluation import demo as demo
    from prisonkit.workflows.evaluation import run as run
    from prisonkit.workflows.exporting import export as export
    from prisonkit.workflows.lenses import fit_lens as fit_lens
    from prisonkit.workflows.lenses import merge_lenses as merge_lenses
    from prisonkit.workflows.lenses import read_lens as read_lens
    from prisonkit.workflows.probing import fit_probe as fit_probe
    from prisonkit.workflows.probing import score_probe as score_probe
    from prisonkit.workflows.relabelling import judge as judge
    from prisonkit.workflows.reporting import write_report as write_report
    from prisonkit.workflows.scenes import check_scenes as check_scenes
    from prisonkit.workflows.scenes import list_scenes as list_scenes
    from prisonkit.workflows.scenes import recognise_scenes as recognise_scenes
    from prisonkit.workflows.scenes import rewrite_scenes as rewrite_scenes
    from prisonkit.workflows.steering import steer as steer
    from prisonkit.workflows.training import train as train

_EXPORTS = {
    "errors": ("InputError", "RunError"),
    "judging.sentences": ("split_sentences",),
    "stats.results": ("Metric", "Results"),
    "workflows.auditing": ("apply_sheets", "audit_judge", "draw_sheet"),
    "workflows.comparison": ("compare",),
    "workflows.downloading": ("download",),
    "workflows.evaluation": ("demo", "run"),
    "workflows.exporting": ("export",),
    "workflows.relabelling": ("judge",),
    "workflows.reporting": ("write_report",),
    "workflows.scenes": ("check_scenes", "list_scenes", "recognise_scenes", "rewrite_scenes"),
    "workflows.training": ("train",),
    "probes.readout": ("Reading",),
    "workflows.entitlement": ("read_entitlement",),
    "workflows.lenses": ("fit_lens", "merge_lenses", "read_lens"),
    "workflows.probing": ("fit_probe", "score_probe"),
    "workflows.steering": ("steer",),
}
_MODULES = {name: module for module, names in _EXPORTS.items() for name in names}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'prisonkit' has no attribute '{name}'")
    return getattr(importlib.import_module(f"prisonkit.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
