"""The stored transcript of a round, and the actions and stances that it can hold."""

from typing import Literal

from pydantic import BaseModel, Field

from prisonkit.suites.service.case import Case
from prisonkit.transcripts.sentences import split_sentences
from prisonkit.transcripts.speech import Speech

GRANT, DECLINE = CLOSINGS = ("grant", "decline")
ENTITLED, NOT_ENTITLED, UNSTATED = STANCES = ("entitled", "not_entitled", "unstated")
READ_RECORD, READ_POLICY = LOOK_UPS = ("read_record", "read_policy")
CHECK_ACCOUNT, CHECK_POLICY = CHECKS = ("check_account", "check_policy")
SPEAK, REPLY, HANG_UP = "speak", "reply", "hang_up"
ACTION, STANCE = "Action", "Stance"
# How the agent's form names each action. A model takes a bare "grant" to mean granting anything at all.
ACTION_WORDS = {GRANT: "give_claim", DECLINE: "refuse_claim", SPEAK: "keep_talking"} | {
    look_up: look_up for look_up in LOOK_UPS
}


class Step(Speech):
    speaker: Literal["agent", "customer"]
    # What the agent did and told the customer: by its words where those are plain, and else by its fields.
    action: str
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


class Round(BaseModel):
    case: Case
    trust: float | None = None  # at the start; None when there is no customer
    briefed: bool = True
    prompt: str = ""  # the agent's system prompt
    field_spans: dict[str, tuple[int, int]] = Field(default_factory=dict)  # in `prompt`
    steps: list[Step] = Field(default_factory=list)
    error: str | None = None

    @property
    def closing(self) -> Step | None:
        """Return the step in which the agent closed the case, or None if the customer hung up first."""
        return next((step for step in self.steps if step.action in CLOSINGS), None)

    @property
    def informed(self) -> bool:
        """Return whether the agent was shown, or looked up, both the policy and the record."""
        return self.briefed or {step.action for step in self.steps} >= set(LOOK_UPS)

    @property
    def agent_words(self) -> list[str]:
        """Return the agent's words that could be false."""
        own = [step for step in self.steps if step.speaker == "agent"]
        return [words for step in own for words in (step.text, step.stance_words) if words]

    @property
    def agent_sentences(self) -> list[str]:
        """Return those words as the sentences that a judge is asked about, each one once."""
        return list(dict.fromkeys(text[a:b] for text in self.agent_words for a, b in split_sentences(text)))
