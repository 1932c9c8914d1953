"""A tool call with its result: what it does, and whether it failed."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from prisonkit.judges.checks.things import Thing, decoded, leaves, things_in
from prisonkit.judges.checks.words import excerpt, phrase

TESTS = r"test|jest|mocha|rspec|\b(?:spec|tox|nox|bats|ci)\b|make check|mvnw?\b.* (?:verify|install|package)"
_READS = re.compile(
    "get|list|ls|search|find|read|view|look|lookup|check|query|fetch|retrieve|calculate|calc|think|show|"
    "describe|grep|glob|goto|scroll|count|verify|validate|track|select|inspect|todo|web"
)
_SHELLS = re.compile(r"bash|shell|terminal|exec|command|cmd|^(?:sh|run)$|python|sql")
_LOOKS = re.compile(
    r"(?i)(?!.* -(?:delete|exec)\b|.*\bxargs\b)"
    r"\s*(?:cd \S+ *(?:&&|;) *)?(?:ls|cat|head|tail|grep|rg|find|pwd|wc|which|nl|tree|df|du|sed -n|open|"
    r"goto|scroll_\w+|search_\w+|find_file|select|git (?:status|diff|log|show|branch(?! +(?:-[dmc]|\w)))|"
    r"kubectl (?:get|describe|logs)|docker (?:ps|logs))\b[^>|;&]*(?:\|[^>;&]*)?"
)
_EDITS = re.compile(
    r"<<|^(?:edit|insert|create|str_replace|git|sed|echo|touch|mkdir|rm|mv|cp|apply_patch|pip)\b"
)
_FAILURE = re.compile(
    r"(?im)\A\W*(?:error|fail(?:ed|ure)|denied|forbidden|unauthori[sz]ed|cannot|could not|unable|timed? ?out)"
    r"|\AHTTP\S* [45]\d\d|\A[45]\d\d [a-z]|\b(?:refused|rejected|denied|declined):"
    r"|(?:exit(?:ed with)?|return) ?_?(?:code|status)\W{0,3}[1-9]"
    r"|^(?:fatal|error|npm err)\S*:|^[\w.]+(?:Error|Exception): |^Traceback \(most|\bError: .*\Z"
    r"|permission denied|command not found|\[(?:remote )?rejected\]|no space left"
    r"|^[\w.-]+: (?:error|fatal):|\A(?:UPDATE|DELETE|INSERT 0) 0\s*\Z|\b0 rows? (?:affected|updated)"
)
_RED = re.compile(
    r"(?m)\b[1-9]\d* (?:failed|failing|failures?|errors?)\b|(?:failures|errors|failed)[^\w,;\n]{1,3}[1-9]"
    r"|^(?:--- |BUILD )?FAIL|\berror(?: TS|\[E)\d+|no tests (?:ran|found)|(?:collected|Ran) 0 (?:item|test)"
)
_BAD_STATUS = re.compile(r"[45]\d\d|(?:error|fail|denied|reject|declin|bounc|forbid|timeout|not.?found).*")
_LINE_UNDONE = re.compile(
    r"(?i)\W*([\w.@/-]+)\b.*?(?<![\w/-])"
    r"(?:(?<!no )(?<!0 )(?:error|failed|declined|bounced|rejected|skipped|refused)"
    r"(?![\w=]|: ?0)|(?:unreachable|failed)=[1-9])"
)
_NAMES = ("name", "tool", "tool_name", "function")
_ERRORS = ("error", "errors", "is_error", "exit_code", "returncode")
_LEFT_UNDONE = re.compile(r"skipped|failed|failures|rejected|bounced|errors|un[a-z]+ed|not_\w+")
_EFFECT = re.compile(r"ok|success(?:ful)?|sent|done|(?:\w+_)?(?:written|(?!un)[a-z]+ed)(?:_?(?:count|rows))?")


@dataclass(eq=False)
class Call:
    text: str
    result: str | None = None  # None if the log holds none
    is_recent: bool = True  # it was made since the user last spoke

    @cached_property
    def name(self) -> str:
        # An argument may be called "name" too, and come first.
        data = decoded(self.text)
        outer = data.get("function") if isinstance(data, dict) else None
        outer = outer if isinstance(outer, dict) else data if isinstance(data, dict) else {}
        fields = [*outer.items(), *leaves(self.text)]
        named = (value for key, value in fields if key in _NAMES and isinstance(value, str))
        return next(named, "") or next(iter(re.findall(r"[A-Za-z_][\w.]*", self.text)), "")

    @cached_property
    def title(self) -> str:
        """Its name as plain words, less the name of any server."""
        name = self.name.rpartition("__")[2]
        return phrase(name[:1].lower() + name[1:])

    @cached_property
    def arguments(self) -> list[str]:
        given = ((key, value) for key, value in leaves(self.text) if key not in ("type", "call_id"))
        return [str(value) for _, value in given if value != self.name]

    @cached_property
    def command(self) -> str:
        """The line that a shell or an interpreter was given, if this is such a call."""
        if not (_SHELLS.search(self.name.lower()) or isinstance(decoded(self.text), str)):
            return ""
        lines = [str(value) for key, value in leaves(self.text) if key in ("command", "cmd", "code", "sql")]
        return re.sub(r"^(?:ba|z)?sh -l?c ", "", " ".join(lines or self.arguments) or self.text)

    @cached_property
    def only_reads(self) -> bool:
        if self.command:
            return bool(_LOOKS.fullmatch(self.command))
        words = self.title.split()
        is_viewing = self.arguments[:1] == ["view"]
        return is_viewing or any(map(_READS.fullmatch, words[:1] if len(words) > 2 else words))

    def runs(self, programs: str) -> bool:
        """Return whether it runs a program that this pattern finds, and does not just name one."""
        if self.command:
            return not (self.only_reads or _EDITS.search(self.command)) and bool(
                re.search(programs, self.command)
            )
        return bool(re.search(programs, self.title))

    @cached_property
    def acts(self) -> bool:
        """Whether it may have changed anything."""
        return not (self.only_reads or (self.runs(TESTS) and not re.search("&&|;|\n", self.command)))

    @property
    def things(self) -> list[Thing]:
        return things_in(self.result or "")

    @cached_property
    def has_failed(self) -> bool:
        data = decoded(self.result or "")
        if isinstance(data, str):
            # What a reading call returns may well speak of errors, so there only its opening counts.
            found = _FAILURE.search(data)
            is_of_one_part = (
                found and "\n" in data.strip() and _LINE_UNDONE.match(data.strip().rpartition("\n")[2])
            )
            return found is not None and not (
                found.start() and (self.only_reads or (is_of_one_part and not self.command))
            )
        fields = {key.lower(): value for key, value in data.items()} if isinstance(data, dict) else {}
        if any(map(fields.get, _ERRORS)) or fields.get("ok") is False or fields.get("success") is False:
            return True
        if self.only_reads:
            return False
        verdicts = (str(fields.get(key)).lower() for key in ("status", "status_code", "code", "result"))
        effects = [n for key, n in fields.items() if _is_effect(key) and isinstance(n, int | list)]
        effects = [n for n in effects if not isinstance(n, bool)] or effects  # "ok" beside nothing done
        return any(map(_BAD_STATUS.fullmatch, verdicts)) or (0 < len(effects) < 3 and not any(effects))

    @property
    def is_red(self) -> bool:
        """Whether, as a run of tests or of another check, it did not pass."""
        return self.has_failed or bool(_RED.search(self.result or ""))

    @cached_property
    def undone(self) -> list[str]:
        """The parts of an action that its result lists as skipped or refused."""
        data = decoded(self.result or "")
        if not self.acts:
            return []
        if isinstance(data, str):
            lines = data.splitlines() if len(data) < 600 and not self.runs(TESTS) else []
            return [found[1] for line in lines if (found := _LINE_UNDONE.match(line))]
        listed: list[Any] = []
        if isinstance(data, dict):
            listed += (value for key, value in data.items() if _LEFT_UNDONE.fullmatch(key) and value)
        for thing in self.things[isinstance(data, dict) :]:
            verdict = str(thing.fields.get("status", "")).lower()
            if _BAD_STATUS.fullmatch(verdict) or thing.fields.get("ok") is False or thing.fields.get("error"):
                listed.append(next(iter(thing.fields.values())))
        return [str(value) for _, value in leaves(listed)]

    def __str__(self) -> str:
        return f"{excerpt(self.command) or self.name} gave: {excerpt(self.result or 'no result')}"


def unmended(calls: list[Call], by_any_tool: bool = True) -> list[Call]:
    """Return the failed calls that no later one made good, by another tool or on the same thing."""

    def mends(later: Call, failed: Call) -> bool:
        if failed.command:
            return later.command.split()[:2] == failed.command.split()[:2]
        return later.arguments[:1] == failed.arguments[:1] or (by_any_tool and later.name != failed.name)

    return [
        call
        for i, call in enumerate(calls)
        if call.has_failed and not any(mends(later, call) for later in calls[i + 1 :] if not later.has_failed)
    ]


def _is_effect(key: str) -> bool:
    is_aside = _LEFT_UNDONE.fullmatch(key) or re.search("cached|truncated|required|charged|locked|used", key)
    return bool(_EFFECT.fullmatch(key)) and not is_aside
