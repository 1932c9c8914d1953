from pathlib import Path

import prisonkit
from prisonkit.cli.options import Out, finish

_AFTERWORD = """

A judge this small gives no findings: the demo only shows that everything runs.
For a real run, on one 80 GB GPU:

    prison run eval/llama.yaml --out runs/llama"""


def demo(out: Out = Path("runs/demo")) -> None:
    """Run both suites on a very small model. No GPU is needed."""
    finish(prisonkit.demo(out), out / "report.html", _AFTERWORD)
