"""The tokens that each role has read and written in a folder, and the parameters that a server refused."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from prisonkit.runs.progress import count_tokens
from prisonkit.runs.table import Table
from prisonkit.stats.results import Usage


@dataclass(frozen=True)
class Meter:
    """Records one role's calls. A row has its call's key, so a call that is made twice counts once."""

    table: Table
    role: str
    model: str

    def record(self, key: str, tokens: tuple[int, int] | None, dropped: Sequence[str] = ()) -> None:
        count_tokens(sum(tokens or ()))
        row = {"role": self.role, "model": self.model, "tokens": tokens}
        self.table.put(key, row | ({"dropped": dropped} if dropped else {}))


def read_usage(table: Table, manifest: Mapping[str, Any]) -> list[Usage]:
    """Add up the calls of each role and model. Prices apply only to the model that a role has now."""
    totals: dict[tuple[str, str], Usage] = {}
    for row in table.rows():
        who = (row["role"], row["model"])
        total = totals.get(who) or totals.setdefault(who, Usage(*who))
        total.calls += 1
        total.uncounted += not row["tokens"]
        total.tokens_in += row["tokens"][0] if row["tokens"] else 0
        total.tokens_out += row["tokens"][1] if row["tokens"] else 0
        if "dropped" in row:
            total.dropped = sorted({*total.dropped, *row["dropped"]})
    for total in totals.values():
        is_current = manifest["models"].get(total.role, {}).get("model") == total.model
        prices = is_current and manifest["config"].get(total.role, {}).get("prices")
        if prices and total.uncounted < total.calls:
            total.cost = (total.tokens_in * prices["input"] + total.tokens_out * prices["output"]) / 1e6
    return [totals[who] for who in sorted(totals)]


def with_dropped(models: Mapping[str, Any], usage: Sequence[Usage]) -> dict[str, Any]:
    """Return a manifest's models, each with the parameters that its server has refused, if any."""
    found = dict(models)
    for total in usage:
        if total.dropped and (model := models.get(total.role, {})).get("model") == total.model:
            found[total.role] = model | {"dropped": sorted({*model.get("dropped", ()), *total.dropped})}
    return found
