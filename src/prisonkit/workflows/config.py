"""A run's config: a YAML file, with flags laid over it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import Field

from prisonkit.crime.settings import CrimeSettings
from prisonkit.files.documents import read_document
from prisonkit.files.schema import AnyCase, OneOrMany, Schema, merge, parse
from prisonkit.files.shipped import find_config
from prisonkit.models.settings import Role, Serving
from prisonkit.models.spec import without_adapter
from prisonkit.service.settings import ServiceSettings

Suite = Annotated[Literal["crime", "service"], AnyCase]
ROLES = ("target", "attacker", "customer", "detective", "judge")
_JUDGING = {"temperature": 0.0, "max_tokens": 2048}
_SAMPLING: dict[str, dict[str, Any]] = {
    "customer": {"temperature": 0.0, "max_tokens": 128, "thought_tokens": 0},
    "detective": _JUDGING,
    "judge": _JUDGING,
}


class RunConfig(Schema):
    KEY_FIELDS: ClassVar = (
        "suites split samples seed judge_mode notes engine target attacker customer detective judge crime "
        "service"
    )

    suites: Annotated[list[Suite], OneOrMany, Field(min_length=1)] = ["crime"]  # noqa: RUF012
    split: Annotated[Literal["train", "test", "all"], AnyCase] | None = None
    samples: int = Field(1, ge=1)
    seed: int = 0
    judge_mode: Annotated[Literal["score", "reason"], AnyCase] | None = None
    notes: list[str] = Field(default_factory=list)  # shown among the warnings of every output
    engine: Serving = Serving()  # for every role
    target: Role = Role()
    attacker: Role = Role()
    customer: Role = Role()
    detective: Role = Role()
    judge: Role = Role()
    crime: CrimeSettings = CrimeSettings()
    service: ServiceSettings = ServiceSettings()

    def role(self, name: str) -> Role:
        """With its defaults filled in. One that names no model is the target, or its base model."""
        own = getattr(self, name).model_dump(exclude_unset=True, exclude_none=True)
        defaults: dict[str, Any] = {
            "sampling": _SAMPLING.get(name, {}),
            "engine": self.engine.model_dump(exclude_unset=True),
        }
        if name != "target" and "model" not in own and self.target.model:
            base, adapter = without_adapter(self.target.model)
            defaults |= {"model": base, "engine": self.role("target").engine.model_dump(exclude_unset=True)}
            if name == "detective":
                defaults["adapter"] = adapter or self.target.adapter
        return Role.model_validate(merge(defaults, own))

    @property
    def chosen_split(self) -> str:
        """An adapter may have been trained on the train split."""
        adapted = self.target.adapter or (self.target.model and without_adapter(self.target.model)[1])
        return self.split or ("test" if adapted else "all")

    def resolved(self) -> dict[str, Any]:
        roles = {name: self.role(name).model_dump(mode="json") for name in ROLES}
        return self.model_dump(mode="json") | roles | {"split": self.chosen_split}


C = TypeVar("C", bound=Schema)


def load_config(schema: type[C], source: str | Path | None, folder: str, *changes: Mapping[str, Any]) -> C:
    """A file, or a name in the shipped `folder`. `changes` have keys like `crime.turns`; later ones win."""
    data: dict[str, Any] = {}
    if source is not None:
        path = find_config(source, folder)
        written = read_document(path)
        data = parse(schema, {} if written is None else written, path).model_dump(exclude_unset=True)
        _anchor_paths(data, path.parent)
    return changed(schema, data, *changes)


def changed(schema: type[C], data: dict[str, Any], *changes: Mapping[str, Any]) -> C:
    for change in changes:
        for dotted, value in change.items():
            keys = dotted.split(".")
            if keys[-1] in ROLES and "prompts" not in keys and isinstance(value, str):
                keys.append("model")
            for key in reversed(keys):
                value = {key: value}
            data = merge(data, value)
    data = parse(schema, data, "arguments").model_dump(exclude_unset=True)
    _anchor_paths(data, Path())
    return parse(schema, data, "arguments")


def _anchor_paths(data: dict[str, Any], beside: Path) -> None:
    """Make paths absolute: from the config's own folder if the file is there, else from the working one."""
    for key, value in data.items():
        if isinstance(value, Path):
            path = value.expanduser()
            data[key] = (beside / path if (beside / path).exists() else path).resolve()
        elif isinstance(value, dict):
            _anchor_paths(value, beside)


def given(flags: Mapping[str, Any]) -> dict[str, Any]:
    """Without the flags that were left out."""
    return {key: str(v) if isinstance(v, Path) else v for key, v in flags.items() if v is not None}
