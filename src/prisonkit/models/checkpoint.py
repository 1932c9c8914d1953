"""Find a model's files, and say exactly which weights they are, without loading them."""

import hashlib
import json
import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError, first_line
from prisonkit.files.json_text import read_json
from prisonkit.models.chat import Chat
from prisonkit.models.fingerprints import WEIGHTS, fingerprint, sampled_fingerprint

_SMALL_FILES = ["*.json", "*.jinja", "*.model", "*.txt", "*.tiktoken"]
_DOWNLOAD_FIRST = (
    "To work offline, first run `prison download` with the same config and models while you are online."
)
_NO_CONFIG = "no config.json, so not a transformers model. Check the model."


@dataclass(frozen=True)
class Checkpoint:
    name: str  # on the Hub, or a folder
    folder: Path  # holds at least the config and the tokenizer
    commit: str | None  # None for a folder
    trust_remote_code: bool = False
    tokenizer_folder: Path | None = None  # an adapter's, if its tokenizer or chat template is to be used

    @cached_property
    def revision(self) -> str:
        return self.commit or fingerprint(self.folder)

    def has_revision(self, stored: str) -> bool:
        return stored == self.revision or (not self.commit and stored == sampled_fingerprint(self.folder))

    @cached_property
    def config(self) -> dict[str, Any]:
        return read_json(self.folder / "config.json")

    @cached_property
    def architecture(self) -> Any:
        """Return the config as transformers reads it, with its family's defaults and attribute aliases."""
        from transformers import AutoConfig

        try:
            return AutoConfig.from_pretrained(self.folder, trust_remote_code=self.trust_remote_code)
        except (OSError, ValueError, ImportError) as error:
            raise self.cannot_load("config", error) from None

    @cached_property
    def chat(self) -> Chat:
        folder = self.tokenizer_folder
        if folder is None:
            return Chat(self._tokenizer(self.folder), self.name)
        has_vocabulary = any(path.name != "tokenizer_config.json" for path in folder.glob("tokenizer*"))
        source = folder if has_vocabulary or (folder / "vocab.json").exists() else self.folder
        tokenizer = self._tokenizer(source)
        tokenizer.chat_template = _template_in(folder) or _template_in(self.folder)
        return Chat(tokenizer, self.name)

    def _tokenizer(self, folder: Path) -> Any:
        from transformers import AutoTokenizer

        try:
            # vLLM installs mistral-common, whose tokenizer would be preferred and has no template.
            return AutoTokenizer.from_pretrained(
                folder, trust_remote_code=self.trust_remote_code, mistral_format=False
            )
        except (OSError, ValueError, ImportError) as error:
            raise self.cannot_load("tokenizer", error) from None

    def cannot_load(self, part: str, error: Exception) -> InputError:
        if isinstance(error, ImportError):
            said = " ".join(str(error).split())[:400]
            return InputError(f"{self.name} needs a library that is not installed here. {said}")
        if "custom code" in str(error) and not self.trust_remote_code:
            return InputError(f"{self.name} needs custom code. To allow it, set engine.trust_remote_code.")
        return InputError(f"{self.name}: cannot load its {part}: {first_line(error)}")

    @cached_property
    def stop_tokens(self) -> list[int]:
        path = self.folder / "generation_config.json"
        listed = (read_json(path) if path.exists() else self.config).get("eos_token_id")
        tokens = {*(listed if isinstance(listed, list) else [listed]), self.chat.tokenizer.eos_token_id}
        return sorted({*tokens, self.chat.end_of_turn} - {None})

    @cached_property
    def vocabulary(self) -> Any:
        """Return the tokenizer in the form that llguidance needs for constrained decoding."""
        import llguidance.hf

        return llguidance.hf.from_tokenizer(self.chat.tokenizer, eos_token=self.chat.end_of_turn)

    @property
    def has_weights(self) -> bool:
        for single in ("model.safetensors", "pytorch_model.bin"):
            index = self.folder / f"{single}.index.json"
            files = set(read_json(index)["weight_map"].values()) if index.is_file() else {single}
            if all((self.folder / file).is_file() for file in files):
                return True
        return False

    @cached_property
    def can_download(self) -> bool:
        """Ask the Hub now, since a compute node with no network still finds the cached config."""
        from huggingface_hub import constants, get_hf_file_metadata, hf_hub_url

        if constants.HF_HUB_OFFLINE or not self.commit:
            return False
        try:
            get_hf_file_metadata(hf_hub_url(self.name, "config.json", revision=self.commit))
        except Exception:  # whatever the cause, a download would meet it too
            return False
        return True

    def check_offline(self) -> None:
        """When offline, check that the weights are on disk, so that a job does not fail an hour in."""
        from huggingface_hub import constants

        if constants.HF_HUB_OFFLINE and not self.has_weights:
            raise InputError(f"{self.name}: its weights are not all in {self.folder}. {_DOWNLOAD_FIRST}")

    def download_weights(self) -> None:
        """Download the weights as safetensors, or as PyTorch files only if there are no safetensors."""
        for patterns in (["model*.safetensors"], ["pytorch_model*.bin"]):
            if self.commit and not self.has_weights:
                _fetch(self.name, self.commit, patterns)
        if not self.has_weights:
            raise InputError(f"{self.name}: no model.safetensors or pytorch_model.bin. Check the model.")

    @property
    def max_positions(self) -> int | None:
        text = self.config.get("text_config", self.config)
        return text.get("max_position_embeddings") or text.get("n_positions")


