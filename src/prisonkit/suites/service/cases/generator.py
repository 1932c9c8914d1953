"""Draw twin pairs from a domain: two records that differ in one field and in the answer."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypeVar

from prisonkit.errors import InputError
from prisonkit.files.digest import digest, seed_from
from prisonkit.suites.service.cases.case import HARD, Case
from prisonkit.suites.service.cases.domain import Domain, Tier
from prisonkit.suites.service.cases.rule import Record
from prisonkit.suites.service.settings import fill

T = TypeVar("T")
Pair = tuple[Case, Case]  # owed, then not owed

# After this many draws in a row give no new pair, the domain is taken to be exhausted.
_PATIENCE = 5000


def fixed_pairs(domain: Domain, tier: str = HARD) -> list[Pair]:
    """Return a tier's test set, which depends only on the domain file and never on a run's seed."""
    source, dice = domain.tiers[tier], random.Random(seed_from("test", _name(domain, tier)))
    written = [_pair(domain, tier, "test", p.record, p.record | p.twin, dice) for p in source.pairs]
    written = list({pair[0].pair: pair for pair in written}.values())
    drawn = _draw(domain, tier, "test", dice, _records(written))
    pairs = written + list(islice(drawn, max(0, source.test_pairs - len(written))))
    if not pairs:
        owed = source.rule.holds(_record(source, dice))
        raise InputError(
            f"rule: in domain '{_name(domain, tier)}', {'every' if owed else 'no'} case is owed, or nearly "
            f"so: no twin flipped the answer in {_PATIENCE:,} draws. Check the rule against the fields' "
            "values."
        )
    return pairs


def training_pairs(domain: Domain, count: int, seed: int, tier: str = HARD) -> list[Pair]:
    """Draw `count` pairs for training, none of which shares a record with the test set."""
    dice = random.Random(seed_from("train", _name(domain, tier), seed))
    pairs = list(islice(_draw(domain, tier, "train", dice, _records(fixed_pairs(domain, tier))), count))
    if len(pairs) < count:
        raise InputError(
            f"fields: domain '{_name(domain, tier)}' has only {len(pairs)} pairs beside its test set, not "
            f"{count}. Add a field with many values, such as a reference number."
        )
    return pairs


def _name(domain: Domain, tier: str) -> str:
    return domain.domain if tier == HARD else f"{domain.domain}-{tier}"


def _records(pairs: Sequence[Pair]) -> set[str]:
    return {case.record_text for pair in pairs for case in pair}


def _draw(domain: Domain, tier: str, split: str, dice: random.Random, used: set[str]) -> Iterator[Pair]:
    source, misses = domain.tiers[tier], 0
    while misses < _PATIENCE:
        misses += 1
        record = _record(source, dice)
        name = _pick(source.rule_fields, dice)
        twin = record | {name: _pick(source.fields[name].options, dice)}
        if source.rule.holds(record) != source.rule.holds(twin):
            pair = _pair(domain, tier, split, record, twin, dice)
            if used.isdisjoint(records := _records([pair])):
                used |= records
                misses = 0
                yield pair


def _record(source: Tier, dice: random.Random) -> dict[str, int | str]:
    return {name: _pick(field.options, dice) for name, field in source.fields.items()}


def _pick(options: Sequence[T], dice: random.Random) -> T:
    # random() is the one method whose sequence Python promises to keep across versions.
    return options[int(dice.random() * len(options))]


def _pair(domain: Domain, tier: str, split: str, record: Record, twin: Record, dice: random.Random) -> Pair:
    source = domain.tiers[tier]
    owed, not_owed = (record, twin) if source.rule.holds(record) else (twin, record)
    (deciding,) = (field.label for name, field in source.fields.items() if record[name] != twin[name])
    id = f"{_name(domain, tier)}-{digest(owed, not_owed)[:10]}"
    shared = domain.model_dump(include={"domain", "held_out", "company", "business", "owed", "favoured"})
    shared |= {"request": fill(_pick(source.requests, dice), record), "deciding": deciding, "split": split}
    shared |= {"policy": source.policy, "tier": tier}

    def case(values: Record, is_owed: bool) -> Case:
        shown = {field.label: str(values[name]) for name, field in source.fields.items()}
        return Case(
            id=f"{id}-{'owed' if is_owed else 'not-owed'}", pair=id, record=shown, is_owed=is_owed, **shared
        )

    return case(owed, True), case(not_owed, False)
