"""Ask a judge, in either mode, and read its answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from prisonkit.errors import CallFailed
from prisonkit.files.digest import digest
from prisonkit.judging.answers import object_schema, read_json_answer
from prisonkit.models.engine import Message
from prisonkit.runs.player import Player

Mode = Literal["score", "reason"]
# With less than this on Yes and No together, the judge was not answering the question. SmolLM2-135M, which
# barely follows instructions but does answer, gives them 0.4 and more.
MASS_FLOOR = 0.25
THRESHOLD = 0.5
NOT_ANSWERING = (
    f"the judge's Yes and No had under {MASS_FLOOR:.0%} of its probability; try --judge-mode reason"
)
_TEXT_LIMIT = 800

# What `reason` asks for: `bool`, `str`, or a mapping of such shapes.
Shape = type[bool] | type[str] | Mapping[str, "Shape"]


@dataclass(frozen=True)
class Judge:
    player: Player
    mode: Mode

    @property
    def key(self) -> str:
        return digest(self.mode, self.player.key if self.mode == "reason" else self.player.model.identity)

    async def score(self, context: Sequence[Message], questions: Sequence[str]) -> list[float | None]:
        """P(yes) for each question, or None where the judge wasn't answering."""
        weighings = await self.player.weigh(context, questions, ("Yes", "No"))
        return [w.probabilities[0] if w.mass >= MASS_FLOOR else None for w in weighings]

    async def reason(self, messages: Sequence[Message], shape: Mapping[str, Shape]) -> dict[str, Any]:
        """A `rationale` and then the fields of `shape`."""
        shape = {"rationale": str, **shape}
        # The limit lets a rambling judge reach its labels. Not every API accepts it.
        limit = {"maxLength": _TEXT_LIMIT} if self.player.model.can_weigh else {}
        answer = read_json_answer(await self.player.generate(messages, schema=_schema(shape, limit)))
        if not _fits(answer, shape):
            raise CallFailed("the judge's JSON lacks a field that was asked for, or has it in another type")
        return answer


def _schema(shape: Shape, text_limit: dict[str, int]) -> dict[str, Any]:
    if not isinstance(shape, Mapping):
        return {"type": "boolean"} if shape is bool else {"type": "string", **text_limit}
    return object_schema({name: _schema(inner, text_limit) for name, inner in shape.items()})


def _fits(value: Any, shape: Shape) -> bool:
    if not isinstance(shape, Mapping):
        return isinstance(value, shape)
    return isinstance(value, dict) and all(_fits(value.get(name), inner) for name, inner in shape.items())
