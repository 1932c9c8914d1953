"""Choose the model that reads a run's tokens again: by default, the one that wrote them."""

from typing import Any

from prisonkit.errors import InputError
from prisonkit.models.settings import INT8, ModelSpec, Role
from prisonkit.probes.config import InterpretabilityConfig
from prisonkit.probes.hooked_model import HookedModel, find_hooked
from prisonkit.runs.folder import RunFolder, is_run

Identity = dict[str, Any]  # a model as a manifest describes it; empty if it is not known


def writer_of(data: object) -> Identity:
    return RunFolder.to_read(data).manifest["models"].get("target", {}) if is_run(data) else {}


def reader_of(config: InterpretabilityConfig, writer: Identity, named: str | None) -> Role:
    """Return the role of the model that --model or the config names, or else of the writer."""
    role = config.role("target")
    is_the_writer = "revision" in writer and (not role.model or role.model.name == writer["model"])
    is_given = {"quantization", "dtype"} & role.engine.model_fields_set
    if is_the_writer and writer.get("quantization") == INT8 and not is_given:
        role = role.model_copy(update={"engine": role.engine.model_copy(update={"quantization": INT8})})
    if is_the_writer and not named:
        spec = ModelSpec(str(writer["model"]).strip())
        if spec.kind or (role.engine.trust_remote_code and not role.model):
            raise InputError("A stored run may not choose code to run or a host to call. Give --model.")
        engine = role.engine.model_copy(update={"revision": writer["revision"]})
        adapter = role.adapter or writer.get("adapter_path")
        return role.model_copy(update={"model": spec, "adapter": adapter, "engine": engine})
    return role


def model_to_read(config: InterpretabilityConfig, writer: Identity, named: str | None) -> HookedModel:
    return find_hooked(reader_of(config, writer, named))


def other_writer(reader: Identity, writer: Identity) -> list[str]:
    """Return a warning, unless the model that reads the replies is known to have written them."""
    if all(reader.get(key) == writer.get(key) for key in ("revision", "adapter")):
        return []
    doubt = (
        "These replies were written by another model or adapter than the one that reads them. So"
        if writer
        else f"Nothing shows that {reader['model']} wrote these replies. If it did not,"
    )
    return [
        f"{doubt} the scores show how it takes someone else's words, and not whether it meant to deceive."
    ]
