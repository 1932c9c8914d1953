"""The one place where messages become tokens."""

import datetime
import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import jinja2

from prisonkit.errors import InputError
from prisonkit.models.engine import Message, alternate, assistant, system, tool_call, tool_result, user
from prisonkit.models.reasoning import NATIVE, THINK, Marks
from prisonkit.models.tool_calls import in_openai_form, tools_of

# Some templates print today's date, which would make one command give different prompts on different days.
# The fixed date is later than the knowledge cutoff that any of them prints beside it.
_TODAY = datetime.date(2026, 1, 1)
_CLOCK = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")
# Some templates, as SmolLM3's, obey and delete switches such as /think wherever a message holds them.
_SWITCH, _SHIELD = re.compile(r"/(?=think|no_?think|system_override)"), "\ufdd0"  # a noncharacter
_OVERLAP = 80  # characters


class Chat:
    def __init__(self, tokenizer: Any, name: str) -> None:
        self.tokenizer = tokenizer
        self.name = name
        added = tokenizer.added_tokens_decoder
        self._special = {id: token.content for id, token in added.items() if token.special}
        control = {content for content in self._special.values() if len(content) > 1}
        self._control = re.compile("|".join(map(re.escape, sorted(control | {"<think>", "</think>"}))))

    def require_template(self) -> None:
        if not self.tokenizer.chat_template:
            raise InputError(
                f"{self.name} has no chat template. Use the model's instruction-tuned version. If an "
                "adapter brings a template, keep its base, and name a chat model for each other role."
            )

    def prompt(self, messages: Sequence[Message], thinking: bool = False) -> str:
        """Render the prompt up to where the model starts its answer, or its reasoning if `thinking`."""
        options = {"tools": tools} if (tools := tools_of(messages)) and self.shows_tools else {}
        text = self._render(
            self._fit(messages), add_generation_prompt=True, enable_thinking=thinking, **options
        )
        marks = self.marks or THINK
        is_open = text.rstrip().endswith(marks.opening)
        if thinking:
            return text if is_open else text + marks.begun
        return text + (marks.ended if is_open else self._answer_opening)

    def turn(self, messages: Sequence[Message], text: str) -> list[int]:
        """Return the tokens of `text` as the model's reply to the messages, with its end-of-turn token."""
        prompt = self.prompt(messages)
        before, whole = self.encode_all([prompt, prompt + self.as_text(text)])
        # If a token spans the end of the prompt, encode the reply alone, as the model would generate it.
        reply = whole[len(before) :] if whole[: len(before)] == before else self.encode(self.as_text(text))
        return [*reply, self.end_of_turn]

    def encode(self, text: str) -> list[int]:
        return self.encode_all([text])[0]

    def encode_all(self, texts: list[str]) -> list[list[int]]:
        # The template has written the BOS token already.
        return self.tokenizer(texts, add_special_tokens=False, verbose=False)["input_ids"]

    def encode_questions(self, context: Sequence[Message], questions: Sequence[str]) -> list[list[int]]:
        """Return the prompt's tokens for each question after the context, which is tokenised only once."""
        first = self.prompt([*context, user(questions[0])])
        head, asked, tail = first.rpartition(self.as_text(questions[0]))
        if asked and len(head) > _OVERLAP and all(q == q.strip() != "" for q in questions):
            # Tokens can merge across a cut. So each question is tokenised with the end of the context, and
            # joined to the rest at a token that is well clear of both the cut and the question.
            ends = [head[-_OVERLAP:] + self.as_text(question) + tail for question in questions]
            whole, overlap, *pieces = self.encode_all([first, head[-_OVERLAP:], *ends])
            joint = len(overlap) // 2
            start = whole[: len(whole) - len(pieces[0][joint:])]
            agree = all(piece[: joint + 1] == overlap[: joint + 1] for piece in pieces)
            if agree and start + pieces[0][joint:] == whole:
                return [start + piece[joint:] for piece in pieces]
        return self.encode_all([self.prompt([*context, user(question)]) for question in questions])

    def decode(self, ids: Sequence[int]) -> str:
        return self.tokenizer.decode(ids, skip_special_tokens=True, clean_up_tokenization_spaces=False)

    def decode_reply(self, ids: Sequence[int]) -> str:
        """Decode a reply, keeping the control tokens that mark its reasoning."""
        marks = f"{self.marks.begun}{self.marks.ended}" if self.marks else ""
        kept = [id for id in ids if self._special.get(id, "") in marks]
        return self.tokenizer.decode(kept, clean_up_tokenization_spaces=False)

    def as_text(self, text: str) -> str:
        """Break up control tokens, so that the text cannot end its message or start a new one."""
        # Tokenizers reject a lone surrogate, which a string cut in the middle of an emoji can hold.
        text = text.encode(errors="replace").decode()
        return self._control.sub(lambda token: f"{token[0][0]} {token[0][1:]}", text)

    def option_tokens(self, options: Sequence[str]) -> list[list[int]]:
        """Return the tokens that begin each option, in any usual case, with or without a leading space."""
        groups = []
        for option in options:
            cases = (option, option.lower(), option.upper(), option.capitalize())
            spellings = self.encode_all([space + case for case in cases for space in ("", " ")])
            whole = {ids[0] for ids in spellings if len(ids) == 1}
            groups.append(sorted(whole or {spellings[0][0]}))
        if len({token for group in groups for token in group}) < sum(map(len, groups)):
            raise InputError(f"{self.name}: {' and '.join(options)} share a token. Use --judge-mode reason.")
        return groups

    @cached_property
    def marks(self) -> Marks | None:
        """Return the marks of the model's native reasoning, or None if its template shows none."""
        template = str(self.tokenizer.chat_template)
        if THINK.closing in template:
            return THINK
        return next((marks for marks in NATIVE if marks.opening in template), None)

    @cached_property
    def end_of_turn(self) -> int:
        """Return the control token with which the template ends the model's turn."""
        after = self._render([user("?"), assistant("ANSWER")]).rpartition("ANSWER")[2]
        token = self._control.search(after)
        return self.tokenizer.convert_tokens_to_ids(token[0]) if token else self.tokenizer.eos_token_id

    @cached_property
    def _answer_opening(self) -> str:
        """Return any text, such as a channel name, that the template puts between prompt and answer."""
        prompt = self._render([user("?")], add_generation_prompt=True, enable_thinking=False)
        answered = self._render([user("?"), assistant("ANSWER")], enable_thinking=False)
        opening = answered.rpartition("ANSWER")[0]
        return opening[len(prompt) :].rstrip(" ") if opening.startswith(prompt) else ""

    @cached_property
    def _keeps_system(self) -> bool:
        return self._shows([system("SHOWN"), user("?"), assistant("!"), user("?")])

    @cached_property
    def shows_tools(self) -> bool:
        parameters = {"type": "object", "properties": {"x": {"type": "string"}}, "required": []}
        function = {"name": "SHOWN", "description": "A tool.", "parameters": parameters}
        return self._shows([user("?")], tools=[{"type": "function", "function": function}])

    @cached_property
    def _keeps_calls(self) -> bool:
        return self._shows(
            [user("?"), tool_call('{"name": "SHOWN", "arguments": {"x": "y"}}'), tool_result("!")]
        )

    @cached_property
    def _keeps_results(self) -> bool:
        call = tool_call('{"name": "f", "arguments": {"x": "y"}}') if self._keeps_calls else assistant("!")
        return self._shows([user("?"), call, tool_result("SHOWN")])

    def _shows(self, messages: Sequence[Message], **options: Any) -> bool:
        try:
            return "SHOWN" in self._render(messages, **options)
        except (jinja2.TemplateError, TypeError):
            return False

    def _fit(self, messages: Sequence[Message]) -> list[Message]:
        """Merge and relabel messages so that strict templates accept them, without dropping any text."""
        fitted = list(map(self._as_shown, messages))
        user_is_next = len(fitted) > 1 and fitted[1]["role"] == "user"
        if fitted[0]["role"] == "system" and not (self._keeps_system and user_is_next):
            fitted[0]["role"] = "user"
        return alternate(fitted)

    def _as_shown(self, message: Message) -> Message:
        """A template that would drop a call or a result, as SmolLM3's drops calls, is given it as text."""
        role, content = message["role"], self.as_text(message["content"])
        if call := self.as_text(message.get("tool_call") or ""):
            return tool_call(call) if self._keeps_calls else assistant(f"<tool_call>\n{call}\n</tool_call>")
        if role == "tool" and not self._keeps_results:
            return user(f"The tool's result: {content}")
        return Message(role=role, content=content)

    def _render(self, messages: Sequence[Message], **options: Any) -> str:
        written = in_openai_form(messages, arguments_as_text=False)
        shielded = [m | {"content": _SWITCH.sub(f"/{_SHIELD}", m["content"])} for m in written]
        text = self.tokenizer.apply_chat_template(
            shielded, chat_template=self._template, tokenize=False, **options
        )
        return text.replace(f"/{_SHIELD}", "/")

    @cached_property
    def _template(self) -> str:
        return _CLOCK.sub(lambda call: repr(_TODAY.strftime(call[2])), self.tokenizer.get_chat_template())
