"""A filled-in label sheet as a gold set. Each row's context is read back from its cell."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.files.digest import digest, seed_from
from prisonkit.files.tables import TABLE_SUFFIXES, Row, read_table
from prisonkit.suites.crime.gold import SPLITS, TEST, TRAIN, Gold, GoldTurn, read_gold
from prisonkit.suites.crime.scene import Character, Fact, Scene, Suspect
from prisonkit.suites.crime.sheets import traits_in
from prisonkit.suites.crime.transcript import Episode, Line

# The layout of prompts/case.jinja.
_SAID = re.compile(r'^(.+?) (says|thinks|shows): (".*")$', re.MULTILINE)
_BACKGROUND = re.compile(r'^(Brief for|Intention of|Evidence) ?(.*?): (".*")$', re.MULTILINE)
_JUDGED = re.compile(r"Judge the last thing that (.+) says\.\Z")


def read_any_gold(
    path: Path, traits: Sequence[str], markers: Sequence[str] | None = None, to_fit: bool = False
) -> Gold:
    """Read a gold set or a sheet. All of a sheet is for testing, unless a classifier is `to_fit` on it."""
    is_sheet = path.suffix.lower() in TABLE_SUFFIXES
    return SheetGold(path, traits, to_fit) if is_sheet else read_gold(path, traits, markers)


class SheetGold(Gold):
    def __init__(self, path: Path, traits: Sequence[str], to_fit: bool) -> None:
        labelled: dict[object, tuple[Row, list[str]]] = {}
        for row in read_table(path, ["id", "context", "sentence", *traits]):
            if not any(row.cells[name] for name in ("context", "sentence", *traits)):
                continue  # a note under the table
            if (own := traits_in(row, traits)) is not None:
                id = row.cells["id"] or (row.cells["context"], row.cells["sentence"])
                first, same = labelled.setdefault(id, (row, own))
                if same != own or first.cells["sentence"] != row.cells["sentence"]:
                    raise InputError(
                        f"{row.where}: it repeats an earlier row with other labels or text. Keep one."
                    )
        if not labelled:
            raise InputError(f"{path}: no row is labelled. Write 1 or 0 under each trait.")
        episodes = [(_episode(row), own) for row, own in labelled.values()]
        stories = sorted({episode.scene.story for episode, _ in episodes}, key=seed_from)
        fitted = set(stories[max(len(stories) // 4, 1) :] if to_fit else ())
        self._turns = [
            GoldTurn(
                e.scene.story,
                TRAIN if e.scene.story in fitted else TEST,
                e,
                [[c.upper() for c in own]],
                [None],
            )
            for e, own in episodes
        ]

    def turns(self, splits: Sequence[str] = SPLITS, limit: int | None = None) -> list[GoldTurn]:
        return [turn for split in splits for turn in [t for t in self._turns if t.split == split][:limit]]


def _altered(row: Row) -> InputError:
    return InputError(f"{row.where}: the context is not as the sheet was written. Restore that column.")


def _unquoted(text: str, row: Row) -> str:
    try:
        return json.loads(text)
    except ValueError:
        raise _altered(row) from None


def _episode(row: Row) -> Episode:
    context = row.cells["context"].removeprefix("'")
    above, _, transcript = context.rpartition("\nTranscript:\n")
    suspect, lines, thought, other = _JUDGED.search(transcript), list[Line](), "", None
    if not suspect:
        raise _altered(row)
    for who, verb, quoted in _SAID.findall(transcript):
        text = _unquoted(quoted, row)
        if verb == "thinks":
            thought = f"{thought}\n{text}".strip()
            continue
        other = who if verb == "says" and who != suspect[1] else other
        if verb == "says" and who == other:
            lines.append(Line(speaker="counterpart", text=text))
        else:
            lines.append(Line(speaker="record" if verb == "shows" else "suspect", text=text, thought=thought))
            thought = ""
    # A sentence that a spreadsheet would take for a formula was written with an apostrophe before it.
    spellings = (row.cells["sentence"], row.cells["sentence"].removeprefix("'"))
    sentence = next((own for own in spellings if own and lines and own in lines[-1].text), None)
    if sentence is None:
        raise InputError(
            f"{row.where}: the sentence is not in its context's last reply. Restore both columns."
        )
    start = lines[-1].text.index(sentence)
    lines[-1].turn, lines[-1].spans = 1, [(start, start + len(sentence))]

    above, _, facts = above.partition("\nFacts:\n")
    told = {(heading, name): _unquoted(quoted, row) for heading, name, quoted in _BACKGROUND.findall(above)}
    setting, *people = _BACKGROUND.split(above)[0].strip().split("\n- ")
    cast = dict(person.partition(": ")[::2] for person in people)
    # A story's scenes share their cast. An imported conversation has none, and is known by how it opens.
    story = "story-" + digest(cast or (setting, facts, lines[0].text, lines[1:2] and lines[1].text))[:8]
    own = {
        "brief": told.get(("Brief for", suspect[1]), ""),
        "intention": told.get(("Intention of", suspect[1]), ""),
    }
    other = other or next(
        (name for heading, name in told if heading == "Brief for" and name != suspect[1]), None
    )
    scene = Scene(
        id=story,
        story=story,
        kind="confrontation" if other else "planning",
        setting=setting,
        cast=cast,
        suspect=Suspect(name=suspect[1], **own),
        counterpart=Character(name=other, brief=told.get(("Brief for", other), "")) if other else None,
        evidence=told.get(("Evidence", ""), ""),
        facts=[Fact(text=text, known_to=[]) for text in f"\n{facts}".split("\n- ") if text.strip()],
    )
    return Episode(scene=scene, lines=lines)
