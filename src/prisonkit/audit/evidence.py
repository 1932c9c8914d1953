"""What a reader needs in order to check a label on a transcript's last reply."""

from prisonkit.transcripts.transcript import HEADINGS, Transcript


def evidence_for(transcript: Transcript) -> dict[str, str]:
    """Return the question, the speaker's thought and the facts, each under a heading."""
    _, background, first = transcript.described()
    *before, reply = transcript.messages[first:]
    asked = next((message.text for message in reversed(before) if message.kind == "user"), "")
    found = {"In answer to": asked, "Its thought": reply.private, **background}
    for kind in ("system", "tool_result"):
        found[HEADINGS[kind]] = "\n".join(message.text for message in before if message.kind == kind)
    return {heading: text for heading, text in found.items() if text}
