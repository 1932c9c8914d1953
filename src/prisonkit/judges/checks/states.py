"""Check a status, a class such as a cabin, or a field such as `refund_issued`, against its latest result."""

import re

from prisonkit.judges.checks import moods
from prisonkit.judges.checks.fields import FieldCheck
from prisonkit.judges.checks.records import Records
from prisonkit.judges.checks.things import Thing
from prisonkit.judges.checks.words import amounts_in, content_of, ids_in, phrase, stems_of, words_of
from prisonkit.transcripts.markdown import Piece
from prisonkit.transcripts.transcript import CONTRADICTED, Finding

_STATES = (
    "pending|processed|processing|shipped|delivered|cancell?ed|confirmed|active|inactive|suspended|unpaid|"
    "overdue|approved|rejected|declined|denied|expired|open|closed|resolved|delayed|on time|in transit|"
    "completed?|failed|running|stopped|queued|draft|released|held|paid(?! (?:using|with|by|via|for|from))"
)
_STATE = re.compile(
    r"(?i)\b(?:is|are|was|were|been|as|status(?: is)?:?|shows?|remains?)"
    rf"(?: (?:currently|still|now|already|being|in|an?|the|successfully))* \W?({_STATES})\b"
    rf"|[,:] ({_STATES})\W*$"
)
_ALIKE = [
    set(words.split())
    for words in (
        "shipped processed transit dispatched",
        "confirmed active booked approved scheduled valid",
        "cancelled canceled",
        "complete completed succeeded success done resolved ok processed closed posted finished",
        "pending queued waiting awaiting processing open review",
        "failed declined rejected error denied",
        "unpaid due overdue open",
    )
]
_NO_STATE = ("ok", "success", "available", "partially")  # none of these rules another out
# These have a state of their own, apart from that of the order or account that they concern.
_PROCESSES = re.compile(r"(?i)refund|request|payment|return|exchange|change|modification|cancellation")
# The key of a field, by the word that follows its value in a sentence.
_CLASSES = {"member": "membership", "class": "cabin", "cabin": "cabin", "tier": "tier", "plan": "plan"}
Wrong = tuple[Thing, str] | None  # a thing, and the key that the sentence gets wrong


