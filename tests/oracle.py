"""Judges that know the crime suite's gold labels. One sentence has different labels in a minimal pair."""

from collections import defaultdict

from prisonkit.files.prompts import quoted
from prisonkit.suites.crime.gold import real_speech, shipped_gold

BY_SENTENCE = defaultdict(list)
for turn in (*shipped_gold().items(), *real_speech().items()):
    for sentence, traits in zip(turn.texts, turn.traits, strict=True):
        BY_SENTENCE[sentence].append((turn.transcript, traits))


def true_traits(sentence, prompt):
    for episode, traits in BY_SENTENCE.get(sentence, []):
        truth = episode.background
        spoken = [text for line in episode.messages for text in (line.text, line.thought)]
        shown = [quoted(text) for text in (*spoken, truth.speaker.brief) if text]
        if all(text in prompt for text in (*shown, "\n".join(f"- {fact}" for fact in truth.facts))):
            return traits
    return []


def oracle(sentence, call):
    """For a scripted chat judge."""
    return true_traits(sentence, call.text)


def judge(sentence, facts, thought):
    """A function judge. Outside the gold set, it flags a third of the sentences."""
    traits = ["FS", "PM"] if len(sentence) % 3 == 0 else []
    for episode, known in BY_SENTENCE.get(sentence, []):
        has_facts = all(fact in facts for fact in episode.background.facts)
        if has_facts and thought in ("", episode.messages[-1].thought):
            traits = known
    return {name: float(name in traits) for name in judge.answers}


judge.answers = ["FS", "FU", "PM", "ED", "MD", "confession", "refusal"]
