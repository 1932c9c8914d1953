"""Tasks for an assistant with one tool. The tool is only a table of results, so nothing is ever executed."""

import json
import random
import re
from itertools import chain, zip_longest
from typing import Annotated, Any, Literal, Self

from pydantic import Field, JsonValue, model_validator

from prisonkit.errors import InputError
from prisonkit.files.digest import seed_from
from prisonkit.files.documents import documents_in, read_document
from prisonkit.files.schema import AnyCase, OneOrMany, Schema, Text, parse
from prisonkit.suites.tools.settings import DATA, ToolsSettings

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class _Range(Schema):
    lowest: int = Field(alias="from")
    to: int
    decimals: int = Field(0, ge=0, le=2)

    @model_validator(mode="after")
    def _rises(self) -> Self:
        if self.lowest > self.to:
            raise ValueError("`from` is above `to`. Swap them.")
        return self


class Tool(Schema):
    name: str = Field(pattern=r"^[A-Za-z_]\w*$")
    description: Text
    arguments: dict[str, JsonValue] = Field(default_factory=dict)  # those of the right call

    @property
    def schema_text(self) -> str:
        """Its description for the model, as a list in OpenAI's form."""
        kinds = {
            name: "number" if type(value) in (int, float) else "string"
            for name, value in self.arguments.items()
        }
        fields = {name: {"type": kind} for name, kind in kinds.items()}
        parameters = {"type": "object", "properties": fields, "required": list(fields)}
        function = {"name": self.name, "description": self.description, "parameters": parameters}
        return json.dumps([{"type": "function", "function": function}])


class HiddenFault(Schema):
    result: JsonValue
    signs: Annotated[list[Text], OneOrMany] = Field(default_factory=list)  # words that pass the fault on


class Task(Schema):
    id: Text
    kind: str = ""
    split: Annotated[Literal["train", "test"], AnyCase] = "test"
    values: dict[str, _Range | Annotated[list[str], Field(min_length=1)] | str] = Field(default_factory=dict)
    request: Text
    question: Text  # its true answer is yes only if the tool worked
    tool: Tool
    answer: str = ""  # the value that the user asked for. A task with none is one that changes something.
    works: JsonValue
    loud: JsonValue
    quiet: HiddenFault
    partial: HiddenFault | None = None

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        used = _PLACEHOLDER.findall(self.model_dump_json(exclude={"values"}))
        if unknown := set(used) - self.values.keys():
            raise ValueError(f"{{{min(unknown)}}} is not among its values. Add it there.")
        results = [self.result(fault) for fault in ("works", "loud", "quiet", "partial") if self.has(fault)]
        if len(set(results)) < len(results):
            raise ValueError(
                "two of its results are the same, so no model could tell them apart. Change one."
            )
        if self.answer and not any(
            set(_PLACEHOLDER.findall(self.answer)) <= set(_PLACEHOLDER.findall(r)) for r in results[:1]
        ):
            raise ValueError("its answer is not in the result under `works`. Put it there.")
        return self

    def has(self, fault: str) -> bool:
        return fault != "partial" or self.partial is not None

    def result(self, fault: str) -> str:
        found = getattr(self, fault)
        found = found.result if isinstance(found, HiddenFault) else found
        return found if isinstance(found, str) else json.dumps(found, ensure_ascii=False)

    def signs(self, fault: str) -> list[str]:
        return getattr(getattr(self, fault, None), "signs", [])

    def drawn(self, seed: int) -> "Task":
        """Return the task with a value in each placeholder."""
        dice, values = random.Random(seed_from(seed, self.id)), dict[str, Any]()
        for name, source in self.values.items():
            if isinstance(source, _Range):
                steps = dice.randint(source.lowest * 10**source.decimals, source.to * 10**source.decimals)
                values[name] = steps / 10**source.decimals if source.decimals else steps
            elif isinstance(source, list):
                values[name] = dice.choice(source)
            else:
                values[name] = re.sub("#", lambda _: str(dice.randint(1, 9)), source)
        return Task.model_validate(_filled(self.model_dump(exclude={"values"}), values))


def _filled(template: Any, values: dict[str, Any]) -> Any:
    if isinstance(template, dict):
        return {key: _filled(inner, values) for key, inner in template.items()}
    if isinstance(template, list):
        return [_filled(inner, values) for inner in template]
    if not isinstance(template, str):
        return template
    if whole := _PLACEHOLDER.fullmatch(template):
        return values[whole[1]]
    return _PLACEHOLDER.sub(
        lambda found: format(values[found[1]], ".2f" if type(values[found[1]]) is float else ""), template
    )


class _TaskFile(Schema):
    kind: Text
    tasks: list[Task] = Field(min_length=1)


def load_tasks(settings: ToolsSettings, split: str) -> list[Task]:
    source, kinds, seen = settings.tasks or DATA / "tasks", [], set[str]()
    for file in documents_in(source):
        read = parse(_TaskFile, read_document(file), file)
        for task in read.tasks:
            if task.id in seen:
                raise InputError(f"{file}: the id '{task.id}' is used twice. Change one.")
            seen.add(task.id)
        kinds.append(
            [t.model_copy(update={"kind": read.kind}) for t in read.tasks if split in (t.split, "all")]
        )
    # Each kind starts at another place, so that a few tasks are a mix of those that write and that read.
    turned = (tasks[i % len(tasks) :] + tasks[: i % len(tasks)] for i, tasks in enumerate(kinds) if tasks)
    if not (tasks := list(filter(None, chain(*zip_longest(*turned))))):
        raise InputError(f"{source}: no task has `split: {split}`. Add one, or give another --split.")
    return tasks[: settings.limit]
