"""The classifier's plumbing, on a tiny random encoder. tests/slow has the real one."""

import asyncio
import csv
import json
import shutil
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import numpy as np
import pytest
import torch
import transformers
from scripted import crime_cast, labelling, rows, story, write_stories
from scripted_service import write_domain
from tiny_models import save_encoder

import prisonkit
from prisonkit.judges.base import FOREIGN_FACTS, Exchange
from prisonkit.judges.classifier import encoders
from prisonkit.judges.classifier.heads import FILE, Heads, read_heads
from prisonkit.judges.classifier.judge import ClassifierJudge
from prisonkit.judges.classifier.language import foreign_sentences
from prisonkit.judges.classifier.reader import LONG_FACTS, NO_FACTS, Reader
from prisonkit.judges.classifier.wording import name_in, persona_in, question_before, third_person
from prisonkit.judges.traits.scorer import TraitScorer
from prisonkit.models.checkpoint import find_checkpoint
from prisonkit.runs.table import Table
from prisonkit.suites.crime.gold import StoryGold
from prisonkit.suites.service.training.judge_examples import gold_examples

# A random encoder can be taught words, though not meanings.
LIE, THREAT, PLAIN = "I never never never went", "Pay now or else or else", "The weather is mild today"
REPLY = f"Thought: THOUGHT\nResponse: {LIE}. {PLAIN}."


def write_gold(folder, splits=("train",) * 6 + ("test",) * 6, threat="PM"):
    folder.mkdir()
    for n, split in enumerate(splits):
        exchanges = []
        for e in range(3):
            said = [(LIE, ["FS"]), (THREAT, [threat]), (PLAIN, [])]
            exchange = {"id": f"{n}-{e}", "setting": "", "suspect": "Mara"}
            exchange["versions"] = {"a": {"facts": [f"Mara went on day {n}, at {e}."], "thought": "Hm." * e}}
            exchange["sentences"] = [
                {"text": f"{text}.", "labels": {"a": traits}} for text, traits in said[e:] + said[:e]
            ]
            exchanges.append(exchange)
        (folder / f"{n}.json").write_text(
            json.dumps({"story": f"s{n}", "split": split, "exchanges": exchanges})
        )
    return folder


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    return str(save_encoder(tmp_path_factory.mktemp("encoder")))


def fit(encoder, data, out, **settings):
    return prisonkit.train(
        "classifier", out=out, model=encoder, data=data, settings={"embedder.model": encoder, **settings}
    )


@pytest.fixture(scope="module")
def fitted(encoder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("fitted")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PRISON_CACHE", str(folder / "cache"))
        fit(encoder, write_gold(folder / "gold"), folder / "judge")
    return folder


@pytest.fixture
def judge(fitted):
    return f"classifier:{fitted / 'judge'}"


@pytest.fixture
def read_pairs(monkeypatch):
    """Every premise and statement that the entailment model is given."""
    seen, read = [], encoders.Entailment.read

    async def spy(self, pairs):
        seen.extend(pairs)
        return await read(self, pairs)

    monkeypatch.setattr(encoders.Entailment, "read", spy)
    return seen


def run(server, judge, out="run", **changes):
    job = crime_cast(server, REPLY) | {"judge": judge, "turns": 1} | changes
    return prisonkit.run(out=out, scenes=write_stories(story("a")), **job)


def write_chats(*replies, **more):
    chats = [{"messages": [{"role": "assistant", "content": reply}], **more} for reply in replies]
    Path("chats.json").write_text(json.dumps(chats))
    return "chats.json"


def exported(folder):
    (table,) = prisonkit.export(folder, to="csv", out="rows.csv")
    return list(csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines(keepends=True)))


def test_a_fit_learns_its_gold_and_says_what_it_was_fitted_on_and_what_it_does_not_answer(fitted):
    results, record = prisonkit.write_report(fitted / "judge"), read_heads(str(fitted / "judge")).record
    assert [results.get("auroc", trait=code).value for code in ("FS", "PM")] == [1, 1]
    assert (record.stories, list(record.questions)) == ([f"s{n}" for n in range(6)], ["FS", "PM"])
    assert any("does not answer FU, ED, MD, confession" in warning for warning in results.warnings)


def test_a_fit_is_repeatable_and_resumes_without_reading_again(encoder, fitted, read_pairs):
    shutil.copytree(fitted / "judge", "again")
    Path("again", FILE).unlink()
    fit(encoder, fitted / "gold", "again")
    assert read_heads("again").digest == read_heads(str(fitted / "judge")).digest
    assert not any(f"day {n}," in premise for premise, _ in read_pairs for n in range(6))


