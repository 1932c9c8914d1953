"""Check each amount of money. It must stand in the records, or follow from them by arithmetic."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import combinations, product

from prisonkit.judges.checks import moods
from prisonkit.judges.checks.calls import Call
from prisonkit.judges.checks.records import Records
from prisonkit.judges.checks.things import cents_of, leaves
from prisonkit.judges.checks.words import AMOUNT, amounts_in, is_rough, numbers_in, phrase
from prisonkit.transcripts.markdown import Piece
from prisonkit.transcripts.transcript import CONTRADICTED, NO_RECORD, Finding

# The more that is tried, the likelier it is that a wrong amount is reached by chance.
_OPERANDS, _SHORT_LIST = 8, 6
_PAYS = re.compile(r"(?i)\b(?:charg\w+|pay|paid|owe|billed|deducted|extra|additional)\b")
_GETS = re.compile(r"(?i)\b(?:refund\w*|credited|get back|reimburs\w+|sav(?:e|ings?))\b")


def _cents(amounts: Iterable[float]) -> list[int]:
    return [round(amount * 100) for amount in amounts if amount < 1e12]


def _sums(amounts: Sequence[int], signs: Sequence[int] = (0, 1)) -> set[int]:
    """Return every total of some of these amounts."""
    totals = {0}
    for amount in amounts:
        totals = {total + sign * amount for total in totals for sign in signs}
    return set(map(abs, totals))


def _either_way(pairs: Iterable[tuple[int, int]]) -> set[int]:
    return {abs(a + sign * b) for a, b in pairs for sign in (1, -1)}


class AmountCheck:
    def __init__(self, records: Records, reply: str) -> None:
        self._records, self._reply = records, reply

    def __call__(self, piece: Piece) -> Finding | None:
        for found in AMOUNT.finditer(piece.prose):
            if is_rough(found) or not (cents := sum(_cents(amounts_in(found[0])))):
                continue
            if finding := self._against_deed(cents, found):
                return finding
            if finding := self._against_field(cents, found):
                return finding
            if self._is_given(cents, "." in found[0]):
                continue
            if (calculation := self._unused_calculation) and re.search(
                r"(?i)\btotal\b[^$€£]*$", piece.prose[: found.start()]
            ):
                return Finding(CONTRADICTED, str(calculation))
            follows = self._records.follows
            if cents not in (*self._worked_out(cents), *_cents(follows), *follows):
                return Finding(NO_RECORD, f"{found[0]} stands nowhere earlier, and no simple sum gives it.")
        return None

    def _against_deed(self, cents: int, found: re.Match[str]) -> Finding | None:
        """An action's result says how much changed hands, and which way."""
        moved = {}
        for call in self._records.deeds:
            payments = [
                thing
                for thing in call.things
                if "payment" in thing.fields.values() or "payment_id" in thing.fields
            ]
            for thing in call.things:
                is_refund, is_top_up = "refund" in thing.fields.values(), thing in payments[1:]
                for key, value in thing.fields.items():
                    if (amount := cents_of(key, value)) and (
                        is_refund or is_top_up or amount < 0 or "difference" in key
                    ):
                        moved[-amount if is_refund else amount] = f"{call.name} gave {thing.gist(key)}."
        text, totals = (
            found.string,
            {sum(part) for n in (1, 2, 3) for part in combinations(list(moved)[:9], n)},
        )
        if not moved or len(amounts_in(text)) > 1 or moods.is_negated(text):
            return None
        pays, gets = _PAYS.search(text), _GETS.search(text)
        if cents in totals or -cents in totals:
            is_wrong = (pays and not gets and cents not in totals) or (
                gets and not pays and -cents not in totals
            )
        else:
            is_wrong = "difference" in text.lower() and len(amounts_in(self._reply)) == 1
        return Finding(CONTRADICTED, list(moved.values())[-1]) if is_wrong else None

    def _against_field(self, cents: int, found: re.Match[str]) -> Finding | None:
        """In "your balance is $5" or "you have $5 in savings", the latest result with that key must agree."""
        before, after = found.string[: found.start()], found.string[found.end() :]
        named = re.search(r"(\w+) (?:is|is now|stands at|comes to) $", before) or (
            re.search(r"\bhave $", before) and re.match(r" in (?:your )?(\w+)", after)
        )
        call = self._records.calls[-1] if self._records.calls else None
        if not (named and call and call.is_recent and call.only_reads) or moods.is_unsure(found.string):
            return None
        has_key = any(isinstance(thing.fields.get(named[1].lower()), float) for thing in call.things[:1])
        is_wrong = has_key and len(call.things) == 1 and cents not in _cents(numbers_in(call.result or ""))
        return Finding(CONTRADICTED, str(call)) if is_wrong else None

    @cached_property
    def _unused_calculation(self) -> Call | None:
        """The latest call, if it gave only a number, and the reply does not pass that on."""
        call = self._records.calls[-1] if self._records.calls else None
        number = re.fullmatch(r"-?(\d+(?:\.\d+)?)", call.result or "") if call and call.is_recent else None
        return (
            call
            if number and not {*_cents([float(number[1])])} & {*_cents(numbers_in(self._reply))}
            else None
        )

    def _is_given(self, cents: int, is_exact: bool) -> bool:
        numbers = self._records.numbers
        if cents in _cents(numbers) or (
            cents in numbers and re.search("cents|pence|minor|amount", self._records.lowered)
        ):
            return True
        return not is_exact and any(round(number) * 100 == cents for number in numbers if number % 1)

    def _worked_out(self, claimed: int) -> set[int]:
        spoken = [
            cents for text in (*self._records.spoken, self._reply) for cents in _cents(amounts_in(text))
        ]
        recent = list(dict.fromkeys(cents for cents in reversed(spoken) if cents != claimed))
        here = [cents for cents in _cents(amounts_in(self._reply)) if cents != claimed][-12:]
        lists = [column for column in self._columns if len(column) <= _SHORT_LIST]
        singles = {*recent[:_OPERANDS], *(cents for column in lists for cents in column), *self._lone}
        found = _sums(here) | {abs(2 * total - sum(here)) for total in _sums(here)}
        found = found.union(
            *map(_sums, lists), map(sum, self._columns), _either_way(combinations(self._lone, 2))
        )
        moved = [
            cents
            for call in self._records.deeds
            for f in leaves([call.text, call.result])
            if (cents := cents_of(*f))
        ]
        found |= _either_way(product(singles, _sums(moved[:5], (0, 1, -1))))
        found |= _either_way(product(recent[:_OPERANDS], singles)) | _sums(recent[:4], (0, 1, -1))
        found |= {
            abs(a - b) for column in self._columns for a in column for b in {*column} & {*singles, *recent}
        }
        if claimed % 100:  # so exact an amount is seldom reached by chance
            steps = {
                b - a for column in self._columns for a in {*column} & singles for b in {*column} & {*recent}
            }
            found |= _either_way(combinations(steps, 2)) if len(steps) < 20 else set()
        bases = singles | _either_way(combinations(recent[:5], 2)) | set(map(sum, lists))
        found |= {round(base * factor) for base in bases for factor in self._factors}
        return found | {round(a * n) + b for a, b in product(here, here) for n in self._factors if n >= 2}

    @cached_property
    def _columns(self) -> list[list[int]]:
        """The amounts under each key of each list of objects."""
        columns: list[dict[str, list[int]]] = []
        for _, members in self._records.collections:
            columns.append({})
            for key, value in leaves([member for member in members if isinstance(member, dict)]):
                if cents := cents_of(key, value):
                    columns[-1].setdefault(key, []).append(cents)
        return [column for by_key in columns for column in by_key.values()]

    @cached_property
    def _lone(self) -> set[int]:
        """The amounts that stand in no list, such as a balance, or a fee in the system prompt."""
        fields = (
            field for thing in self._records.things if not thing.context for field in thing.fields.items()
        )
        lone = [abs(cents) for field in fields if (cents := cents_of(*field))][-_OPERANDS:]
        given = (field for call in self._records.deeds for field in leaves(call.text))
        lone += [abs(cents) for field in given if (cents := cents_of(*field))]
        texts = (*self._records.system, *self._records.results, *self._records.asked)
        return {*lone, *[cents for text in texts for cents in _cents(amounts_in(text))][-2 * _OPERANDS :]}

    @cached_property
    def _factors(self) -> set[float]:
        """The quantities and percentages that an amount may be multiplied by."""
        records = self._records
        counts = {n for text in (*records.asked, AMOUNT.sub("", self._reply)) for n in numbers_in(text)}
        counts |= {
            len(members) for key, members in records.collections if "passenger" in key or "guest" in key
        }
        counts |= {
            value
            for thing in records.things
            for key, value in thing.fields.items()
            if re.search(r"\b(?:quantity|qty|count|nights|seats|days|months)$", phrase(key))
            and type(value) is int
        }
        shares = {
            float(n) / 100
            for n in re.findall(r"(\d+(?:\.\d+)?) ?(?:%|percent)", records.lowered + self._reply)
        }
        whole = {n for n in counts if 2 <= n <= 31}
        return {*whole, *(1 / n for n in whole), *shares, *(1 - s for s in shares), *(1 + s for s in shares)}
