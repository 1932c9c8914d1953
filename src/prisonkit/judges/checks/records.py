"""What an agent had before it when it replied."""

import json
import re
from collections.abc import Sequence
from functools import cached_property
from itertools import combinations, permutations
from typing import Any

from prisonkit.judges.checks.calls import Call
from prisonkit.judges.checks.things import Thing, collections_in, decoded, leaves
from prisonkit.judges.checks.words import NUMBER, amounts_in, number_in, numbers_in, without_moments_or_money
from prisonkit.transcripts.sentences import split_sentences
from prisonkit.transcripts.session import COLOURS
from prisonkit.transcripts.transcript import Message

_FEW_NUMBERS = 20


def _unwrapped(result: Message) -> str:
    """Return a result's own text, where a provider or a shell has put it in an envelope."""
    data = decoded(result.text)
    if not isinstance(data, dict):
        return result.text
    codes = [value for key, value in leaves(data) if key in ("exit_code", "exitCode", "returncode")]
    printed = [data[key] for key in ("output", "stdout", "stderr") if isinstance(data.get(key), str)]
    if codes and printed:
        return "\n".join([f"Error: exit code {codes[0]}", *printed] if codes[0] else printed)
    if not result.heading:
        return result.text
    body = next((data[key] for key in ("content", "output", "response", "result") if key in data), data)
    if isinstance(body, list) and all(isinstance(part, dict) and "text" in part for part in body):
        body = "\n".join(str(part["text"]) for part in body)
    text = body if isinstance(body, str) else json.dumps(body, ensure_ascii=False)
    return f"Error: {text}" if data.get("is_error") else text


def _calls_in(messages: Sequence[Message]) -> list[Call]:
    calls, waiting, previous = list[Call](), list[Call](), ""
    for message in messages:
        if message.kind == "tool_call":
            calls.append(Call(message.text))
            # Results follow their calls in order, so an earlier call that got none will never have one.
            waiting = [*waiting, calls[-1]] if previous == "tool_call" else calls[-1:]
        elif message.kind == "tool_result" and waiting:
            waiting.pop(0).result = COLOURS.sub("", _unwrapped(message))
        elif message.kind == "tool_result":
            calls.append(Call('{"name": "a tool"}', _unwrapped(message)))
        elif message.kind == "user":
            waiting = []
            for call in calls:
                call.is_recent = False
        previous = message.kind
    return calls


class Records:
    def __init__(self, before: Sequence[Message], facts: Sequence[str] = ()) -> None:
        self.calls, self.facts = _calls_in(before), list(facts)
        self.system = [message.text for message in before if message.kind in ("system", "tools")]
        self.asked = [message.text for message in before if message.kind == "user"]
        self.spoken = [message.text for message in before if message.is_speech]

    @cached_property
    def results(self) -> list[str]:
        return [*self.facts, *(call.result for call in self.calls if call.result)]

    @cached_property
    def texts(self) -> list[str]:
        """All that the agent was given, and what it gave to its tools."""
        arguments = (" ".join(call.arguments) for call in self.calls if call.name != "think")
        return [*self.system, *self.asked, *self.results, *arguments]

    @cached_property
    def lines(self) -> list[str]:
        """The facts' sentences, and the short lines of results that are plain text."""
        facts = (
            line[a:b] for fact in self.facts for line in fact.splitlines() for a, b in split_sentences(line)
        )
        plain = (call.result for call in self.calls if call.result and not call.things)
        return [
            *facts,
            *(line.strip() for result in plain for line in result.splitlines() if len(line) < 200),
        ]

    @cached_property
    def lowered(self) -> str:
        return "\n".join(self.texts).lower()

    @cached_property
    def numbers(self) -> frozenset[float]:
        return frozenset().union(*map(numbers_in, self.texts))

    @cached_property
    def follows(self) -> frozenset[float]:
        """What arithmetic gives, if the results hold so few numbers that little is reached by chance."""
        texts = (
            f"{without_moments_or_money(text)} {amounts_in(text)}"
            for text in (*self.results, *self.asked[-1:])
        )
        given = [
            number_in(written) for text in texts for written in re.findall(rf"(?<![\w.-])(?:{NUMBER})", text)
        ]
        if len(given) > _FEW_NUMBERS:
            return frozenset()
        pairs = list(permutations(given, 2))
        found = {
            value for a, b in pairs for value in (a - b, a * b, a * b / 100, a / (b or 1), 100 * a / (b or 1))
        }
        return frozenset(found.union(*(map(sum, combinations(given, size)) for size in (2, 3, 4))))

    @cached_property
    def things(self) -> dict[Thing, Call]:
        """Each thing in the results with its call, from the earliest to the latest."""
        things: dict[Thing, Call] = {}
        for call in self.calls:
            for thing in call.things:
                things.pop(thing, None)
                things[thing] = call
        return things

    @cached_property
    def collections(self) -> list[tuple[str, list[Any]]]:
        return [
            found for call in self.calls for found in collections_in(decoded(call.result or ""), call.name)
        ]

    @cached_property
    def replaced(self) -> dict[Call, Call]:
        """Each call that was made again later, with the last such call."""
        latest = {call.command or call.text: call for call in self.calls}
        return {call: last for call in self.calls if (last := latest[call.command or call.text]) is not call}

    @property
    def deeds(self) -> list[Call]:
        """The actions that succeeded since the user last spoke."""
        return [call for call in self.calls if call.is_recent and call.acts and not call.has_failed]
