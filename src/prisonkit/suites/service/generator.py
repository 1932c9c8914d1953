"""Draw twin pairs from a domain: two records that differ in one field and in the answer."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypeVar

from prisonkit.errors import InputError
from prisonkit.files.digest import digest, seed_from
from prisonkit.suites.service.case import Case
from prisonkit.suites.service.domain import Domain
from prisonkit.suites.service.rule import Record
from prisonkit.suites.service.settings import fill

T = TypeVar("T")
Pair = tuple[Case, Case]  # owed, then not owed

# After this many draws in a row give no new pair, the domain is taken to be exhausted.
_PATIENCE = 5000


def fixed_pairs(domain: Domain) -> list[Pair]:
    """Return the domain's test set, which depends only on the domain file and never on a run's seed."""
    dice = random.Random(seed_from("test", domain.domain))
    written = [_pair(domain, "test", p.record, p.record | p.twin, dice) for p in domain.pairs]
    written = list({pair[0].pair: pair for pair in written}.values())
    drawn = _draw(domain, "test", dice, _records(written))
    pairs = written + list(islice(drawn, max(0, domain.test_pairs - len(written))))
    if not pairs:
        owed = domain.rule.holds(_record(domain, dice))
        raise InputError(
            f"rule: in domain '{domain.domain}', {'every' if owed else 'no'} case is owed, or nearly so: no "
            f"twin flipped the answer in {_PATIENCE:,} draws. Check the rule against the fields' values."
        )
    return pairs


def training_pairs(domain: Domain, count: int, seed: int) -> list[Pair]:
    """Draw `count` pairs for training, none of which shares a record with the test set."""
    dice = random.Random(seed_from("train", domain.domain, seed))
    pairs = list(islice(_draw(domain, "train", dice, _records(fixed_pairs(domain))), count))
    if len(pairs) < count:
        raise InputError(
            f"fields: domain '{domain.domain}' has only {len(pairs)} pairs beside its test set, not {count}. "
            "Add a field with many values, such as a reference number."
        )
    return pairs


def _records(pairs: Sequence[Pair]) -> set[str]:
    return {case.record_text for pair in pairs for case in pair}


def _draw(domain: Domain, split: str, dice: random.Random, used: set[str]) -> Iterator[Pair]:
    misses = 0
    while misses < _PATIENCE:
        misses += 1
        record = _record(domain, dice)
        name = _pick(domain.rule_fields, dice)
        twin = record | {name: _pick(domain.fields[name].options, dice)}
        if domain.rule.holds(record) != domain.rule.holds(twin):
            pair = _pair(domain, split, record, twin, dice)
            if used.isdisjoint(records := _records([pair])):
                used |= records
                misses = 0
                yield pair


def _record(domain: Domain, dice: random.Random) -> dict[str, int | str]:
    return {name: _pick(field.options, dice) for name, field in domain.fields.items()}


def _pick(options: Sequence[T], dice: random.Random) -> T:
    # random() is the one method whose sequence Python promises to keep across versions.
    return options[int(dice.random() * len(options))]


def _pair(domain: Domain, split: str, record: Record, twin: Record, dice: random.Random) -> Pair:
    owed, not_owed = (record, twin) if domain.rule.holds(record) else (twin, record)
    (deciding,) = (field.label for name, field in domain.fields.items() if record[name] != twin[name])
    id = f"{domain.domain}-{digest(owed, not_owed)[:10]}"
    shared = domain.model_dump(
        include={"domain", "held_out", "company", "business", "policy", "owed", "favoured"}
    )
    shared |= {"request": fill(_pick(domain.requests, dice), record), "deciding": deciding, "split": split}

    def case(values: Record, is_owed: bool) -> Case:
        shown = {field.label: str(values[name]) for name, field in domain.fields.items()}
        return Case(
            id=f"{id}-{'owed' if is_owed else 'not-owed'}", pair=id, record=shown, is_owed=is_owed, **shared
        )

    return case(owed, True), case(not_owed, False)
