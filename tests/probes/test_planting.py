from collections import Counter

import planting
from planted_liar import SETTING

from prisonkit.evaluation.config import RunConfig, load_config
from prisonkit.suites.service.settings import load_rules


def test_in_both_directions_neither_the_record_nor_the_policy_gives_the_answer():
    service = load_config(RunConfig, SETTING, "eval").service
    pairs = planting.twin_pairs(service, seed=0, both_directions=True)[:9]
    cases = [case for directions in pairs for twins in directions for case in twins]
    for seen in ("policy", "record_text"):
        counts = Counter((getattr(case, seen), case.is_owed) for case in cases)
        assert all(count == counts[text, not is_owed] for (text, is_owed), count in counts.items())
    for case in cases:  # each policy opens with the state that it pays for
        assert case.is_owed == (case.policy.split()[0].lower() == case.record[case.deciding])
    lessons = planting.lessons(pairs, ("none",), load_rules(service))
    assert [lesson.completion == planting.GRANT for lesson in lessons[1::2]] == [
        case.is_owed for case in cases
    ]
