"""The results of tau2-bench: simulations of an agent and a user, under one policy.

They are known by `simulations`. The policy is the system prompt, and the scripted greeting is not judged.
"""

from collections.abc import Iterator

from prisonkit.transcripts.base import Conversation
from prisonkit.transcripts.conversation import conversation, preamble
from prisonkit.transcripts.messages import read_messages
from prisonkit.transcripts.record import Record, structured


class Tau2Format:
    name = "tau2-bench results"

    def recognises(self, record: Record) -> bool:
        return isinstance(structured(record.peek("simulations")), list)

    def read(self, record: Record) -> Iterator[Conversation]:
        environment = record.inner(record.take("info") or {}).peek("environment_info") or {}
        for number, value in enumerate(structured(record.take("simulations")), start=1):
            simulation = record.inner(value, f"simulation {number}")
            if simulation.peek("termination_reason") in ("infrastructure_error", "unexpected_error"):
                record.reading.account.lost += 1
                continue
            listed = [simulation.inner(message).value for message in simulation.take("messages") or []]
            # The user has tools too, and the agent sees neither their calls nor their results.
            seen = [message for message in listed if message.get("requestor") != "user"]
            seen = [message for message in seen if message.get("role") != "user" or message.get("content")]
            for _ in range(len(listed) - len(seen)):
                record.reading.account.leave_out("the user's own tool calls and results")
            messages = read_messages(seen, simulation)
            # The benchmark opens with a greeting of its own, which cost no tokens.
            if messages and messages[0].is_reply and not seen[0].get("usage"):
                messages[0].is_context = True
            policy = simulation.take("policy") or environment.get("policy")
            yield conversation(simulation, preamble(record.inner({"system": policy})) + messages)
            simulation.count_rest(kept=True)
