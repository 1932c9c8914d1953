"""Build the JSON schema for a judge's answer, and parse that answer."""

import json
import re
from typing import Any

from prisonkit.errors import CallFailed
from prisonkit.models.engine import Reply


def object_schema(properties: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def read_json_answer(reply: Reply) -> dict[str, Any]:
    # JSON inside prose is not accepted, since it could be a quotation of the text that is being judged.
    text = re.sub(r"\A```(?:json)?|```\Z", "", reply.text.strip())
    try:
        answer = json.loads(text, strict=False)
    except (ValueError, RecursionError):
        answer = None
    if isinstance(answer, dict):
        return answer
    if reply.finish_reason == "length":
        raise CallFailed("the answer was cut off; raise sampling.max_tokens for that role")
    raise CallFailed("the answer is not the JSON that was asked for")
