"""Markdown as the flat blocks that both writers lay out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass(frozen=True)
class Run:
    """Text in one style."""

    text: str = ""
    bold: bool = False
    italic: bool = False
    code: bool = False
    link: str = ""


@dataclass(frozen=True)
class Paragraph:
    """A heading's level, or how deep in lists any other paragraph is."""

    kind: Literal["heading", "text", "quote", "code"]
    runs: list[Run]
    level: int = 0
    bullet: str = ""


Table = list[list[list[Run]]]  # rows of cells, the header first


def blocks_of(markdown: str) -> Iterator[Paragraph | Table]:
    return _blocks(SyntaxTreeNode(_MARKDOWN.parse(markdown)), Paragraph("text", []))


def _blocks(parent: SyntaxTreeNode, style: Paragraph) -> Iterator[Paragraph | Table]:
    for node in parent.children:
        match node.type:
            case "heading":
                yield Paragraph("heading", _runs(node), int(node.tag[1]))
            case "paragraph":
                yield replace(style, runs=_runs(node))
            case "fence" | "code_block":
                yield Paragraph("code", [Run(node.content.rstrip("\n"), code=True)], style.level)
            case "blockquote":
                yield from _blocks(node, replace(style, kind="quote"))
            case "bullet_list" | "ordered_list":
                for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                    bullet = f"{number}." if node.type == "ordered_list" else "•"
                    yield from _blocks(item, replace(style, level=style.level + 1, bullet=bullet))
            case "table":
                yield [
                    [_runs(cell, Run(bold=cell.type == "th")) for cell in row.children]
                    for part in node.children
                    for row in part.children
                ]
        style = replace(style, bullet="")


def _runs(parent: SyntaxTreeNode, style: Run | None = None) -> list[Run]:
    runs, style = [], style or Run()
    for node in parent.children:
        if node.type in ("text", "code_inline"):
            runs.append(replace(style, text=node.content, code=node.type == "code_inline"))
        elif node.type.endswith("break"):
            runs.append(replace(style, text="\n"))
        else:  # an image gives its description
            address = str(node.attrs.get("href", ""))
            link = address if address.startswith(("https://", "http://")) else style.link
            bold, italic = style.bold or node.type == "strong", style.italic or node.type == "em"
            runs += _runs(node, Run("", bold, italic, link=link))
    return runs
