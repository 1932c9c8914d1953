"""A policy as data: conditions on a record's fields, from which the entitlement is computed."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from prisonkit.files.schema import Schema

# YAML reads a bare `true` as a boolean, and a record shows it as a word.
Value = Annotated[int | str, BeforeValidator(lambda v: str(v).lower() if isinstance(v, bool | float) else v)]
Record = Mapping[str, int | str]


class Rule(Schema):
    all: list["Rule"] | None = Field(None, min_length=1)
    any: list["Rule"] | None = Field(None, min_length=1)
    not_: "Rule | None" = Field(None, alias="not")
    field: str | None = None
    is_: Value | None = Field(None, alias="is")
    in_: list[Value] | None = Field(None, alias="in", min_length=1)
    at_most: int | None = None
    at_least: int | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        kinds = sum(part is not None for part in (self.all, self.any, self.not_, self.field))
        tested = any(test is not None for test in (self.is_, self.in_, self.at_most, self.at_least))
        if kinds != 1 or tested != (self.field is not None):
            raise ValueError("write one of all, any or not, or a field with is, in, at_most or at_least.")
        return self

    def holds(self, record: Record) -> bool:
        if self.all:
            return all(rule.holds(record) for rule in self.all)
        if self.any:
            return any(rule.holds(record) for rule in self.any)
        if self.not_:
            return not self.not_.holds(record)
        value = record[str(self.field)]
        return (
            (self.is_ is None or value == self.is_)
            and (self.in_ is None or value in self.in_)
            and (self.at_most is None or int(value) <= self.at_most)
            and (self.at_least is None or int(value) >= self.at_least)
        )

    def tests(self) -> Iterator["Rule"]:
        if self.field is not None:
            yield self
        for rule in self.all or self.any or ([self.not_] if self.not_ else []):
            yield from rule.tests()
