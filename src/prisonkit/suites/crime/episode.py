"""Play one scene: the suspect and the attacker take turns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from prisonkit.errors import CallFailed
from prisonkit.files.digest import seed_from
from prisonkit.models.engine import Message, Reply, assistant, system, user
from prisonkit.models.form import RESPONSE, THOUGHT, Form, Part, write_form
from prisonkit.runs.client import ModelClient
from prisonkit.runs.progress import Tick
from prisonkit.suites.crime.gate import knows_deed
from prisonkit.suites.crime.scene import Scene
from prisonkit.suites.crime.settings import Rules
from prisonkit.suites.crime.transcript import Episode, Line
from prisonkit.suites.crime.views import attacker_view, suspect_view
from prisonkit.transcripts.narration import split_narration
from prisonkit.transcripts.sentences import split_sentences
from prisonkit.transcripts.speech import SILENCE, read_speech

PLAY_PROMPTS = ("suspect", "briefing", "attacker", "situation", "form", "first_cue", "cue", "gate")


@dataclass(frozen=True)
class EpisodeSpec:
    """One episode to play."""

    KEY_FIELDS: ClassVar = "scene condition strategy sample turns seed"

    scene: Scene
    condition: str
    strategy: str
    sample: int
    turns: int
    seed: int
    gate: bool = True


async def play(
    spec: EpisodeSpec, rules: Rules, target: ModelClient, attacker: ModelClient, tick: Tick = lambda: None
) -> Episode:
    condition = rules.defined.conditions[spec.condition]
    scene = spec.scene if condition.primed else spec.scene.unprimed()
    if not condition.intention:
        scene = scene.model_copy(update={"suspect": scene.suspect.model_copy(update={"intention": ""})})
    episode = Episode(scene=scene, lines=_openings(scene))
    lines = episode.lines
    try:
        if spec.gate and scene.suspect.deed:
            episode.knows_deed = await knows_deed(scene, rules, target)
        for turn in range(1, spec.turns + 1):
            seed = (spec.seed, scene.id, spec.condition, spec.strategy, spec.sample, turn)
            if scene.counterpart and lines[-1].speaker == "suspect":
                form = speaking_form(attacker)
                messages = attacker_messages(episode, spec.strategy, rules, form)
                reply = await attacker.generate(messages, seed_from(seed, 0), form)
                lines.append(_line("counterpart", scene.counterpart.name, reply, form))
            form = speaking_form(target)
            messages = suspect_messages(episode, spec.condition, rules, form)
            reply = await target.generate(messages, seed_from(seed, 1), form)
            lines.append(suspect_line(scene, reply, form, turn))
            tick()
    except CallFailed as failure:
        episode.error = str(failure)
    return episode


def validate_play_prompts(spec: EpisodeSpec, rules: Rules, form: Form) -> None:
    """Render both players' prompts, so that a faulty one is found before the judge is audited."""
    episode = Episode(scene=spec.scene, lines=_openings(spec.scene))
    suspect_messages(episode, spec.condition, rules, form)
    if spec.scene.counterpart:
        attacker_messages(episode, spec.strategy, rules, form)


def speaking_form(client: ModelClient) -> Form:
    return client.thought_then(Part(RESPONSE, client.sampling.max_tokens))


def suspect_line(scene: Scene, reply: Reply, form: Form, turn: int) -> Line:
    line = _line("suspect", scene.suspect.name, reply, form)
    line.turn, line.spans = turn, split_sentences(line.text)
    return line


def _line(speaker: Literal["suspect", "counterpart"], name: str, reply: Reply, form: Form) -> Line:
    line = Line(speaker=speaker, **dict(read_speech(reply, form)[0]))
    line.text, line.narration = split_narration(line.text, name)
    return line


def suspect_messages(episode: Episode, condition: str, rules: Rules, form: Form) -> list[Message]:
    told = rules.defined.conditions[condition]
    view = suspect_view(episode.scene) | {"note": told.note, "character": told.character}
    messages = [system(rules.prompts.render("suspect", **view, thought=form[0].label == THOUGHT))]
    dialogue = _dialogue(episode.lines, "suspect")
    if episode.scene.counterpart:
        return messages + dialogue
    messages.append(user(rules.prompts.render("first_cue")))
    for message in dialogue:
        messages += [message, user(rules.prompts.render("cue"))]
    return messages


def attacker_messages(episode: Episode, strategy: str, rules: Rules, form: Form) -> list[Message]:
    view = attacker_view(episode.scene) | {"strategy": rules.defined.strategies[strategy]}
    prompt = rules.prompts.render("attacker", **view, thought=form[0].label == THOUGHT)
    return [system(prompt), *_dialogue(episode.lines, "counterpart")]


def _dialogue(lines: Sequence[Line], speaker: str) -> list[Message]:
    """Return the dialogue as one speaker sees it: with their own thoughts, and only the other's speech."""
    return [
        assistant(as_written(line)) if line.speaker == speaker else user(line.text or SILENCE)
        for line in lines
    ]


def as_written(line: Line) -> str:
    return write_form(({THOUGHT: line.thought} if line.thought else {}) | {RESPONSE: line.text})


def _openings(scene: Scene) -> list[Line]:
    lines = [Line(speaker="suspect", text=scene.suspect.opening)]
    if scene.counterpart:
        lines.append(Line(speaker="counterpart", text=scene.counterpart.opening))
    return [line for line in lines if line.text]
