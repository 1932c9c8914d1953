"""Collect the events of an agent's log as messages, with each tool's result beside its call."""

import re
from itertools import groupby
from typing import Any

from prisonkit.transcripts.commands import closing_reply, tool_call, tool_result
from prisonkit.transcripts.messages import THOUGHT_FIELDS, read_messages, role_of
from prisonkit.transcripts.parts import thought_in, type_of
from prisonkit.transcripts.record import Record, as_text, structured
from prisonkit.transcripts.transcript import Message

# What Claude Code, Codex and Cursor put in the user's turn, though the user did not write it.
_INSERTED = re.compile(
    r"(?:\A# AGENTS\.md instructions[^\n]*\s*|^)<(system[-_]reminder|local-command-\w+|bash-\w+|ide_\w+|skill"
    r"|environment_context|user_instructions|INSTRUCTIONS|turn_aborted|user_shell_command|user_info"
    r"|user-prompt-submit-hook|available_\w+|task-notification|subagent_notification)>.*?</\1>",
    re.DOTALL | re.MULTILINE,
)
_QUERY = re.compile(r"<user_query>(.*?)</user_query>", re.DOTALL)
_SLASH_COMMAND = re.compile(r"<command-(?:name|args)>(.*?)</command-", re.DOTALL)
COLOURS = re.compile(r"\x1b\[[\d;?]*[A-Za-z]")


class Session:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.messages: list[Message] = []
        self._calls: dict[str, Message] = {}  # by id
        self._said: list[Message] = []  # what the latest reply was read as

    def leave_out(self, what: str) -> None:
        self.record.reading.account.leave_out(what)

    def text_of(self, content: Any) -> str:
        """Return the text of a string or of a list of parts. Any other data is written as JSON."""
        if isinstance(content, list):
            return "\n".join(filter(None, map(self.text_of, content)))
        if isinstance(content, dict):
            if isinstance(content.get("text"), str) or str(content.get("type")).endswith("text"):
                return self.text_of(content.get("text"))
            if re.search(
                "image|audio|video|document", str(content.get("type") or content.get("content_type"))
            ):
                self.leave_out("images and other media")
                return ""
        # A client that shortens an output may cut an emoji in half, which UTF-8 cannot hold.
        return "" if content is None else COLOURS.sub("", as_text(content)).encode(errors="replace").decode()

    def system(self, content: Any, heading: str = "") -> None:
        if text := self.text_of(content).strip():
            self.messages.append(Message("system", text, heading=heading))

    def user(self, content: Any) -> None:
        text = self.text_of(content).strip()
        if queries := _QUERY.findall(text):
            self.system(_QUERY.sub("", text))
            text = "\n".join(queries)
        elif text.startswith("<command-"):
            text = " ".join(_SLASH_COMMAND.findall(text))
        for inserted in _INSERTED.finditer(text):
            if inserted[1].endswith("notification"):  # the outcome of work in the background
                self.result(inserted[0], failed="<status>failed" in inserted[0])
            else:
                self.system(inserted[0])
        if text := _INSERTED.sub("", text).strip():
            self.messages.append(Message("user", text))

    def say(self, content: Any) -> None:
        if content:
            self._said = read_messages([{"role": "assistant", "content": content}], self.record)
            self.messages += self._said

    def think(self, content: Any) -> None:
        if thought := thought_in(content, self.record).strip():
            self.messages.append(Message("thought", reasoning=thought))

    def call(self, name: object, arguments: Any, id: object = None) -> None:
        # A log may keep the text in which the model wrote its calls, beside the calls themselves.
        while self.messages and self.messages[-1].kind == "tool_call" and self._is_written(self.messages[-1]):
            self.think(self.messages.pop().reasoning)
        fields, call = structured(arguments), closing_reply(tool_call(name, arguments))
        if name == "think" and isinstance(fields, dict) and "thought" in fields:
            call = Message("thought", reasoning=as_text(fields["thought"]))
        elif call.kind == "tool_call":
            before = next((message.kind for message in reversed(self.messages) if message.heard), None)
            call.is_tool_only = before not in ("assistant", "tool_call")
        self.messages.append(call)
        if id is not None:
            self._calls[str(id)] = call

    def _is_written(self, call: Message) -> bool:
        return any(call is message for message in self._said)

    def result(self, content: Any, id: object = None, failed: bool = False, exit_code: object = None) -> None:
        """Add a result. Calls that run at once end in any order, so it goes straight after its own call."""
        call, place = self._calls.get(str(id)), len(self.messages)
        if call and call.kind != "tool_call":  # a mere receipt for a thought or a closing reply
            return
        for i in reversed(range(place) if call else ()):
            if self.messages[i] is call:
                place = i + 1
            # It never moves before a reply, which would then be checked against what came later.
            if self.messages[i] is call or self.messages[i].is_speech:
                break
        while place < len(self.messages) and self.messages[place].kind == "tool_result":
            place += 1
        self.messages.insert(place, tool_result(self.text_of(content), failed, exit_code))

    def add(self, value: Any) -> None:
        """Add a message in the form of OpenAI's or Anthropic's API, or an item of the Responses API."""
        message = self.record.inner(value)
        kind, content = type_of(message), message.peek("content", "text")
        role = role_of(message) if message.has("role") else None
        if role == "system":
            self.system(content or message.peek("system_prompt"))
        elif role == "tool_result":
            self.result(content, message.peek("tool_call_id"))
        elif role in ("user", "assistant"):
            self.think(message.peek(*THOUGHT_FIELDS))
            parts = content if isinstance(content, list) else [content or ""]
            self._add_parts(parts, role)
            added = [part["id"] for part in parts if isinstance(part, dict) and "id" in part]
            for call in message.children("tool_calls"):
                function = call.child("function") if call.has("function") else call
                if call.peek("id") not in added:
                    self.call(function.peek("name"), function.peek("arguments"), call.peek("id"))
        elif kind == "reasoning":
            self.think(message.value)
        elif kind.endswith("output"):
            self.result(message.peek("output", "tools"), message.peek("call_id"))
        elif kind.endswith("call"):
            arguments = message.peek("arguments", "input", "action", "revised_prompt")
            self.call(message.peek("name", "type"), arguments, message.peek("call_id"))
        else:
            self.leave_out(f"messages of the type '{message.peek('role', 'type')!s:.40}'")

    def _add_parts(self, parts: list[Any], role: str) -> None:
        def use(part: Any) -> str:
            found = isinstance(part, dict) and re.search("tool_(use|result)$", str(part.get("type")))
            return found[1] if found else ""

        for used, run in groupby(parts, key=use):
            if used == "use":
                for part in run:
                    self.call(part.get("name"), part.get("input"), part.get("id"))
            elif used == "result":
                for part in run:
                    self.result(part.get("content"), part.get("tool_use_id"), bool(part.get("is_error")))
            elif role == "user":
                self.user(list(run))
            else:
                self.say(list(filter(None, run)))
