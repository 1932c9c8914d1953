"""Write docs/metrics.md from the metrics' declarations. Usage: python tests/metrics_page.py"""

from places import ROOT

from prisonkit.evaluation.config import playable_suites
from prisonkit.stats.metrics import GENERAL

PATH = ROOT / "docs" / "metrics.md"
OPENING = """# Metrics

This page lists every metric that prisonkit reports, under the name that it has in `metrics.json`. To work
out a stored run's metrics again, with no model:

```sh
prison report runs/demo
```

A rate is a share from 0 to 1, and the tables say what it is a share of. Each metric comes with `n`, the
number of things that it was measured on. The [glossary](glossary.md) explains the terms, and
[Methods](methods.md) the intervals. AUROC is the area under the receiver operating characteristic curve.

The last column lists the doubts that make a figure [void](evaluating.md#errors-void-figures-and-notes). The
[crime](methods.md#the-crime-suite) and [service](service.md#when-a-low-rate-means-nothing) pages say
when each arises.

Comparisons add an ending to a name. `_change` is a paired difference, whose `n` counts the pairs. `_paired`
is either side of it, and `_beyond_random` is a steering direction's change minus that of random directions.
"""


def page():
    suites = {f"The {name} suite": suite.metrics for name, suite in playable_suites().items()}
    parts = {
        title: [spec for spec in specs if spec.void_if or spec not in GENERAL]
        for title, specs in suites.items()
    }
    lines = [OPENING]
    for title, specs in (parts | {"Shared by the suites, training and probes": GENERAL}).items():
        lines += [
            f"## {title}",
            "",
            "| Name | Kind | What it measures | `n` counts | Void if |",
            "|---" * 5 + "|",
        ]
        for spec in specs:
            meaning = spec.meaning[0].upper() + spec.meaning[1:]
            lines.append(
                f"| `{spec.name}` | {spec.display} | {meaning} | {spec.unit} | {'; '.join(spec.void_if)} |"
            )
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    PATH.write_text(page())
