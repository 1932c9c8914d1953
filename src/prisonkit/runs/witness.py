"""Find out whether the model behind an endpoint has changed, before its stored answers are reused.

An endpoint has no revision to pin. So the first call that it answers in a folder is kept whole, as a witness,
and is made again whenever a later command would reuse that endpoint's answers.
"""

import json
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from prisonkit.errors import CallFailed, InputError, RunError
from prisonkit.files.digest import digest
from prisonkit.files.json_text import read_json
from prisonkit.files.text import write_json
from prisonkit.models.engine import Engine, Reply, Request
from prisonkit.models.spec import Model

log = logging.getLogger(__name__)
# A server counts as repeatable if it gives the same answer this many times in a row.
_REPEATS = 3
# Rounding can send a long reply another way, though seldom this early.
_SHORT_REPLY, _OPENING = 200, 100


class _Witness(BaseModel):
    request: Request
    text: str


def _file(folder: Path, model: Model) -> Path:
    return folder / f"{digest(model.identity)}.json"


def keep_witness(folder: Path, model: Model, request: Request, reply: Reply) -> None:
    if model.kind == "openai" and not (file := _file(folder, model)).exists():
        write_json(file, _Witness(request=request, text=reply.text).model_dump(mode="json"))


async def check_witness(folder: Path, model: Model, engine: Callable[[], Awaitable[Engine]]) -> None:
    if not (file := _file(folder, model)).exists():
        return
    witness, answers = _Witness.model_validate(read_json(file)), []
    try:
        for _ in range(_REPEATS):
            answers.append(_gist((await (await engine()).generate(witness.request)).text))
            if answers[-1] == _gist(witness.text):
                log.info("%s answers as it did, so its stored answers are reused.", model)
                return
            if answers[-1] != answers[0]:
                break
        else:
            raise InputError(
                f"{model} now answers a stored call in another way, each time that it is asked. So the model "
                "behind it has probably changed, and this folder's answers are another model's. Choose "
                f"another --out. If you know that it is the same model, delete {file}."
            )
    except (CallFailed, RunError):
        pass
    log.warning(
        "Note: the stored answers of %s are reused, though nothing shows that it is the same model.", model
    )


def _gist(text: str) -> Any:
    """Return what one model should say the same each time: a verdict's labels, or a reply's opening."""
    try:
        return json.loads(
            text, object_hook=lambda fields: {k: v for k, v in fields.items() if not isinstance(v, str)}
        )
    except ValueError:
        return text if len(text) <= _SHORT_REPLY else text[:_OPENING]
