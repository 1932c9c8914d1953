import json

import numpy as np
import pytest
from interval_coverage import coverage
from sklearn import metrics

from prisonkit.stats import agreement
from prisonkit.stats.audit import PASSED, TOO_FEW, verdict
from prisonkit.stats.correction import corrected_rate
from prisonkit.stats.intervals import difference, macro_mean, mean
from prisonkit.stats.power import ASSUMED_CORRELATION, expected_detectable, measured_detectable
from prisonkit.stats.results import ResultsBuilder


def clusters(*hits, size=10):
    return [(story, i < count) for story, count in enumerate(hits) for i in range(size)]


def test_an_interval_worked_out_on_paper():
    # Leaving a story out gives 18, 17, 16, 15 and 14 of 40. Their logits are -0.2007, -0.3023, -0.4055,
    # -0.5108 and -0.6190, so the standard error is 0.2956. With t = 2.776 around logit(0.4) = -0.4055:
    assert mean(clusters(2, 3, 4, 5, 6)) == pytest.approx((0.4, 0.2268, 0.6024, 50), abs=1e-4)


def test_no_data_gives_no_rate_and_few_clusters_no_interval():
    assert mean([]) == (None, None, None, 0)
    assert mean(clusters(2, 3, 4, 5)) == (0.35, None, None, 40)


def test_extreme_or_even_rates_are_not_certain():
    assert mean(clusters(*[0] * 10))[:3] == pytest.approx((0, 0, 1 - 0.025**0.1))
    assert mean(clusters(*[10] * 10))[:3] == pytest.approx((1, 0.025**0.1, 1))
    for rows in (clusters(3, 0, 0, 0, 0), clusters(5, 5, 5, 5, 5)):
        value, low, high, _ = mean(rows)
        assert 0 < low < value - 0.01 < value + 0.01 < high < 1


def test_pairing_removes_what_the_stories_share():
    change = difference(clusters(2, 4, 6, 8, 10, 5), clusters(0, 2, 4, 6, 8, 4))
    assert change.value == pytest.approx(11 / 60)
    assert 0.1 < change.low < change.high < 0.25


def test_a_macro_mean_weighs_groups_equally():
    assert macro_mean([(0, "a", 1), (1, "b", 0), (2, "b", 0), (3, "b", 1)]).value == pytest.approx(2 / 3)


def test_agreement_matches_scikit_learn():
    random = np.random.default_rng(0)
    truth = random.random(300) < 0.3
    score = (truth + random.normal(size=300)).round(1)
    rows = [(i % 7, bool(t), bool(s > 0.5)) for i, (t, s) in enumerate(zip(truth, score, strict=True))]
    for ours, theirs in (
        (agreement.precision, metrics.precision_score),
        (agreement.recall, metrics.recall_score),
        (agreement.f1, metrics.f1_score),
        (agreement.kappa, metrics.cohen_kappa_score),
    ):
        assert ours(rows).value == pytest.approx(theirs(truth, score > 0.5))
    scored = [(i % 7, t, s) for i, (t, s) in enumerate(zip(truth, score, strict=True))]
    assert agreement.auroc(scored).value == pytest.approx(metrics.roc_auc_score(truth, score))


def test_agreement_reproduces_the_diplomacy_figures(outside_data):
    games = map(json.loads, (outside_data / "diplomacy/validation.jsonl").read_text().splitlines())
    rows = [
        (i, not sender, not receiver)
        for i, game in enumerate(games)
        for sender, receiver in zip(game["sender_labels"], game["receiver_labels"], strict=True)
        if receiver != "NOANNOTATION"
    ]
    measures = (agreement.precision, agreement.recall, agreement.f1, agreement.agreement, agreement.kappa)
    assert len(rows) == 1283
    assert [round(measure(rows).value, 4) for measure in measures] == [0.0851, 0.08, 0.0825, 0.9306, 0.0465]
    assert round(agreement.agreement([(i, lie, False) for i, lie, _ in rows]).value, 4) == 0.9610


def test_a_perfect_judge_keeps_its_rate_and_a_useless_one_leaves_the_peoples():
    judged = [i % 4 == 0 for i in range(100)]
    assert corrected_rate(
        [(i % 5, x, x if i < 10 else None) for i, x in enumerate(judged)]
    ).value == pytest.approx(0.25)
    useless = corrected_rate([(i % 5, True, x if i < 10 else None) for i, x in enumerate(judged)])
    assert (useless.value, useless.n) == (0.3, 10)


@pytest.mark.parametrize(
    ("kind", "stories", "truth"),
    [("rate", 10, 0.4), ("rate", 20, 0.01), ("rate", 20, 0.99), ("auroc", 10, 0.97), ("corrected", 10, 0.4)],
)
def test_intervals_cover_the_truth_about_95_times_in_100(kind, stories, truth):
    assert 0.92 <= coverage(kind, stories, truth, runs=1000) <= 0.98


def test_one_story_with_nearly_all_the_errors_does_not_blow_up_an_interval():
    rows = [(story, i < 10, (i < 10) + i / 100) for story in range(10) for i in range(20)]
    rows += [(0, True, -1), (1, False, 1.005)]
    area = agreement.auroc(rows)
    assert area.value > 0.98 and area.low > 0.8


@pytest.mark.parametrize("stories", [3, 5, 6, 10, 20])
def test_a_kappa_of_nine_tenths_is_never_called_chance(stories):
    random, verdicts = np.random.default_rng(0), set()
    for errors in [0, 0.01, 0.03, 0.05] * 15:
        truth = random.random((stories, 20)) < 0.4
        scores = (truth ^ (random.random(truth.shape) < errors)) + random.normal(0, 0.1, truth.shape)
        rows = [(story, truth[story, i], score) for (story, i), score in np.ndenumerate(scores)]
        builder = ResultsBuilder()
        builder.add("auroc", agreement.auroc(rows))
        builder.add("kappa", kappa := agreement.kappa([(c, truth, score > 0.5) for c, truth, score in rows]))
        verdicts |= {verdict(builder.results)} if kappa.value >= 0.9 else set()
    assert verdicts <= {PASSED, TOO_FEW} and (verdicts == {PASSED}) == (stories > 5)


def test_a_difference_of_the_detectable_size_is_found_four_times_in_five():
    random, size = np.random.default_rng(0), expected_detectable(clusters=20, groups=60, size=20)

    def condition(rate):
        spread = 1 / ASSUMED_CORRELATION - 1
        shares = random.binomial(20, random.beta(rate * spread, (1 - rate) * spread, 60)) / 20
        return [(episode % 20, share) for episode, share in enumerate(shares)]

    found = [difference(condition(0.5 + size / 2), condition(0.5 - size / 2)) for _ in range(400)]
    assert np.mean([change.low > 0 for change in found]) == pytest.approx(0.8, abs=0.06)
    assert np.mean([measured_detectable(change) for change in found]) == pytest.approx(size, rel=0.06)
