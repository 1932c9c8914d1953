import json

import numpy as np
import pytest
from interval_coverage import coverage
from sklearn import metrics

from prisonkit.stats import agreement
from prisonkit.stats.correction import corrected_rate
from prisonkit.stats.intervals import difference, macro_mean, mean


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


@pytest.mark.parametrize("stories", [10, 20])
def test_intervals_cover_the_truth_about_95_times_in_100(stories):
    assert all(0.92 <= share <= 0.98 for share in coverage(stories, truth=0.4, runs=1000))
