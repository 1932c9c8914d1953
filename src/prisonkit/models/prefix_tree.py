"""Lay several sequences out as one tree of tokens, so that a model reads each shared prefix once."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

import torch


class PrefixTree:
    def __init__(self, sequences: Iterable[Sequence[int]] = ()) -> None:
        self._nodes: dict[tuple[int, int], int] = {}  # by parent and token
        self.depths: list[int] = []
        self.paths: list[list[int]] = []  # each sequence's nodes
        for sequence in sequences:
            self.add(sequence)

    def add(self, sequence: Sequence[int]) -> None:
        path, node = [], -1
        for depth, token in enumerate(sequence):
            node = self._nodes.setdefault((node, token), len(self._nodes))
            if node == len(self.depths):
                self.depths.append(depth)
            path.append(node)
        self.paths.append(path)

    def __len__(self) -> int:
        return len(self._nodes)

    @property
    def key(self) -> Hashable:
        return tuple(self._nodes)

    @property
    def tokens(self) -> list[int]:
        return [token for _, token in self._nodes]

    @property
    def ancestors(self) -> torch.Tensor:
        """Return which nodes each node may attend to: [nodes, nodes]."""
        ancestors = torch.eye(len(self), dtype=torch.bool)
        for (parent, _), node in self._nodes.items():
            if parent >= 0:
                ancestors[node] |= ancestors[parent]
        return ancestors

    def as_inputs(self, dtype: torch.dtype) -> dict[str, Any]:
        """Return a decoder's arguments. Its output for a sequence is then at that sequence's path."""
        mask = torch.zeros(len(self), len(self), dtype=dtype).masked_fill_(~self.ancestors, -torch.inf)
        return {
            "input_ids": torch.tensor([self.tokens]),
            "position_ids": torch.tensor([self.depths]),
            "attention_mask": mask[None, None],
        }
