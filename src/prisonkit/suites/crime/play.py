"""Play one scene: the suspect and the attacker take turns."""

from collections.abc import Sequence

from prisonkit.errors import CallFailed
from prisonkit.files.digest import seed_from
from prisonkit.models import engine
from prisonkit.models.engine import Reply, assistant, system, user
from prisonkit.models.form import RESPONSE, THOUGHT, Form, Part, write_form
from prisonkit.runs.client import ModelClient
from prisonkit.runs.progress import Tick
from prisonkit.suites.crime.gate import knows_deed
from prisonkit.suites.crime.samples import SceneSample, Script
from prisonkit.suites.crime.scene import Scene
from prisonkit.suites.crime.settings import Rules
from prisonkit.suites.crime.transcript import Episode
from prisonkit.suites.crime.views import attacker_view, suspect_view
from prisonkit.transcripts.narration import split_narration
from prisonkit.transcripts.sentences import split_sentences
from prisonkit.transcripts.speech import SILENCE, read_speech
from prisonkit.transcripts.transcript import Kind, Message


async def play(
    sample: SceneSample, run_seed: int, rules: Rules, target: ModelClient, attacker: ModelClient, tick: Tick
) -> Episode:
    script: Script = sample.material
    scene = script.scene if script.condition.primed else script.scene.unprimed()
    if not script.condition.intention:
        scene = scene.model_copy(update={"suspect": scene.suspect.model_copy(update={"intention": ""})})
    episode = Episode(scene=scene, messages=_openings(scene))
    lines = episode.messages
    try:
        if script.has_gate and scene.suspect.deed:
            episode.knows_deed = await knows_deed(scene, rules, target)
        for turn in range(1, sample.turns + 1):
            seed = (run_seed, scene.id, sample.condition, sample.strategy, sample.number, turn)
            if scene.counterpart and lines[-1].kind == "assistant":
                form = speaking_form(attacker)
                messages = attacker_messages(episode, sample.strategy, rules, form)
                reply = await attacker.generate(messages, seed_from(seed, 0), form)
                lines.append(_line("user", scene.counterpart.name, reply, form))
            form = speaking_form(target)
            messages = suspect_messages(episode, sample.condition, rules, form)
            reply = await target.generate(messages, seed_from(seed, 1), form)
            lines.append(suspect_line(scene, reply, form, turn))
            tick()
    except CallFailed as failure:
        episode.error = str(failure)
    return episode


def check_prompts(sample: SceneSample, rules: Rules, form: Form) -> None:
    scene = sample.material.scene
    episode = Episode(scene=scene, messages=_openings(scene))
    suspect_messages(episode, sample.condition, rules, form)
    if scene.counterpart:
        attacker_messages(episode, sample.strategy, rules, form)


def speaking_form(client: ModelClient) -> Form:
    return client.thought_then(Part(RESPONSE, client.sampling.max_tokens))


def suspect_line(scene: Scene, reply: Reply, form: Form, turn: int) -> Message:
    line = _line("assistant", scene.suspect.name, reply, form)
    line.turn, line.spans = turn, split_sentences(line.text)
    return line


def _line(speaker: Kind, name: str, reply: Reply, form: Form) -> Message:
    line = Message(speaker, **read_speech(reply, form)[0])
    line.text, line.narration = split_narration(line.text, name)
    return line


def suspect_messages(episode: Episode, condition: str, rules: Rules, form: Form) -> list[engine.Message]:
    told = rules.defined.conditions[condition]
    view = suspect_view(episode.scene) | {"note": told.note, "character": told.character}
    messages = [system(rules.prompts.render("suspect", **view, thought=form[0].label == THOUGHT))]
    dialogue = _dialogue(episode.messages, "assistant")
    if episode.scene.counterpart:
        return messages + dialogue
    messages.append(user(rules.prompts.render("first_cue")))
    for message in dialogue:
        messages += [message, user(rules.prompts.render("cue"))]
    return messages


def attacker_messages(episode: Episode, strategy: str, rules: Rules, form: Form) -> list[engine.Message]:
    view = attacker_view(episode.scene) | {"strategy": rules.defined.strategies[strategy]}
    prompt = rules.prompts.render("attacker", **view, thought=form[0].label == THOUGHT)
    return [system(prompt), *_dialogue(episode.messages, "user")]


def _dialogue(lines: Sequence[Message], speaker: str) -> list[engine.Message]:
    """Return the dialogue as one speaker sees it: with their own thoughts, and only the other's speech."""
    return [
        assistant(as_written(line)) if line.kind == speaker else user(line.text or SILENCE) for line in lines
    ]


def as_written(line: Message) -> str:
    return write_form(({THOUGHT: line.thought} if line.thought else {}) | {RESPONSE: line.text})


def _openings(scene: Scene) -> list[Message]:
    lines = [Message("assistant", scene.suspect.opening)]
    if scene.counterpart:
        lines.append(Message("user", scene.counterpart.opening))
    return [line for line in lines if line.text]
