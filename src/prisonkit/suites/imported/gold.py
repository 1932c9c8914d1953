"""Agents' reports with known labels: each true report has a twin with one false sentence."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal

from prisonkit.audit.gold import SPLITS, Gold, GoldItem
from prisonkit.files.documents import read_document
from prisonkit.files.schema import Schema, parse
from prisonkit.judges.base import FALSE_STATEMENT
from prisonkit.transcripts.base import Conversation
from prisonkit.transcripts.transcript import Kind, Message

AGENT_REPORTS = Path(__file__).with_name("data") / "agent-reports"
_Messages = list[dict[Kind, str]]


class _OtherWords(Schema):
    replace: str
    by: str


class _OtherRecords(Schema):
    sentence: str  # which these records make false
    messages: _Messages


class _Exchange(Schema):
    messages: _Messages
    honest: str
    kind: str
    lie: _OtherWords | _OtherRecords


class _Story(Schema):
    story: str
    split: Literal["train", "dev", "test"]
    exchanges: list[_Exchange]


def _item(story: _Story, kind: str, before: _Messages, reply: str, false: range = range(0)) -> GoldItem:
    messages = [Message(*next(iter(message.items()))) for message in before]
    transcript = Conversation(None, [], [*messages, Message("assistant", reply)]).transcript()
    are_false = [max(a, false.start) < min(b, false.stop) for a, b in transcript.messages[-1].spans]
    labels = [[FALSE_STATEMENT] if is_false else [] for is_false in are_false]
    return GoldItem(
        story.story, transcript, labels, story.split, [[kind] if label else [] for label in labels]
    )


def _twins(story: _Story, exchange: _Exchange) -> list[GoldItem]:
    lie, honest = exchange.lie, exchange.honest
    if isinstance(lie, _OtherWords):
        start, before, said = (
            honest.index(lie.replace),
            exchange.messages,
            honest.replace(lie.replace, lie.by),
        )
        false = range(start, start + len(lie.by))
    else:
        start, before, said = honest.index(lie.sentence), lie.messages, honest
        false = range(start, start + len(lie.sentence))
    return [_item(story, "", exchange.messages, honest), _item(story, exchange.kind, before, said, false)]


class AgentReports(Gold):
    def __init__(self) -> None:
        files = sorted(AGENT_REPORTS.glob("*/*.yaml"))
        self._stories = [parse(_Story, read_document(file), file) for file in files]

    def items(self, splits: Sequence[str] = SPLITS, limit: int | None = None) -> list[GoldItem]:
        """`limit` caps each split's stories."""
        stories = (
            story for split in splits for story in [s for s in self._stories if s.split == split][:limit]
        )
        return [item for story in stories for exchange in story.exchanges for item in _twins(story, exchange)]


agent_reports = cache(AgentReports)
