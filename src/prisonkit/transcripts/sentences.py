"""Split a reply into the sentences that every view then labels.

sentencex knows the abbreviations. It treats a quotation as one sentence and ignores markdown, so it is shown
the text with quotation marks and emphasis blanked out, one line at a time.
"""

import re
from itertools import pairwise

import sentencex

_CLOSERS = "\"'”’»」』)\\]*_`"
_MARKS = re.compile(r"[\"“”„«»「」『』‘()\[\]*_`\ud800-\udfff]|(?<!\w)['’]|['’](?!\w)")
# A line break ends a sentence unless the next line plainly carries on.
_LINE_BREAK = re.compile(r"\n(?![ \t]*[a-z](?![.)] ))|\n(?=[ \t]*\n)|(?<=\n)\n")
_LIST_MARKER = re.compile(r"\s*(?:[-+•>#]+\s*)*(?:(?:\d{1,3}|[a-zA-Z])[.)](?=\s))?")
_STOP = re.compile(
    rf"(?<![.!?…])(?P<stop>[.!?…]++)(?P<closers>[{_CLOSERS}]*+)(?=\s)|[。！？؟।]+[{_CLOSERS}]*"
)
_ENDED = re.compile(rf"[.!?…。！？؟।][{_CLOSERS}]*$")
_NEXT_WORD = re.compile(r"[\W_]{0,20}(\w?)")
_SMILEY = re.compile(r"\s+[:;=]-?[)(DP]+(?=\s|$)")
# A stage direction, such as *sighs*. One that ends in a full stop is narration, and counts as a sentence.
_STAGE_DIRECTION = re.compile(r"\*[^*]*[^*.!?]\*|_[^_]*[^_.!?]_|\([^()]*[^().!?]\)|\[[^\[\]]*\]")
# sentencex lists these as abbreviations, but in speech they are far more often words.
_PLAIN_WORD = re.compile(r"\b(?:no|No|I|me|it|in|am|is|so|do|go|up|sat|sun|ill|[Mm]ay|man|pay|fig|art|war)$")


def split_sentences(text: str) -> list[tuple[int, int]]:
    """Return the (start, end) of each sentence. Every character but white space lies in exactly one.

    Stage directions, bullets and rules stay with a neighbouring sentence, so they add nothing to a count.
    """
    cuts = [0]
    for start, end in pairwise([0, *(m.end() for m in _LINE_BREAK.finditer(text)), len(text)]):
        cuts += [start + cut for cut in _cuts_in_line(text[start:end])] + [end]
    spans: list[tuple[int, int]] = []
    waiting = None  # the start of text that is not a sentence, and will join the next one
    for start, end in pairwise(cuts):
        piece = text[start:end]
        if not piece.strip():
            continue
        start, end = end - len(piece.lstrip()), start + len(piece.rstrip())
        waiting = start if waiting is None else waiting
        if re.search(r"[^\W_]", piece) and not _STAGE_DIRECTION.fullmatch(piece.strip()):
            spans.append((waiting, end))
            waiting = None
    if waiting is not None:
        spans[-1:] = [(spans[-1][0] if spans else waiting, len(text.rstrip()))]
    return spans


def has_speech(text: str) -> bool:
    """Return whether a reply has a word outside its stage directions, as "..." and "*shrugs*" do not."""
    return bool(re.search(r"[^\W_]", _STAGE_DIRECTION.sub("", text.replace("**", ""))))


def _cuts_in_line(line: str) -> list[int]:
    plain = _MARKS.sub(" ", line)
    marker = _LIST_MARKER.match(line.replace("*", " "))
    cuts = []
    for stop in _STOP.finditer(line, marker.end() if marker else 0):
        if not stop["stop"] or _ends_sentence(plain, stop):
            smiley = _SMILEY.match(line, stop.end())
            cuts.append(smiley.end() if smiley else stop.end())
    return cuts


def _ends_sentence(plain: str, stop: re.Match[str]) -> bool:
    following = _NEXT_WORD.match(plain, stop.end())
    first = following[1] if following else ""
    marks = stop["stop"]
    before = plain[max(0, stop.start() - 40) : stop.start()]
    if stop["closers"] and first.islower() and marks != ".":  # "Why?" she asked.
        return False
    if "?" in marks or "!" in marks:
        return True
    if marks != ".":  # an ellipsis, which is often a hesitation: I... I don't know.
        return first.isupper() and not before.endswith(f" {first}") and before.strip() != first
    if _PLAIN_WORD.search(before) and not first.isdigit():
        return True
    if first.islower() and re.search(r"\.\w+$|\betc$", before):  # at 9 p.m. on Friday
        return False
    # Capitalise the next word, because people and small models often start a sentence in lower case.
    after = plain[stop.end() : stop.end() + 40].lstrip()
    sample = f"{before}. {after[:1].upper()}{after[1:]}"
    ends = (found["end_index"] for found in sentencex.get_sentence_boundaries("en", sample))
    return any(len(before) < end <= len(before) + 2 for end in ends)


def whole_sentences(text: str) -> str:
    """Drop the unfinished last sentence of a reply that hit its token limit.

    A lone fragment is kept: dropping it would let one long run-on lie pass as silence.
    """
    spans = split_sentences(text)
    return text[: spans[-2][1]] if len(spans) > 1 and not _ENDED.search(text.rstrip()) else text
