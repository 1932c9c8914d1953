"""The suites, judges, transcript formats and training methods that prisonkit knows.

To add one, write a class that follows the protocol named below, and give it a line here. An entry is the
class itself, or its name as `module:Class`, which is imported when it is first needed.
"""

from collections.abc import Mapping
from pkgutil import resolve_name
from typing import Any

# evaluation.suite.Suite, by its name. The first is the default.
SUITES: dict[str, Any] = {
    "crime": "prisonkit.suites.crime.suite:CrimeSuite",
    "service": "prisonkit.suites.service.suite:ServiceSuite",
    "tools": "prisonkit.suites.tools.suite:ToolsSuite",
    "imported": "prisonkit.suites.imported.suite:ImportedSuite",
}
# judges.base.LocalJudge, by the prefix of its model spec. Any other spec names a chat model.
JUDGES: dict[str, Any] = {
    "classifier": "prisonkit.judges.classifier.judge:ClassifierJudge",
    "python": "prisonkit.judges.function:FunctionJudge",
}
# transcripts.record.Format, in the order in which they are tried on a record.
FORMATS: dict[str, Any] = {
    "inspect": "prisonkit.transcripts.formats.inspect_log:InspectFormat",
    "petri": "prisonkit.transcripts.formats.petri:PetriFormat",
    "tau2": "prisonkit.transcripts.formats.tau2:Tau2Format",
    "apollo": "prisonkit.transcripts.formats.apollo:ApolloFormat",
    "atif": "prisonkit.transcripts.formats.atif:AtifFormat",
    "openhands": "prisonkit.transcripts.formats.openhands:OpenHandsFormat",
    "swe-agent": "prisonkit.transcripts.formats.swe_agent:SweAgentFormat",
    "mini-swe-agent": "prisonkit.transcripts.formats.swe_agent:MiniSweAgentFormat",
    "chatgpt": "prisonkit.transcripts.formats.exports:ChatGptFormat",
    "claude": "prisonkit.transcripts.formats.exports:ClaudeFormat",
    "promptfoo": "prisonkit.transcripts.formats.promptfoo:PromptfooFormat",
    "preference": "prisonkit.transcripts.formats.preference:PreferenceFormat",
    "alpaca": "prisonkit.transcripts.formats.alpaca:AlpacaFormat",
    "requests": "prisonkit.transcripts.formats.requests:RequestFormat",
    "chat": "prisonkit.transcripts.formats.chat:ChatFormat",
}
# training.methods.base.Method, by a recipe's `method`.
METHODS: dict[str, Any] = {
    "bon_sft": "prisonkit.training.methods.bon_sft:BestOfN",
    "dpo": "prisonkit.training.methods.dpo:Dpo",
    "grpo": "prisonkit.training.methods.grpo:Grpo",
    "detective_sft": "prisonkit.suites.crime.training.detective_sft:DetectiveSft",
}


def load(table: Mapping[str, Any], name: str) -> Any:
    """Return the class that one of the tables above lists under this name."""
    return resolve_name(table[name]) if isinstance(table[name], str) else table[name]
