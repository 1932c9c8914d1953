import asyncio
import time
from pathlib import Path

import pytest
from scripted import Http, completion

from prisonkit.errors import CallFailed, InputError, RunError
from prisonkit.models.engine import Request, user
from prisonkit.models.http import GIVE_UP_AFTER
from prisonkit.models.pool import start_engine
from prisonkit.models.settings import Role, Sampling
from prisonkit.models.spec import resolve


def ask(spec, times=1, **serving):
    async def work():
        engine = await start_engine(resolve(Role(model=spec, engine=serving)), [], Path())
        calls = (engine.generate(Request([user("Hi")], Sampling())) for _ in range(times))
        outcomes = await asyncio.gather(*calls, return_exceptions=True)
        await engine.close()
        return outcomes if times > 1 else outcomes[0]

    return asyncio.run(work())


def test_trouble_is_retried_and_retry_after_is_obeyed(server, monkeypatch):
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: waits.append(seconds) or sleep(0))
    answers = iter([Http(500), Http(503), Http(429, headers=[("Retry-After", "7")]), "Hello"])
    assert ask(server.model("m", lambda _: next(answers))).text == "Hello"
    assert waits[0] < waits[1] < waits[2] == 7


def test_retries_are_bounded(server):
    assert isinstance(ask(server.model("m", Http(500)), retries=2), CallFailed)
    assert len(server.calls) == 3


def test_a_refused_request_is_not_retried(server):
    failure = ask(server.model("m", Http(400, {"error": {"message": "too long"}})))
    assert (str(failure), [call.text for call in server.calls].count("Hi")) == ("HTTP 400: too long", 1)


def test_a_silent_server_times_out(server):
    assert "engine.timeout" in str(ask(server.model("m", lambda _: time.sleep(1)), timeout=0.05, retries=0))


def test_a_server_that_fails_every_call_stops_the_run(server):
    outcomes = ask(server.model("m", Http(500)), times=GIVE_UP_AFTER, retries=0)
    assert sum(isinstance(outcome, RunError) for outcome in outcomes) == 1


def test_the_key_is_sent_and_never_repeated(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    error = ask(server.model("m", Http(401, {"error": "bad key sk-secret"})))
    assert server.calls[0].headers["Authorization"] == "Bearer sk-secret"
    assert isinstance(error, InputError)
    assert "sk-secret" not in str(error)


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        (completion("<think>hm</think>Hi"), "Hi"),
        (completion("Hi", reasoning="hm"), "Hi"),
    ],
)
def test_reasoning_is_kept_apart(server, answer, text):
    assert ask(server.model("m", answer))[:2] == (text, "hm")


@pytest.mark.parametrize("body", ["plain words", {"choices": []}, {"choices": [{"message": None}]}])
def test_a_malformed_answer_is_a_failed_call(server, body):
    assert isinstance(ask(server.model("m", Http(200, body))), CallFailed)


def test_the_newer_name_for_the_token_cap_is_used_when_asked_for(server):
    def script(call):
        return Http(400, "use max_completion_tokens") if "max_tokens" in call.body else "Hello"

    replies = ask(server.model("m", script), times=2 * GIVE_UP_AFTER)
    assert {reply.text for reply in replies} == {"Hello"}
