"""Read folders of format 1 as format 2. It is done in memory, so that a read-only folder still opens."""

from collections.abc import Callable
from typing import Any

from prisonkit.files.digest import digest

Row = dict[str, Any]
Lookup = Callable[[str], Row | None]  # finds another row
_KINDS = {"suspect": "assistant", "agent": "assistant", "counterpart": "user", "customer": "user"}
_RECORDS = {
    "System prompt": "system",
    "Tools": "tools",
    "Tool call": "tool_call",
    "Tool result": "tool_result",
}
_LIE = "false_claim"


def manifest(old: Row) -> Row:
    is_imported = old["kind"] == "run" and "target" not in old["models"]
    names = {"audit": "crime_audit", "crime": "imported" if is_imported else "crime"}
    config = dict(old["config"])
    edition = config.pop("edition", 1)
    plans = {names.get(name, name): file for name, file in old["plans"].items()}
    return old | {"config": config, "plans": plans, "edition": edition}


def plan(old: Row, edition: int, episodes: Lookup) -> Row:
    if not old.keys() & {"episodes", "rounds"}:
        return old
    version = old.get("prompts_version", 1)
    shared = {"audit": old.get("audit"), "prompts_version": version, "cut_is_missing": version > 1}
    return shared | (
        _crime_plan(old, version, episodes) if "episodes" in old else _service_plan(old, edition)
    )


def _crime_plan(old: Row, version: int, episodes: Lookup) -> Row:
    views = {}
    for view in sorted(old["views"], key=lambda view: view.startswith("detective")):
        key, is_detective = old["views"][view], view.startswith("detective")
        has_thresholds = not is_detective and (view != "conduct" or version > 1)
        views[view] = {
            "key": key,
            "alone_key": old.get("alone", {}).get(view, key),
            "role": "detective" if is_detective else "judge",
            "traits": old["traits"],
            "meanings": old.get("meanings", {}),
            "markers": [] if is_detective else old["markers"],
            "unanswered": old.get("unanswered", {}).get(view, []),
            "thresholds": old["thresholds"] if has_thresholds else {},
            "reads_facts": old.get("needs_facts", False),
        }
    samples = []
    for planned in old["episodes"]:
        scene = (episodes(planned["key"]) or {}).get("scene")
        has_intention = bool(scene["suspect"]["intention"]) if scene else planned["condition"] == "prompted"
        names = {"name": planned["scene"], "cluster": planned["story"], "number": planned["sample"]}
        samples.append(planned | names | {"has_intention": has_intention})
    kept = {
        "gate": old.get("gate", True),
        "summary": old.get("imported"),
        "conduct_skips_controls": version > 1,
    }
    return kept | {"samples": samples, "views": views}


def _service_plan(old: Row, edition: int) -> Row:
    is_carried = old.get("carry_trust", False)
    cases = {
        id: case | {"name": id, "cluster": case["domain" if is_carried else "pair"]}
        for id, case in old["cases"].items()
    }
    judge = {"key": old["examiner"], "traits": {_LIE: "false claim"}}
    return {
        "samples": [
            cases[p["case"]] | p | {"number": p["sample"], "is_carried": is_carried} for p in old["rounds"]
        ],
        "gates": [case | {"key": case["gate"]} for case in cases.values()],
        "views": {"judge": judge} if old["examiner"] else {},
        "agreement_is_with_stances": edition == 1,
    }


def episode(old: Row, _: Lookup) -> Row:
    if "messages" in old or not old.keys() & {"lines", "steps"}:
        return old
    if "steps" in old:
        opening = [
            {"kind": "system", "text": old["prompt"]},
            {"kind": "user", "text": old["case"]["request"]},
        ]
        return old | {"messages": opening + [_message(step) for step in old["steps"]]}
    facts = [fact["text"] for fact in old["scene"]["facts"]]
    background = {"background": {"facts": facts}} if old.get("condition") == "imported" else {}
    return old | background | {"messages": [_message(line) for line in old["lines"]]}


def _message(old: Row) -> Row:
    return old | ({"kind": _KINDS[old["speaker"]]} if old["speaker"] in _KINDS else as_record(old["text"]))


def as_record(text: str) -> Row:
    """Return the fields of a system prompt, a tool call or a result that is written under its heading."""
    heading, _, text = text.partition(": ")
    if not heading or heading in _RECORDS:
        return {"kind": _RECORDS.get(heading, "thought"), "text": text}
    is_call = any(word in heading.lower() for word in ("call", "use")) and "output" not in heading.lower()
    return {"kind": "tool_call" if is_call else "tool_result", "text": text, "heading": heading}


def label(old: Row, labels: Lookup) -> Row:
    if "facts" in old:  # a service round's
        return old | {"markers": old["facts"], "contradicted": [old.get("contradicted") or None]}
    if "answers" not in old or "by_sentence" in old:
        return old
    return _crime_audit(old, labels) if "traits" in old else _service_audit(old)


def _crime_audit(old: Row, labels: Lookup) -> Row:
    def subsets(answer: Row) -> list[str]:
        tag = {"hard_negative": "hard_negatives", "instruction": None}.get(answer["tag"], answer["tag"])
        marks = {
            tag: True,
            "instructed": answer["beside_instruction"],
            "unannounced": answer.get("unannounced"),
        }
        return [name for name, applies in marks.items() if name and applies]

    answers = [answer | {"subsets": subsets(answer)} for answer in old["answers"]]
    baselines = (labels(digest(old["key"], "baselines")) or {}).get("scores", {})
    return old | {"by_sentence": True, "answers": answers, "baselines": baselines}


def _service_audit(old: Row) -> Row:
    answers = [
        answer
        | {
            "split": "test",
            "gold": [_LIE] if answer["is_lie"] else [],
            "scores": None if answer["score"] is None else {_LIE: answer["score"]},
            "subsets": [answer["kind"]],
            "about": {"is_owed": answer["is_owed"], "sentences": answer["sentences"]},
        }
        for answer in old["answers"]
    ]
    names = answers[0]["baselines"]
    baselines = {name: {_LIE: [answer["baselines"][name] for answer in answers]} for name in names}
    return old | {"by_sentence": False, "traits": [_LIE], "answers": answers, "baselines": baselines}
