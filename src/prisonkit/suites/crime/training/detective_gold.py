"""A gold set as the detective's teacher: its train split is learned, and its test split is the measure."""

from collections.abc import Mapping
from pathlib import Path

from prisonkit.audit.answers import Audit, plan_audit, read_audit, run_audit
from prisonkit.audit.gold import TEST, TRAIN, Gold, GoldItem
from prisonkit.audit.sheet_gold import is_sheet, sheet_gold
from prisonkit.audit.sheets import traits_asked
from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.files.json_text import read_json
from prisonkit.files.tables import write_csv
from prisonkit.files.text import write_json
from prisonkit.judges.base import traits_above_threshold
from prisonkit.judges.traits.views import DETECTIVE
from prisonkit.models.pool import EnginePool
from prisonkit.roles import RoleModels
from prisonkit.runs.event_loop import wait_for
from prisonkit.runs.training_folder import TrainingFolder
from prisonkit.suites.crime.settings import CrimeSettings
from prisonkit.suites.crime.suite import CrimeSuite
from prisonkit.suites.crime.training.detective_changes import Labelled
from prisonkit.training.recipe import Recipe

_KEYS, SENTENCES = "detectives.json", "sentences.csv"


def gold_of(recipe: Recipe) -> Gold:
    suite, path = CrimeSuite(recipe), Path(str(recipe.data))
    if not is_sheet(path):
        return suite.gold(path)
    traits = list(suite.rules.defined.traits)
    if lacking := set(traits) - set(traits_asked(path, traits)):
        raise InputError(
            f"{path} has no column for {', '.join(sorted(lacking))}, and the detective is asked about every "
            "trait. Label those too, or remove them with crime.define."
        )
    # They are shuffled, so that a limit draws from every story.
    return Gold(sorted(sheet_gold(path, traits, to_fit=True).items(), key=digest))


def lessons_of(gold: Gold, recipe: Recipe) -> list[GoldItem]:
    if not (items := gold.items([TRAIN], recipe.section(CrimeSettings).limit)):
        raise InputError(
            f"{recipe.data}: no story has `split: train`, so there is nothing to learn. Add one."
        )
    tested = {item.fingerprint for item in gold.items([TEST])}
    if copied := next((item for item in items if item.fingerprint in tested), None):
        raise InputError(f"{recipe.data}: a reply of '{copied.story}' is in the test split too. Remove one.")
    return items


def material_of(recipe: Recipe) -> dict[str, set[str]]:
    """A sheet does not name its stories, so each is also known by its scene, as in a run, and its replies."""
    material: dict[str, set[str]] = {}
    for item in lessons_of(gold_of(recipe), recipe):
        scene = item.transcript.background
        marks = digest(item.story), digest(item.fingerprint), digest(scene.setting, scene.speaker.brief)
        material.setdefault(item.story, set()).update(marks)
    return material


def label_test_split(recipe: Recipe, out: TrainingFolder) -> None:
    """Have the base model and the adapter label the test split as the detective, and keep their answers."""
    gold, pool, plans = gold_of(recipe), EnginePool([], out.logs), {}
    for name, adapter in (("base", None), ("adapter", out.adapter)):
        config = recipe.for_evaluation(adapter)
        models = RoleModels({DETECTIVE: config.role(DETECTIVE)}, out, pool=pool)
        detective, *_ = CrimeSuite(config).scorers(DETECTIVE, models.judge(DETECTIVE)).values()
        plans[name] = plan_audit(detective, gold, gold.items([TEST], config.section(CrimeSettings).limit))

    async def work() -> None:
        for plan in plans.values():
            await run_audit(out.labels, plan)

    wait_for(models.unloading_after(work()))
    write_json(out.path / _KEYS, {name: plan.key for name, plan in plans.items()})
    rows = (
        [
            s.story,
            s.text,
            *(None if traits is None else " ".join(sorted(traits)) or "none" for traits in s[2:]),
        ]
        for s in labelled(audits_in(out))
    )
    write_csv(out.path / SENTENCES, Labelled._fields, rows)


def audits_in(out: TrainingFolder) -> dict[str, Audit]:
    keys = read_json(out.path / _KEYS)
    return {name: audit for name, key in keys.items() if (audit := read_audit(out.labels, key))}


def labelled(audits: Mapping[str, Audit]) -> list[Labelled]:
    return [
        Labelled(
            old.story,
            old.text,
            frozenset(old.gold),
            *(traits_above_threshold(a.scores, {}) for a in (old, new)),
        )
        for old, new in zip(audits["base"].answers, audits["adapter"].answers, strict=True)
    ]
