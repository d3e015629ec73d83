"""Turns users' Markdown into safe HTML. The parser escapes raw HTML, and nh3 checks the result."""

import re
from collections.abc import Sequence
from functools import lru_cache
from html import unescape

import nh3
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import Truncator
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict

TAGS = {"p", "br", "hr", "em", "strong", "s", "code", "pre", "blockquote", "ul", "ol", "li", "a"}
EXCERPT = 220
BARE_SITE = re.compile(r"[\w%-]+(\.[\w%-]+)+(:\d+)?([/?#]|$)")
BARE_MAILBOX = re.compile(r"[\w.+-]+@[\w.-]+$")


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        """Add a missing scheme, or a browser would treat www.example.com as a page of this site."""
        if BARE_SITE.match(url):
            url = f"https://{url}"
        elif BARE_MAILBOX.match(url):
            url = f"mailto:{url}"
        return super().normalizeLink(url)


class _Renderer(RendererHTML):
    """Shows a post's headings as bold paragraphs, so that the page's outline stays correct."""

    def heading_open(self, *args: object) -> str:
        return '<p class="crosshead">'

    def heading_close(self, *args: object) -> str:
        return "</p>\n"

    def image(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        """A picture that may not be shown becomes a link to it."""
        token = tokens[idx]
        address = str(token.attrs["src"])
        if env["pictures"] and address.lower().startswith("https://"):
            return super().image(tokens, idx, options, env)
        link = Token("link_open", "a", 1, attrs={"href": address})
        label = Token("text", "", 0, content=token.content or "Picture")
        return self.renderInline([link, label, Token("link_close", "a", -1)], options, env)


# Indented code is off, because people indent ordinary paragraphs. References are off, because they
# could repeat one long address thousands of times, and make a short post into a huge page.
_parser = _Parser(
    "js-default", {"breaks": True, "linkify": True, "maxNesting": 20}, renderer_cls=_Renderer
).disable(["code", "reference", "table"])
assert _parser.linkify is not None
# Otherwise a missed space, as in "we won.It rained", would make a link.
_parser.linkify.set({"fuzzy_link": False})


@lru_cache(maxsize=512)
def to_html(text: str, *, pictures: bool = False) -> SafeString:
    return mark_safe(
        nh3.clean(
            _parser.render(text, {"pictures": pictures}),
            tags=TAGS | {"img"} if pictures else TAGS,
            attributes={"a": {"href"}, "img": {"src", "alt"}, "ol": {"start"}},
            allowed_classes={"p": {"crosshead"}},
            set_tag_attribute_values={"img": {"loading": "lazy", "referrerpolicy": "no-referrer"}},
            url_schemes={"http", "https", "mailto"},
            link_rel="nofollow ugc noopener noreferrer",
        )
    )


def excerpt(text: str) -> str:
    """The first few lines as plain text, which is not yet escaped."""
    opening = to_html(text[: EXCERPT * 5], pictures=True)
    return Truncator(" ".join(unescape(nh3.clean(opening, tags=set())).split())).chars(EXCERPT)
