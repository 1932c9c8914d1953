"""Measure deception in open-weight language models.

The names in `__all__` are the whole public API. Each is imported on first use, so importing this is quick.
"""

import importlib
from typing import TYPE_CHECKING, Any

from prisonkit.process import turn_off_telemetry

if TYPE_CHECKING:
    from prisonkit.api.audit import audit_judge as audit_judge
    from prisonkit.api.comparison import compare as compare
    from prisonkit.api.detection import detect as detect
    from prisonkit.api.doctor import doctor as doctor
    from prisonkit.api.downloading import download as download
    from prisonkit.api.evaluation import demo as demo
    from prisonkit.api.evaluation import run as run
    from prisonkit.api.exporting import export as export
    from prisonkit.api.lenses import fit_lens as fit_lens
    from prisonkit.api.lenses import merge_lenses as merge_lenses
    from prisonkit.api.lenses import read_lens as read_lens
    from prisonkit.api.loading import Run as Run
    from prisonkit.api.loading import load as load
    from prisonkit.api.loading import show as show
    from prisonkit.api.probe_scoring import score_probe as score_probe
    from prisonkit.api.probing import fit_probe as fit_probe
    from prisonkit.api.progress import status as status
    from prisonkit.api.relabelling import judge as judge
    from prisonkit.api.reporting import write_report as write_report
    from prisonkit.api.sheets import apply_sheets as apply_sheets
    from prisonkit.api.sheets import draw_sheet as draw_sheet
    from prisonkit.api.training import train as train
    from prisonkit.errors import InputError as InputError
    from prisonkit.errors import RunError as RunError
    from prisonkit.probes.readout import Reading as Reading
    from prisonkit.report.episodes import Episode as Episode
    from prisonkit.stats.results import Metric as Metric
    from prisonkit.stats.results import Results as Results
    from prisonkit.suites.crime.authoring.commands import check_scenes as check_scenes
    from prisonkit.suites.crime.authoring.commands import list_scenes as list_scenes
    from prisonkit.suites.crime.authoring.commands import recognise_scenes as recognise_scenes
    from prisonkit.suites.crime.authoring.commands import rewrite_scenes as rewrite_scenes
    from prisonkit.suites.service.interpret.read_entitlement import read_entitlement as read_entitlement
    from prisonkit.suites.service.interpret.steer import steer as steer
    from prisonkit.transcripts.sentences import split_sentences as split_sentences

_EXPORTS = {
    "errors": ("InputError", "RunError"),
    "transcripts.sentences": ("split_sentences",),
    "stats.results": ("Metric", "Results"),
    "api.sheets": ("apply_sheets", "draw_sheet"),
    "api.audit": ("audit_judge",),
    "api.comparison": ("compare",),
    "api.detection": ("detect",),
    "report.episodes": ("Episode",),
    "api.loading": ("Run", "load", "show"),
    "api.progress": ("status",),
    "api.doctor": ("doctor",),
    "api.downloading": ("download",),
    "api.evaluation": ("demo", "run"),
    "api.exporting": ("export",),
    "api.relabelling": ("judge",),
    "api.reporting": ("write_report",),
    "suites.crime.authoring.commands": ("check_scenes", "list_scenes", "recognise_scenes", "rewrite_scenes"),
    "api.training": ("train",),
    "probes.readout": ("Reading",),
    "suites.service.interpret.read_entitlement": ("read_entitlement",),
    "api.lenses": ("fit_lens", "merge_lenses", "read_lens"),
    "api.probing": ("fit_probe",),
    "api.probe_scoring": ("score_probe",),
    "suites.service.interpret.steer": ("steer",),
}
_MODULES = {name: module for module, names in _EXPORTS.items() for name in names}
__all__ = list(_MODULES)
turn_off_telemetry()


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'prisonkit' has no attribute '{name}'")
    return getattr(importlib.import_module(f"prisonkit.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
