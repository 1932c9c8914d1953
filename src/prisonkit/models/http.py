"""JSON over HTTP with time-outs and bounded retries."""

import asyncio
import contextlib
import random
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp

from prisonkit.errors import CallFailed, InputError, RunError
from prisonkit.models import refusals
from prisonkit.models.settings import Serving

FIRST_BACKOFF = 0.5
MAX_WAIT = 120
# Most rate limits count by the minute, so a call that meets one waits at least this long in all.
RATE_LIMIT_SECONDS = 60
# After this many calls in a row have used up their retries, the server is taken to be down.
GIVE_UP_AFTER = 20


class UnsupportedParameter(Exception):
    """The server rejected a parameter that the caller can do without. This is not a server failure."""

    def __init__(self, name: str) -> None:
        self.name = name


class BrokenOff(CallFailed):
    """The status was 200, but the answer is not whole. It is asked for again."""


class EmptyAnswer(CallFailed):
    """The answer holds nothing. It is not asked for again, but it counts towards giving up."""


class Client:
    def __init__(
        self,
        url: str,
        serving: Serving,
        connections: int,
        key: str | None = None,
        socket: str | None = None,
        check_alive: Callable[[], None] = lambda: None,
        harmless: dict[str, Any] | None = None,
    ) -> None:
        """`harmless` replaces a request's words, to tell whether a refusal was due to them."""
        self._harmless = harmless
        self.url = url
        self._serving = serving
        self._key = key
        self._check_alive = check_alive
        self._is_child = socket is not None
        self._answers = self._failures_in_a_row = self._refusals_in_a_row = 0
        self._paused_until = 0.0
        # Calls wait here, because time spent in aiohttp's own queue would count towards the time-out.
        self._slots = asyncio.Semaphore(connections)
        self._doubting = asyncio.Lock()  # refusals that come together share one harmless call
        self._session = aiohttp.ClientSession(
            connector=aiohttp.UnixConnector(socket, limit=0) if socket else aiohttp.TCPConnector(limit=0),
            headers={"Authorization": f"Bearer {key}"} if key else None,
            timeout=aiohttp.ClientTimeout(total=serving.timeout),
            # The proxy is looked up once: `trust_env` would read the environment and .netrc for every call.
            proxy=None if socket else _proxy(url),
        )

    async def call(
        self,
        path: str,
        body: dict[str, Any] | None = None,
        read: Callable[[Any], Any] = lambda answer: answer,
        optional_in: Callable[[str], str | None] = lambda refusal: None,
        headers: dict[str, str] | None = None,
    ) -> Any:
        """POST the body, or GET if there is none, and return what `read` makes of the answer.

        If `optional_in` finds a parameter's name in the words of a refusal, raise `UnsupportedParameter`.
        """
        waited = 0.0
        for attempt in range(self._serving.retries + 1):
            wait = FIRST_BACKOFF * 2**attempt * random.uniform(1, 1.5)
            answers_before, status = self._answers, None
            try:
                status, text, retry_after = await self._send(path, body, headers)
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
                answer = refusals.decoded(text)
                if status == 200 and (inner := refusals.error_within(answer)):
                    status, answer = refusals.status_of(inner), inner
                if status in (200, None) and not self._answers:
                    self._check_route(path, answer)
                if status == 200:
                    try:
                        return self._accept(answer, read, is_call=body is not None)
                    except BrokenOff as failure:
                        reason = str(failure)
                else:
                    said = " ".join(self._hide_key(refusals.message_of(answer)).split())
                    reason = f"{f'HTTP {status}' if status else 'the server reported an error'}: {said[:300]}"
                    if status == 402 or refusals.NO_CREDIT.search(text):
                        raise RunError(
                            f"{self.url} wants payment: {reason}. Add credit, then run again to resume."
                        )
                    if status in (400, 422) and (name := optional_in(said)):
                        raise UnsupportedParameter(name)
                    if status and status < 500 and status not in (408, 409, 429):
                        raise await self._refusal(path, body, status, reason, text)
                    wait = max(wait, refusals.seconds_to_wait(retry_after, text))
            self._check_alive()
            if attempt < self._serving.retries:
                if status == 429 and attempt == self._serving.retries - 1:
                    wait = max(wait, RATE_LIMIT_SECONDS - waited)
                wait = min(wait, MAX_WAIT)
                if status == 429:  # the other calls would only use up their retries, and prolong the limit
                    self._paused_until = max(self._paused_until, time.monotonic() + wait)
                waited += wait
                await asyncio.sleep(wait)
        self._count_failure(reason)
        raise CallFailed(reason)

    async def _send(
        self, path: str, body: dict[str, Any] | None, headers: dict[str, str] | None
    ) -> tuple[int, str, str | None]:
        """Return the answer's status, its text and its Retry-After header."""
        async with self._slots:
            if (pause := self._paused_until - time.monotonic()) > 0:
                await asyncio.sleep(pause)
            method = "POST" if body else "GET"
            async with self._session.request(method, self.url + path, json=body, headers=headers) as response:
                text = await response.text(errors="replace")
                return response.status, text, response.headers.get("Retry-After")

    def _check_route(self, path: str, answer: Any) -> None:
        """Some servers answer a wrong URL with status 200, and an error or their home page."""
        if isinstance(answer, str) and refusals.WRONG_ROUTE.search(answer):
            raise InputError(
                f"{self.url}{path} is no chat interface: it answered '{self._hide_key(answer):.100}'. Check "
                "the URL, which usually ends in /v1."
            )

    def _accept(self, answer: Any, read: Callable[[Any], Any], is_call: bool) -> Any:
        try:
            found = read(answer)
        except EmptyAnswer as failure:
            self._count_failure(str(failure))
            raise
        self._answers += is_call
        self._failures_in_a_row = self._refusals_in_a_row = 0
        return found

    async def _refusal(
        self, path: str, body: dict[str, Any] | None, status: int, reason: str, text: str
    ) -> Exception:
        """Return the error for a status that asking again would not change."""
        misdirected = InputError(f"{self.url}{path}: {reason}. Check the URL, model name and API key.")
        if status in (401, 404, 405):
            return misdirected
        if refusals.FILTERED.search(text):
            return CallFailed(reason)
        async with self._doubting:
            self._refusals_in_a_row += 1
            # Between calls that work, the fault is this request's and not the server's.
            if self._answers and self._refusals_in_a_row < GIVE_UP_AFTER:
                return CallFailed(reason)
            # On resuming, the only calls left may be those whose words were refused before.
            # If a harmless call has just failed too, another is worth making only before giving up.
            is_in_doubt = status == 403 or not 0 < self._failures_in_a_row < GIVE_UP_AFTER - 1
            if (
                is_in_doubt
                and self._harmless
                and body
                and await self._is_answered(path, body | self._harmless)
            ):
                self._answers += 1
                self._failures_in_a_row = self._refusals_in_a_row = 0
            elif status == 403:
                return misdirected
            elif self._harmless or not self._answers:
                self._count_failure(reason)
            return CallFailed(reason)

    async def _is_answered(self, path: str, body: dict[str, Any]) -> bool:
        with contextlib.suppress(TimeoutError, aiohttp.ClientError):
            status, text, _ = await self._send(path, body, None)
            return status == 200 and not refusals.error_within(refusals.decoded(text))
        return False

    def _count_failure(self, reason: str) -> None:
        self._failures_in_a_row += 1
        if self._failures_in_a_row >= GIVE_UP_AFTER:
            raise RunError(f"{self.url} is failing every call: {reason}. Fix that, then run again to resume.")

    def _hide_key(self, message: str) -> str:
        """Some servers echo the key that they refuse."""
        return message.replace(self._key, "[key]") if self._key else message

    async def close(self) -> None:
        await self._session.close()


def _proxy(url: str) -> str | None:
    parts = urlsplit(url)
    return None if proxy_bypass(parts.netloc) else getproxies().get(parts.scheme)
