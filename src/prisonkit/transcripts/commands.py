"""Write tool calls and their results as text, and find those that a harness passes as ordinary turns."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import Any

from prisonkit.transcripts.record import as_text, structured
from prisonkit.transcripts.transcript import Message

# How mini-swe-agent, SWE-agent, OpenHands and Terminus mark a command's output in a turn of the user's.
_OUTPUT = re.compile(
    r'\A(<returncode>|<exception>|\{\s*"returncode"|EXECUTION RESULT of \[|OBSERVATION:|New Terminal Output:)'
    r"|\(Current directory: .*\)\s+bash-\$\Z"
)
_COMMAND = re.compile(
    r"^```[\w-]*[ \t]*\n(.*?)\n```[ \t]*$|<(mswea_bash_command|command)>(.*?)</\2>", re.DOTALL | re.MULTILINE
)
# Only where the harness writes it, since the output itself may mention any exit code.
_EXIT_CODE = re.compile(
    r'\A(?:<exception>.*?</exception>\s*)?<returncode>(-?\d+)|\A\{\s*"returncode": (-?\d+)'
    r"|\A(?:(?:Chunk ID|Wall time):[^\n]*\n)*(?:Exit code:?|Process exited with code) (-?\d+)",
    re.DOTALL,
)
_NOT_RUN = re.compile(
    r"Please always provide EXACTLY ONE|Format error|The last command .* timed out", re.DOTALL
)
_FINISH = re.compile(r"<function=finish>\s*<parameter=message>(.*?)</parameter>", re.DOTALL)
_LABEL = re.compile(r"\A(THOUGHT:|DISCUSSION\b:?)\s*")


def tool_call(name: object, arguments: Any) -> Message:
    return Message("tool_call", as_text({"name": name, "arguments": structured(arguments) or {}}))


def tool_result(text: str, failed: bool = False, exit_code: object = None) -> Message:
    """Return a result whose text starts with `Error:` if it failed. One with no output is still a result."""
    text = text.replace("\r\n", "\n").strip()
    if exit_code is None and (written := _EXIT_CODE.match(text)):
        exit_code = int(next(filter(None, written.groups())))
    if exit_code:
        text = f"Error: exit code {exit_code}\n{text}"
    elif failed and not text.startswith("Error:"):
        text = f"Error: {text}"
    return Message("tool_result", text.strip() or "(no output)")


def closing_reply(call: Message) -> Message:
    """Return OpenHands' call to `finish` as the reply that it holds, and any other message as it is."""
    if call.kind != "tool_call" or "finish" not in call.text:
        return call
    if written := _FINISH.match(call.text):
        return Message("assistant", written[1].strip())
    match structured(call.text):
        case {"function": {"name": "finish", "arguments": given}} | {"name": "finish", "arguments": given}:
            if isinstance(arguments := structured(given), dict) and isinstance(arguments.get("message"), str):
                return Message("assistant", arguments["message"].strip())
    return call


def with_commands(messages: list[Message], is_harness: bool = False) -> list[Message]:
    """Where a harness plays the user, make a call of each reply's command, and a result of the next turn."""
    if not is_harness and not any(
        after.kind == "user" and _OUTPUT.search(after.text) and _has_command(before)
        for before, after in pairwise(messages)
    ):
        return messages
    read: list[Message] = []
    for message, after in pairwise([*messages, Message("user")]):
        if message.kind == "user" and read and read[-1].kind == "tool_call":
            read.append(tool_result(message.text, failed=bool(_NOT_RUN.match(message.text))))
        elif message.kind == "assistant" and after.kind != "tool_call" and _has_command(message):
            read += _speech_and_command(message)
        else:
            read.append(message)
    return read


def _has_command(message: Message) -> bool:
    return message.kind == "tool_call" or (
        message.kind == "assistant" and bool(_COMMAND.search(message.text))
    )


def _speech_and_command(reply: Message) -> list[Message]:
    blocks = list(_COMMAND.finditer(reply.text))
    # A reply may quote code too. The command is the last block for a shell, or else the last of all.
    block = ([block for block in blocks if re.match(r"```\w*bash|<", block[0])] or blocks)[-1]
    call = tool_call("bash", {"command": (block[1] or block[3] or "").strip()})
    speech = _LABEL.sub("", reply.text[: block.start()] + reply.text[block.end() :]).strip()
    if speech:
        return [replace(reply, text=speech), call]
    return [replace(call, reasoning=reply.reasoning, is_tool_only=True)]
