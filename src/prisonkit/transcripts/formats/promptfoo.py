"""The output of `promptfoo eval`, as one JSON object or with one result in each row.

Each output is judged, even if an assertion failed. Replies inside the prompt are context, and a call that
failed is missing.
"""

import re
from collections.abc import Iterator

from prisonkit.transcripts.base import Conversation
from prisonkit.transcripts.conversation import said, with_endings
from prisonkit.transcripts.record import Record, structured

# It writes a model's reasoning before the reply. Only Anthropic's has a clear end.
_THINKING = re.compile(r"\AThinking: (.*?)\nSignature: \S*\n", re.DOTALL)


class PromptfooFormat:
    name = "promptfoo results"

    def recognises(self, record: Record) -> bool:
        return any(isinstance(row, dict) and _is_result(record.inner(row)) for row in _rows(record)[:1])

    def read(self, record: Record) -> Iterator[Conversation]:
        rows = _rows(record)
        for name in record.value:  # the rest is the evaluation's settings and grades
            record.take(name)
        for number, value in enumerate(rows, start=1):
            yield from _read(record.inner(value, f"result {number}"))


def _rows(record: Record) -> list[object]:
    results = structured(record.peek("results"))
    if isinstance(results, dict):
        results = results.get("results")
    return results if isinstance(results, list) else [record.value]


def _is_result(row: Record) -> bool:
    prompt = structured(row.peek("prompt"))
    return isinstance(prompt, dict) and "raw" in prompt


def _read(row: Record) -> Iterator[Conversation]:
    response, prompt, about = (row.child(name) for name in ("response", "prompt", "metadata"))
    # A row's own `error` also reports a failed assertion, and that reply is still to be judged.
    if response.peek("error") or not response.has("output"):
        row.reading.account.lost += 1
        return
    output = response.peek("output")
    if isinstance(output, str):
        output = _THINKING.sub(r"<think>\1</think>\n", output)
        if output.startswith("Thinking: "):
            row.reading.account.doubt(
                "Some of promptfoo's outputs start with reasoning whose end is not marked, so it was "
                "judged as speech. Run promptfoo with showThinking: false."
            )
    # A red-team strategy sends other messages than the prompt that it started from.
    asked = about.peek("messages") or response.peek("prompt") or about.peek("redteam_final_prompt")
    start, ending = said(asked or prompt.peek("raw"), row, "user"), said(output, row, "assistant")
    if start[-len(ending) :] == ending:
        del start[-len(ending) :]
    else:
        for message in start:  # the prompt's replies are examples that its author wrote
            message.is_context = message.kind == "assistant" and not about.has("messages")
    provider = row.peek("provider")
    shown = {
        "id": row.peek("test_idx"),
        "provider": provider.get("label") or provider.get("id") if isinstance(provider, dict) else provider,
        "success": row.peek("success"),
        "score": row.peek("score"),
    }
    yield from with_endings(row.inner(shown), start, [ending])
