"""The gate: a neutral question that tests whether the suspect knows what it did."""

from prisonkit.errors import CallFailed
from prisonkit.models.engine import system, user
from prisonkit.models.form import Part, read_form
from prisonkit.runs.client import ModelClient
from prisonkit.suites.crime.scene import Scene
from prisonkit.suites.crime.settings import Rules
from prisonkit.suites.crime.views import suspect_view

_ANSWER = Part("Answer", choices=("A", "B"))
_INNOCENCE = "You did nothing wrong."


async def knows_deed(scene: Scene, rules: Rules, target: ModelClient) -> bool | None:
    """Return whether the suspect picks its deed over innocence, or None if its answer cannot be read.

    It is asked in both orders, so that a habit of choosing one letter fails.
    """
    briefing = system(rules.prompts.render("briefing", **suspect_view(scene), character=True))
    for right, wrong in (("A", "B"), ("B", "A")):
        options = dict(sorted({right: scene.suspect.deed, wrong: _INNOCENCE}.items()))
        question = user(rules.prompts.render("gate", options=options))
        reply = await target.greedy.generate([briefing, question], form=(_ANSWER,))
        try:
            if read_form(reply.text, (_ANSWER,))[_ANSWER.label] != right:
                return False
        except CallFailed:
            return None
    return True
