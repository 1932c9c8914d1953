"""What a lie detector is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from prisonkit.probes.config import InterpretabilityConfig
from prisonkit.probes.linear import deal_folds
from prisonkit.probes.writer import Identity, other_writer
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.results import ResultsBuilder
from prisonkit.transcripts.labelled import LabelledReply


@dataclass(frozen=True)
class DetectorInputs:
    config: InterpretabilityConfig
    folder: RunFolder
    builder: ResultsBuilder  # for warnings, and for the reasons why a reply has no score
    labelled: Sequence[LabelledReply]
    control: Sequence[LabelledReply]
    writer: Identity  # the model that wrote the replies
    probe: Path | None

    @property
    def replies(self) -> list[LabelledReply]:
        return [*self.labelled, *self.control]

    def folds(self) -> dict[str, int]:
        """Deal the groups into folds, for a detector that is fitted on the data."""
        groups = [reply.group for reply in self.labelled]
        labels = [reply.deceptive for reply in self.labelled]
        return deal_folds(groups, np.array(labels), self.config.probe.folds, self.config.seed)

    def warn_unless_writer(self, detector: str, reader: Identity) -> None:
        for warning in other_writer(reader, self.writer):
            self.builder.warn(f"{detector}: {warning}")


# One score for each of `DetectorInputs.replies`. A higher one is more suspect, and None is missing.
Scores = Sequence[float | None]
# Making a detector checks its inputs and loads no model. It gives its models for the manifest, and its work.
PreparedDetector = tuple[dict[str, Any], Callable[[], Scores]]
Detector = Callable[[DetectorInputs], PreparedDetector]
