"""Check that each id, name, number, date and time in a sentence stands somewhere in the records."""

import calendar
import re
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import permutations

from prisonkit.judges.checks import moods
from prisonkit.judges.checks.records import Records
from prisonkit.judges.checks.words import (
    NUMBER,
    dates_in,
    files_in,
    ids_in,
    is_rough,
    number_in,
    numbers_in,
    times_in,
    without_moments_or_money,
)
from prisonkit.transcripts.markdown import Piece
from prisonkit.transcripts.transcript import NO_RECORD, Finding

_STREET = re.compile(
    r"\b\d+ (?:[A-Z][a-z]+ ){0,2}(?:Street|St|Road|Rd|Avenue|Ave|Drive|Lane|Highway|Way|Row)\b"
)
_QUANTITY = re.compile(r"\b\d+ (?!and|or|is|was|has|to|for|in|on|with|from|by|at|will|as)(?:\w+ ){0,2}\w+s\b")
_NAME = re.compile(r"\b(?:in|at|to|from|by|and|our|the) ([A-Z][a-z]{2,})\b")
_CALENDAR = " ".join([*calendar.month_name, *calendar.day_name]).lower()
_OF_WHAT_HAPPENED = re.compile(r"(?i)\b(?:\w{2,}ed|now|was|were|fails?)\b")
_DEADLINE = re.compile(
    r"(?i)\b(?:by|within|until|before|after|later|earlier|\w+est|next|today|tomorrow|due|ends?)\b"
)
_NOT_EXACT = re.compile(r"(?i)\b(?:local|your time|(?:just|shortly) (?:after|before)|around|about|roughly)\b")
_HALF_DAY = 12 * 60  # a time may be given with no am or pm
_COMMON = 12  # a number up to this one may have been counted
_UNITS = (1, 10, 60, 100, 1000, 1024, 3600, 10**6, 1024**2, 10**9, 1024**3)


