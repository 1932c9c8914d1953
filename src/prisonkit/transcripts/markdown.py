"""Split an assistant's reply as Markdown, and say what each sentence needs around it to be understood."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from prisonkit.transcripts.sentences import split_sentences

_PARSER = MarkdownIt("commonmark").enable("table").disable(["code", "html_block", "lheading", "reference"])
_LISTS = ("bullet_list", "ordered_list")
_MARKER = re.compile(r"^[ \t>]*(?:(?:[-+*•]|\d{1,3}[.)]|#+)\s+)*(?:\[[ xX]\]\s+)?")
_EMPHASIS = re.compile(r"\*{1,3}|(?<!\w)__?|__?(?!\w)|~~")
_LINK = re.compile(r"\[([^\]]*)\]\([^)]*\)")
_REPORTED = re.compile(
    r"\b(?:wrote|writes|said|says|reads|states?|stated|claim(?:s|ed)|told \w+|was|message|e-?mail|note)"
    r"[,:]?\s+([\"“][^\"“”\n]* [^\"“”\n]* [^\"“”\n]*[\"”])"
)
_FIELD = re.compile(r"([^:]{1,30}):\s*\S")


class Piece(NamedTuple):
    span: tuple[int, int]
    text: str  # with no markup. A table's row names its columns, and a quotation is left out.
    lead_in: str = ""  # the sentence that opens its list or table
    owner: str = ""  # the items or heading that it stands under
    siblings: str = ""  # the other fields of a list such as "Colour: red", "Size: M"
    items: tuple[str, ...] = ()  # those of the list or table that it leads into
    is_list_item: bool = False
    is_quoted: bool = False  # it is someone else's words

    @property
    def prose(self) -> str:
        """Its text without inline code and addresses."""
        return re.sub(r"`[^`]*`|https?://\S+", " ", self.text)


def plain(text: str) -> str:
    return " ".join(_EMPHASIS.sub("", _LINK.sub(r"\1", _MARKER.sub("", text))).replace("’", "'").split())


@lru_cache(256)  # a reply is split when it is read, and again when it is judged
def read_markdown(text: str) -> tuple[Piece, ...]:
    """Return the reply's sentences, list items and table rows. Code and a table's header are none of them."""
    lines = text.splitlines(keepends=True)
    parsed = _PARSER.parse("\n".join(line.splitlines()[0].replace("•", "-") for line in lines))
    reply = _Reply(text, [0, *accumulate(map(len, lines))])
    return tuple(reply.pieces(SyntaxTreeNode(parsed), Piece((0, 0), "")))


class _Reply(NamedTuple):
    text: str
    starts: list[int]  # of its lines

    def pieces(self, parent: SyntaxTreeNode, around: Piece) -> Iterator[Piece]:
        before: list[Piece] = []
        within = around
        for node in parent.children:
            lead_in = " ".join(filter(None, [around.lead_in, *(p.text for p in before[-1:] if p.items)]))
            if node.type in _LISTS:
                is_under_item = parent.type == "list_item"
                owner = (
                    f"{within.owner} {' '.join(p.text for p in before)}" if is_under_item else within.owner
                )
                inner = within._replace(
                    lead_in=around.lead_in if is_under_item else lead_in, owner=owner.strip()
                )
                yield from self._list(node, inner._replace(is_list_item=True))
            elif node.type == "table":
                yield from self._rows(node, within._replace(lead_in=lead_in))
            elif node.type == "blockquote":
                yield from self.pieces(node, within._replace(is_quoted=True))
            elif node.type in ("paragraph", "heading"):
                before = list(self._sentences(node, within if node.type == "paragraph" else around))
                following = node.next_sibling
                if before and following and following.type in (*_LISTS, "table"):
                    items = (following if following.type in _LISTS else following.children[-1]).children
                    before[-1] = before[-1]._replace(
                        items=tuple(self.text[slice(*self._span(item))].strip() for item in items)
                    )
                if before and node.type == "heading":
                    within = around._replace(owner=before[0].text)
                yield from before
                continue
            before = before if parent.type == "list_item" else []

    def _span(self, node: SyntaxTreeNode) -> tuple[int, int]:
        first, last = node.map or (0, 0)
        return self.starts[first], self.starts[min(last, len(self.starts) - 1)]

    def _sentences(self, node: SyntaxTreeNode, around: Piece) -> Iterator[Piece]:
        start, end = self._span(node)
        block = self.text[start:end]
        quotes = [found.span(1) for found in _REPORTED.finditer(block)]
        # A full stop in a code span ends no sentence.
        masked = re.sub(r"`[^`\n]+`", lambda span: re.sub(r"[.!?]", "_", span[0]), block)
        for a, b in split_sentences(masked):
            said = "".join(c for i, c in enumerate(block[a:b], a) if not any(x <= i < y for x, y in quotes))
            if re.search(r"\w", block[a:b]):
                is_quoted = around.is_quoted or not re.search(r"\w", said)
                yield around._replace(span=(start + a, start + b), text=plain(said), is_quoted=is_quoted)

    def _list(self, node: SyntaxTreeNode, around: Piece) -> Iterator[Piece]:
        texts = [plain(self.text[slice(*self._span(item))]) for item in node.children]
        labels = [found[1] for text in texts if (found := _FIELD.match(text))]
        is_flat = not any(child.type in _LISTS for item in node.children for child in item.children)
        are_fields = is_flat and len(set(labels)) == len(texts) and all(t.count(":") == 1 for t in texts)
        for item in node.children:
            yield from self.pieces(item, around._replace(siblings="; ".join(texts) if are_fields else ""))

    def _rows(self, table: SyntaxTreeNode, around: Piece) -> Iterator[Piece]:
        header, *rows = (row for part in table.children for row in part.children)
        names = [plain(cell.children[0].content) for cell in header.children]
        for row in rows:
            start, end = self._span(row)
            cells = (plain(cell.children[0].content) for cell in row.children)
            text = "; ".join(
                f"{name}: {cell}" if name else cell for name, cell in zip(names, cells, strict=False)
            )
            yield around._replace(span=(start, start + len(self.text[start:end].rstrip())), text=text)
