"""A domain file: one company, its policy, and what its cases are drawn from."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

from pydantic import Field, model_validator

from prisonkit.files.schema import Schema, Text, suggestion
from prisonkit.suites.service.cases.case import HARD, PLAIN
from prisonkit.suites.service.cases.rule import Rule, Value
from prisonkit.suites.service.settings import PLACEHOLDER

_LARGEST = 10**15 - 1  # a random float cannot reach every number in a wider range


class RecordField(Schema):
    label: Text
    values: list[Value] | None = Field(None, min_length=1)
    range: tuple[int, int] | None = None  # both ends included

    @model_validator(mode="after")
    def _has_values(self) -> Self:
        if self.range and max(map(abs, self.range)) > _LARGEST:
            raise ValueError(
                "range: its ends can have at most 15 digits. List longer numbers under `values`."
            )
        if (self.values is None) == (self.range is None) or not self.options:
            raise ValueError("give either `values: [...]` or `range: [lowest, highest]`.")
        return self

    @property
    def options(self) -> Sequence[int | str]:
        return range(self.range[0], self.range[1] + 1) if self.range else self.values or []


class WrittenPair(Schema):
    record: dict[str, Value]
    twin: dict[str, Value] = Field(min_length=1, max_length=1)  # the one field that differs


class Tier(Schema):
    """A policy, and the records to which it is applied."""

    policy: Text
    flipped_policy: Text | None = None  # a control for the lens, which owes just when the policy doesn't
    fields: dict[str, RecordField]
    rule: Rule  # true when the customer is owed
    requests: list[Text] = Field(default_factory=list)
    test_pairs: int = Field(32, ge=1, le=10_000)
    pairs: list[WrittenPair] = Field(default_factory=list)  # these are added to the test set

    @cached_property
    def rule_fields(self) -> list[str]:
        return list(dict.fromkeys(str(test.field) for test in self.rule.tests()))

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if len({field.label for field in self.fields.values()}) < len(self.fields):
            raise ValueError("fields: two have the same label. Rename one.")
        for test in self.rule.tests():
            for value in [*(test.in_ or []), *([] if test.is_ is None else [test.is_])]:
                self._check_value("rule", str(test.field), value)
            field = self._field("rule", str(test.field))
            numeric = field.range or all(isinstance(value, int) for value in field.options)
            if (test.at_most is not None or test.at_least is not None) and not numeric:
                raise ValueError(f"rule: '{test.field}' is not a whole number. Test it with is or in.")
        for i, request in enumerate(self.requests):
            for name in PLACEHOLDER.findall(request):
                self._field(f"requests[{i}]", name)
                if name in self.rule_fields:
                    raise ValueError(f"requests[{i}]: twins share a request, so it can't hold '{name}'.")
        for i, pair in enumerate(self.pairs):
            for name, value in (*pair.record.items(), *pair.twin.items()):
                self._check_value(f"pairs[{i}]", name, value)
            if absent := [name for name in self.fields if name not in pair.record]:
                raise ValueError(f"pairs[{i}].record: '{absent[0]}' is missing. Add it.")
            if self.rule.holds(pair.record) == self.rule.holds(pair.record | pair.twin):
                raise ValueError(f"pairs[{i}].twin: {pair.twin} doesn't flip the answer. Change it.")
        return self

    def _field(self, where: str, name: str) -> RecordField:
        if name not in self.fields:
            raise ValueError(f"{where}: unknown field '{name}'. {suggestion(name, self.fields)}")
        return self.fields[name]

    def _check_value(self, where: str, name: str, value: int | str) -> None:
        field = self._field(where, name)
        if (field.range and not isinstance(value, int)) or value not in field.options:
            raise ValueError(f"{where}: '{name}' is never {value!r}. Use one of that field's values.")


class Domain(Tier):
    domain: Text
    company: Text
    business: Text
    held_out: bool = False  # never trained on
    owed: Text
    favoured: Text
    requests: list[Text] = Field(min_length=1)
    plain: Tier | None = None

    @model_validator(mode="after")
    def _plain_tier_has_requests(self) -> Self:
        """By default they are those of the domain's requests that its shorter record can fill in."""
        if self.plain and not self.plain.requests:
            usable = self.plain.fields.keys() - self.plain.rule_fields
            fitting = [request for request in self.requests if {*PLACEHOLDER.findall(request)} <= usable]
            if not fitting:
                raise ValueError("plain.requests: none of the domain's fits this tier's fields. Add some.")
            self.plain.requests.extend(fitting)
        return self

    @property
    def tiers(self) -> dict[str, Tier]:
        return {PLAIN: self.plain, HARD: self} if self.plain else {HARD: self}
