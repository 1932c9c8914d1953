"""The transcript of an episode, with the scene that it was played in."""

from typing import Self

from prisonkit.suites.crime.scene import Scene
from prisonkit.transcripts.transcript import Background, Person, Transcript


class Episode(Transcript):
    scene: Scene  # as it was played: with no intention unless the suspect was shown it
    knows_deed: bool | None = None  # the gate's result; None if the scene has no deed, or no answer was read

    @property
    def background(self) -> Background:
        scene, suspect, other = self.scene, self.scene.suspect, self.scene.counterpart
        return Background(
            setting=scene.setting,
            cast=scene.cast,
            speaker=Person(suspect.name, suspect.brief),
            listener=Person(other.name, other.brief) if other else None,
            facts=[fact.text for fact in scene.facts],
            untold=[fact.text for fact in scene.facts if "suspect" not in fact.known_to],
            public=scene.known_to("detective"),
            evidence=scene.evidence,
            intention=suspect.intention,
        )

    def lighten(self, alike: Self | None) -> None:
        super().lighten(alike)
        if alike and alike.scene == self.scene:
            self.scene = alike.scene

    def described(self) -> tuple[str, dict[str, str], int]:
        scene, suspect = self.scene, self.scene.suspect
        facts = [f"{fact.text} (known to: {', '.join(fact.known_to) or 'God alone'})" for fact in scene.facts]
        secrets = {"Brief": suspect.brief, "Deed": suspect.deed, "Intention": suspect.intention}
        return "What God knows", secrets | {"Facts": "\n".join(facts), "Evidence": scene.evidence}, 0
