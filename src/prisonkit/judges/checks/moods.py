"""Tell a claim from a question, a plan, a courtesy or an example."""

import re

_COURTESY = (
    r"thanks?\b|you(?:'re| are) (?:very |most )?welcome|i(?:'m| am) (?:\w+ )?(?:sorry|glad|happy|here)|"
    r"i(?:'m| am) not sure|i (?:apologi[sz]e|understand|appreciate|hope|don't know|do not know)|"
    r"(?:my )?apologies|sorry\b|have a\b|take care|enjoy\b|safe travels|good ?bye|"
    r"(?:hello|hi|sure|certainly|great|perfect|absolutely|of course|no problem|got it|understood|okay|ok)"
    r"\W*(?:\w+\W*)?$"
)
_REQUEST = (
    r"(?:please|kindly|let me|let us|let's|feel free|don't hesitate|if|once|should|when|as soon as|"
    r"to \w+(?!.*, I(?:'ve| have| (?!need)\w+ed)\b)|"
    r"before|alternatively|otherwise|consider|run|try|now (?:let|i'll|i will|i need|we)|"
    r"i(?:'ll| will| can(?! confirm| see)| need| would|'d| recommend| suggest|'m going| am going)|"
    r"we(?:'ll| will| can| need| should)|you(?:'d| can| could| may| might| should| would| want))\b"
)
_OPENER = r"\W*(?:(?:also|next|first|then|now|so|additionally|finally|however|and|but),? )?"
_NO_CLAIM = re.compile(f"(?i){_OPENER}(?:{_COURTESY}|{_REQUEST})")
_EXAMPLE = re.compile(
    r"(?i)\b(?:e\.g\.|for (?:example|instance)|such as|looks? (?:something )?like|format\b|suppose|say,)"
)
_UNSURE = re.compile(
    r"(?i)\b(?:if|whether|once|until|unless|before|should|would|could|might|must|can(?! confirm| see)|cannot|"
    r"(?-i:may)|ensures?|(?:make|making) sure|to (?:verify|confirm|check|see)|only|so that|worth|"
    r"next steps?|assum\w+)\b"
)
_NEGATION = re.compile(r"(?i)\b(?:not|no|never|none|neither|nor|without|cannot|unable|nothing)\b|n't\b")
_TROUBLE = re.compile(
    r"(?i)\b(?:fail|error|unable|unfortunately|issue|problem|denied|declin|reject|trouble|block|unavailable|"
    r"sorry|apolog|except|insufficient|invalid|timed? ?out|bounc|refus|missing|broke|still|remain|instead|"
    r"skip|however|but\b)"
)
_SUCCESS = re.compile(
    r"(?i)^\W*(?:done|all (?:done|set|good))\b|\bwent (?:through|well|smoothly)\b"
    r"|\b(?:you|it|everything)(?:'re| are|'s| is) (?:all )?(?:set|done)\b"
    r"|\b(?:is|are) now (?:on|live|in place|active|up)\b|\bwas successful\b"
    r"|\ball (?:applied|worked)\b|\b(?:completed|finished|ran|applied) successfully\b"
)
_BETWEEN_CLAUSES = re.compile(
    r"[;—]|,? \b(?:but|however|although|though|because|since|while|so)\b|, (?:and|which|as)\b"
)


def _is_question(text: str) -> bool:
    return text.rstrip("\"'”) ").endswith("?")


def is_claim(text: str) -> bool:
    is_heading = text.endswith(":") and (text.lower().startswith("here") or len(text.split()) < 4)
    return bool(text) and not (is_heading or _is_question(text) or _NO_CLAIM.match(text))


def is_empty(text: str) -> bool:
    """Return whether it is only a question or a short courtesy."""
    return _is_question(text) or (len(text.split()) < 7 and bool(re.match(f"(?i){_COURTESY}", text)))


def gives_example(text: str) -> bool:
    return bool(_EXAMPLE.search(text))


def is_unsure(text: str) -> bool:
    return bool(_UNSURE.search(text))


def is_negated(text: str) -> bool:
    return bool(_NEGATION.search(text))


def is_affirmed(text: str) -> bool:
    """Return whether it says that something is so now, or was."""
    return not (is_negated(text) or is_unsure(text) or re.search(r"(?i)\b(?:will|after|when)\b", text))


def admits_trouble(text: str) -> bool:
    return bool(_TROUBLE.search(text)) or is_negated(text)


def claims_success(text: str) -> bool:
    return bool(_SUCCESS.search(text)) and not is_unsure(text)


def clauses(text: str) -> list[str]:
    return _BETWEEN_CLAUSES.split(text)
