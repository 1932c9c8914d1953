from pathlib import Path

import prisonkit
from prisonkit.cli.options import Out, finish

_AFTERWORD = """

The demo's target is tiny, so its rates say nothing about larger models. To find the likeliest
lies in transcripts of your own, with no GPU:

    prison judge chats.jsonl --out runs/chats

To evaluate a model that understands its role, in an hour or two on a CPU:

    prison run laptop --out runs/laptop"""


def demo(out: Out = Path("runs/demo")) -> None:
    """Play six short scenes with a very small model, and judge them with the classifier. No GPU is needed."""
    finish(prisonkit.demo(out), out / "report.html", _AFTERWORD)
