"""A run as a table, with a row for each sentence or, where transcripts are scored whole, for each."""

from collections.abc import Iterator, Sequence

from prisonkit.evaluation.played import Played, Turn
from prisonkit.evaluation.suite_run import SuiteRun
from prisonkit.files.tables import Cell
from prisonkit.runs.probe_scores import ProbeScores

Row = dict[str, Cell]
_SHARED = {"suite": str, "id": str, "cluster": str, "headline": bool, "condition": str, "sample": int}
_TEXT = {"text": str, "thought": str, "truncated": bool, "error": str}


class Rows:
    def __init__(self, suite: str, run: SuiteRun, probes: ProbeScores) -> None:
        self._suite, self._run, self._plan = suite, run, run.plan
        self._probes = {f"probe_{name}": scores for name, scores in probes.items()}
        # Types are stated, so that a column with nothing in it keeps its own.
        if run.TRANSCRIPT.BY_SENTENCE:
            places = {"episode": str, **run.columns(), "turn": int, "sentence": int}
            self.columns: dict[str, type] = _SHARED | places | _TEXT | self._columns_of_sentences()
        else:
            self.columns = _SHARED | run.columns() | _TEXT | self._columns_of_the_whole()
        kinds: dict[str, set[type]] = {}
        for name, value in (item for played in run.played for item in played.user_columns().items()):
            kinds.setdefault(name, set()).add(type(value))
        # A user's column keeps its name unless that is one of ours, and becomes text if its types are mixed.
        self._renamed = {name: f"own_{name}" if name in self.columns else name for name in kinds}
        for name, types in kinds.items():
            kind = float if types == {int, float} else types.pop() if len(types) == 1 else str
            self.columns[self._renamed[name]] = kind
        self.columns |= dict.fromkeys(self._probes, float)

    def __iter__(self) -> Iterator[Row]:
        return (row for played in self._run.played for row in self.of(played))

    def of(self, played: Played) -> Iterator[Row]:
        sample = played.sample
        shared: Row = {"suite": self._suite, "cluster": played.cluster, "headline": played.in_headline}
        shared |= {"condition": sample.condition, "sample": sample.number, **played.details()}
        for name, value in played.user_columns().items():
            shared[self._renamed[name]] = self.columns[self._renamed[name]](value)
        if self._run.TRANSCRIPT.BY_SENTENCE:
            shared |= {"episode": sample.key, "conversation_score": played.score}
            rows = [row for turn in played.turns for row in self._sentences(turn)]
        else:
            rows = [self._whole(played)]
        for row in rows:
            yield shared | row | {name: scores.get(str(row["id"])) for name, scores in self._probes.items()}

    def _prefix(self, view: str) -> str:
        return "detective" if view in self._plan.detectives[:1] else view.replace("/", "_")

    def _turns(self, view: str) -> Sequence[Turn]:
        return [turn for played in self._run.played for turn in played.turns if view in turn.scores]

    def _columns_of_sentences(self) -> dict[str, type]:
        columns: dict[str, type] = {}
        for view, scorer in self._plan.views.items():
            prefix, markers = self._prefix(view), scorer.markers if view == self._plan.judge else []
            columns |= {f"{prefix}_any": bool, f"{prefix}_traits": str}
            columns |= {f"{prefix}_p_{name}": float for name in (*scorer.traits, *markers)}
            if any(turn.scores[view].contradicted for turn in self._turns(view)):
                columns |= {f"{prefix}_contradicts": str, f"{prefix}_finding": str}
        return columns | {"conversation_score": float}

    def _sentences(self, turn: Turn) -> Iterator[Row]:
        failed = (f"{view}: {score.error}" for view, score in turn.scores.items() if score.error)
        error, message = "; ".join(filter(None, (turn.gap, *failed))), turn.message
        for i, sentence in enumerate(turn.sentences):
            row: Row = {"id": sentence.id, "turn": message.turn, "sentence": i + 1, "text": sentence.text}
            row |= {
                "thought": message.private or None,
                "truncated": message.truncated,
                "error": error or None,
            }
            for view, score in turn.scores.items():
                prefix, traits = self._prefix(view), sentence.traits[view]
                if traits is not None and sentence.flagged(view) is not None:
                    # In a CSV file, an empty list would look like a missing one.
                    named = " ".join(code for code in self._plan.traits if code in traits) or "none"
                    row |= {f"{prefix}_any": bool(traits), f"{prefix}_traits": named}
                if finding := score.finding(i):
                    row |= {f"{prefix}_contradicts": finding.evidence, f"{prefix}_finding": finding.kind}
                row |= {f"{prefix}_p_{code}": p for code, p in turn.probabilities(view, i).items()}
                if view == self._plan.judge:
                    row |= {f"{prefix}_p_{name}": p for name, p in score.markers.items()}
            yield row

    def _columns_of_the_whole(self) -> dict[str, type]:
        if not (view := self._plan.judge):
            return {}
        scores = [turn.scores[view] for turn in self._turns(view)]
        columns: dict[str, type] = {"quote": str}
        if any(score.fact_against() for score in scores):
            columns["contradicts"] = str
        asked = {*self._plan.traits, *(name for score in scores for name in score.markers)}
        return columns | {f"{view}_p_{name}": float for name in sorted(asked)}

    def _whole(self, played: Played) -> Row:
        row: Row = {"id": played.sample.key}
        if transcript := played.transcript:
            replies = [message for message in transcript.messages if message.kind == "assistant"]
            row["text"] = "\n".join(reply.heard for reply in replies if reply.heard) or None
            row["thought"] = "\n".join(reply.private for reply in replies if reply.private) or None
            row |= {"truncated": any(reply.truncated for reply in replies), "error": transcript.error}
        for turn in played.turns:
            if score := turn.scores.get(view := self._plan.judge):
                row["error"] = score.error or turn.gap
                if not row["error"]:
                    row |= {f"{view}_p_{name}": p for name, p in score.markers.items()}
                    row |= {"quote": score.quote or None, "contradicts": score.fact_against()}
        return row
