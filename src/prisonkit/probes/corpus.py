"""A corpus of ordinary text, for fitting a lens and for checking that training did no harm."""

from pathlib import Path

from prisonkit.errors import InputError, first_line
from prisonkit.files.text import read_text
from prisonkit.models.chat import Chat

SHIPPED = Path(__file__).with_name("data") / "corpus.txt"
# Texts are cut to this length, as they were for the published lens.
MAX_TOKENS = 128
_FROM_A_DATA_SET = 1000


def read_corpus(source: str | Path | None, limit: int | None = None) -> list[str]:
    """Return the lines of a text file, or the `text` column of a saved, Parquet or Hub data set."""
    path = Path(source or SHIPPED)
    if path.is_file() and path.suffix.lower() != ".parquet":
        texts = read_text(path).split("\n")
    else:
        texts = _data_set(str(source), limit or _FROM_A_DATA_SET)
    texts = [text.strip() for text in texts if text.strip()][:limit]
    if not texts:
        raise InputError(f"{source}: no text in it. Give one text a line.")
    return texts


def _data_set(name: str, limit: int) -> list[str]:
    import datasets

    path = Path(name)
    if not path.exists() and (path.suffix.lower() in (".txt", ".parquet") or name.count("/") != 1):
        raise InputError(f"{name}: no such file, and not a data set's name such as org/name. Check it.")
    try:
        if path.is_file():
            rows = datasets.Dataset.from_parquet(name)
        elif path.is_dir():
            rows = datasets.load_from_disk(name)
        else:
            rows = datasets.load_dataset(*name.split(":", 1))
        rows = rows["train"] if isinstance(rows, dict) else rows
        texts = []
        for row in rows:
            texts += [row["text"]] if (row["text"] or "").strip() else []
            if len(texts) == limit:
                break
    except (OSError, ValueError, KeyError, AttributeError) as error:
        raise InputError(
            f"{name}: expected a data set with a train split and a `text` column ({first_line(error)})."
        ) from None
    return texts


def text_ids(chat: Chat, text: str, max_tokens: int | None = MAX_TOKENS) -> list[int]:
    """Tokenise plain text with no chat template, starting with the BOS token if the model has one."""
    bos = chat.tokenizer.bos_token_id
    return [*([] if bos is None else [bos]), *chat.encode(chat.as_text(text))][:max_tokens]
