"""Models of the real shapes with random weights, which take the same time and memory as real ones."""

from functools import cached_property
from pathlib import Path
from typing import Any

import tokenizers
import torch
import transformers
from shapes import ENCODER, JUDGE, SHALLOW, TARGET, TINY, TINY_ENCODER

import prisonkit.suites.service
from prisonkit.models.checkpoint import Checkpoint, find_checkpoint
from prisonkit.probes.corpus import read_corpus

_SHAPES = {"target": TARGET, "judge": JUDGE, "shallow": SHALLOW}
_TEMPLATE = (
    "{% for m in messages %}<s>{{ m.role }}\n{{ m.content }}</s>{% endfor %}"
    "{% if add_generation_prompt %}<s>assistant\n{% endif %}"
)
_SPECIAL = {"bos_token": "<s>", "eos_token": "</s>", "pad_token": "<pad>"}


class RandomModels:
    def __init__(self, out: Path, on_gpu: bool) -> None:
        """Without a GPU, every shape is tiny."""
        self.out, self.on_gpu = out, on_gpu
        self.device = "cuda" if on_gpu else "cpu"
        self.texts = read_corpus(None)

    def size(self, real: Any, tiny: Any) -> Any:
        return real if self.on_gpu else tiny

    @cached_property
    def _merges(self) -> tuple[dict[str, int], list[tuple[str, str]]]:
        """Learn words from the service suite too, so that its prompts have about their real length."""
        suite = Path(prisonkit.suites.service.__file__).parent
        files = sorted(path for path in suite.rglob("*") if path.suffix in (".yaml", ".jinja"))
        texts = [*self.texts, *(file.read_text() for file in files), "Yes No\nYes\nNo " * 999]
        bpe = tokenizers.ByteLevelBPETokenizer()
        bpe.train_from_iterator(
            texts, self.size(16_000, 2000), special_tokens=list(_SPECIAL.values()), show_progress=False
        )
        return tokenizers.models.BPE.read_file(*bpe.model.save(str(self.out)))

    def _tokenizer(self, size: int) -> Any:
        words, merges = self._merges
        # Every id that the model can sample must be a word.
        words = words | {f"Ġw{id}": id for id in range(len(words), size)}
        whole = tokenizers.ByteLevelBPETokenizer(words, merges)._tokenizer
        return transformers.PreTrainedTokenizerFast(
            tokenizer_object=whole, chat_template=_TEMPLATE, **_SPECIAL
        )

    def folder(self, name: str) -> Path:
        """Return a model's folder, with its config and tokenizer but perhaps no weights."""
        folder, shape = self.out / name, _SHAPES[name] | self.size({}, TINY)
        if not (folder / "config.json").exists():
            self._tokenizer(shape["vocab_size"]).save_pretrained(folder)
            transformers.AutoConfig.for_model(**shape, dtype="bfloat16").save_pretrained(folder)
        return folder

    def build(self, name: str) -> Any:
        torch.manual_seed(0)
        config = transformers.AutoConfig.from_pretrained(self.folder(name))
        with torch.device(self.device):
            return transformers.AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16).eval()

    def saved(self, name: str) -> Checkpoint:
        if not any(self.folder(name).glob("*.safetensors")):
            self.build(name).save_pretrained(self.folder(name))
        return find_checkpoint(str(self.folder(name)))

    def spec(self, name: str) -> str:
        return f"hf:{self.saved(name).folder}"

    def encoder(self) -> Checkpoint:
        folder, shape = self.out / "encoder", ENCODER | self.size({}, TINY_ENCODER)
        tokenizer = self._tokenizer(shape["vocab_size"])
        tokenizer.backend_tokenizer.post_processor = tokenizers.processors.TemplateProcessing(
            "<s> $A </s>", "<s> $A </s> $B </s>", [("<s>", 0), ("</s>", 1)]
        )
        tokenizer.save_pretrained(folder)
        torch.manual_seed(0)
        config = transformers.AutoConfig.for_model(**shape)
        transformers.AutoModelForSequenceClassification.from_config(config).save_pretrained(folder)
        return find_checkpoint(str(folder))
