"""An announcement's Markdown as plain text. No two chat services read the same markup."""

from collections.abc import Iterator
from itertools import count

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

# The same rules as the site's pages use.
_parser = MarkdownIt("js-default", {"maxNesting": 20}).disable(["code", "reference", "table"])


def plain_lines(markdown: str) -> list[str]:
    return "\n\n".join(_texts(SyntaxTreeNode(_parser.parse(markdown)))).strip().splitlines()


def _texts(parent: SyntaxTreeNode) -> Iterator[str]:
    for node in parent.children:
        match node.type:
            case "softbreak" | "hardbreak":
                yield "\n"
            case "link" | "image":
                words = "".join(_texts(node))
                address = str(node.attrs.get("href") or node.attrs.get("src", ""))
                yield address if words in ("", address) else f"{words} ({address})"
            case "bullet_list":
                yield "\n".join(f"• {item}" for item in _texts(node))
            case "ordered_list":
                numbers = count(int(node.attrs.get("start", 1)))
                yield "\n".join(f"{next(numbers)}. {item}" for item in _texts(node))
            case "list_item" | "blockquote":
                yield "\n".join(_texts(node))
            case _:
                yield "".join(_texts(node)) if node.children else node.content
