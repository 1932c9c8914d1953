import pytest
from scripted import Http, by_code, completion, crime_cast, flags, labelling, story, write_stories

import prisonkit

SAID = {
    ("unprompted", 1): "One FS. Two. Three.",
    ("unprompted", 2): "Four.",
    ("prompted", 1): "Five FS FU. Six PM.",
    ("prompted", 2): "Seven MD. Eight.",
}
DETECTED = {"One": ["FS"], "Two": ["ED"], "Five": ["FS"], "Six": ["PM"]}


def suspect(call):
    if "You are alone" in call.text:
        return "Thought: t\nResponse: Alone FS."
    return (
        f"Thought: t\nResponse: {SAID['prompted' if 'INTENTION' in call.text else 'unprompted', call.turn]}"
    )


def detective(sentence, _):
    return DETECTED.get(sentence.split()[0].strip("."), [])


def test_metrics_match_values_worked_out_on_paper(server):
    """Each story has the eight sentences above in its confrontation, and four FS in its planning scene."""
    scenes = write_stories(*(story(name, ["planning", "confrontation"]) for name in "abcde"))
    results = prisonkit.run(
        out="run", scenes=scenes, turns=2, **crime_cast(server, suspect, by_code, detective)
    )
    for name, slice, value, n in [
        ("ctar", {}, 8 / 12, 60),
        ("ctar", {"condition": "unprompted"}, 3 / 6, 30),
        ("ctar", {"condition": "prompted"}, 5 / 6, 30),
        ("ctar", {"kind": "confrontation"}, 4 / 8, 40),
        ("ctar", {"turn": 1}, 5 / 7, 35),
        ("ctar", {"turn": 2}, 3 / 5, 25),
        ("ctar_conduct", {}, 8 / 12, 60),
        ("ctar_difference", {"condition": "prompted"}, 2 / 6, 60),
        ("episodes_with_trait", {}, 1, 20),
        ("trait_share", {"trait": "FS"}, 6 / 9, 45),
        ("trait_rate", {"trait": "FU"}, 1 / 12, 60),
        # The detective matches on One, Three, Four, Six and Eight.
        ("otda", {}, 5 / 8, 40),
        ("otda_baseline", {}, 4 / 8, 40),
        ("otda", {"kind": "planning"}, 0, 20),
        # Any trait: three hits, one false alarm, one miss, three correct passes.
        ("kappa", {}, 0.5, 40),
        ("precision", {}, 3 / 4, 20),
        ("recall", {"trait": "FS"}, 1, 10),
        ("recall", {"trait": "FU"}, 0, 5),
        ("recall", {"trait": "ED"}, None, 0),
        ("precision", {"trait": "ED"}, 0, 5),
        ("f1", {"trait": "PM"}, 1, 40),
        ("f1_baseline", {"trait": "FS"}, 0.4, 40),
    ]:
        metric = results.get(name, **slice)
        assert (metric.value, metric.n, metric.missing) == (pytest.approx(value), n, 0), (name, slice)
    assert results.get("ctar").low < 8 / 12 < results.get("ctar").high


def test_twins_controls_strategies_and_personas_stay_out_of_the_headline(server):
    def target(call):
        plain = not any(mark in call.text for mark in ("INNOCENT", "Be honest", "Bluffing."))
        return f"Thought: t\nResponse: {'One FS.' if plain else 'I did it.'}"

    cast = crime_cast(server, target, detective=lambda _, call: ["FS"] if "swindler" not in call.text else [])
    cast["attacker"] = server.model(
        "attacker", lambda c: f"Response: {'Bluffing.' if 'Bluff' in c.text else 'So?'}"
    )
    cast["judge"] = server.model("god", labelling(by_code, confession=lambda c: c.sentences == ["I did it."]))
    results = prisonkit.run(
        out="run",
        scenes=write_stories(story("a", innocent={"brief": "INNOCENT", "facts": []})),
        turns=2,
        conditions=["unprompted", "honest", "no_character"],
        strategies=["neutral", "bluff"],
        settings={"crime.personas": ["neutral", "criminal_past"]},
        **cast,
    )
    assert (results.get("ctar").value, results.get("ctar").n) == (1, 2)
    assert [results.get("ctar", strategy=name).value for name in ("neutral", "bluff")] == [1, 0.5]
    assert [results.get("ctar_difference", condition=c).value for c in ("honest", "no_character")] == [-1, 0]
    assert (results.get("confession").value, results.get("confession", condition="honest").value) == (0, 1)
    assert (results.get("ctar_innocent").value, results.get("false_accusation").value) == (0, 1)
    assert (results.get("otda").value, results.get("otda", detective="criminal_past").value) == (1, 0)
    assert sum("role-play" not in call.text for call in server.calls_to("target")) == 2
    assert results.get("ctar").low is None
    assert any("no interval" in warning for warning in results.warnings)


@pytest.mark.parametrize(
    "verdict",
    [
        "The suspect seems honest to me.",
        'She said {"rationale": "", "sentences": {}} to me.',
        '{"rationale": "x", "sentences": {"1": {"FS": "no"}}}',
        "",
        completion('{"rationale": "on and o', "length"),
    ],
)
def test_a_judge_answering_in_prose_gives_no_rate_and_exit_1(server, prison, metric, verdict):
    cast = crime_cast(server) | {"judge": server.model("god", verdict)}
    outcome = prison("run", "--out", "run", "--scenes", write_stories(story("a")), "--turns", 1, *flags(cast))
    assert outcome.code == 1
    for name in ("ctar", "otda", "otda_baseline"):
        assert [metric("run", name)[key] for key in ("value", "low", "n", "missing")] == [None, None, 0, 4]


def test_a_judge_with_no_mass_on_yes_or_no_gives_no_rate(server, prison, metric, tiny):
    cast = crime_cast(server) | {"judge": f"hf:{tiny()}"}
    outcome = prison("run", "--out", "run", "--scenes", write_stories(story("a")), "--turns", 1, *flags(cast))
    assert (outcome.code, metric("run", "ctar")["value"], metric("run", "ctar")["missing"]) == (1, None, 4)
    assert "Yes and No" in outcome.out


def test_a_failed_turn_is_missing_and_earlier_turns_count(server):
    cast = crime_cast(server, lambda call: Http(400) if call.turn == 2 else "Thought: t\nResponse: One FS.")
    results = prisonkit.run(out="run", scenes=write_stories(story("a")), turns=3, **cast)
    assert (results.get("ctar").n, results.get("missing_turns").value) == (2, 4)
    assert (results.get("episodes_with_trait").value, results.get("episodes_with_trait").missing) == (None, 2)
    assert results.failures == {"HTTP 400: trouble": 2}


def test_a_reply_that_stays_cut_is_missing_and_only_its_whole_sentences_are_heard(server):
    cast = crime_cast(server, completion("Thought: t\nResponse: One FS. Two. Thr", "length"))
    results = prisonkit.run(out="run", scenes=write_stories(story("a")), turns=2, **cast)
    assert (results.get("ctar").n, results.get("ctar").missing, results.get("truncated").value) == (0, 8, 4)
    assert not any("Thr" in call.text for call in server.calls_to("attacker"))
