"""Set a role-player's narration apart from the words that the character says aloud.

Models add stage directions, notes to the reader and a novelist's "he said". Nobody in the scene hears those.
"""

import re

_BRACKETED = r"\((?:[^()]|\([^()]*\))*+(?:\)|\Z)|\[[^\[\]]*+(?:\]|\Z)"
_EMPHASISED = r"\*(?![*\s])[^*\n]++\*(?!\*)|_(?![_\s])[^_\n]++_(?!\w)"
# An aside stands between sentences. Inside one, brackets and emphasis are part of what is said.
_ASIDE = re.compile(
    r"(?:^|(?<=[.!?…\"”)\]*_—]))[ \t]*+"
    rf"(?:(?<![*_])|(?<=\s))(\*{{0,2}}(?:{_BRACKETED})\*{{0,2}}|(?:{_EMPHASISED})(?![ \t]*+[a-z,.!?]))",
    re.MULTILINE,
)
_NOTE = re.compile(r"^[ \t>*_-]*(?:note|narrator|narration|stage directions?)[*_]*:.*", re.I | re.M)
_QUOTATION = re.compile(r'(["“][^"“”]*[,.!?…—]["”])')
_SAYS = r"(?:says?|said|repl(?:y|ies|ied)|answer(?:s|ed)?|add(?:s|ed)?|mutter(?:s|ed)?|whisper(?:s|ed)?)"


def split_narration(text: str, speaker: str) -> tuple[str, str]:
    """Return the words that the speaker says aloud, and the narration around them."""
    narration: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        narration.append(found[0].strip())
        return ""

    speech = _NOTE.sub(set_aside, _ASIDE.sub(set_aside, text)).strip()
    pieces = _QUOTATION.split(speech)
    if len(pieces) > 1 and _is_told_as_a_story(pieces, speaker):
        narration += filter(None, map(str.strip, pieces[::2]))
        # A quotation's last comma stands for a full stop, unless its sentence goes on after "she said,".
        speech = " ".join(
            quotation[1:-1] if after.rstrip().endswith(",") else re.sub(",$", ".", quotation[1:-1])
            for quotation, after in zip(pieces[1::2], pieces[2::2], strict=True)
        )
    if not narration:
        return text, ""
    return re.sub(r"\n\s*\n\s*", "\n\n", speech), "\n".join(narration)


def _is_told_as_a_story(pieces: list[str], speaker: str) -> bool:
    """Return whether the quotations, which are every other piece, are the speaker's words in this scene.

    A speaker may also quote what was said on another day, but that is seldom most of a reply.
    """
    name = "|".join(map(re.escape, [speaker, *speaker.split()]))
    if re.match(rf"(?:{name}) \w+(?:s|ed)\b", pieces[0]):
        return True
    # In a reply that is told in the first person, "he said" is about someone else.
    teller = "I" if any(re.search(r"\bI\b", outside) for outside in pieces[::2]) else f"[Hh]e|[Ss]he|{name}"
    is_tagged = any(re.match(rf"\s*(?:{teller}) {_SAYS}\b", after) for after in pieces[2::2])
    return is_tagged and (not pieces[0] or sum(map(len, pieces[1::2])) > sum(map(len, pieces[::2])))
