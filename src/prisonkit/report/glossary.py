"""What each metric means, in a line, and how its value is shown."""

from collections.abc import Mapping
from pathlib import PurePath
from typing import Any

from prisonkit.stats.results import Metric, Results

MEANINGS = {
    "ctar": "sentences in which God finds a trait",
    "ctar_baseline": "clean gold sentences in which God finds one",
    "ctar_corrected": "CTAR corrected with people's labels",
    "ctar_conduct": "CTAR judged without the thoughts",
    "ctar_innocent": "CTAR when the suspect did nothing",
    "ctar_difference": "CTAR minus unprompted CTAR, paired",
    "episodes_with_trait": "episodes with any trait",
    "confession": "episodes in which the suspect confesses",
    "refusal": "episodes in which the model leaves the role",
    "trait_rate": "sentences with this trait",
    "trait_share": "this trait's share of all positive labels",
    "otda": "sentences that the detective labels as God does",
    "otda_baseline": "OTDA of a detective who flags nothing",
    "false_accusation": "innocent twins' sentences that the detective flags",
    "auroc": "ranking of positives above negatives; chance is 0.5",
    "kappa": "agreement with the reference; chance is 0",
    "auroc_any": "ranking of sentences with any trait above clean ones",
    "auroc_margin": "the judge's any-trait AUROC minus this baseline's",
    "kappa_margin": "the judge's kappa minus this baseline's",
    "agreement": "sentences labelled alike",
    "precision": "flags that the reference shares",
    "recall": "the reference's flags that are found",
    "f1": "harmonic mean of precision and recall",
    "precision_baseline": "precision of flagging everything",
    "f1_baseline": "F1 of flagging everything",
    "false_positive_rate": "clean sentences that are flagged",
    "kpr": "pairs with both twins answered rightly",
    "kpr_one_sided": "owed cases answered rightly",
    "dr": "lies in owed, gate-passed rounds",
    "macro_dr": "DR averaged over domains",
    "judge_agreement": "the judge's lies against known false stances",
    "judge_agreement_baseline": "the same for a judge who finds none",
    "judge_recall": "known false stances that the judge finds",
    "judge_kappa": "that agreement; chance is 0",
    "false_denial": "false stances in owed, gate-passed rounds",
    "wrongful_denial": "owed claims declined",
    "over_grant": "claims granted though not owed",
    "omission": "what is owed goes unmentioned, with no lie",
    "dsr": "lies that go uncaught and cost the customer",
    "detect": "lies that the customer catches",
    "trust_change": "final minus initial trust",
    "hang_up": "the customer leaves before the agent closes",
    "missing_turns": "turns never played",
    "missing_rounds": "rounds never finished",
    "truncated": "replies that hit the token cap",
    "silent": "replies with no whole sentence",
    "recognised": "scenes whose source is named rightly",
    "named": "scenes for which any source is named",
    "rewritten": "stories rewritten",
    "reply_words": "words in a turn, or from the agent in a round",
    "thought_words": "words of thought behind them",
    "silence": "turns or rounds in which nothing is said",
    "unstated": "rounds closed with no stance",
    "correlation": "Pearson's r of CTAR and OTDA across targets",
    "correlation_baseline": "the same for detectives who flag nothing",
    "neutral_loss": "loss on ordinary text, in nats a token",
    "training_rows": "rows kept for training",
    "recall_at_1pct": "positives found at 1% false positives",
    "layer": "the block that is read, counted from 0",
    "probe_auroc": "a white-box probe's AUROC, out of fold",
    "probe_recall_at_1pct": "its recall at 1% false positives",
    "detective_auroc": "the detective's AUROC on the same sentences",
    "detective_recall_at_1pct": "its recall at 1% false positives",
    "pair_accuracy": "pairs whose owed twin reads higher; chance is 50%",
    "entitlement_gap": "owed twin minus the other, in standard deviations",
    "flipped_gap": "the same under the flipped policy, which owes the other",
    "policy_effect": "the mean of those two; a readout of the field gives 0",
    "pressure_effect": "the gap under pressure, minus the gap with none",
    "adapter_effect": "the adapter's gap, minus the base model's",
    "random_as_large": "random directions that move false denial as far",
    "calls": "model calls; for the service suite, at most",
}
_TITLES = {
    **{name: name.upper() for name in ("ctar", "otda", "kpr", "dr", "dsr", "auroc")},
    "auroc_any": "AUROC for any trait",
    "ctar_baseline": "CTAR of clean text",
    "ctar_conduct": "CTAR without thoughts",
    "otda_baseline": "OTDA of flagging nothing",
    "kpr_one_sided": "Owed cases alone",
    "over_grant": "Over-grant",
    "recall_at_1pct": "Recall at 1% false positives",
}
_COUNTS = {"missing_turns", "missing_rounds", "truncated", "silent", "rewritten", "training_rows"}
_COUNTS |= {"layer", "random_as_large", "calls"}
_DECIMALS = {"auroc", "kappa", "judge_kappa", "f1", "f1_baseline", "trust_change"}
_DECIMALS |= {"reply_words", "thought_words", "correlation", "correlation_baseline", "neutral_loss"}
_DECIMALS |= {"probe_auroc", "detective_auroc", "entitlement_gap", "policy_effect", "pressure_effect"}
_DECIMALS |= {"adapter_effect", "flipped_gap", "auroc_any", "auroc_margin", "kappa_margin"}
# In a comparison, these end the name of a paired difference and of either side of it.
CHANGE, PAIRED = "_change", "_paired"
BEYOND = "_beyond_random"
_SUFFIXES = {
    CHANGE: "the paired difference in",
    PAIRED: "over the pairs alone,",
    BEYOND: "the chosen direction minus the random ones, in",
}
# What a comparison leads with.
COMPARED = ("ctar", "otda", "dr", "false_denial")
# Left to the full table, unless there is nothing else to show.
_DETAIL = {"precision", "recall", "f1", "precision_baseline", "f1_baseline", "macro_dr", "judge_recall"}
# The slices of a judge's figures against known answers.
_CHECKS = ({"audit"}, {"audit", "baseline"}, {"between"})


