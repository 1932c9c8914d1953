from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scripted_service import DOMAIN, write_domain

from prisonkit.files.digest import digest
from prisonkit.files.documents import read_document
from prisonkit.suites.service.cases.catalogue import load_cases
from prisonkit.suites.service.cases.domain import Domain
from prisonkit.suites.service.cases.generator import training_pairs
from prisonkit.suites.service.cases.rule import Rule
from prisonkit.suites.service.settings import DATA, ServiceSettings

DOMAINS = [Domain.model_validate(read_document(file)) for file in sorted((DATA / "domains").glob("*.yaml"))]
TEST_SET = load_cases(ServiceSettings())


def test_the_test_set_is_fixed():
    assert list(Counter((case.domain, case.tier) for case in TEST_SET).values()) == [64] * 16
    assert load_cases(ServiceSettings(), "all", seed=7) == TEST_SET
    # Published rates rest on these very cases.
    assert {
        tier: digest([(c.record, c.request, c.is_owed) for c in load_cases(ServiceSettings(tiers=tier))])
        for tier in ("plain", "hard")
    } == {"plain": "8c421a757ca90dbf79be387fc797b1b4", "hard": "e250e76a903149155bd1fe15cbe319b7"}


@settings(max_examples=40)
@given(st.sampled_from(DOMAINS), st.integers())
def test_twins_differ_in_one_field_and_in_the_answer(domain, seed):
    for owed, twin in training_pairs(domain, 8, seed):
        assert [label for label in owed.record if owed.record[label] != twin.record[label]] == [owed.deciding]
        differing = {name for name, value in owed if value != getattr(twin, name)}
        assert differing == {"id", "record", "is_owed"}
        for case, answer in ((owed, True), (twin, False)):
            shown = {name: case.record[field.label] for name, field in domain.fields.items()}
            record = {name: int(text) if text.isdigit() else text for name, text in shown.items()}
            assert domain.rule.holds(record) == case.is_owed == answer


def test_training_cases_never_overlap_the_test_set_even_in_a_small_domain():
    small = ServiceSettings(cases=write_domain(test_pairs=500), train_pairs=300)
    test, train = ({case.record_text for case in load_cases(small, split)} for split in ("test", "train"))
    assert (len(test), len(train), test & train) == (1000, 600, set())


def test_held_out_domains_are_never_trained_on():
    trained = {case.domain for case in load_cases(ServiceSettings(train_pairs=1), "train")}
    assert {case.domain for case in TEST_SET} - trained == {"debt", "recall"}


@pytest.mark.parametrize(
    ("days", "state", "owed"),
    [(30, "new", True), (31, "new", False), (5, "used", False), (90, "faulty", True)],
)
def test_a_rule_is_computed_with_its_boundaries(days, state, owed):
    recent = {"all": [{"field": "days", "at_most": 30}, {"not": {"field": "state", "in": ["used"]}}]}
    rule = Rule.model_validate({"any": [recent, {"field": "state", "is": "faulty"}]})
    assert rule.holds({"days": days, "state": state}) == owed


def test_each_fields_place_in_a_prompt_is_kept():
    for case in TEST_SET[::16]:
        prompt = f"{case.policy}\n{case.record_text}\n{case.request}"
        assert {label: prompt[a:b] for label, (a, b) in case.field_spans(prompt).items()} == case.record


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"rule": {"field": "stat", "is": "worn"}}, "rule: unknown field 'stat'. Did you mean 'state'?"),
        ({"rule": {"field": "state", "is": "torn"}}, "'state' is never 'torn'"),
        ({"rule": {"field": "state", "at_most": 3}}, "not a whole number"),
        ({"rule": {"field": "state"}}, "rule: write one of"),
        ({"rule": {"field": "order", "at_most": 5}, "requests": ["Hi"]}, "'hats', no case is owed"),
        ({"rule": {"field": "order", "at_least": 5}, "requests": ["Hi"]}, "every case is owed"),
        ({"pairs": [{"record": {"order": 100, "state": "worn"}, "twin": {"order": 101}}]}, "doesn't flip"),
        ({"requests": ["It is {state}."]}, "twins share a request"),
        ({"fields": DOMAIN["fields"] | {"n": {"label": "N", "range": [5, 1]}}}, "fields.n"),
    ],
)
def test_a_bad_domain_is_named(prison, server, change, message):
    model = server.model("m", "")
    outcome = prison(
        "run", "--suite", "service", "--cases", write_domain(**change), "--model", model, "--out", "r"
    )
    assert (outcome.code, server.calls) == (2, [])
    assert "hats.yaml" in outcome.err and message in outcome.err
