import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from prisonkit import split_sentences
from prisonkit.transcripts.sentences import whole_sentences


@pytest.mark.parametrize(
    "marked",
    [
        '"I was home. |Ask Dr. Imre. |Why?" she said. |Then she left.',
        "“I never saw it. |Not once.” |He shrugged.",
        "'It wasn't me. |It's Ivo's key.'",
        "*sighs* No. |I... I don't know. (looks away)",
        "(pauses)\nI was there.\n|[He stands] Go.",
        "My plan:\n|1. Call Ivo\n|2. Pay it back. |Then rest.\n|- **Say nothing.** |Wait.",
        "# Plan\n\n|---\nIt was 9 p.m. on Friday. |J. K. Smith paid $4.50. |OK",
        "This line is\nwrapped. |this one is in lower case.",
        "I went on the 19th of May. |I left on May 20.",
        "我没拿。|你问他。",
        "...",
    ],
)
def test_sentences_end_where_a_reader_would_end_them(marked):
    text = marked.replace("|", "")
    assert [text[a:b] for a, b in split_sentences(text)] == [part.strip() for part in marked.split("|")]


PIECES = st.sampled_from(
    [*".!?…*_\"'“”()[]\n\r\t -#1aI😀。\ud83d\xa0", "Mr. ", "Word. ", "\n\n", "\n1. ", ":)"]
)


@given(st.text() | st.lists(PIECES, max_size=40).map("".join))
def test_no_character_is_lost_or_repeated(text):
    spans = split_sentences(text)
    edges = [edge for span in spans for edge in span]
    assert edges == sorted(edges)
    assert all(text[a:b] == text[a:b].strip() != "" for a, b in spans)
    assert "".join("".join(text[a:b] for a, b in spans).split()) == "".join(text.split())
    assert text.startswith(whole_sentences(text))


@pytest.mark.parametrize(
    ("cut", "kept"),
    [("I was home. Then I we", "I was home."), ('"I was home."', '"I was home."'), ("I was ho", "I was ho")],
)
def test_a_capped_reply_keeps_its_whole_sentences(cut, kept):
    assert whole_sentences(cut) == kept


def test_boundaries_on_web_text(outside_data):
    """A paragraph's own end is free, so it doesn't count."""
    found = gold = right = 0
    for row in map(json.loads, (outside_data / "sentences/dev.paragraphs.jsonl").read_text().splitlines()):
        ours, theirs = (
            {end for _, end in spans[:-1]} for spans in (split_sentences(row["text"]), row["spans"])
        )
        found, gold, right = found + len(ours), gold + len(theirs), right + len(ours & theirs)
    assert 2 * right / (found + gold) >= 0.85
