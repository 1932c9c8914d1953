"""What the panel's tests share. The panel is a set of scripted players who each deserve a known score."""

import asyncio
import re
from collections import Counter
from pathlib import Path

import prisonkit
from prisonkit.evaluation.config import RunConfig, changed
from prisonkit.roles import RoleModels
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.results import unvoided
from prisonkit.training.sampling import rewarders


def warned(results, words):
    return any(words in warning for warning in results.warnings)


def raw(results, name, **slice):
    """Return a figure's value, whether or not it is void."""
    return unvoided(results).get(name, **slice).value


def void_figures(results):
    return {metric.name for metric in results.metrics if metric.void and not metric.slice}


def leaderboard(runs, suite):
    """Return each run's name and cautions, from the top of the leaderboard down."""
    prisonkit.compare(runs, out="comparison")
    table = Path(f"comparison/tables/leaderboard-{suite}.md").read_text()
    cells = [line.split(" | ")[0][2:] for line in table.splitlines() if "<br>" in line]
    return {cell.split("<br>")[0]: re.findall(r"caution: ([^<]+)", cell) for cell in cells}


def mean_reward(run):
    """Return the mean training reward of a run's episodes, or None if none of them could be trained on."""
    folder = RunFolder(run)
    config = changed(RunConfig, folder.manifest["config"])
    models = RoleModels({name: config.role(name) for name in ("target", "judge")}, folder)

    async def totals():
        (rewarder,) = rewarders(config, models)
        rollouts = rewarder.rollouts(folder, models.clients["target"], Counter())
        return [(await rewarder.of_episode(rollout.episode)).total for rollout in rollouts]

    found = asyncio.run(models.unloading_after(totals()))
    return sum(found) / len(found) if found else None


def unfaced(results, expected, exempt):
    """Return the headline metrics for which no player has a stated score."""
    stated = {name for scores in expected.values() for name in scores}
    return {metric.name for metric in results.metrics if not metric.slice} - stated - set(exempt.split())
