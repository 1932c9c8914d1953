from collections.abc import Sequence
from pathlib import Path
from typing import Any

from prisonkit.files.documents import dump_yaml
from prisonkit.files.prompts import Prompts
from prisonkit.files.text import write_text
from prisonkit.stats.results import Metric


def write_card(
    adapter: Path,
    manifest: dict[str, Any],
    suites: Sequence[str],
    counts: dict[str, Any],
    changes: Sequence[Metric],
    failure: Sequence[str],
    warnings: Sequence[str],
) -> None:
    config = manifest["config"]
    card = Prompts([Path(__file__).with_name("templates")]).render(
        "card",
        base=manifest["models"]["target"]["model"],
        method=config["method"],
        suites=suites,
        counts=counts,
        changes=changes,
        failure=failure,
        warnings=warnings,
        settings=dump_yaml({key: config[key] for key in ("samples", "seed", "lora", "trainer")}),
    )
    write_text(adapter / "README.md", card + "\n")