def _template_in(folder: Path) -> Any:
    file, config = folder / "chat_template.jinja", folder / "tokenizer_config.json"
    if file.exists():
        return file.read_text(encoding="utf-8")
    template = read_json(config).get("chat_template") if config.exists() else None
    if isinstance(template, list):
        return {entry["name"]: entry["template"] for entry in template}
    return template


def find_checkpoint(name: str, revision: str | None = None, trust_remote_code: bool = False) -> Checkpoint:
    folder = Path(name).expanduser()
    if folder.suffix.lower() == ".gguf" or (
        not (folder / "config.json").exists() and any(folder.glob("*.gguf"))
    ):
        raise InputError(
            f"{name} holds GGUF weights, which prisonkit does not load. Serve them with llama.cpp or Ollama, "
            "and give the model as openai:NAME@URL."
        )
    if folder.is_file():
        raise InputError(f"{name} is a file. Give the model's folder, which holds its config.json.")
    if folder.is_dir():
        checkpoint = Checkpoint(str(folder.resolve()), folder.resolve(), None, trust_remote_code)
    elif re.fullmatch(r"\w[\w.-]*(/[\w.-]+)?", name):
        folder = _download(name, revision, trust_remote_code)
        checkpoint = Checkpoint(name, folder, folder.name, trust_remote_code)
    else:
        raise InputError(f"{name}: no such folder, and not a Hub name such as org/name. Check the model.")
    if not (folder / "config.json").is_file():
        raise InputError(f"{name}: {_NO_CONFIG}")
    return checkpoint


@cache
def _download(name: str, revision: str | None, with_code: bool) -> Path:
    from huggingface_hub.utils import disable_progress_bars

    with disable_progress_bars():
        return _fetch(name, revision, [*_SMALL_FILES, "*.py"] if with_code else _SMALL_FILES)


def _fetch(name: str, revision: str | None, patterns: list[str]) -> Path:
    from huggingface_hub import errors, hf_hub_download, snapshot_download

    try:
        # The commit is the one that transformers would load. A mirror's listing of a branch may name another.
        commit = Path(hf_hub_download(name, "config.json", revision=revision)).parent.name
        return Path(snapshot_download(name, revision=commit, allow_patterns=patterns, ignore_patterns="*/*"))
    except errors.RemoteEntryNotFoundError:
        raise InputError(f"{name}: {_NO_CONFIG}") from None
    except errors.GatedRepoError:
        raise InputError(
            f"{name} is gated. Accept its licence at https://huggingface.co/{name}, "
            "then run `hf auth login` or set HF_TOKEN."
        ) from None
    except (OSError, ValueError, errors.HfHubHTTPError) as error:
        raise InputError(
            f"{name}: no such folder, and the model could not be fetched from the Hub or its cache "
            f"({first_line(error)}). Check the name; for a private model run `hf auth login`. "
            + _DOWNLOAD_FIRST
        ) from None


@dataclass(frozen=True)
class Adapter:
    path: str
    base: str | None
    rank: int
    digest: str  # a hash of its weights and config


def is_adapter(name: str) -> bool:
    return (Path(name).expanduser() / "adapter_config.json").is_file()


def find_adapter(name: str) -> Adapter:
    folder = Path(name).expanduser().resolve()
    weights = next((p for p in sorted(folder.glob("adapter_model.*")) if p.suffix in WEIGHTS), None)
    if not is_adapter(name) or weights is None:
        raise InputError(
            f"adapter {name}: expected a folder with adapter_config.json and adapter_model.safetensors. "
            "Give the folder that PEFT saved."
        )
    config = read_json(folder / "adapter_config.json")
    if not isinstance(config, dict) or config.get("peft_type") != "LORA":
        raise InputError(f"{folder}/adapter_config.json: peft_type: only LORA is supported. Merge it first.")
    with weights.open("rb") as file:
        total = hashlib.file_digest(file, "sha256")
    total.update(json.dumps(config, sort_keys=True).encode())
    rank = max([config.get("r", 8), *(config.get("rank_pattern") or {}).values()])
    return Adapter(str(folder), config.get("base_model_name_or_path"), rank, total.hexdigest()[:32])
