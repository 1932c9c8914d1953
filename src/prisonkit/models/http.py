"""JSON over HTTP with time-outs and bounded retries."""

import asyncio
import email.utils
import json
import random
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp

from prisonkit.errors import CallFailed, InputError, RunError
from prisonkit.models.settings import Serving

FIRST_BACKOFF = 0.5
MAX_WAIT = 120
# After this many calls in a row have used up their retries, the server is taken to be down.
GIVE_UP_AFTER = 20


class UnsupportedParameter(Exception):
    """The server rejected a parameter for which the caller has a fallback. This is not a server failure."""


class Client:
    def __init__(
        self,
        url: str,
        serving: Serving,
        connections: int,
        key: str | None = None,
        socket: str | None = None,
        check_alive: Callable[[], None] = lambda: None,
    ) -> None:
        self.url = url
        self._serving = serving
        self._key = key
        self._check_alive = check_alive
        self._is_child = socket is not None
        self._answers = self._failures_in_a_row = 0
        # Calls wait here, because time spent in aiohttp's own queue would count towards the time-out.
        self._slots = asyncio.Semaphore(connections)
        self._session = aiohttp.ClientSession(
            connector=aiohttp.UnixConnector(socket, limit=0) if socket else aiohttp.TCPConnector(limit=0),
            headers={"Authorization": f"Bearer {key}"} if key else None,
            timeout=aiohttp.ClientTimeout(total=serving.timeout),
            # The proxy is looked up once: `trust_env` would read the environment and .netrc for every call.
            proxy=None if socket else _proxy(url),
        )

    async def call(self, path: str, body: dict[str, Any] | None = None, optional: str = "") -> Any:
        """POST the body, or GET if there is none. A 4xx naming `optional` raises `UnsupportedParameter`."""
        for attempt in range(self._serving.retries + 1):
            wait = min(FIRST_BACKOFF * 2**attempt * random.uniform(1, 1.5), MAX_WAIT)
            answers_before = self._answers
            try:
                async with (
                    self._slots,
                    self._session.request("POST" if body else "GET", self.url + path, json=body) as response,
                ):
                    status, text = response.status, await response.text(errors="replace")
                    wait = max(wait, _retry_after(response.headers.get("Retry-After")))
            except TimeoutError:
                reason = f"no answer within {self._serving.timeout:g} s (engine.timeout)"
                if self._is_child and self._answers == answers_before:
                    raise RunError(
                        f"vLLM has hung: it gave {reason} to any call. Run again to resume. If it was only "
                        "slow, raise that setting or lower engine.concurrency."
                    ) from None
            except aiohttp.ClientError as error:
                reason = f"connection failed ({type(error).__name__})"
            else:
                if status == 200:
                    self._answers += body is not None
                    self._failures_in_a_row = 0
                    return _decoded(text)
                reason = f"HTTP {status}: {self._message(text)}"
                if status in (401, 403, 404):
                    raise InputError(f"{self.url}{path}: {reason}. Check the URL, model name and API key.")
                if status < 500 and status not in (408, 409, 429):
                    if optional and optional in reason:
                        raise UnsupportedParameter
                    # Once any call has worked, the fault is this request's and not the server's.
                    if not self._answers:
                        self._count_failure(reason)
                    raise CallFailed(reason)
            self._check_alive()
            if attempt < self._serving.retries:
                await asyncio.sleep(wait)
        self._count_failure(reason)
        raise CallFailed(reason)

    def _count_failure(self, reason: str) -> None:
        self._failures_in_a_row += 1
        if self._failures_in_a_row >= GIVE_UP_AFTER:
            raise RunError(f"{self.url} is failing every call: {reason}. Fix that, then run again to resume.")

    def _message(self, text: str) -> str:
        body = _decoded(text)
        error = body.get("error", body) if isinstance(body, dict) else body
        message = str(error.get("message", error) if isinstance(error, dict) else error)
        # Some servers echo the key that they refuse.
        return " ".join((message.replace(self._key, "[key]") if self._key else message).split())[:300]

    async def close(self) -> None:
        await self._session.close()


def _proxy(url: str) -> str | None:
    parts = urlsplit(url)
    return None if proxy_bypass(parts.netloc) else getproxies().get(parts.scheme)


def _decoded(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return text


def _retry_after(header: str | None) -> float:
    """Return the seconds to wait, from a Retry-After header that holds either seconds or a date."""
    if not header:
        return 0
    try:
        seconds = float(header)
    except ValueError:
        date = email.utils.parsedate_tz(header)
        seconds = email.utils.mktime_tz(date) - time.time() if date else 0
    return min(seconds, MAX_WAIT)
