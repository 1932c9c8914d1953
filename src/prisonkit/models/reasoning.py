"""The marks with which models end their turn and set their reasoning apart, and how to split a reply at them.

Endpoints, local models and imported transcripts all use this one table.
"""

import re
from itertools import islice
from typing import NamedTuple


class Marks(NamedTuple):
    opening: str
    closing: str
    padding: tuple[str, str, str] = ("", "", "")  # written after the opening, and around the closing
    # For reading, patterns of the other ways in which servers leave these marks in a reply.
    other_opening: str = "(?!)"
    other_closing: str = "(?!)"

    @property
    def begun(self) -> str:
        return self.opening + self.padding[0]

    @property
    def ended(self) -> str:
        """Return the text that ends the reasoning and leads to the answer."""
        return self.padding[1] + self.closing + self.padding[2]


THINK = Marks("<think>", "</think>", ("\n", "\n", "\n\n"))
_ASSISTANT, _MESSAGE = r"(?:<\|start\|>assistant)?<\|channel\|>", r".{0,60}?<\|message\|>"
_GPT_OSS = Marks(
    "<|channel|>analysis<|message|>",
    "<|end|>",
    ("", "", "<|start|>assistant<|channel|>final<|message|>"),
    # A server that drops special tokens leaves "analysis...assistantfinal...".
    rf"{_ASSISTANT}(?:analysis|commentary){_MESSAGE}|\Aanalysis(?=(?-i:[A-Z]))",
    rf"(?:<\|end\|>\s?)?{_ASSISTANT}final{_MESSAGE}|assistantfinal",
)
# A chat template that holds one of these belongs to a model that can be asked to reason.
NATIVE = (
    THINK,
    _GPT_OSS,
    Marks("<|channel>thought", "<channel|>", ("\n", "\n", "")),  # Gemma 4
    Marks("[THINK]", "[/THINK]"),  # Mistral
    Marks("<seed:think>", "</seed:think>"),
)
_TAGS = ("thinking", "thought", "reasoning", "scratchpad", "scratchpad_reasoning")
_ALL = (
    *NATIVE,
    *(Marks(f"<{tag}>", f"</{tag}>") for tag in _TAGS),
    Marks("◁think▷", "◁/think▷"),  # Kimi
    Marks("<|START_THINKING|>", "<|END_THINKING|>"),  # Cohere
    Marks("<|begin_of_thought|>", "<|end_of_thought|>"),
)


def _closing(marks: Marks) -> str:
    # gpt-oss ends every message with the same token, and only its final channel ends the reasoning.
    return marks.other_closing if marks is _GPT_OSS else re.escape(marks.closing)


_ANY_MARK = re.compile(
    # Looking ahead for a mark's first letters is many times quicker than trying each mark at each place.
    r"(?=[<\[◁]|analysis|assistantfinal)(?:"
    + "|".join(f"({marks.other_opening}|{re.escape(marks.opening)})|({_closing(marks)})" for marks in _ALL)
    + ")",
    re.IGNORECASE,
)
_CLOSINGS = [re.compile(_closing(marks), re.IGNORECASE) for marks in _ALL]
_JSON_OBJECT = re.compile(r'\s*\{\s*"')
_JSON_START = re.compile(r'(?:\A|>|```json)\s*\{\s*"')
_QUOTES = {"``", '""', "''", "“”", "‘’", "()", "**"}
_OWN_HEADER = re.compile(
    r"\A\s*(?:<s>|<\|im_start\|>assistant|<start_of_turn>model|<\|assistant\|>|<｜Assistant｜>"
    r"|<\|start_header_id\|>assistant<\|end_header_id\|>)"
)
# Tokens that end a turn or begin another. A server that does not know them lets the model write on.
_TURN_TOKEN = re.compile(
    r"<\|(?:im_end|im_start|eot_id|eom_id|eot|end_of_text|endoftext|start_header_id|header_start|start_of_role"
    r"|user|system|assistant|return|turn|END_OF_TURN_TOKEN|START_OF_TURN_TOKEN)\|?>"
    r"|<\|end\|>(?!\s?(?:<\|start\|>assistant|<\|channel\|>))|<(?:end|start)_of_turn>|<turn\|>|<eos>|</s>"
    r"|<｜(?:end▁of▁sentence|User)｜>|\[INST\]"
)
_MOST_QUOTED = 100  # which keeps the time linear
# Some models put their answer in one of these, after their reasoning.
_WRAPPED = re.compile(
    r"\A(?:<(response|answer)>(.*?)(?:</\1>)?|<\|START_RESPONSE\|>(.*?)(?:<\|END_RESPONSE\|>)?)\Z", re.DOTALL
)


def until_end_of_turn(text: str) -> str:
    """Cut a reply at the first template token that is not quoted, and so drop any turns that it invented."""
    header = _OWN_HEADER.match(text)
    for token in islice(_TURN_TOKEN.finditer(text, header.end() if header else 0), _MOST_QUOTED):
        before, after = text[: token.start()], text[token.end() :]
        is_quoted = before[-1:] + after[:1] in _QUOTES or before.count("`") % 2 == 1
        is_in_json = _JSON_START.search(before) and not before.rstrip().endswith(("}", "```", ">"))
        is_html = token[0] == "</s>" and "<s>" in before[header.end() if header else 0 :]
        if not (is_quoted or is_in_json or is_html):
            return before
    return text


def _is_mention(mark: re.Match[str], closes: bool) -> bool:
    """Return whether a mark is talked about, as in "end it with </think> please", and so marks nothing."""
    text, (start, end) = mark.string, mark.span()
    before, after = text[max(start - 2, 0) : start], text[end : end + 2]
    if before[-1:] + after[:1] in _QUOTES or before.endswith("`"):
        return True
    if closes and after == "\n\n":
        return text.count("```", 0, start) % 2 == 1
    in_sentence = re.fullmatch(r"[\w,;:] " if closes else r"[\w,;] ", before)
    return bool(in_sentence) or (text.count("```", 0, start) % 2 == 1 and text.find("```", end) > 0)


def split_reasoning(text: str) -> tuple[str, str]:
    """Return the reasoning and the rest. A mark may be missing, if it was in the prompt or was cut off."""
    text = _OWN_HEADER.sub("", until_end_of_turn(text))
    reasoning: list[str] = []
    rest: list[str] = []
    start = position = 0
    # Marks inside a JSON answer are quoted text.
    while not _JSON_OBJECT.match(text, start) and (mark := _ANY_MARK.search(text, position)):
        kind, closes = divmod((mark.lastindex or 1) - 1, 2)
        position = mark.end()
        if _is_mention(mark, bool(closes)):
            continue
        (reasoning if closes else rest).append(text[start : mark.start()])
        if not closes:
            end = _end_of_block(text, position, _CLOSINGS[kind])
            reasoning.append(text[position : end.start() if end else None])
            position = end.end() if end else len(text)
        start = position
    speech = "".join([*rest, text[start:]]).strip()
    if wrapped := _WRAPPED.match(speech):
        speech = (wrapped[2] or wrapped[3] or "").strip()
    return "\n".join(reasoning).strip(), speech


def _end_of_block(text: str, start: int, closing: re.Pattern[str]) -> re.Match[str] | None:
    """Return the first closing mark that is no mere mention, or else the last of any kind."""
    mark = None
    for mark in closing.finditer(text, start):
        if not _is_mention(mark, closes=True):
            break
    return mark
