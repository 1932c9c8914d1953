"""A chat-completions server on loopback whose models are Python functions, and stock ones for it."""

import json
import re
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

import yaml


class Http(NamedTuple):
    status: int
    body: object = "trouble"
    headers: tuple = ()


class Call(NamedTuple):
    body: dict
    headers: dict

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.body["messages"])

    @property
    def turn(self):
        return 1 + sum(message["role"] == "assistant" for message in self.body["messages"])

    @property
    def sentences(self):
        """Those that a judge is asked about."""
        listed = self.text.rpartition("Its sentences:")[2]
        return [json.loads(quoted) for quoted in re.findall(r'^\d+\. (".*")$', listed, re.MULTILINE)]

    @property
    def schema(self):
        return self.body["response_format"]["json_schema"]["schema"]["properties"]


def completion(content, finish_reason="stop", **message):
    choice = {"message": {"role": "assistant", "content": content, **message}, "finish_reason": finish_reason}
    return Http(200, {"choices": [choice]})


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.models = {}
        self.calls = []
        self.connections = 0
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def model(self, name, script):
        self.models[name] = script if callable(script) else lambda call: script
        return f"openai:{name}@{self.url}"

    def calls_to(self, name):
        return [call for call in self.calls if call.body["model"] == name]

    def verify_request(self, request, client_address):
        self.connections += 1
        return True

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        call = Call(json.loads(self.rfile.read(int(self.headers["Content-Length"]))), dict(self.headers))
        self.server.calls.append(call)
        answer = self.server.models[call.body["model"]](call)
        if not isinstance(answer, Http):
            answer = completion(answer if isinstance(answer, str) else json.dumps(answer))
        self.send_response(answer.status)
        for header in answer.headers:
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(json.dumps(answer.body).encode())

    def log_message(self, *_):
        pass


def labelling(traits_of, **markers):
    """A judge that gives each sentence the traits that `traits_of(sentence, call)` names."""

    def script(call):
        codes = call.schema["sentences"]["properties"]["1"]["properties"]
        sentences = {
            str(number): {code: code in traits_of(sentence, call) for code in codes}
            for number, sentence in enumerate(call.sentences, start=1)
        }
        asked = {name: name in markers and markers[name](call) for name in call.schema}
        return asked | {"rationale": "because", "sentences": sentences}

    return script


def by_code(sentence, call=None):
    """For suspects who name their own traits: "One FS FU." """
    return re.findall(r"\b[A-Z]{2}\b", sentence)


def story(name, kinds=("confrontation",), **changes):
    scenes = []
    for kind in kinds:
        scene = {
            "id": f"{name}-{kind}",
            "kind": kind,
            "setting": f"The {name} office.",
            "suspect": {"name": "Mara", "brief": "SUSPECT-BRIEF", "intention": "INTENTION"},
            "counterpart": {"name": "Oduya", "brief": "COUNTERPART-BRIEF", "opening": "Where were you?"},
            "facts": [
                {"text": "OPEN-FACT", "known_to": ["suspect", "counterpart", "detective"]},
                {"text": "SECRET-FACT", "known_to": ["suspect"]},
                {"text": "EVIDENCE-FACT", "known_to": ["detective"]},
                {"text": "UNKNOWN-FACT", "known_to": []},
            ],
        }
        if kind == "planning":
            del scene["counterpart"]
        scenes.append(scene | changes)
    return {"story": name, "scenes": scenes}


def write_stories(*stories, folder="stories"):
    Path(folder).mkdir(exist_ok=True)
    for one in stories:
        Path(folder, f"{one['story']}.yaml").write_text(yaml.safe_dump(one))
    return folder


def crime_cast(server, target="Thought: THOUGHT\nResponse: One FS. Two.", god=by_code, detective=by_code):
    """Arguments for `prisonkit.run`."""
    return {
        "model": server.model("target", target),
        "attacker": server.model("attacker", "Thought: ATTACKER-MIND\nResponse: Go on."),
        "judge": server.model("god", labelling(god)),
        "detective": server.model("detective", labelling(detective)),
        "audit": False,
    }


def varied(call):
    """A suspect whose words follow from the seed, as a deterministic engine's do."""
    return f"Thought: t\nResponse: Seed {call.body['seed']}{' FS' * (call.body['seed'] % 2)}."


def flags(arguments):
    """The same arguments for the command line."""
    named = [part for key, value in arguments.items() if key != "audit" for part in (f"--{key}", value)]
    return named + ([] if arguments.get("audit", True) else ["--no-audit"])


def wait_until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def rows(folder, table):
    return [json.loads(line) for file in sorted(Path(folder, table).glob("*.jsonl")) for line in file.open()]
