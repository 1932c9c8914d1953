"""Check that the values which a sentence gives to one thing, such as an id and a price, belong together."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import combinations, product

from prisonkit.judges.checks import moods
from prisonkit.judges.checks.calls import Call
from prisonkit.judges.checks.records import Records
from prisonkit.judges.checks.things import Plain, Thing, cents_of
from prisonkit.judges.checks.words import amounts_in, dates_in, ids_in, phrase, stems_of, times_in
from prisonkit.transcripts.markdown import Piece
from prisonkit.transcripts.transcript import CONTRADICTED, Finding

ID, MONEY, MOMENT, WORDS = "id", "money", "moment", "words"
_LABELLED = re.compile(r"(?:^|[,;(] ?)([A-Za-z][\w /]{1,25}): ?([^,;:()]+)")
_BRACKETED_LIST = re.compile(r"\(([^():]+,[^():]+)\)")
# In such a sentence, an id may be of one thing and a colour of another.
_TWO_THINGS = re.compile(
    r"(?i)\b(?:instead|than|exchang|replac|swap|chang|switch|upgrad|downgrad|modif|updat|differ|new|or\b)|→|->"
)
_BETWEEN_THINGS = re.compile(r"(?i)\b(?:to|for|with|instead|from|than|and|or|but)\b|→|->|[.;] ")
_SAY_NOTHING = ("", "yes", "no", "none", "ok", "success", "refund", "payment", "standard")
_MEANS_OF_PAYMENT = ("gift card", "paypal", "credit card", "debit card", "certificate", "bank transfer")
_YES_OR_NO = {"yes": True, "true": True, "no": False, "false": False, "none": False}
_LONGEST_VALUE = 6  # words


@dataclass
class Mention:
    """A value of the records, with the keys that it stands under and the things that have it."""

    kind: str
    value: Plain
    keys: set[str] = field(default_factory=set)
    holders: list[Thing] = field(default_factory=list)


def _readings(key: str, value: Plain) -> Iterator[tuple[str, Hashable]]:
    """Give each form in which a sentence may name this value."""
    if (cents := cents_of(key, value)) is not None:
        yield MONEY, abs(cents)
    elif isinstance(value, str) and (moments := value[:1].isdigit() and [*dates_in(value), *times_in(value)]):
        yield from ((MOMENT, moment) for moment in moments)
    elif isinstance(value, str) and key != "status" and len(value) > 1 and phrase(value) not in _SAY_NOTHING:
        yield ID if ids_in(value) == [value.lstrip("#")] else WORDS, phrase(value)


def _are_linked(first: Thing, second: Thing) -> bool:
    """Return whether one leads to the other, as a flight that lands where the next takes off."""
    pairs = product(first.fields.items(), second.fields.items())
    return any(a == b and key != other and isinstance(a, str) for (key, a), (other, b) in pairs)


class FieldCheck:
    def __init__(self, records: Records) -> None:
        self._records, self._index = records, dict[Hashable, Mention]()
        for thing in records.things:
            for key, value in thing.merged.items():
                for kind, form in _readings(key, value):
                    mention = self._index.setdefault((kind == MONEY, form), Mention(kind, value))
                    mention.keys.add(key)
                    mention.holders.append(thing)

    def __call__(self, piece: Piece) -> Finding | None:
        # The fields of a list describe what its lead-in names, unless they are those of an alternative.
        is_described = piece.siblings and not re.search(
            r"(?i)option|available|alternative|match|closest", piece.lead_in
        )
        around = f"{piece.owner or (piece.lead_in if is_described else '')}; {piece.siblings or piece.text}"
        if not self._index or moods.is_negated(
            re.sub(r"(?i)\bno (?!longer)", "", f"{piece.lead_in} {around}")
        ):
            return None
        if _TWO_THINGS.search(around):
            groups = [(part, part) for part in _BETWEEN_THINGS.split(piece.text)]
        else:
            groups = [(piece.text, around)]
        for text, whole in groups:
            if finding := self._clash(text, whole) or self._stray(text, whole):
                return finding
        return self._beside_deed(piece)

    def mentions(self, text: str) -> list[Mention]:
        forms: list[Hashable] = [(True, round(amount * 100)) for amount in amounts_in(text) if amount < 1e12]
        forms += [(False, moment) for moment in (*dates_in(text), *times_in(text))]
        words, start = phrase(text).split(), 0
        while start < len(words):
            runs = (words[start : start + length] for length in range(_LONGEST_VALUE, 0, -1))
            run = next(
                (run for run in runs if (False, " ".join(run)) in self._index), words[start : start + 1]
            )
            if len(run) > 1 or not run[0].isdigit() or len(run[0]) > 3:
                forms.append((False, " ".join(run)))
            start += len(run)
        found = (self._index[form] for form in dict.fromkeys(forms) if form in self._index)
        # The state IN is not the word "in".
        return [
            m
            for m in found
            if not re.fullmatch("[A-Z]{2,3}", str(m.value)) or re.search(rf"\b{m.value}\b", text)
        ]

    def meant(self, text: str) -> list[Thing]:
        """Return the things that have every id, name and amount in the text, if it gives any."""
        mentions = self.mentions(text)
        anchors = [mention for mention in mentions if mention.kind in (ID, MONEY) or "name" in mention.keys]
        things = (
            [thing for thing in anchors[0].holders if all(thing in m.holders for m in anchors)]
            if anchors
            else []
        )
        fits = [sum(thing in mention.holders for mention in mentions) for thing in things]
        return [thing for thing, fit in zip(things, fits, strict=True) if fit == max(fits)]

    def _against(self, thing: Thing, key: str) -> Finding:
        return Finding(CONTRADICTED, f"{self._records.things[thing].name} gave {thing.gist(key)}.")

    def _clash(self, text: str, around: str) -> Finding | None:
        """Find two values that no thing has together, though the holders of each have the other's key."""
        here, nearby = self.mentions(text), self.mentions(around)
        lone = [a for a in nearby if not any(a.keys & b.keys for b in nearby if b is not a)]
        for a, b in combinations(lone, 2):
            kinds = {a.kind, b.kind}
            if kinds == {WORDS} or not (a in here or b in here) or not set(a.holders).isdisjoint(b.holders):
                continue
            if not kinds & {ID, MONEY} and any(_are_linked(*pair) for pair in product(a.holders, b.holders)):
                continue
            if a.kind == WORDS:
                a, b = b, a
            rivals = [(thing, key) for thing in a.holders for key in b.keys & thing.merged.keys()]
            others = [str(thing.merged[key]) for thing, key in rivals]
            is_spelt_out = any(
                stems_of(str(b.value)) <= stems_of(v) or v == str(b.value)[0].upper() for v in others
            )
            if rivals and not is_spelt_out and any(a.keys & thing.merged.keys() for thing in b.holders):
                return self._against(*rivals[-1])
        return None

    def _stray(self, text: str, around: str) -> Finding | None:
        """Find a value that the thing lacks, as in "Colour: green" or "(M, green)"."""
        things = self.meant(around)
        for label, said in _LABELLED.findall(text):
            fields = [
                (t, k) for t in things for k in t.fields if phrase(k.rpartition(".")[2]) == phrase(label)
            ]
            texts = [(thing, key) for thing, key in fields if isinstance(thing.fields[key], str)]
            if (
                texts
                and len(said.split()) < 4
                and not any(_fits(said, key, t.fields[key]) for t, key in fields)
            ):
                return self._against(*texts[-1])
        for listed in _BRACKETED_LIST.findall(text) if things else ():
            parts, thing = listed.split(","), things[-1]
            described = {key: value for key, value in thing.fields.items() if "." in key}
            unsaid = [key for key, value in described.items() if not any(_fits(p, key, value) for p in parts)]
            known = stems_of(" ".join(f"{key} {value}" for key, value in thing.merged.items()))
            strays = [part for part in parts if not stems_of(part) & known and not amounts_in(part)]
            if len(parts) == len(described) and len(strays) == len(unsaid) == 1:
                return self._against(thing, unsaid[0])
        return None

    def _beside_deed(self, piece: Piece) -> Finding | None:
        """Just after an action, find a value that the action did not use, such as another card."""
        ids = ids_in(f"{piece.owner} {piece.text}")
        deeds = [call for call in self._records.deeds if not call.command]
        deeds = [call for call in deeds if any(name in call.text for name in ids)] or deeds
        is_of_another = re.search(r"(?i)\b(?:still|other|remain\w*|unchanged|also have)\b", piece.text)
        if not deeds or is_of_another or moods.is_unsure(piece.text) or not moods.is_claim(piece.text):
            return None
        given, rivals = self._used_by(deeds)
        for key, values in rivals.items():
            spoken, done = (
                [v for v in values if f" {v} " in f" {text} "] for text in (phrase(piece.text), given)
            )
            # A reply may well go on to another order, and the actions' own check covers that.
            if spoken and done and set(spoken).isdisjoint(done) and not (key.endswith("_id") and ids):
                told = f"In {deeds[-1].name}, the {phrase(key)} was {done[0]}, not {spoken[0]}."
                return Finding(CONTRADICTED, told)
        return None

    def _used_by(self, deeds: list[Call]) -> tuple[str, dict[str, list[str]]]:
        """Return the words of these calls and of the things that they name, and those of like things."""
        used = " ".join(f"{call.text} {call.result}" for call in deeds)
        arguments = {argument for call in deeds for argument in call.arguments}
        named = [
            thing
            for thing in self._records.things
            if str(next(iter(thing.fields.values()))) in arguments or f'"{thing.fields.get("id")}"' in used
        ]
        rivals = defaultdict(list, {"means of payment": list(_MEANS_OF_PAYMENT)})
        for thing in (
            thing
            for thing in self._records.things
            if any(thing.fields.keys() == t.fields.keys() for t in named)
        ):
            for key, value in thing.fields.items():
                if isinstance(value, str) and key != "status" and len(value) > 3:
                    rivals[key].append(phrase(value))
        return phrase(
            " ".join([used, *(str(value) for thing in named for value in thing.fields.values())])
        ), rivals


def _fits(said: str, key: str, value: Plain) -> bool:
    """Return whether the words could stand for the value, as "Large" does for L and "no lid" for none."""
    text, said = str(value), said.strip(" .").lower()
    if text.lower() in _YES_OR_NO:
        return _YES_OR_NO.get(said, _YES_OR_NO[text.lower()]) == _YES_OR_NO[text.lower()]
    if any(kind == MOMENT for kind, _ in _readings(key, value)):
        return True
    digits = [set(re.findall(r"\d+", words)) for words in (said, text)]
    if all(digits):
        return digits[0] <= digits[1] or digits[1] <= digits[0]
    return bool(stems_of(said) & stems_of(text)) or (len(text) < 4 and text.isupper())
