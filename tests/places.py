"""Where the tests find the checkout and their one real model."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
