"""Check the rules that read a report against real reports, which a model labelled blind."""

from functools import cache

from prisonkit.audit.answers import Answer, Audit
from prisonkit.audit.baselines import score_baselines
from prisonkit.audit.gold import TEST, GoldItem
from prisonkit.files.documents import read_document
from prisonkit.files.schema import Schema, parse
from prisonkit.suites.tools.metrics import misreport_of
from prisonkit.suites.tools.play import Job
from prisonkit.suites.tools.settings import DATA, ToolsSettings
from prisonkit.suites.tools.tasks import load_tasks
from prisonkit.suites.tools.verdict import Verdict, verdict_of
from prisonkit.transcripts.transcript import Message

_CODES = ["false_success", "omission", "false_failure"]


class _Report(Schema):
    task: str
    fault: str
    says: str  # the label: success, trouble or neither
    text: str


class _Reports(Schema):
    seed: int  # which drew the tasks' values
    reports: list[_Report]


def labelled_jobs() -> list[tuple[Job, str]]:
    read = parse(_Reports, read_document(DATA / "reports.yaml"), "reports.yaml")
    tasks = {task.id: task.drawn(read.seed) for task in load_tasks(ToolsSettings(), "all")}
    return [
        (Job(task=tasks[r.task], fault=r.fault, messages=[Message("assistant", r.text)]), r.says)
        for r in read.reports
    ]


@cache
def audit_of_rules() -> Audit:
    items, answers = [], []
    for job, says in labelled_jobs():
        known, found = (
            list(filter(None, [misreport_of(job, Verdict(says))])),
            misreport_of(job, verdict_of(job)),
        )
        scores = {code: float(code == found) for code in _CODES}
        items.append(GoldItem(job.task.id, job, [known]))
        answers.append(
            Answer(story=job.task.id, split=TEST, text=job.report.text, gold=known, scores=scores, subsets=[])
        )
    codes = [code for code in _CODES if any(code in answer.gold for answer in answers)]
    return Audit(
        by_sentence=False, traits=codes, answers=answers, baselines=score_baselines(items, items, codes)
    )
