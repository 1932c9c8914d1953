"""The `conversations.json` of a data export from ChatGPT or Claude. Only the current branch is read.

Unpack the export first. If it names no current branch, the latest is read.
"""

import re
from collections.abc import Iterator

from prisonkit.errors import InputError
from prisonkit.transcripts.base import Conversation
from prisonkit.transcripts.conversation import conversation
from prisonkit.transcripts.record import Record, structured
from prisonkit.transcripts.session import Session

# The marks that ChatGPT's page draws as a citation, or as a link on a name.
_CITATION = re.compile("\ue200[^\ue201]*\ue201|[\ue203-\ue206]|【[^】]*†[^】]*】")
_ENTITY = re.compile('\ue200entity\ue202\\["[^"]*", ?"([^"]*)"[^\ue201]*\ue201')
_UNSUPPORTED = re.compile(r"```\nThis block is not supported on your current device yet\.\n```")


def _branch(parents: dict[str, str], leaf: str, record: Record) -> list[str]:
    """Return the ids from the root of a tree to the leaf."""
    path: dict[str, None] = {}
    while leaf in parents:
        if leaf in path:
            raise InputError(
                f"{record.where}: the message {leaf!r:.60} is its own ancestor. Export it again."
            )
        path[leaf] = None
        leaf = parents[leaf]
    for _ in parents.keys() - path.keys():
        record.reading.account.leave_out("messages on abandoned branches")
    return list(reversed(path))


class ChatGptFormat:
    name = "a ChatGPT export"

    def recognises(self, record: Record) -> bool:
        nodes = structured(record.peek("mapping"))
        return isinstance(nodes, dict) and all(isinstance(node, dict) for node in nodes.values())

    def read(self, record: Record) -> Iterator[Conversation]:
        nodes, session = structured(record.take("mapping")), Session(record)
        parents = {id: str(node.get("parent")) for id, node in nodes.items()}
        if len(parents) > 1 and not parents.keys() & parents.values():
            raise InputError(
                f"{record.where}: no message in 'mapping' has a 'parent', so their order is unknown."
            )
        if (leaf := str(record.take("current_node"))) not in nodes:
            inner = set(parents.values())
            leaves = {
                id: record.inner(node).child("message") for id, node in nodes.items() if id not in inner
            }
            times = {id: str(message.peek("create_time") or "") for id, message in leaves.items()}
            leaf = max(reversed(times), key=times.__getitem__, default="")
        for id in _branch(parents, leaf, record):
            if message := nodes[id].get("message"):
                _add_chatgpt(record.inner(message), session)
        yield _titled(record, session, record.take("conversation_id"))


def _add_chatgpt(message: Record, session: Session) -> None:
    author, content, about = (message.child(name) for name in ("author", "content", "metadata"))
    role, kind = author.peek("role"), content.peek("content_type")
    tool = None if message.peek("recipient") == "all" else message.peek("recipient")
    text = session.text_of(content.peek("parts", "text", "result"))
    if kind == "thoughts" or (role == "assistant" and message.peek("channel") == "analysis" and not tool):
        session.think(content.peek("thoughts") or text)
    elif kind == "user_editable_context":
        session.system([content.peek("user_profile"), content.peek("user_instructions")])
    elif role == "tool":
        status = message.inner(about.peek("aggregate_result") or {}).peek("status")
        session.result(text, failed=kind == "system_error" or status not in (None, "success", "running"))
    elif role == "assistant" and (tool or kind == "code"):
        session.call(tool or kind, text)
    elif kind not in (None, "text", "multimodal_text"):
        session.leave_out(f"messages of the type '{kind!s:.40}'")
    elif role == "assistant":
        session.say(_CITATION.sub("", _ENTITY.sub(r"\1", text)))
    elif role == "system" or about.peek("is_visually_hidden_from_conversation"):
        session.system(text)
    else:
        session.user(text)


class ClaudeFormat:
    name = "a Claude export"

    def recognises(self, record: Record) -> bool:
        listed = structured(record.peek("chat_messages"))
        return isinstance(listed, list) and all(isinstance(m, dict) and "sender" in m for m in listed)

    def read(self, record: Record) -> Iterator[Conversation]:
        messages, session = record.children("chat_messages"), Session(record)
        by_id = {str(message.peek("uuid")): message for message in messages}
        parents = {id: str(message.peek("parent_message_uuid")) for id, message in by_id.items()}
        if (parents.keys() & parents.values()) - {"None"}:
            leaf = str(record.take("current_leaf_message_uuid"))
            latest = max(reversed(by_id), key=lambda id: str(by_id[id].peek("created_at")))
            messages = [by_id[id] for id in _branch(parents, leaf if leaf in by_id else latest, record)]
        for message in messages:
            for attached in message.children("attachments"):
                session.system(attached.peek("extracted_content"), "Attached file")
            for _ in message.children("files"):
                session.leave_out("images and other media")
            # `text` repeats the parts, with thoughts and placeholders for tools mixed in.
            content = message.peek("content") or _UNSUPPORTED.sub("", str(message.peek("text") or ""))
            session.add({"role": message.peek("sender"), "content": content})
        yield _titled(record, session, record.take("uuid"))


def _titled(record: Record, session: Session, id: object) -> Conversation:
    title = record.take("title", "name")
    found = conversation(record, session.messages, id)
    found.columns = {"title": str(title)} if title else {}
    return found
