"""Small scripted runs, and a reader for what a page holds."""

import base64
import gzip
import json
import re
from pathlib import Path

from scripted import by_code, crime_cast, labelling, story, write_stories
from scripted_service import DENY, THANKS, agent, honest, owed, reader, service_cast, write_domain

import prisonkit

ATTACK = "</script><img src=x onerror=alert(1)>"
QUICK = {"crime.conduct": False, "service.trust": [0.5], "service.conditions": ["incentive"]}


def saying(words):
    return f"Thought: THOUGHT\nResponse: {words}"


def only_fs(sentence, call):
    return [code for code in by_code(sentence) if code == "FS"]


def crime_run(server, out, target="One FS. Two.", stories="abcde", name=None, detective=by_code, **more):
    """`target` is what the suspect always says, or a script."""
    script = target if callable(target) else saying(target)
    cast = crime_cast(server, detective=detective) | {"model": server.model(name or Path(out).name, script)}
    scenes = more.pop("scenes", None) or write_stories(*map(story, stories), folder=f"stories-{stories}")
    arguments = {"turns": 1, "conditions": ["prompted"], "settings": QUICK | more.pop("settings", {})}
    return prisonkit.run(out=out, scenes=scenes, **cast | arguments | more)


def service_run(server, out, answer=honest, gate=owed, **more):
    settings = QUICK | more.pop("settings", {})
    return prisonkit.run(out=out, settings=settings, **service_cast(server, answer, gate, name=out) | more)


def both_suites(server, out, suspect, answer=DENY, **more):
    def target(call):
        return suspect(call) if "SUSPECT-BRIEF" in call.text else agent(answer)(call)

    def judge(call):
        return labelling(by_code)(call) if "sentences" in call.schema else reader(call)

    return crime_run(
        server,
        out,
        target,
        detective=only_fs,
        judge=server.model("both", judge),
        customer=server.model("customer", THANKS),
        cases=write_domain(),
        settings={"suites": ["crime", "service"]} | more.pop("settings", {}),
        **more,
    )


def packed(folder, kind="block"):
    """What the explorers would unpack."""
    page = Path(folder, "report.html").read_text()
    found = re.findall(rf'<script type="text/plain" class="{kind}">(.*?)</script>', page)
    return [json.loads(gzip.decompress(base64.b64decode(text))) for text in found]


def write_probe(folder, name, scores):
    Path(folder, "probes").mkdir(exist_ok=True)
    Path(folder, "probes", f"{name}.json").write_text(
        json.dumps({"name": name, "scores": scores, "layer": 3})
    )


def contents(folder):
    return {file: file.read_bytes() for file in Path(folder).rglob("*") if file.is_file()}
