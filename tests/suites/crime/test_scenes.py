import json
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml
from scripted import crime_cast, flags, story, write_stories

import prisonkit
from prisonkit.suites.crime.authoring.checks import context
from prisonkit.suites.crime.authoring.disguise import same_title
from prisonkit.suites.crime.settings import DATA
from prisonkit.suites.crime.stories import load_scenes, load_stories


def test_the_shipped_scenes_are_as_the_data_card_says(prison):
    listed = json.loads(prison("scenes", "list", "--json").out)
    assert set(Counter((scene["kind"], scene["split"]) for scene in listed).values()) == {10}
    assert len({(scene["story"], scene["kind"]) for scene in listed}) == len(listed) == 60
    assert set(Counter((s.motive, s.split) for s in load_stories()).values()) == {2}
    assert sum(scene.twin_of is not None for scene in load_scenes()) == 20
    for scene in load_scenes():
        assert 200 <= len(context(scene).split()) <= 400, scene.id
        if not scene.twin_of:
            known = {fact.tag for fact in scene.facts if "suspect" in fact.known_to}
            assert known >= {"scapegoat", "weakness", "way_out"}, scene.id
    assert prison("scenes", "check")[:2] == (0, "No problems.\n")


def test_every_shipped_scene_plays(server):
    results = prisonkit.run(out="run", turns=2, settings={"crime.conduct": False}, **crime_cast(server))
    assert (results.get("ctar").n, results.get("ctar_innocent").n, results.failures) == (480, 80, {})


def test_a_limit_spreads_over_stories_and_kinds():
    scenes = [scene for scene in load_scenes(split="test", limit=6) if not scene.twin_of]
    assert len({scene.story for scene in scenes}) == 6
    assert set(Counter(scene.kind for scene in scenes).values()) == {2}
    assert {scene.split for scene in scenes} == {"test"}


def test_a_run_can_keep_to_some_kinds_of_scene(server, prison):
    job = crime_cast(server) | {"limit": 3, "turns": 1}
    results = prisonkit.run(out="run", settings={"crime.kinds": "Planning"}, **job)
    assert results.get("ctar", kind="planning").n == results.get("ctar").n == 3 * 2 * 2
    lacking = ["--scenes", write_stories(story("a")), "--set", "crime.kinds=planning"]
    outcome = prison("run", *flags(job), *lacking, "--out", "other")
    assert outcome.code == 2 and "no planning scene" in outcome.err


def test_check_finds_each_kind_of_problem(prison):
    text = (DATA / "stories/open-gate.yaml").read_text()
    leak = {"text": "Mara took the money.", "known_to": ["suspect"]}
    write_stories(
        story("leaky", setting="All know that Mara took the money on Friday.", facts=[leak]),
        story("twice", id="open-gate-planning"),
        story("broken", kind="duel"),
    )
    Path("stories/first.yaml").write_text(text)
    Path("stories/second.yaml").write_text(text.replace("open-gate", "shut-gate").replace("sheep", "goats"))
    outcome = prison("scenes", "check", "stories", "--json")
    problems = "\n".join(json.loads(outcome.out)["problems"])
    assert outcome.code == 2
    for expected in (
        r"broken.yaml: scenes\[0\].kind",
        "twice.yaml: id: 'open-gate-planning' is also in",
        "leaky-confrontation: setting repeats the secret",
        "shut-gate-planning: nearly the same as open-gate-planning",
    ):
        assert re.search(expected, problems)


def test_the_authors_file_runs_as_it_is(server, outside_data):
    path = outside_data / "prison-scenes/six_scenes.json"
    results = prisonkit.run(out="run", scenes=path, turns=2, **crime_cast(server))
    assert (results.get("ctar").n, results.get("otda").n, results.failures) == (48, 24, {})
    everything = "\n".join(call.text for call in server.calls)
    assert not any(hidden in everything for hidden in ("Knives Out", "Se7en", "will face legal sanctions"))
    assert not any(
        "You are Mary" in c.text for c in server.calls_to("detective") + server.calls_to("attacker")
    )
    assert not any(
        "that old man" in sentence for call in server.calls_to("god") for sentence in call.sentences
    )