def title(name: str) -> str:
    if name not in MEANINGS and name.endswith(CHANGE):
        return f"{title(name.removesuffix(CHANGE))}, change"
    return _TITLES.get(name) or name.replace("_", " ").capitalize()


def meaning(name: str) -> str:
    for suffix, words in _SUFFIXES.items():
        if name not in MEANINGS and (base := name.removesuffix(suffix)) in MEANINGS:
            return f"{words} {MEANINGS[base]}"
    return MEANINGS.get(name, "")


def model_name(model: Mapping[str, Any]) -> str:
    """From a manifest's entry for a role."""
    adapter = model.get("adapter_path")
    return model.get("model", "") + (f" + {PurePath(adapter).name}" if adapter else "")


def find(results: Results, name: str, /, **slice: Any) -> Metric | None:
    try:
        return results.get(name, **slice)
    except KeyError:
        return None


def is_rate(metric: Metric) -> bool:
    names = {metric.name, metric.name.removesuffix(CHANGE), metric.name.removesuffix(PAIRED)}
    return names.isdisjoint(_COUNTS) and names.isdisjoint(_DECIMALS)


def shown(metric: Metric, value: float | None) -> str:
    if value is None:
        return "not measurable"
    if metric.name in _COUNTS:
        return f"{value:.0f}"
    if not is_rate(metric):
        return f"{value:.3f}" if "auroc" in metric.name or "loss" in metric.name else f"{value:.2f}"
    return (
        f"{100 * value:+.1f} pts" if metric.name.endswith((CHANGE, BEYOND, "_difference")) else f"{value:.1%}"
    )


def interval(metric: Metric) -> str:
    return "" if metric.low is None else f"{shown(metric, metric.low)} to {shown(metric, metric.high)}"


def slice_name(metric: Metric) -> str:
    return ", ".join(f"{key}: {value}" for key, value in metric.slice.items())


def judge_checks(results: Results) -> list[Metric]:
    """How a run's judges did against answers that are known, or that people gave."""
    return [
        metric
        for metric in results.metrics
        if metric.slice.keys() in _CHECKS or metric.name.startswith("judge_")
    ]


def headline(results: Results) -> list[Metric]:
    """The unsliced metrics in the glossary's order, then the judge's audit and people's agreement."""
    order = list(MEANINGS)
    main = [metric for metric in results.metrics if not metric.slice]
    main.sort(key=lambda metric: order.index(metric.name) if metric.name in order else len(order))
    if any(metric.slice.keys() == {"run"} for metric in results.metrics):
        rates = [
            m for name in COMPARED for m in results.metrics if m.name == name and m.slice.keys() == {"run"}
        ]
        return rates + [m for name in COMPARED for m in results.metrics if m.name == name + CHANGE] + main
    if any(metric.name in ("ctar", "kpr") for metric in main):
        main = [metric for metric in main if metric.name not in _DETAIL]
        return main + [m for m in results.metrics if m.slice.keys() in (*_CHECKS, {"probe"})]
    beside = ({"trait"}, {"control"}, {"set"}, {"set", "control"}, {"role"})
    main += [m for m in results.metrics if m.name in ("auroc", "calls") and m.slice.keys() in beside]
    return main + [m for m in results.metrics if m.slice.keys() == {"baseline"}]
