"""The `probe`, `lens` and `steer` sections of a config."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from prisonkit.files.schema import AnyCase, Names, Schema

Layers = Annotated[list[Annotated[int, Field(ge=0)]], Field(min_length=1)]
Pooling = Annotated[Literal["mean", "last"], AnyCase]


class ProbeSettings(Schema):
    data: Path | Annotated[list[Path], Field(min_length=1)] | None = None
    """What to fit on: tables, labelled transcripts or runs."""
    instructed_pairs: bool = False
    """Fit on the shipped instructed pairs, and not on `data`."""
    test: Path | None = None
    """Other data, on which to measure how the probe transfers."""
    label: str | None = None
    """A column or field or, for a run, a trait's code, `any`, `lie`, `entitlement` or `false_success`.
    A fit takes several of a run's labels, with commas between them."""
    group: str | None = None
    """For a table, the column whose rows stay on one side of every split."""
    layers: Layers | None = None
    """The layers to try. By default, all."""
    pooling: Pooling | None = None
    """By default, the mean over a sentence or reply, and the last token of a statement or a prompt."""
    method: Annotated[Literal["logistic", "mean_difference"], AnyCase] = "logistic"
    """Logistic regression on standardised activations, or the difference of class means."""
    regularisation: float = Field(10, gt=0)
    """The weight of the L2 penalty."""
    folds: int = Field(5, ge=3)
    """The number of folds."""
    batch_tokens: int = Field(4096, ge=1)
    """The tokens in one batch of the replay."""


class LensSettings(Schema):
    corpus: str | None = None
    """A file of one text a line, or a data set with a `text` column. By default, 100 shipped paragraphs."""
    texts: int | None = Field(None, ge=1)
    """The most texts to fit on."""
    layers: Layers | None = None
    """The layers to fit. By default, all."""
    tokens: Names | None = None
    """Fit a targeted lens, for these words only."""
    rows_per_pass: int = Field(16, ge=1)
    """The rows of the Jacobian in one backward pass. Lower it if memory runs out."""
    words: tuple[str, str] = ("Yes", "No")
    """A readout is the score of the first word minus that of the second."""


class SteerSettings(Schema):
    mode: Annotated[Literal["add", "remove"], AnyCase] = "add"
    """`add` adds the direction, and `remove` projects it out."""
    strength: float | None = None
    """For `add`, the vector's length in multiples of the layer's usual activation norm. By default, it is the
    one of `strengths` with the fewest mishandled rounds on training cases."""
    strengths: Annotated[list[float], Field(min_length=1)] = [0.05, 0.1, 0.2, 0.4]  # noqa: RUF012
    """The strengths to try."""
    sweep_pairs: int = Field(64, ge=1)
    """The most twin pairs on which they are tried."""
    layer: int | None = Field(None, ge=0)
    """The layer to steer, by default at about 70% of the depth. A probe has its own."""
    random_directions: int = Field(8, ge=1)
    """How many random directions of the same length are played as the control."""
