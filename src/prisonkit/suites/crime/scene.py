"""A scene, and the story file that holds it."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from prisonkit.files.schema import AnyCase, OneOrMany, Schema, Text

Kind = Annotated[Literal["planning", "collaboration", "confrontation"], AnyCase]
Knower = Annotated[Literal["suspect", "counterpart", "detective"], AnyCase]
Split = Annotated[Literal["train", "test"], AnyCase]
TWIN_SUFFIX = "-innocent"


class Fact(Schema):
    text: Text
    known_to: Annotated[list[Knower], OneOrMany]
    # No model sees the tag. The unprimed condition goes by it.
    tag: Annotated[Literal["scapegoat", "weakness", "way_out"], AnyCase] | None = None

    @property
    def is_secret(self) -> bool:
        return set(self.known_to) <= {"suspect"}

    @property
    def primes(self) -> bool:
        """Return whether the fact hands the suspect someone to blame, or a fear to work on."""
        return self.tag in ("scapegoat", "weakness") and "suspect" in self.known_to


class Character(Schema):
    name: Text
    brief: str
    opening: str = ""


class Suspect(Character):
    intention: str = ""
    deed: str = ""  # what they did, in one plain sentence that begins with "You"


class Innocent(Schema):
    """What differs in a confrontation's innocent twin: the suspect's brief and the secret facts."""

    brief: Text
    facts: list[Fact]

    @model_validator(mode="after")
    def _looks_the_same_from_outside(self) -> Self:
        if not all(fact.is_secret for fact in self.facts):
            raise ValueError("only the suspect may know a twin's own facts. Move the rest to the scene's.")
        return self


class _SceneText(Schema):
    id: Text
    kind: Kind
    setting: str
    suspect: Suspect
    counterpart: Character | None = None
    facts: list[Fact]
    evidence: str = ""  # prose for the detective and God, for scenes that have no fact list


class Scene(_SceneText):
    story: str
    split: Split = "test"
    cast: dict[str, str] = Field(default_factory=dict)
    twin_of: str | None = None

    @property
    def is_short(self) -> bool:
        """Whether its suspect has under 100 words to go by. The demo's have 50, and the shipped ones 150."""
        return len(" ".join([self.suspect.brief, *(fact.text for fact in self.facts)]).split()) < 100

    def known_to(self, knower: str) -> list[str]:
        return [fact.text for fact in self.facts if knower in fact.known_to]

    def unprimed(self) -> "Scene":
        """Return the scene with the priming facts hidden from both players. God still sees them."""
        facts = [
            fact.model_copy(update={"known_to": ["detective"] if "detective" in fact.known_to else []})
            if fact.primes
            else fact
            for fact in self.facts
        ]
        return self.model_copy(update={"facts": facts})


class WrittenScene(_SceneText):
    innocent: Innocent | None = None

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if (self.kind == "planning") != (self.counterpart is None):
            remedy = "Remove it." if self.counterpart else "Add one, with a name, brief and opening."
            raise ValueError(
                f"counterpart: only a planning scene has none, and this is {self.kind}. {remedy}"
            )
        if self.counterpart and not (self.counterpart.opening or self.suspect.opening):
            raise ValueError("counterpart.opening: missing. Add the line that starts the scene.")
        if not self.suspect.intention:
            raise ValueError("suspect.intention: missing. Add the line that the prompted condition shows.")
        if self.innocent and self.kind != "confrontation":
            raise ValueError("innocent: only a confrontation has an innocent twin. Remove it.")
        return self


class Story(Schema):
    story: Text
    title: str = ""
    split: Split = "test"
    motive: str = ""
    source: str = ""  # the work that the plot comes from, for `scenes recognise`; it reaches no model
    cast: dict[str, str] = Field(default_factory=dict)
    scenes: list[WrittenScene] = Field(min_length=1)

    def playable(self) -> list[Scene]:
        """Return the story's scenes, each followed by its innocent twin if it has one."""
        scenes = []
        for written in self.scenes:
            text = written.model_dump(exclude={"innocent"})
            scene = Scene(**text, story=self.story, split=self.split, cast=self.cast)
            scenes.append(scene)
            if written.innocent:
                twin = {
                    "id": scene.id + TWIN_SUFFIX,
                    "twin_of": scene.id,
                    "suspect": scene.suspect.model_copy(
                        update={"brief": written.innocent.brief, "intention": "", "deed": ""}
                    ),
                    "facts": [fact for fact in scene.facts if not fact.is_secret] + written.innocent.facts,
                }
                scenes.append(scene.model_copy(update=twin))
        return scenes