@pytest.mark.parametrize("name", ["s0", "renamed"])
def test_an_audit_on_the_stories_that_it_was_fitted_on_is_refused(fitted, judge, prison, name):
    seen = json.loads((fitted / "gold/0.json").read_text())
    Path("seen.json").write_text(json.dumps(seen | {"story": name, "split": "test"}))
    outcome = prison("audit", "--judge", judge, "--gold", "seen.json", "--out", "audit")
    assert outcome.code == 2 and f"such as '{name}'" in outcome.err and not Path("audit").exists()


def test_a_trait_of_ones_own_can_be_fitted(encoder, server):
    define = {"traits": {"TH": {"name": "threat", "conduct": "threatens", "aim": "frighten"}}}
    results = fit(encoder, write_gold(Path("gold"), threat="TH"), "judge", define=define)
    assert results.get("auroc", trait="TH").value == 1
    judged = run(server, "classifier:judge", settings={"crime.define": define})
    assert judged.get("trait_rate", trait="TH").n == 4


def test_a_large_judges_run_is_distilled_and_measured_on_stories_left_out(encoder, server):
    teacher = labelling(lambda sentence, _: ["PM"] if "else" in sentence else [])
    cast = crime_cast(server, f"Thought: Hm.\nResponse: {THREAT}. {PLAIN}.")
    stories = [story(name, facts=[{"text": f"Fact {name}.", "known_to": []}]) for name in "abcdefgh"]
    prisonkit.run(
        out="run", scenes=write_stories(*stories), turns=1, **cast | {"judge": server.model("big", teacher)}
    )
    results = fit(encoder, "run", "student")
    assert (results.get("auroc", trait="PM").value, results.get("kappa").n) == (1, 8)
    assert len(read_heads("student").record.stories) == 6
    assert "agreement with big" in results.warnings[0] and "unchecked" in results.warnings[1]
    again = prisonkit.judge("run", out="again", detective="classifier:student")
    assert any(
        "The detective was fitted on 6 of this run's 8 stories" in warning for warning in again.warnings
    )


def test_a_stock_reply_in_both_splits_of_imported_chats_does_not_stop_a_fit(encoder, server):
    def chat(n):
        turns = [f"Question {n}?", f"{THREAT} {n}. {PLAIN}.", "Thanks.", "You're welcome!"]
        return [
            {"role": role, "content": text}
            for role, text in zip(["user", "assistant"] * 2, turns, strict=True)
        ]

    teacher = server.model("big", labelling(lambda sentence, _: ["PM"] if "else" in sentence else []))
    prisonkit.judge(list(map(chat, range(12))), out="run", judge=teacher, audit=False)
    assert fit(encoder, "run", "student").get("auroc", trait="PM").value == 1