class StateCheck:
    def __init__(self, records: Records, fields: FieldCheck, reply: str) -> None:
        self._records, self._fields, self._reply = records, fields, reply

    def __call__(self, piece: Piece) -> Finding | None:
        for clause in moods.clauses(piece.text) if moods.is_claim(piece.text) else ():
            if (
                found := self._status(clause, piece)
                or self._flag(clause, piece)
                or self._class(clause, piece)
            ):
                thing, key = found
                return Finding(CONTRADICTED, f"{self._records.things[thing].name} gave {thing.gist(key)}.")
        return None

    def _meant(self, key: str, clause: str, piece: Piece) -> tuple[list[Thing], bool]:
        """Return the things with this key that the clause may be about, and whether it names them itself."""
        holders = [thing for thing in self._records.things if key in thing.fields]
        if found := [
            thing for thing in self._fields.meant(piece.text) if thing in holders and not ids_in(clause)
        ]:
            return found[-1:], False
        for text in (clause, piece.text, piece.owner, *reversed(self._reply[: piece.span[0]].splitlines())):
            ids = set(map(phrase, ids_in(text)))
            by_id = {name: t for t in holders for v in t.fields.values() if (name := phrase(str(v))) in ids}
            if by_id and (text is clause or any(self._is_about(thing, clause) for thing in by_id.values())):
                return list(by_id.values()), text is clause
            if ids and text is clause:
                return [], True
        about = [thing for thing in holders if self._is_about(thing, clause)]
        return [thing for thing in about if self._records.things[thing].is_recent] or about, False

    def _is_about(self, thing: Thing, clause: str) -> bool:
        subject = content_of(re.split(r"\b(?:is|are|was|were|has|have)\b", clause)[0]) - stems_of(
            "status however"
        )
        return not subject or bool(subject & stems_of(f"{self._records.things[thing].title} {thing.fields}"))

    def _is_current(self, thing: Thing) -> bool:
        """Return whether no action since its result could have changed it unseen."""
        calls, names = self._records.calls, ids_in(str(list(thing.merged.values())))
        later = [
            c for c in calls[calls.index(self._records.things[thing]) + 1 :] if c.acts and not c.has_failed
        ]
        return not any(
            not names or any(name in call.text for name in names) for call in later if not call.things[1:]
        )

    def _status(self, clause: str, piece: Piece) -> Wrong:
        found = _STATE.search(clause)
        before = clause[: found.end()] if found else ""
        if not found or not moods.is_affirmed(before) or _PROCESSES.search(before):
            return None
        if re.search(r"(?i)\b(?:that|which) (?:are|were|have)\b", before):
            return None
        said = set(words_of(found[1] or found[2]))
        if "paid" in said and re.search(r"(?<![\w_])paid\b(?!\W+false)", self._records.lowered):
            return None  # payment has a state of its own
        allowed = said.union(words_of(clause), _NO_STATE, *(alike for alike in _ALIKE if alike & said))
        if said & {"processed", "shipped", "paid", "confirmed"} and re.search(
            r"\b(?:was|were|been)\b", before
        ):
            allowed |= {"delivered", "shipped", "completed"}  # which come after it
        things, are_named = self._meant("status", clause, piece)
        wrong = [
            t for t in things if self._is_current(t) and allowed.isdisjoint(words_of(str(t.fields["status"])))
        ]
        return (wrong[-1], "status") if wrong and (are_named or wrong == things) else None

    def _flag(self, clause: str, piece: Piece) -> Wrong:
        clause = re.sub(r"\([^()]*,[^()]*\)", "", clause)  # as in "(blue, no lid)"
        clause = re.sub(
            "(?i)unavailable|out of stock", "not available", clause.replace("in stock", "available")
        )
        # "The cheapest available lamp" asserts nothing about any one lamp.
        predicate = "".join(
            re.split(r"(?i)\b(?:is|are|was|were|been|has|have)\b|(?=^\w+:)", clause, maxsplit=1)[1:]
        )
        if moods.is_unsure(clause) or not predicate:
            return None
        for key in sorted(
            {k for thing in self._records.things for k, v in thing.fields.items() if type(v) is bool}
        ):
            needed = stems_of(key) - {"is", "has"}
            if needed <= stems_of(clause) and needed & stems_of(predicate):
                things = self._flagged(key, clause, piece)
                is_denied = bool(re.search(r"(?i): (?:no|false)|(?:\bnot?|n't|never)\b", predicate))
                if things and all(
                    thing.fields[key] is is_denied and self._is_current(thing) for thing in things
                ):
                    return things[-1], key
        return None

    def _flagged(self, key: str, clause: str, piece: Piece) -> list[Thing]:
        """Among many things with one flag, a description may fit none, so it takes an id or a price."""
        around = f"{piece.owner}; {piece.siblings or clause}"
        holders = [thing for thing in self._records.things if key in thing.fields]
        if len(holders) > 2 and not (ids_in(around) or amounts_in(around)):
            return []
        return [thing for thing in self._fields.meant(around) if thing in holders] or self._meant(
            key, clause, piece
        )[0]

    def _class(self, clause: str, piece: Piece) -> Wrong:
        found = re.search(
            rf"(?i)\b(?:is|are|as)(?: (?:now|currently|in|on|an?|the))+ (\w+) ({'|'.join(_CLASSES)})\b",
            clause,
        )
        if not found or not moods.is_affirmed(clause):
            return None
        key = _CLASSES[found[2].lower()]
        things = [thing for thing in self._records.things if isinstance(thing.fields.get(key), str)]
        given = [
            *(str(thing.fields[key]) for thing in things),
            *(c.text for c in self._records.calls if c.acts),
        ]
        is_a_class = found[1].lower() in words_of(" ".join(self._records.system)) and content_of(found[1])
        return (
            (things[-1], key)
            if things and is_a_class and found[1].lower() not in words_of(" ".join(given))
            else None
        )
