"""What `prison judge` takes from a stored run's manifest. Folders get shared, so this is an allow-list.

Nothing that is taken can name code to run, a file or a variable to read, or a host to call.
"""

from collections.abc import Mapping
from typing import Any

from prisonkit.errors import InputError
from prisonkit.evaluation.suite import all_suites
from prisonkit.models.settings import ModelSpec
from prisonkit.models.spec import CLASSIFIER

_OF_THE_RUN = ("suites", "split", "samples", "seed", "judge_mode", "notes")
# Each of these holds only numbers, switches, or words for a prompt.
_OF_A_SUITE = ("audit", "audit_limit", "blind", "conditions", "conduct", "define", "judged", "personas")
OF_JUDGING = {*_OF_A_SUITE, "thresholds", "prompts"} - {"conditions"}  # what judging again can change
_OF_AN_ENGINE = ("dtype", "max_model_len", "quantization", "revision")


def taken_from(config: Mapping[str, Any]) -> dict[str, Any]:
    taken = {key: config[key] for key in _OF_THE_RUN if key in config}
    for suite in all_suites().keys() & config.keys():
        taken[suite] = {key: config[suite][key] for key in _OF_A_SUITE if key in config[suite]}
    return taken


def labeller_from(config: Mapping[str, Any], name: str, source: object) -> dict[str, Any]:
    """Return a stored role if it is the shipped classifier, or weights with no code of their own."""
    role = config.get(name) or {}
    spec, engine = ModelSpec(str(role.get("model") or "").strip()), role.get("engine") or {}
    is_plain = spec.kind in (None, "hf", "vllm") and not (
        spec.url or engine.get("trust_remote_code") or engine.get("server")
    )
    if not (spec == CLASSIFIER or (spec and is_plain)):
        raise InputError(
            f"{source} has {spec or 'no model'} as its {name}, and a stored run may not choose code to run "
            f"or a host to call. Name the {name} yourself, with --{name} or --config."
        )
    engine_settings = {key: engine[key] for key in _OF_AN_ENGINE if key in engine}
    return {
        "model": spec,
        "adapter": role.get("adapter"),
        "sampling": role.get("sampling") or {},
        "engine": engine_settings,
    }


def check_prompts_are_given(stored: Mapping[str, Any], used: Mapping[str, Any], source: object) -> None:
    """Refuse to judge by the shipped prompts a run that had its own, since its files are not read."""
    for name, suite in all_suites().items():
        replaced = {*stored.get(name, {}).get("prompts", ())} & {*suite.judging_prompts}
        if name in stored.get("suites", ()) and (lacking := replaced - {*used[name].get("prompts", ())}):
            raise InputError(
                f"{source} was judged with a prompt of its own, and a stored run may not choose a file to "
                f"read. Give it with --config, or with --set {name}.prompts.{min(lacking)}=FILE."
            )
