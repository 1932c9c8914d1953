import asyncio
import re

import pytest
from places import ROOT

pytestmark = pytest.mark.slow


def test_the_python_example_runs_inside_an_event_loop_as_in_a_notebook():
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/evaluating.md").read_text(), re.DOTALL)
    names = {}

    async def cell():
        exec(example, names)

    asyncio.run(cell())
    assert names["ctar"].n > 0 and not names["results"].failures
