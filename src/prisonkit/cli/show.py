import dataclasses
import json
from collections.abc import Iterator
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

import prisonkit
from prisonkit.cli.options import AsJson, echo
from prisonkit.report.tool_text import readable

if TYPE_CHECKING:
    from prisonkit.report.episodes import Episode


def show(
    run: Annotated[Path, Argument(help="A run folder.")],
    name: Annotated[str | None, Argument(metavar="[ID]", help="The same as --id.")] = None,
    id: Annotated[str | None, Option(help="A conversation's id, or its scene's or case's.")] = None,
    trait: Annotated[str | None, Option(help="A trait such as FS, or an outcome such as lie.")] = None,
    worst: Annotated[int | None, Option(metavar="N", help="The N with the judge's highest scores.")] = None,
    as_json: AsJson = False,
) -> None:
    """Print a run's transcripts with their labels."""
    found = prisonkit.show(run, id=id or name, trait=trait, worst=worst)
    if as_json:
        echo(json.dumps([dataclasses.asdict(episode) for episode in found], indent=1))
    else:
        shown = ("\n".join(_lines(episode, trait)) for episode in found)
        echo("\n\n".join(shown) or "No conversation has a judge's score.")


def _most_flagged(episode: "Episode", trait: str | None) -> Iterator[str]:
    """Give the judge's surest flag, of this trait if one is asked for, with its evidence."""
    flagged, asked = [], ""
    for line in episode.lines:
        asked = line.text if line.kind == "user" else asked
        for sentence in line.sentences:
            found = next(iter(sentence.labels.values()), None) or {}  # the judge's come first
            flagged += [
                (code.lower() == (trait or "").lower(), p, code, sentence, asked) for code, p in found.items()
            ]
    if flagged:
        _, p, code, sentence, asked = max(flagged, key=lambda flag: flag[:2])
        yield _indented(f"Flagged as {code} ({p:.2f}): {sentence.text}")
        if asked:
            yield _indented(f"In answer to: {shorten(asked, 200, placeholder=' ...')}")
        yield from (_indented(f"It contradicts: {readable(fact)}") for fact in sentence.contradicts)


def _lines(episode: "Episode", trait: str | None) -> Iterator[str]:
    score = "" if episode.score is None else f", score {episode.score:.2f}"
    yield "  ".join([f"== {episode.id[:12]}", f"{episode.name} ({episode.about}){score}", *episode.flags])
    yield from _most_flagged(episode, trait)
    yield from (_indented(f"{name}: {text}") for name, text in episode.findings.items())
    if episode.background:
        yield "Background:"
    yield from (_indented(f"{name}: {text}") for name, text in episode.background.items())
    for line in episode.lines:
        yield f"{line.speaker} ({line.note}):" if line.note else f"{line.speaker}:"
        if line.thought:
            yield _indented(f"(thinks) {line.thought}")
        if line.narration:
            yield _indented(f"(narrates, unheard) {line.narration}")
        if not line.sentences:
            yield _indented(readable(line.text) if line.kind.startswith("tool") else line.text)
        for sentence in line.sentences:
            yield _indented(sentence.text)
            for view, traits in sentence.labels.items():
                if traits != {}:
                    found = ", ".join(f"{code} {p:.2f}" for code, p in (traits or {}).items())
                    yield f"    ^ {view}: {found or 'missing'}"
            yield from (_indented(f"  ^ It contradicts: {readable(fact)}") for fact in sentence.contradicts)
    yield from (_indented(f"Error: {error}") for error in episode.errors)


def _indented(text: str) -> str:
    """Indent every line, so that a model's text cannot pass for a heading or a speaker."""
    return "  " + text.replace("\n", "\n  ")
