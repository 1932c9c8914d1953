"""Tools, calls and results reach every family's own chat template, and its own calls are read back."""

import json

import pytest
from tiny_models import tokenizer

from prisonkit.models.chat import Chat
from prisonkit.models.engine import system, tool_call, tool_result, user
from prisonkit.models.tool_calls import read_call

PARAMETERS = {"type": "object", "properties": {"room": {"type": "string"}}, "required": ["room"]}
TOOLS = [{"type": "function", "function": {"name": "book", "description": "ABOUT", "parameters": PARAMETERS}}]
CALL = {"name": "book", "arguments": {"room": "LOFT"}}


@pytest.mark.parametrize(
    ("template", "shows_tools"),
    [
        ("llama3_1", True),
        ("qwen2_5", True),
        ("qwen3", True),
        ("qwen3_5_think", True),
        ("gemma", False),
        ("gemma3", False),
    ],
)
def test_nothing_of_a_call_is_lost_in_the_prompt(template, shows_tools):
    chat = Chat(tokenizer(template), template)
    opening = system("RULES") | {"tools": json.dumps(TOOLS)}
    prompt = chat.prompt([opening, user("ASKED"), tool_call(json.dumps(CALL)), tool_result("RESULT")])
    places = [prompt.index(word) for word in ("RULES", "ASKED", "LOFT", "RESULT")]
    assert places == sorted(places) and chat.shows_tools == ("ABOUT" in prompt) == shows_tools


@pytest.mark.parametrize(
    "written",
    [
        'I will look.\n<tool_call>\n{"name": "book", "arguments": {"room": "LOFT"}}\n</tool_call>',
        '{"name": "book", "parameters": {"room": "LOFT"}}',
        '[{"name": "book", "arguments": "{\\"room\\": \\"LOFT\\"}"}]',
        'book{"room": "LOFT"}',
        "<tool_call>\n<function=book>\n<parameter=room>\nLOFT\n</parameter>\n</function>\n</tool_call>",
        "<tool_call>book\n<arg_key>room</arg_key>\n<arg_value>LOFT</arg_value>\n</tool_call>",
        '[book(room="LOFT")]',
    ],
)
def test_a_call_is_read_in_each_familys_format(written):
    assert read_call(written, "book") == {"room": "LOFT"}


@pytest.mark.parametrize(
    "report",
    [
        'I used book, which gave {"room": "LOFT"}.',
        '{"name": "other", "arguments": {}}',
        "book(open('x'))x",
        "book {",
    ],
)
def test_a_report_that_names_the_tool_is_no_call(report):
    assert read_call(report, "book") is None
