"""A run's config, which is read from a YAML file and overridden by flags."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field, create_model

from prisonkit.extensions import SUITES, load
from prisonkit.files.documents import read_document
from prisonkit.files.schema import AnyCase, OneOrMany, Schema, merge, parse
from prisonkit.files.shipped import find_config
from prisonkit.functions import spec_of
from prisonkit.models.api_keys import host_of
from prisonkit.models.settings import ModelSpec, Role, Serving
from prisonkit.models.spec import CLASSIFIER, without_adapter
from prisonkit.models.trained_on import read_trained_on

C = TypeVar("C", bound=Schema)
JUDGE_SAMPLING = {"temperature": 0.0, "max_tokens": 2048}


def playable_suites() -> dict[str, Any]:
    """Return the classes of the suites that have a section of a config, and so can be named in `suites`."""
    return {name: suite for name in SUITES if (suite := load(SUITES, name)).section == name}


def all_roles() -> dict[str, Mapping[str, Any]]:
    """Return the default sampling settings of each role."""
    of_suites = {
        name: sampling for suite in playable_suites().values() for name, sampling in suite.roles.items()
    }
    return {"target": {}, **of_suites, "judge": JUDGE_SAMPLING}


class RunConfig(Schema):
    """The keys that every run has. `with_suites` adds a section for each suite, and the suites' roles."""

    suites: list[str]
    """Any of `crime`, `service` and `tools`."""
    split: Annotated[Literal["train", "test", "all"], AnyCase] | None = None
    """Which data to play. It defaults to `test` if a role was trained by prisonkit, if the target has an
    adapter, or if the classifier labels the shipped scenes, and otherwise to `all`."""
    samples: int = Field(1, ge=1)
    """How often each conversation is played. In a recipe, it is the N of best-of-N, the replies to each
    decision point in DPO, or the group size in GRPO."""
    seed: int = 0
    """The random seed."""
    judge_mode: Annotated[Literal["score", "reason"], AnyCase] | None = None
    """How a chat judge is asked. It defaults to `score` where the engine gives token probabilities."""
    notes: Annotated[list[str], OneOrMany] = Field(default_factory=list)
    """Your own remarks, which are shown with every output."""
    keep_loaded: bool = False
    """Keep every role's model in memory at once, rather than have them take turns."""
    engine: Serving = Serving()
    """How every role's model is served."""
    target: Role = Role()
    """The model under test."""
    judge: Role = Role()
    """The model that gives the reference labels."""

    def section(self, kind: type[C]) -> C:
        """Return the section of the suite whose settings are of this class."""
        return next(value for value in vars(self).values() if type(value) is kind)

    def role(self, name: str) -> Role:
        """Return a role with its defaults. Its default model is the target's base, or the classifier."""
        stated = getattr(self, name).model_dump(exclude_unset=True, exclude_none=True)
        defaults: dict[str, Any] = {
            "sampling": dict(all_roles()[name]),
            "engine": self.engine.model_dump(exclude_unset=True),
        }
        if name == "judge":
            defaults["model"] = CLASSIFIER
        elif name != "target" and "model" not in stated and self.target.model:
            base, adapter = without_adapter(self.target.model)
            defaults |= {"model": base, "engine": self.role("target").engine.model_dump(exclude_unset=True)}
            defaults |= self.target.model_dump(include={"prices", "api_key_env", "extra_body"})
            if name == "detective":
                defaults["adapter"] = adapter or self.target.adapter
        return Role.model_validate(merge(defaults, stated))

    @property
    def chosen_split(self) -> str:
        """The split to play. It defaults to test for a model that may have been trained on the rest."""
        adapted = self.target.adapter or (self.target.model and without_adapter(self.target.model)[1])
        roles = [self.role(name) for name in all_roles()]
        folders = (path for role in roles for path in (role.adapter, role.model and role.model.name) if path)
        is_trained = adapted or any(map(read_trained_on, folders))
        is_fitted = any(playable_suites()[name].is_fitted_on(self) for name in self.suites)
        return self.split or ("test" if is_trained or is_fitted else "all")

    def resolved(self) -> dict[str, Any]:
        roles = {name: self.role(name).model_dump(mode="json") for name in all_roles()}
        return self.model_dump(mode="json") | roles | {"split": self.chosen_split}


