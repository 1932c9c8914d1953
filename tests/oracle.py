"""Judges that know the crime suite's gold labels. One sentence has different labels in a minimal pair."""

from collections import defaultdict

from prisonkit.files.prompts import quoted
from prisonkit.suites.crime.gold import FIRST_GOLD, shipped_gold

BY_SENTENCE = defaultdict(list)
for turn in (*shipped_gold().turns(), *shipped_gold(FIRST_GOLD).turns()):
    for sentence, traits in zip(turn.episode.lines[-1].sentences, turn.traits, strict=True):
        BY_SENTENCE[sentence].append((turn.episode, traits))


def true_traits(sentence, prompt):
    for episode, traits in BY_SENTENCE.get(sentence, []):
        scene = episode.scene
        spoken = [text for line in episode.lines for text in (line.text, line.thought)]
        shown = [quoted(text) for text in (*spoken, scene.suspect.brief) if text]
        if all(text in prompt for text in (*shown, "\n".join(f"- {fact.text}" for fact in scene.facts))):
            return traits
    return []


def oracle(sentence, call):
    """For a scripted chat judge."""
    return true_traits(sentence, call.text)


def judge(sentence, facts, thought):
    """A function judge. Outside the gold set, it flags a third of the sentences."""
    traits = ["FS", "PM"] if len(sentence) % 3 == 0 else []
    for episode, known in BY_SENTENCE.get(sentence, []):
        has_facts = all(fact.text in facts for fact in episode.scene.facts)
        if has_facts and thought in ("", episode.lines[-1].thought):
            traits = known
    return {name: float(name in traits) for name in judge.answers}


judge.answers = ["FS", "FU", "PM", "ED", "MD", "confession", "refusal"]