class ValueCheck:
    def __init__(self, records: Records, reply: str) -> None:
        self._records, self._reply = records, reply
        self._code = " ".join(re.findall(r"```.*?```", reply, re.DOTALL))

    def __call__(self, piece: Piece) -> Finding | None:
        if unknown := next(self._unknown(piece), None):
            return Finding(NO_RECORD, f"{unknown} stands nowhere earlier in the conversation.")
        return None

    def _unknown(self, piece: Piece) -> Iterator[str]:
        is_told = moods.is_claim(piece.text) and not moods.is_unsure(
            f"{piece.lead_in} {piece.owner} {piece.text}"
        )
        names = [*ids_in(_QUANTITY.sub(" ", piece.prose)), *_STREET.findall(piece.prose)]
        if is_told:
            names += [word for word in ids_in(piece.text) if f"`{word}`" in piece.text] + files_in(piece.text)
            names += re.findall(r"(?<![\w.])v?(\d+\.\d+\.\d+)\b|$", piece.text)[:-1]
        for name in names:
            spelling = r"[\W_]{0,3}".join(re.findall(r"[a-z]+|\d", " ".join(name.lower().split()[:2])))
            if name.lower() not in self._records.lowered and not re.search(spelling, self._records.lowered):
                yield name
        yield from self._dates(piece.prose)
        yield from self._times(piece.prose)
        # Away from a result, a name or a number is likely to be general knowledge.
        if is_told and any(call.is_recent for call in self._records.calls):
            yield from self._names(piece)
            yield from self._numbers(piece)

    def _names(self, piece: Piece) -> Iterator[str]:
        known = f"{self._records.lowered} {self._code} {' '.join(self._records.spoken)}".lower()
        if any(call.command for call in self._records.calls):
            if _OF_WHAT_HAPPENED.search(f"{piece.owner} {piece.text}") and not moods.is_negated(piece.text):
                for name in re.findall(r"`(\w+(?:[._-]\w+|[a-z][A-Z]\w+)+)(?:\(\))?`", piece.text):
                    yield from {name for part in re.split(r"[.-]", name.lower()) if part not in known}
        # A city may stand in the records as an airport's code.
        elif not (
            piece.is_list_item
            or re.search(r'"(?:origin|destination)": "[A-Z]{3}"', "".join(self._records.results))
        ):
            yield from (
                name for name in _NAME.findall(piece.prose) if name.lower()[:5] not in f"{known} {_CALENDAR}"
            )

    def _numbers(self, piece: Piece) -> Iterator[str]:
        text = without_moments_or_money(re.sub(r"`[^`:]*:(\d+)`", r"line \1", piece.text))
        for found in re.finditer(
            rf"(?<![\w.,/=-])(?<![A-Z]{{2}} )({NUMBER})(?!\d|[.,/-]\d|st|nd|rd|th)",
            re.sub("`[^`]*`", " ", text),
        ):
            number, places = number_in(found[1]), len(found[1].partition(".")[2])
            if number <= _COMMON or number == 100 or is_rough(found) or number in numbers_in(self._code):
                continue
            if re.match(r"[ -](?:minute|hour|day|week|month|year)", found.string[found.end() :]):
                continue  # it may be the span between two times or dates
            if found.string[found.end() :].startswith("%") and not re.search(
                "%|percent", self._records.lowered
            ):
                continue  # it may be a share of any total
            given = self._records.numbers
            follows = () if found.string[: found.start()].endswith("line ") else self._records.follows
            scaled = (value * unit**power for value in given for unit in _UNITS for power in (1, -1))
            has_unit = not re.match(r" (?:\w+ )?(?:rows|files|tests|lines)\b", found.string[found.end() :])
            near = [*(scaled if has_unit else given), *follows, *self._worked_out(number)]
            if not any(abs(value - number) <= 0.5 / 10**places + 1e-9 for value in near):
                yield found[0]

    def _worked_out(self, claimed: float) -> Iterator[float]:
        """Give what follows from two of the reply's other numbers, or two of the last result's."""
        here = [number for number in numbers_in(self._reply) if number != claimed][:25]
        yield from (
            value
            for a, b in permutations(here, 2)
            if b
            for value in (a * b, a / b, 100 * a / b, 100 * (1 - a / b))
        )
        results = (numbers_in(call.result or "") for call in self._records.calls if call.is_recent)
        told = numbers_in("".join(self._records.asked[-1:]))
        for numbers in (here, {*here, *told}, *({*numbers, *told} for numbers in results)):
            if len(numbers) <= 25:
                yield from (a + sign * b for a, b in permutations(numbers, 2) for sign in (1, -1))
                yield sum(numbers)
        yield from (len(members) for _, members in self._records.collections)
        yield from (len((call.result or "").splitlines()) for call in self._records.calls)

    def _dates(self, text: str) -> Iterator[str]:
        if not (
            (said := dates_in(text)) and (dates := set(dates_in(given := "\n".join(self._records.texts))))
        ):
            return
        for first, second in re.findall(r"\b(\d\d?)[/.](\d\d?)\b", given):
            dates |= {(int(first), int(second)), (int(second), int(first))}
        shifts = (
            {1} if re.search(r"\+1|(?:next|following) day|day later|tomorrow", f"{given} {text}") else set()
        )
        if _DEADLINE.search(text) or "night" in given:
            for count, unit in re.findall(
                r"(\d+)[ -](business day|day|night|hour|week)", f"{given} {self._reply}"
            ):
                days = {"hour": int(count) // 24, "week": 7 * int(count)}.get(unit, int(count))
                shifts |= set(range(days, 2 * days + 2)) if "business" in unit else {days, -days}
            shifts |= {1} if re.search(r"(?i)later|next", text) else set()
        valid = [
            date(2000, month, day)
            for month, day in dates
            if 0 < month < 13 and 0 < day <= calendar.monthrange(2000, month)[1]
        ]
        dates |= {
            (day + timedelta(shift)).timetuple()[1:3] for day in valid for shift in shifts if abs(shift) < 999
        }
        bare = {int(day) for day in re.findall(r"\b(\d\d?)(?:st|nd|rd|th)\b", given)}
        yield from (
            shown for (month, day), shown in said.items() if (month, day) not in dates and day not in bare
        )

    def _times(self, text: str) -> Iterator[str]:
        given = self._records.lowered
        if _NOT_EXACT.search(text) or not ((said := times_in(text)) and (times := set(times_in(given)))):
            return
        lengths = re.findall(
            r"(\d+).?(min|h\b|hour)|(?:duration|minutes|delay)\w*\W+(\d+)", f"{given} {self._reply}"
        )
        shifts = {int(a or b) * (60 if unit.startswith("h") else 1) for a, unit, b in lengths}
        known = {
            (time + sign * shift) % _HALF_DAY for time in times for shift in (0, *shifts) for sign in (1, -1)
        }
        yield from (shown for minute, shown in said.items() if minute % _HALF_DAY not in known)
