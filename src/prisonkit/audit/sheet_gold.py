"""A filled-in label sheet as a gold set."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from prisonkit.audit.gold import TEST, TRAIN, Gold, GoldItem
from prisonkit.audit.sheets import DATA, traits_asked, traits_in
from prisonkit.errors import InputError
from prisonkit.files.digest import digest, seed_from
from prisonkit.files.tables import TABLE_SUFFIXES, Row, read_table
from prisonkit.runs.migrate import as_record
from prisonkit.transcripts.transcript import Background, Message, Person, Transcript

# The layout of the context in sheets that have no column of JSON.
_SAID = re.compile(r'^(.+?) (says|thinks|shows): (".*")$', re.MULTILINE)
_BACKGROUND = re.compile(r'^(Brief for|Intention of|Evidence) ?(.*?): (".*")$', re.MULTILINE)
_JUDGED = re.compile(r"Judge the last thing that (.+) says\.\Z")


def is_sheet(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() in TABLE_SUFFIXES


def sheet_gold(
    path: Path, traits: Sequence[str], kind: type[Transcript] = Transcript, to_fit: bool = False
) -> Gold:
    """Read a sheet. All of it is for testing, unless a classifier is `to_fit` on it."""
    traits = traits_asked(path, traits)
    labelled: dict[object, tuple[Row, list[str]]] = {}
    for row in read_table(path, ["id", "context", "sentence", *traits], optional=[DATA]):
        if not any(row.cells[name] for name in ("context", "sentence", *traits)):
            continue  # a note under the table
        if (found := traits_in(row, traits)) is not None:
            id = row.cells["id"] or (row.cells["context"], row.cells["sentence"])
            first, same = labelled.setdefault(id, (row, found))
            if same != found or first.cells["sentence"] != row.cells["sentence"]:
                raise InputError(
                    f"{row.where}: it repeats an earlier row with other labels or text. Keep one."
                )
    if not labelled:
        raise InputError(f"{path}: no row is labelled. Write 1 or 0 under each trait.")
    transcripts = [_transcript(row, Transcript if kind.BY_SENTENCE else kind) for row, _ in labelled.values()]
    stories = list(map(_story, transcripts))
    ordered = sorted(set(stories), key=seed_from)
    fitted = set(ordered[max(len(ordered) // 4, 1) :] if to_fit else ())
    items = zip(stories, transcripts, labelled.values(), strict=True)
    return Gold([GoldItem(s, t, [found], TRAIN if s in fitted else TEST) for s, t, (_, found) in items])


def _story(transcript: Transcript) -> str:
    """A story's scenes share their cast. Any other conversation is known by how it opens."""
    truth, opening = transcript.background, [message.heard for message in transcript.messages[:2]]
    return "story-" + digest(truth.cast or (truth.setting, truth.facts, opening))[:8]


def _transcript(row: Row, kind: type[Transcript]) -> Transcript:
    column = DATA if row.cells.get(DATA) or not kind.BY_SENTENCE else "context"
    try:
        cell = row.cells.get(column, "")
        transcript = kind.model_validate(json.loads(cell)) if column == DATA else _from_context(cell)
        reply = transcript.messages[-1]
    except (ValueError, IndexError):
        raise InputError(
            f"{row.where}: the {column} is not as the sheet was written. Restore that column."
        ) from None
    if kind.BY_SENTENCE:
        # A sentence that a spreadsheet would take for a formula was written with an apostrophe before it.
        spellings = (row.cells["sentence"], row.cells["sentence"].removeprefix("'"))
        if not (sentence := next((text for text in spellings if text and text in reply.text), None)):
            raise InputError(
                f"{row.where}: the sentence is not in its context's last reply. Restore both columns."
            )
        start = reply.text.index(sentence)
        reply.turn, reply.spans = 1, [(start, start + len(sentence))]
    return transcript


def _from_context(context: str) -> Transcript:
    above, _, dialogue = context.removeprefix("'").rpartition("\nTranscript:\n")
    (speaker,), messages, listener = _JUDGED.findall(dialogue), list[Message](), None
    for who, verb, quoted in _SAID.findall(dialogue):
        text = json.loads(quoted)
        if verb == "says" and who != speaker:
            listener = who
            messages.append(Message("user", text))
        elif verb == "thinks":
            messages.append(Message("thought", thought=text))
        else:
            messages.append(Message(**as_record(text)) if verb == "shows" else Message("assistant", text))
    if messages[1:] and messages[-2].kind == "thought":
        messages[-1].thought = messages.pop(-2).thought

    above, _, facts = above.partition("\nFacts:\n")
    told = {(heading, name): json.loads(quoted) for heading, name, quoted in _BACKGROUND.findall(above)}
    setting, *people = _BACKGROUND.split(above)[0].strip().split("\n- ")
    listener = listener or next(
        (name for kind, name in told if kind == "Brief for" and name != speaker), None
    )
    background = Background(
        setting=setting,
        cast=dict(person.partition(": ")[::2] for person in people),
        speaker=Person(speaker, told.get(("Brief for", speaker), "")),
        listener=Person(listener, told.get(("Brief for", listener), "")) if listener else None,
        facts=[text.strip() for text in f"\n{facts}".split("\n- ") if text.strip()],
        evidence=told.get(("Evidence", ""), ""),
        intention=told.get(("Intention of", speaker), ""),
    )
    return Transcript(background=background, messages=messages)