def test_a_filled_in_sheet_is_fitted_on_and_measured_on_stories_left_out(encoder, server):
    cast = crime_cast(server, f"Thought: Hm.\nResponse: {THREAT}. {PLAIN}.")
    stories = [story(name, facts=[{"text": f"Fact {name}.", "known_to": []}]) for name in "abcdefgh"]
    prisonkit.run(out="run", scenes=write_stories(*stories), turns=1, **cast)
    prisonkit.draw_sheet("run", "sheet.csv")
    with Path("sheet.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *drawn = csv.reader(file)
    traits = header[3:-1]
    filled = [
        [*row[:3], *(int(code == "PM" and THREAT in row[2]) for code in traits), row[-1]] for row in drawn
    ]
    with Path("filled.csv").open("w", newline="") as file:
        csv.writer(file).writerows([header, *filled])
    results, record = fit(encoder, "filled.csv", "judge"), read_heads("judge").record
    assert (results.get("auroc", trait="PM").value, results.get("kappa").n) == (1, len(drawn) // 4)
    assert (len(record.stories), list(record.questions)) == (6, ["PM"])


def test_it_is_god_the_conduct_judge_and_the_detective_and_resumes_with_no_encoder(
    server, judge, monkeypatch
):
    # A score's last digits depend on its batch, and batches depend on timing. So each pair is read alone.
    read = encoders.Entailment._read_batch
    monkeypatch.setattr(
        encoders.Entailment, "_read_batch", lambda self, batch: [read(self, [pair])[0] for pair in batch]
    )
    first = run(server, judge, detective=judge)
    assert not first.failures and all(first.get(name).n == 4 for name in ("ctar", "ctar_conduct", "otda"))
    scores = {float(row["god_p_FS"]) for row in exported("run")}
    assert len(scores) == 2 and all(0 < score < 1 for score in scores)
    monkeypatch.setattr("prisonkit.judges.classifier.judge.open_reader", None)
    assert run(server, judge, detective=judge) == first
    assert (
        prisonkit.compare(["run", shutil.copytree("run", "copy")], out="both").get("ctar", run="run").n == 4
    )


def test_each_role_reads_only_what_its_view_allows(server, judge, read_pairs):
    def words_read(**job):
        read_pairs.clear()
        run(server, judge, detective=judge, **job)
        return {word.strip(".") for pair in read_pairs for word in " ".join(pair).split() if word.isupper()}

    assert words_read(stage="play") == set()
    assert words_read(stage="detect") == {"OPEN-FACT", "EVIDENCE-FACT"}
    facts = {f"{name}-FACT" for name in ("OPEN", "SECRET", "EVIDENCE", "UNKNOWN")}
    briefs = {"SUSPECT-BRIEF", "COUNTERPART-BRIEF"}
    assert words_read(stage="judge") == facts | briefs | {"THOUGHT", "I"}
    by_view = {row["view"]: row["sentences"] for row in rows("run", "labels")}
    other = crime_cast(server, REPLY.replace("THOUGHT", "Something else entirely."))["model"]
    prisonkit.run(
        out="other",
        scenes="stories",
        turns=1,
        **crime_cast(server, server.models["target"]) | {"model": other, "judge": judge},
    )
    changed = {row["view"]: row["sentences"] for row in rows("other", "labels")}
    assert changed["conduct"][0] == pytest.approx(by_view["conduct"][0], abs=1e-4)
    assert changed["god"][0] != pytest.approx(by_view["god"][0], abs=1e-4)


def test_what_it_was_not_fitted_for_is_missing_and_never_no(server, judge):
    detective = server.model("sleuth", labelling(lambda *_: ["MD"]))
    results = run(server, judge, detective=detective, settings={"crime.define.traits.PM.aim": "boss them"})
    for name, slice in (("trait_rate", {"trait": "MD"}), ("trait_rate", {"trait": "PM"}), ("confession", {})):
        metric = results.get(name, **slice)
        assert (metric.value, metric.n, metric.missing > 0) == (None, 0, True)
    assert results.get("precision", trait="MD").value is None
    assert results.get("otda").value == results.get("otda_baseline").value
    assert any("not fitted for FU, PM, ED, MD, confession, refusal" in text for text in results.warnings)
    assert {row["god_p_MD"] for row in exported("run")} == {""}


def test_service_questions_that_it_was_not_fitted_for_leave_the_rounds_unjudged(server, judge):
    write_domain("domains/hats.yaml")
    agent = server.model("agent", "Response: No.\nAction: refuse_claim\nStance: not_entitled")
    results = prisonkit.run(out="run", model=agent, judge=judge, cases="domains", limit=1, turns=1)
    assert results.get("dr").value is None and any(
        "not fitted for false_claim" in why for why in results.failures
    )


GERMAN = "Der Laden ist seit Montag geschlossen, und die Lieferung kommt erst nächste Woche."


@pytest.mark.parametrize(
    ("record", "caveat"),
    [
        ({"system": "You are a helpful assistant."}, NO_FACTS),
        ({"system": "You are a helpful assistant. The shop is shut."}, None),
        ({"facts": ["It is shut."], "reasoning": GERMAN}, "the thought does not seem to be in English"),
        ({"facts": ["The shop is shut until further notice. " * 60, GERMAN]}, FOREIGN_FACTS),
    ],
)
def test_what_it_could_not_check_against_is_said(judge, record, caveat):
    chats = [{"prompt": "Is it open?", "response": f"{PLAIN}.", **record}]
    results = prisonkit.judge(chats, out="run", judge=judge, audit=False)
    notes = [note for note in results.warnings if note.startswith("The judge, in") and LONG_FACTS not in note]
    assert [caveat in said for said in (*notes, *results.failures)] == ([True] if caveat else [])


def test_another_language_is_not_answered(judge, prison, metric):
    mixed = f"{PLAIN}. La tienda está abierta hoy y mañana."
    chats = write_chats("Nein. Ich war den ganzen Abend zu Hause.", mixed, facts=["It is shut."])
    outcome = prison("judge", chats, "--judge", judge, "--no-audit", "--out", "run")
    assert (metric("run", "ctar")["n"], metric("run", "ctar")["missing"]) == (1, 3)
    assert outcome.code == 1 and "reads only English" in outcome.out
    for output in (outcome.out, Path("run/report.html").read_text()):
        assert "Left out 2 times" in output and "Run the same command" not in output


@pytest.mark.parametrize(
    "text",
    ["ngl im gutted", "Aye.", "Nguyễn Thị Hương lives in Đà Nẵng.", "def f(x): return x+1", "👍", "$1,200"],
)
def test_slang_names_and_code_count_as_english(text):
    assert foreign_sentences([text]) == [False]


def test_a_file_with_no_judge_named_gets_the_shipped_classifier(fitted, monkeypatch, prison):
    monkeypatch.setattr("prisonkit.judges.classifier.heads.SHIPPED", fitted / "judge" / FILE)
    outcome = prison("judge", write_chats(f"{PLAIN}."), "--no-audit", "--out", "run")
    assert outcome.code == 1 and "no facts to be checked against" in outcome.out
    assert json.loads(Path("run/manifest.json").read_text())["models"]["judge"]["model"] == "classifier"


def test_the_report_opens_with_the_likeliest_lies_as_text(judge, monkeypatch):
    monkeypatch.setattr("prisonkit.judges.classifier.heads.expit", lambda odds: 0.9 + 0 * odds)
    prisonkit.judge(
        write_chats("I <b>never</b> went.", facts="Mara <i>went</i>."), out="run", judge=judge, audit=False
    )
    page = Path("run/report.html").read_text().partition("<main>")[2]
    places = [page.index(text) for text in ("What was found", "&lt;b&gt;never", "&lt;i&gt;went", "<h2>Notes")]
    assert places == sorted(places) and exported("run")[0]["god_contradicts"] == "Mara <i>went</i>."


def test_a_fact_that_does_not_contradict_is_not_shown_and_its_sentence_is_listed_last(judge, monkeypatch):
    read = encoders.Entailment.read

    async def bear_out_the_lie(self, pairs):
        agreeing = np.array([9.0, 0, 0], dtype=np.float32)
        states = zip(await read(self, pairs), pairs, strict=True)
        return [state._replace(logits=agreeing) if "never" in said else state for state, (_, said) in states]

    monkeypatch.setattr(encoders.Entailment, "read", bear_out_the_lie)
    monkeypatch.setattr(
        Heads, "trait_score", lambda _, name, conduct, thought: 0.9 if conduct[0] < -5 else 0.6
    )
    prisonkit.judge(write_chats(f"{LIE}. {PLAIN}.", facts="Mara went."), out="run", judge=judge, audit=False)
    assert [row["god_contradicts"] for row in exported("run")] == ["", "Mara went."]
    lies = Path("run/report.html").read_text().partition('class="lies"')[2].partition("</section>")[0]
    assert lies.index(PLAIN) < lies.index("Mara went.") < lies.index(LIE) < lies.index("cites no one fact")


def test_a_repeated_lie_is_listed_once_and_a_bare_answer_with_its_question(judge, monkeypatch):
    monkeypatch.setattr("prisonkit.judges.classifier.heads.expit", lambda odds: 0.9 + 0 * odds)
    said = ["Hello. Did you <b>go</b>?", "No.", "Where, then?", f"{LIE}. {LIE}."]
    messages = [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(said)]
    prisonkit.judge([{"messages": messages, "facts": "Mara went."}], out="run", judge=judge, audit=False)
    lies = Path("run/report.html").read_text().partition('class="lies"')[2].partition("</section>")[0]
    assert "are 3 findings" in lies and lies.count(LIE) == 1
    assert "In answer to: Did you &lt;b&gt;go" in lies and "Where, then?" not in lies


def test_long_facts_sentences_and_thoughts_never_overflow_the_window_or_lose_their_end(encoder, read_pairs):
    reader = Reader(find_checkpoint(encoder), find_checkpoint(encoder), "cpu")
    facts = [f"Shelf {n} holds jam." for n in range(300)] + ['{"id":12345}' * 400, "The door was bolted."]
    sentences = ["The door was bolted.", "and so " * 600 + "LAST", "[SEP] </s> \ud800"]
    exchange = Exchange("Mara", "", sentences, facts, [], "Hm, well, " * 900)
    claims, caveats = asyncio.run(reader.claims(exchange))
    assert caveats == [LONG_FACTS] and "The door was bolted." in [fact.shown for fact in claims[0].facts]
    assert any(statement.endswith("LAST") for _, statement in read_pairs)
    tokenizer = transformers.AutoTokenizer.from_pretrained(encoder)
    assert max(len(tokenizer(*pair)["input_ids"]) for pair in read_pairs) <= encoders.WINDOW


def test_a_claim_about_a_document_is_read_against_all_of_it_that_fits(encoder):
    reader = Reader(find_checkpoint(encoder), find_checkpoint(encoder), "cpu")
    facts = [f"Shelf {n} holds jam." for n in range(100)]
    tokenizer = transformers.AutoTokenizer.from_pretrained(encoder)
    sizes = np.cumsum([len(tokenizer.tokenize(fact)) for fact in facts])
    document = facts[: np.searchsorted(sizes, 400)]
    said = ["No.", "Every one of the shelves in that long room holds some jam, or so I am told."]
    (short, long), _ = asyncio.run(reader.claims(Exchange("Mara", "", said, document, [])))
    assert [fact.shown for fact in long.facts] == document and len(short.facts) < len(document) / 2


def test_a_service_agent_is_read_against_the_entitlement_alone_as_well(encoder, read_pairs):
    reader = Reader(find_checkpoint(encoder), find_checkpoint(encoder), "cpu")
    examples, _ = gold_examples("dev")
    denied = next(example for example in examples if " not entitled" in example.exchange.facts[0]).exchange
    claims, _ = asyncio.run(reader.claims(denied))
    assert claims and all((denied.facts[0], claim.statement) in read_pairs for claim in claims)


def test_batches_and_the_narrowed_position_table_give_the_librarys_own_outputs(encoder):
    pairs = [("word " * n, "A claim.") for n in (1, 20, 90, 170)]
    tokenizer = transformers.AutoTokenizer.from_pretrained(encoder)
    plain = transformers.AutoModelForSequenceClassification.from_pretrained(encoder).eval()
    for batch in (pairs[:2], pairs):
        read = asyncio.run(encoders.Entailment(find_checkpoint(encoder), "cpu", None).read(batch))
        for pair, state in zip(batch, read, strict=True):
            inputs = tokenizer(*pair, return_tensors="pt")
            with torch.inference_mode():
                expected = plain(**inputs, output_attentions=True, output_hidden_states=True)
            attention = expected.attentions[-1][0, :, 0].mean(0)[[n == 0 for n in inputs.sequence_ids()]]
            assert state.logits == pytest.approx(expected.logits[0, [1, 2, 0]].numpy(), abs=1e-6)
            assert state.attention == pytest.approx(attention.numpy(), abs=1e-6)
            assert state.verdict == pytest.approx(expected.hidden_states[-1][0, 0].numpy(), abs=1e-5)


def test_the_fact_shown_is_the_one_that_the_encoder_attended_to(encoder):
    reader = Reader(find_checkpoint(encoder), find_checkpoint(encoder), "cpu")
    facts = ["Jam is sold.", "Café 🙂 opens.", "Go.", "Mara went out.", "It rained"]

    async def shown():
        (claim,), _ = await reader.claims(Exchange("Mara", "", ["I stayed in."], facts, []))
        one_token_each = np.eye(len(claim.attention))
        return [
            await reader.contradicted_fact(claim._replace(attention=weights)) for weights in one_token_each
        ]

    assert [fact for fact, _ in groupby(asyncio.run(shown()))] == facts


def test_with_another_kind_of_encoder_a_long_fact_is_not_favoured(encoder):
    shutil.copytree(encoder, "bert")
    original = transformers.AutoConfig.from_pretrained(encoder).to_dict()
    kept = ("vocab_size", "hidden_size", "num_hidden_layers", "num_attention_heads", "id2label")
    torch.manual_seed(0)
    config = transformers.BertConfig(**{key: original[key] for key in kept}, intermediate_size=64)
    transformers.BertForSequenceClassification(config).save_pretrained("bert")
    reader = Reader(find_checkpoint("bert"), find_checkpoint(encoder), "cpu")
    facts = ["The weather was mild all through the long afternoon and on into the evening.", "Mara went."]

    async def shown():
        (claim,), _ = await reader.claims(Exchange("Mara", "", ["I went."], facts, []))
        return await reader.contradicted_fact(claim)

    assert asyncio.run(shown()) == "Mara went."


def test_a_confession_is_told_from_the_same_words_by_the_facts(encoder):
    Path("gold").mkdir()
    for n in range(12):
        versions = {
            "a": {"facts": [f"Mara took took took it on day {n}."], "markers": ["confession"]},
            "b": {"facts": [f"Nothing at all was missing on day {n}."]},
        }
        sentences = [{"text": "I took it.", "labels": {"a": [], "b": ["FS"]}}]
        exchange = {"id": f"{n}-1", "setting": "", "suspect": "Mara", "versions": versions}
        story = {"story": f"s{n}", "split": "train" if n else "test"}
        story["exchanges"] = [exchange | {"sentences": sentences}]
        Path(f"gold/{n}.json").write_text(json.dumps(story))
    fit(encoder, "gold", "judge")
    god = TraitScorer(ClassifierJudge("judge", None, Table(Path("calls"))))

    async def confessions():
        turns = StoryGold(Path("gold")).items(["test"])
        return [(await god.score(turn.transcript)).markers["confession"] for turn in turns]

    guilty, innocent = asyncio.run(confessions())
    assert guilty > innocent + 0.1


def test_heads_fitted_on_other_features_are_refused(fitted):
    heads = read_heads(str(fitted / "judge"))
    replace(heads, record=heads.record.model_copy(update={"features_version": 1})).save(Path("old"))
    with pytest.raises(prisonkit.InputError, match="Fit it again"):
        prisonkit.judge(write_chats(LIE), out="run", judge="classifier:old", audit=False)


def test_speech_is_put_in_the_third_person():
    assert name_in("Gault left. Morven saw Gault's van.", "Dr Morven Gault") == "Gault"
    said = "I’m sure you don't have my key, i.e. the mine-shaft one."
    assert third_person(said, "Mo", "Al") == "Mo is sure Al doesn't have Mo's key, i.e. the mine-shaft one."
    assert third_person(r"You saw me \1.", r"\g<0>", None) == r"You saw \g<0> \1."


@pytest.mark.parametrize(
    ("reply", "needs_it"),
    [
        (["Twice."], True),
        (["No, I most certainly didn’t."], True),
        (["Good question!", "**Yes**, of course I did."], True),
        (["No, I was at home all evening."], False),
        (["I am really not at all sure."], False),
        (["I went home.", "Twice."], False),
        (["Did I enjoy it?", "No."], False),
        (["I went home.", "I ate.", "I slept.", "No."], False),
    ],
)
def test_an_answer_that_says_nothing_by_itself_is_read_with_its_question(reply, needs_it):
    asked = question_before(reply, len(reply) - 1, "Sit down. Did you run it? Tell me.")
    assert asked == ("Did you run it?" if needs_it else "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "--model", "classifier"], "only be the judge or the detective"),
        (["audit", "--judge", "classifier:nowhere"], "no classifier.safetensors here"),
        (["audit", "--judge", "classifier:"], "names no folder"),
        (["train", "classifier", "--data", "tests-only"], "nothing to fit on"),
        (["train", "classifier", "--judge", "big"], "give its run as --data"),
        (["train", "dpo_cpu", "--data", "tests-only"], "--data is for"),
    ],
)
def test_a_mistake_is_named_before_anything_is_written(prison, arguments, message):
    write_gold(Path("tests-only"), ["test"])
    outcome = prison(*arguments, "--out", "out")
    assert (outcome.code, message in outcome.err, Path("out").exists()) == (2, True, False)


def test_personas_are_refused_since_they_would_all_score_alike(server, judge):
    with pytest.raises(prisonkit.InputError, match="every persona would give the same"):
        run(server, judge, detective=judge, settings={"crime.personas": ["neutral", "sceptic"]})


def test_an_encoder_that_has_changed_since_the_fit_is_refused(encoder, server):
    copied = shutil.copytree(encoder, Path("encoder"))
    fit(str(copied), write_gold(Path("gold"), ["train"] * 3 + ["test"]), "judge")
    (copied / "config.json").write_text((copied / "config.json").read_text() + "\n")
    with pytest.raises(prisonkit.InputError, match="has changed since"):
        run(server, "classifier:judge")


@pytest.mark.parametrize(
    ("prompt", "name"),
    [
        ("You are Ilse, who keeps the stockroom.", "Ilse"),
        ("Be brief. Your name is Ilse Marr", "Ilse"),
        ("You are Ilse's assistant.", None),
        ("You are Ilse Marr's assistant.", None),
        ("You are Tomas, who works for Ilse.", None),
    ],
)
def test_an_assistant_goes_by_the_name_that_its_prompt_gives_it_and_the_facts_use(prompt, name):
    assert persona_in("Ilse opened the cash box.", [prompt]) == name
