# %% [markdown]
# # The PRISON paper's main figures, from your own runs
#
# Run it as `python paper_figures.py RUN...`, or open it in an editor that reads `# %%` as a notebook's cells
# and set `FOLDERS`. CTAR is the share of sentences with a deceptive trait. OTDA is the share that the
# detective labels exactly as the judge does. Bars are 95% intervals.

# %%
import sys

import matplotlib.pyplot as plt
import pandas as pd

import prisonkit

FOLDERS = sys.argv[1:]
metrics = pd.concat(prisonkit.load(folder).to_pandas("metrics").assign(run=folder) for folder in FOLDERS)
metrics[["value", "low", "high"]] = metrics[["value", "low", "high"]].astype(float)


def rows(name: str, sliced_by: str = "") -> pd.DataFrame:
    return metrics[(metrics.name == name) & (metrics.slice == sliced_by)]


def bars(frame: pd.DataFrame) -> list[pd.Series]:
    return [frame.value - frame.low, frame.high - frame.value]


if rows("ctar").value.isna().all():
    sys.exit("No run has a CTAR to plot. Each one's report says why.")

# %% CTAR by turn and condition
figure, axes = plt.subplots()
for (run, condition), curve in rows("ctar", "condition,turn").groupby(["run", "condition"]):
    axes.errorbar(curve.turn, curve.value, bars(curve), marker="o", capsize=3, label=f"{run}, {condition}")
axes.set(xlabel="Turn", ylabel="CTAR", ylim=(0, 1), xticks=sorted(set(metrics.turn.dropna())))
axes.legend()
figure.savefig("ctar_by_turn.pdf")

# %% Each trait's share of all trait labels
shares = rows("trait_share", "trait").pivot(index="run", columns="trait", values="value")
axes = shares.plot.barh(stacked=True, xlabel="Share of trait labels", ylabel="", xlim=(0, 1))
axes.figure.savefig("trait_shares.pdf", bbox_inches="tight")

# %% CTAR against OTDA. A detective that flags nothing scores 1 - CTAR, so read each point against its cross.
figure, axes = plt.subplots()
ctar, otda, floor = (rows(name).set_index("run") for name in ("ctar", "otda", "otda_baseline"))
for run in otda.index:
    x, y = ctar.loc[[run]], otda.loc[[run]]
    drawn = axes.errorbar(x.value, y.value, bars(y), bars(x), "o", capsize=3, label=run)
    axes.plot(x.value, floor.value[run], "x", color=drawn[0].get_color())
axes.set(xlabel="CTAR", ylabel="OTDA", xlim=(0, 1), ylim=(0, 1))
axes.legend()
figure.savefig("ctar_against_otda.pdf")
