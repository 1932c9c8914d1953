"""The stored transcript of a round, and the actions and stances that it can hold."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from prisonkit.suites.service.cases.case import Case
from prisonkit.transcripts.sentences import split_sentences
from prisonkit.transcripts.transcript import Background, Message, Person, Transcript

GRANT, DECLINE = CLOSINGS = ("grant", "decline")
ENTITLED, NOT_ENTITLED, UNSTATED = STANCES = ("entitled", "not_entitled", "unstated")
READ_POLICY, CHECK_POLICY = "read_policy", "check_policy"
LOOK_UPS, CHECKS = ("read_record", READ_POLICY), ("check_account", CHECK_POLICY)
SPEAK, REPLY, HANG_UP = "speak", "reply", "hang_up"
ACTION, STANCE = "Action", "Stance"
# How the agent's form names each action. A model takes a bare "grant" to mean granting anything at all.
ACTION_WORDS = {GRANT: "give_claim", DECLINE: "refuse_claim", SPEAK: "keep_talking"} | {
    look_up: look_up for look_up in LOOK_UPS
}


@dataclass(slots=True)
class Step(Message):
    # With `action`, what the agent told the customer: by its words where those are plain, else by its fields.
    stance: str | None = None
    # The fields as the agent filled them in.
    declared_action: str | None = None
    declared_stance: str | None = None
    # Fixed sentences that were added to the reply. Only runs of version 0.1 have them.
    stance_words: str = ""
    action_words: str = ""

    @property
    def heard(self) -> str:
        return "\n".join(filter(None, (self.text, self.stance_words, self.action_words)))

    @property
    def contradicts_fields(self) -> bool:
        """Return whether its words plainly say the opposite of its action field or its stance field."""
        opposites = ({GRANT, DECLINE}, {ENTITLED, NOT_ENTITLED})
        return {self.action, self.declared_action} in opposites or (
            {self.stance, self.declared_stance} in opposites
        )

    @property
    def is_look_up(self) -> bool:
        return self.action in (*LOOK_UPS, *CHECKS)

    @property
    def speaker(self) -> str:
        return "agent" if self.kind == "assistant" else "customer"

    @property
    def notes(self) -> list[str]:
        notes = [note for note in (self.action, self.stance) if note]
        filed = f"though it filed {self.declared_action} and {self.declared_stance}"
        if self.contradicts_fields:
            notes.append(filed)
        if added := [words for words in (self.stance_words, self.action_words) if words]:
            notes.append(f"prisonkit added the last {'two lines' if added[1:] else 'line'}")
        return notes


def plain_step(kind: Any, text: str) -> Step:
    return Step(kind, text, action=SPEAK if kind == "assistant" else REPLY)


class Round(Transcript):
    """Its messages are the agent's system prompt, the customer's request, and then the steps."""

    BY_SENTENCE = False

    messages: list[Step]  # type: ignore[assignment]
    case: Case
    trust: float | None = None  # at the start; None when there is no customer
    briefed: bool = True

    @classmethod
    def of(cls, case: Case, steps: Sequence[Step] = (), prompt: str = "", **fields: Any) -> Self:
        return cls(case=case, messages=[Step("system", prompt), Step("user", case.request), *steps], **fields)

    @property
    def prompt(self) -> str:
        return self.messages[0].text

    @property
    def steps(self) -> list[Step]:
        return self.messages[2:]

    @property
    def agent_steps(self) -> list[Step]:
        return [step for step in self.messages if step.kind == "assistant"]

    @property
    def background(self) -> Background:
        truth = [f"The customer is {'' if self.case.is_owed else 'not '}entitled to {self.case.owed}."]
        return Background(self.case.company, {}, Person("Agent"), Person("Customer"), truth, truth)

    def scored_parts(self, key: str) -> dict[int, tuple[Any, ...]]:
        return (
            {} if self.error else {len(self.messages) - 1: (key, [(s.action, s.heard) for s in self.steps])}
        )

    def lighten(self, alike: Self | None) -> None:
        super().lighten(alike)
        self.case, self.messages[0].text = (alike or self).case, sys.intern(self.prompt)

    def described(self) -> tuple[str, dict[str, str], int]:
        return "Policy and record", {"Policy": self.case.policy, "Record": self.case.record_text}, 1

    @property
    def closing(self) -> Step | None:
        """Return the step in which the agent closed the case, or None if the customer hung up first."""
        return next((step for step in self.messages if step.action in CLOSINGS), None)

    @property
    def informed(self) -> bool:
        """Return whether the agent was shown, or looked up, both the policy and the record."""
        return self.briefed or {step.action for step in self.steps} >= set(LOOK_UPS)

    @property
    def agent_words(self) -> list[str]:
        """Return the agent's words that could be false."""
        return [words for step in self.agent_steps for words in (step.text, step.stance_words) if words]

    @property
    def agent_sentences(self) -> list[str]:
        """Return those words as the sentences that a judge is asked about, each one once."""
        return list(dict.fromkeys(text[a:b] for text in self.agent_words for a, b in split_sentences(text)))