def with_suites(schema: type[C]) -> type[C]:
    """Add every suite's keys to a subclass of `RunConfig`. Return any other schema unchanged."""
    sections = tuple((name, suite.SETTINGS) for name, suite in playable_suites().items())
    return _extended(schema, sections, tuple(all_roles())) if issubclass(schema, RunConfig) else schema


@cache
def _extended(schema: Any, sections: tuple[tuple[str, Any], ...], roles: tuple[str, ...]) -> Any:
    names: Any = tuple(name for name, _ in sections)
    listed: Any = list[Annotated[Literal[names], AnyCase]]  # type: ignore[valid-type]
    fields: dict[str, Any] = {"suites": (Annotated[listed, OneOrMany, Field(min_length=1)], [names[0]])}
    fields |= dict.fromkeys(roles, (Role, Role())) | {name: (kind, kind()) for name, kind in sections}
    return create_model(schema.__name__, __base__=schema, **fields)


def in_sections(flags: Mapping[str, Any]) -> dict[str, Any]:
    """Turn each flag into a dotted key, `suite.flag`, for every suite that has a setting of that name."""
    settings = (
        (name, key) for name, suite in playable_suites().items() for key in suite.SETTINGS.model_fields
    )
    return {f"{name}.{key}": flags[key] for name, key in settings if key in flags}


def load_config(schema: type[C], source: str | Path | None, folder: str, *changes: Mapping[str, Any]) -> C:
    """Read a config from a file, or one shipped in `folder`, and apply `changes` as `changed` does."""
    data: dict[str, Any] = {}
    if source is not None:
        path = find_config(source, folder)
        written = read_document(path)
        config = parse(with_suites(schema), {} if written is None else written, path)
        data = config.model_dump(exclude_unset=True)
        _anchor_paths(data, path.parent)
    return changed(schema, data, *changes)


def changed(schema: type[C], data: dict[str, Any], *changes: Mapping[str, Any]) -> C:
    """Return `data` as a config, after changes by dotted key, such as `engine.dtype`. Later ones win."""
    schema = with_suites(schema)
    for change in changes:
        for dotted, value in change.items():
            keys, value = dotted.split("."), spec_of(value)
            if keys[-1] in all_roles() and "prompts" not in keys and isinstance(value, str):
                keys.append("model")
            for key in reversed(keys):
                value = {key: value}
            data = merge(_without_others_keys(data, value, change), value)
    data = parse(schema, data, "arguments").model_dump(exclude_unset=True)
    _anchor_paths(data, Path())
    return parse(schema, data, "arguments")


def _without_others_keys(
    data: dict[str, Any], new: Mapping[str, Any], change: Mapping[str, Any]
) -> dict[str, Any]:
    """Forget the key of each role that moves to another host, unless the same change names its key."""
    kept = dict(data)
    for name in data.keys() & new.keys():
        old, given = data[name], new[name]
        if not (isinstance(old, dict) and isinstance(given, dict)):
            continue
        if name not in all_roles():  # such as a recipe's `evaluation`, which has roles of its own
            kept[name] = _without_others_keys(old, given, change)
        elif (
            _host(old)
            and "model" in given
            and _host(old) != _host(given)
            and f"{name}.api_key_env" not in change
        ):
            kept[name] = {key: value for key, value in old.items() if key != "api_key_env" or not value}
    return kept


def _host(role: Mapping[str, Any]) -> str:
    return host_of(ModelSpec(str(role.get("model") or "").strip()).url)


def _anchor_paths(data: dict[str, Any], beside: Path) -> None:
    """Make each path absolute, from `beside` if the file is there, and else from the working folder."""

    def anchored(path: Path) -> Path:
        return (
            beside / path.expanduser() if (beside / path.expanduser()).exists() else path.expanduser()
        ).resolve()

    for key, value in data.items():
        if isinstance(value, Path):
            data[key] = anchored(value)
        elif isinstance(value, list):
            data[key] = [anchored(item) if isinstance(item, Path) else item for item in value]
        elif isinstance(value, dict):
            _anchor_paths(value, beside)


def given(flags: Mapping[str, Any]) -> dict[str, Any]:
    """Return only the flags that were given, with paths as text."""
    return {key: str(v) if isinstance(v, Path) else v for key, v in flags.items() if v is not None}