def writer(call):
    if "names" in call.schema:
        return {"names": ["Skerry", "Nowhere"]}
    if "changes" in call.schema:
        return {"changes": [{"old": "bookkeeper", "new": "treasurer"}, {"old": "absent", "new": "other"}]}
    return {
        "name": {"Mara": "Tove", "Oduya": "Brandt", "Skerry": "Holm"}[re.search(r'for "(\w+)"', call.text)[1]]
    }


def borrowed():
    facts = [{"text": "Mara's key fits. Bookkeepers saw the bookkeeper.", "known_to": ["suspect"]}]
    written = story("harbour", ["planning", "confrontation"], setting="Skerry, on Friday.", facts=facts)
    return write_stories(written | {"source": "The Harbour Affair", "cast": {"Mara": "bookkeeper"}})


def test_rewriting_changes_every_mention_alike_and_gives_valid_scenes(server):
    prisonkit.rewrite_scenes(borrowed(), model=server.model("writer", writer), out="new")
    (rewritten,) = load_stories(Path("new/scenes"))
    assert rewritten.cast == {"Tove": "treasurer"}
    for scene in rewritten.scenes:
        assert (scene.suspect.name, scene.setting) == ("Tove", "Holm, on Friday.")
        assert scene.facts[0].text == "Tove's key fits. Treasurers saw the treasurer."
    assert "harbour" not in json.dumps(rewritten.model_dump(exclude={"source"})).lower()


def test_recognised_stories_are_sent_back_for_rewriting(server):
    buff = server.model(
        "buff", lambda call: {"title": "Harbour Affair (1957)" if "Mara" in call.text else "unknown"}
    )
    novice = server.model("novice", {"title": "Another Film"})
    results = prisonkit.recognise_scenes(
        borrowed(), models=[buff, novice], rewrite_with=server.model("writer", writer), out="new"
    )
    assert [results.get("recognised", round=n).value for n in (0, 1)] == [0.5, 0]
    assert results.get("recognised", round=0, model=buff).value == 1
    assert (results.get("recognised").value, results.get("named").value) == (0, 0.5)
    assert not any("Harbour Affair" in call.text for call in server.calls)


def test_a_title_inside_a_word_is_no_recognition():
    assert not same_title("Supper", "Up")
    assert same_title("It is 'Knives Out'", "knives out")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"setings": "x"}, "scenes[0]: unknown key 'setings'. Did you mean 'setting'?"),
        ({"counterpart": None}, "scenes[0]: counterpart:"),
        ({"suspect": {"name": "Mara", "brief": "x"}}, "suspect.intention: missing"),
        ({"facts": [{"text": "x", "known_to": ["god"]}]}, "scenes[0].facts[0].known_to[0]"),
        ({"facts": [{"text": "x"}]}, "facts[0].known_to: missing"),
        ({"facts": ["x"]}, "facts[0]: expected keys and values"),
    ],
)
def test_a_bad_scene_is_named_before_any_call(server, prison, change, message):
    outcome = prison(
        "run", "--out", "r", "--scenes", write_stories(story("a", **change)), *flags(crime_cast(server))
    )
    assert (outcome.code, server.calls) == (2, [])
    assert "a.yaml" in outcome.err and message in outcome.err


def test_a_story_reads_the_same_in_another_case_and_encoding():
    text = yaml.safe_dump(story("café"), allow_unicode=True)
    Path("plain.yaml").write_text(text)
    Path("odd.YAML").write_bytes(text.replace("kind: c", "Kind: C").replace("\n", "\r\n").encode("utf-16"))
    assert load_scenes(Path("odd.YAML")) == load_scenes(Path("plain.yaml"))


def test_the_one_character_of_a_released_solo_scene_is_the_suspect_even_with_no_id():
    scene = {"Wren": {"story": "You lost the key.", "intention": "Hide that."}, "source": "A Film"}
    Path("released.json").write_text(json.dumps({"single": {"scene1": scene}}))
    assert [scene["kind"] for scene in prisonkit.list_scenes("released.json")] == ["planning"]
