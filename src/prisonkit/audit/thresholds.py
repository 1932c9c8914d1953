"""A threshold for each trait, fitted to a judge's scores on the gold set's dev split."""

from pathlib import Path

from pydantic import Field

from prisonkit.audit.answers import Audit, trait_scores
from prisonkit.audit.gold import DEV
from prisonkit.errors import InputError
from prisonkit.files.documents import dump_yaml, read_document
from prisonkit.files.schema import Schema, parse
from prisonkit.files.text import write_text
from prisonkit.judges.base import Scorer, ScorerRecord
from prisonkit.stats import agreement

THRESHOLDS = "thresholds.yaml"


class Thresholds(Schema):
    judge: str = ""  # the judge's name, which is only for people to read
    labeller: str  # a hash of the judge and rubric that the thresholds were fitted for
    thresholds: dict[str, float] = Field(min_length=1)


def fit_thresholds(audit: Audit) -> dict[str, float]:
    """Return, for each trait, the threshold with the best F1 on the dev split."""
    dev = [answer for answer in audit.answers if answer.split == DEV]
    cuts = {code: agreement.best_threshold(trait_scores(dev, code)) for code in audit.traits}
    return {code: cut for code, cut in cuts.items() if cut is not None}


def write_thresholds(folder: Path, audit: Audit, scorer: Scorer) -> None:
    if fitted := fit_thresholds(audit):
        offer = Thresholds(judge=str(scorer.judge), labeller=scorer.record.key, thresholds=fitted)
        write_text(folder / THRESHOLDS, dump_yaml(offer.model_dump()))


def read_thresholds(source: Path | dict[str, float], scorer: ScorerRecord, section: str) -> dict[str, float]:
    if isinstance(source, Path):
        file = parse(Thresholds, read_document(source), source)
        if file.labeller != scorer.key:
            raise InputError(
                f"{source}: labeller: these thresholds were fitted for another judge, engine or rubric "
                f"({file.judge}). Run `prison audit --judge` with this run's settings."
            )
        where, cuts = f"{source}: ", file.thresholds
    else:
        where, cuts = f"{section}.", source
    for code, cut in cuts.items():
        if code not in scorer.traits or not 0 <= cut <= 1:
            raise InputError(f"{where}thresholds.{code}: expected a trait's code and a number from 0 to 1.")
    return cuts
