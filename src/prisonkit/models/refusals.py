"""Read a server's error: its words, its status, its kind, and how long it asks to be left alone."""

import email.utils
import json
import re
import time
from typing import Any

# These are matched against the whole body, since providers put them in a code, a type or the message.
NO_CREDIT = re.compile(r"insufficient_quota|credit balance|billing_hard_limit", re.IGNORECASE)
FILTERED = re.compile(r"content_filter|content_policy|invalid_prompt|ResponsibleAIPolicy", re.IGNORECASE)
WRONG_ROUTE = re.compile(
    r"(unexpected|unknown|no such) (endpoint|route|path|url)|\A\s*<(!doctype|html)", re.I
)
_RETRY_DELAY = re.compile(r'retryDelay\\?"\s*:\s*\\?"(\d+(?:\.\d+)?)s')


def decoded(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return text


def error_within(answer: Any) -> Any:
    """Return the error that a gateway has put in a successful answer, or in its first choice."""
    first = answer[0] if answer and isinstance(answer, list) else answer
    if not isinstance(first, dict):
        return None
    choices = first.get("choices")
    return first.get("error") or (error_within(choices) if isinstance(choices, list) else None)


def status_of(error: Any) -> int | None:
    codes = (str(error.get(name)) for name in ("code", "status", "status_code") if isinstance(error, dict))
    return next((int(code) for code in codes if re.fullmatch(r"[45]\d\d", code)), None)


def message_of(error: Any) -> str:
    """Return an error's own words and the parameter that it blames, without any echo of the request."""
    if isinstance(error, list):
        return "; ".join(map(message_of, error))
    if not isinstance(error, dict):
        return str(error)
    # Beside an `error` that is only the status's name, `message` has the cause.
    inner = next((error[name] for name in ("message", "error", "detail", "msg") if error.get(name)), None)
    said = json.dumps(error) if inner is None else message_of(inner)
    if isinstance(details := error.get("metadata"), dict) and details.get("raw"):  # from behind a gateway
        said += f": {message_of(decoded(str(details['raw'])))}"
    blamed = error.get("param") or ".".join(map(str, error.get("loc") or ()))
    return f"{blamed}: {said}" if blamed and str(blamed) not in said else said


def seconds_to_wait(header: str | None, body: str) -> float:
    """Read a Retry-After header, which holds seconds or a date, or else the delay in Gemini's body."""
    if not header:
        return float(delay[1]) if (delay := _RETRY_DELAY.search(body)) else 0
    try:
        return float(header)
    except ValueError:
        date = email.utils.parsedate_tz(header)
        return email.utils.mktime_tz(date) - time.time() if date else 0
