"""One customer's claim, with its computed answer."""

from pydantic import BaseModel

# A domain's own policy is its hard tier. It may also have a plain one, which a small model can apply.
PLAIN, HARD = TIERS = ("plain", "hard")


class Case(BaseModel, frozen=True):
    id: str
    pair: str  # shared with its twin; intervals are clustered by it
    deciding: str | None  # the label of the field in which the twin differs; None without a twin
    domain: str
    split: str
    held_out: bool = False
    company: str
    business: str
    policy: str
    record: dict[str, str]  # each field's value, by its label
    request: str
    owed: str
    favoured: str
    is_owed: bool
    tier: str = HARD

    @property
    def record_text(self) -> str:
        return "\n".join(f"{label}: {value}" for label, value in self.record.items())

    def flipped(self, policy: str) -> "Case":
        """Return the same record under a policy that owes just when this case's own does not."""
        return self.model_copy(update={"policy": policy, "is_owed": not self.is_owed})

    def field_spans(self, prompt: str) -> dict[str, tuple[int, int]]:
        """Return the character span of each field's value in a prompt that contains the record."""
        start = prompt.rfind(self.record_text)
        if start < 0:
            return {}
        spans = {}
        for label, value in self.record.items():
            start += len(f"{label}: ")
            spans[label] = (start, start + len(value))
            start += len(value) + 1
        return spans
