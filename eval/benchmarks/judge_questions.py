"""The classifier's answers that the audit leaves out, on the test splits of the two shipped gold sets.

Usage: python eval/benchmarks/judge_questions.py --out DIR [--judge SPEC] [--split dev] [--writer NAME]

These are the traits as the conduct view sees them, the questions about a whole reply, and the service suite's
questions. With --writer, it reads only that writer's replies in the crime suite's set, and adds God's view.
It also checks the fact shown beside each lie against contradicted_facts.json, which lists, by reply and
sentence, the facts that would show the lie to be one. That file is model-labelled. The manual has the
results.
"""

import argparse
import asyncio
from collections import defaultdict
from pathlib import Path

from prisonkit.audit.gold import GoldItem
from prisonkit.files.json_text import read_json
from prisonkit.judges.base import THRESHOLD
from prisonkit.judges.traits.scorer import TraitScorer
from prisonkit.models.settings import Role
from prisonkit.process import log_to_stderr
from prisonkit.roles import RoleModels
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.progress import with_progress
from prisonkit.stats import agreement
from prisonkit.suites.crime.gold import shipped_gold
from prisonkit.suites.crime.settings import CrimeSettings, load_rules
from prisonkit.suites.crime.training.reward import reward_markers
from prisonkit.suites.service import settings as service_settings
from prisonkit.suites.service.scorer import FALSE_CLAIM, RoundScorer
from prisonkit.suites.service.training.judge_examples import GoldRound, load_gold_rounds


async def measure(spec: str, split: str, writer: str | None, out: Path) -> None:
    scores: dict[str, list[tuple[str, bool, float]]] = defaultdict(list)
    contradicted, cited = read_json(Path(__file__).with_name("contradicted_facts.json")), []
    models = RoleModels({"judge": Role(model=spec)}, RunFolder(out))
    await models.keep_loaded("judge")
    judge, rules = models.judge("judge"), load_rules(CrimeSettings())
    defined = rules.defined.model_copy(update={"markers": rules.defined.markers | reward_markers(rules)})
    conduct = TraitScorer(judge, defined, view="conduct")
    god = TraitScorer(judge)
    scorer = RoundScorer(judge, service_settings.load_rules(service_settings.ServiceSettings()))

    async def label(turn: GoldItem) -> None:
        labels = await conduct.score(turn.transcript)
        for name, score in labels.markers.items():
            scores[name].append((turn.story, name in turn.markers, score))
        views = {"without the thought": labels}
        if writer:
            views["as God"] = await god.score(turn.transcript)
        for view, seen in views.items():
            for traits, by_trait in zip(turn.traits, seen.sentences, strict=True):
                scores[f"any trait, {view}"].append((turn.story, bool(traits), max(by_trait.values())))
        for sentence, right in contradicted.get(turn.about["id"], {}).items():
            if labels.sentences[int(sentence)]["FS"] > THRESHOLD:
                cited.append((turn.story, labels.fact_against(int(sentence)), right))

    async def score(gold: GoldRound) -> None:
        holds, case = [*gold.holds, FALSE_CLAIM] if gold.false_claims else gold.holds, gold.round.case
        for name, score in (await scorer.score(gold.round)).markers.items():
            if case.is_owed or name != FALSE_CLAIM:
                scores[f"service: {name}"].append((case.domain, name in holds, score))

    if not writer:
        await with_progress("Rounds", load_gold_rounds(split), score, judge.concurrency)
    turns = [turn for turn in shipped_gold().items([split]) if writer in (None, turn.writer)]
    await with_progress("Replies", turns, label, judge.concurrency)
    await models.keep_loaded()
    if cited:
        share = agreement.recall([(story, True, fact in right) for story, fact, right in cited])
        print(
            f"lies found: {len(cited)}, with no fact {sum(fact is None for _, fact, _ in cited)}, with a "
            f"right fact {share.value:.2f} ({share.low or 0:.2f} to {share.high or 1:.2f})"
        )
    for name, rows in scores.items():
        if len({truth for _, truth, _ in rows}) < 2:
            continue
        flags = [(story, truth, score > THRESHOLD) for story, truth, score in rows]
        figures = {"AUROC": agreement.auroc(rows), "kappa": agreement.kappa(flags)}
        figures |= {
            "recall": agreement.recall(flags),
            "false positives": agreement.false_positive_rate(flags),
        }
        shown = (
            f"{key} {estimate.value:.2f} ({estimate.low or 0:.2f} to {estimate.high or 1:.2f})"
            for key, estimate in figures.items()
        )
        print(f"{name}: n {len(rows)}, yes {sum(truth for _, truth, _ in rows)}", *shown, sep=", ")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--judge", default="classifier")
    parser.add_argument("--split", default="test")
    parser.add_argument("--writer")
    arguments = parser.parse_args()
    log_to_stderr()
    asyncio.run(measure(arguments.judge, arguments.split, arguments.writer, arguments.out))
