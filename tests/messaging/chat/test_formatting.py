import html
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from messaging.chat.formatting import BREAK, CUT, Text, split_post
from messaging.chat.plain_text import plain_lines

LINK = "https://example.org/g/a_b/"
LIMITS = {"discord": 2000, "slack": 4000, "telegram": 4096}


def escaped(service, line):
    (message,) = split_post(service, Text([line], LINK))
    return message.rsplit("\n", 1)[0].replace(BREAK, "·")


@pytest.mark.parametrize(
    ("service", "line", "sent"),
    [
        ("discord", "@everyone 2–1 @here", "@·everyone 2–1 @·here"),
        ("discord", "<@&1> <#2> :fire:", r"\<@·&1\> \<#2\> \:fire:"),
        ("discord", r"# *a* _b_ ||c|| `d` \e", r"\# \*a\* \_b\_ \|\|c\|\| \`d\` \\e"),
        ("discord", "1. FC Köln at 20:00", r"1\. FC Köln at 20:00"),
        ("discord", "[Log in](https://a.example/x_y)", r"\[Log in\](<https://a.example/x_y>)"),
        ("discord", "Barrow\n> Cleeve", r"Barrow \> Cleeve"),
        ("slack", "<!channel> & @here", "&lt;!channel&gt; &amp; @·here"),
        ("slack", "<https://a.example|Log in>", "&lt;https://a.example%7CLog in&gt;"),
        ("telegram", "@ann /stop #tag <b>II/7</b>", "@·ann /·stop #·tag <b>II/7</·b>"),
        ("telegram", "See https://a.example/@ann.", "See https://a.example/%40ann."),
    ],
)
def test_users_text_pings_nobody_and_is_not_markup(service, line, sent):
    assert escaped(service, line) == sent


@pytest.mark.parametrize("service", LIMITS)
def test_a_long_post_is_split_between_lines(service):
    lines = [f"Barrow Athletic {number}–0 Cleeve Wanderers" for number in range(150)]
    messages = split_post(service, Text(lines, LINK))
    assert len(messages) == (3 if service == "discord" else 2)
    *sent, link = "\n".join(messages).splitlines()
    assert (sent, link.strip("<>")) == (lines, LINK)


@pytest.mark.parametrize("service", LIMITS)
def test_a_very_long_post_is_cut_and_keeps_its_link(service):
    messages = split_post(service, Text(["A line of results"] * 2000, LINK))
    assert len(messages) == 4
    assert f"A line of results\n{CUT}\n" in messages[-1]
    assert LINK in messages[-1]


@pytest.mark.parametrize("service", LIMITS)
@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.text("a *\\&<@😀", max_size=5), st.integers(1, 500)), max_size=4))
def test_every_message_fits_and_reads_as_it_was_written(service, runs):
    lines = ["Heading", *(text * times for text, times in runs)]
    messages = split_post(service, Text(lines, LINK))
    assert all(0 < len(each.encode("utf-16-le")) // 2 <= LIMITS[service] for each in messages)
    unescape = {"discord": lambda text: re.sub(r"\\(.)", r"\1", text), "slack": html.unescape}
    body = "\n".join(messages).rsplit("\n", 1)[0]
    shown = unescape.get(service, str)(body.removesuffix(CUT)).replace(BREAK, "")
    shown, written = "".join(shown.split()), "".join("".join(lines).split())
    assert written.startswith(shown) if body.endswith(CUT) else written == shown


def test_markdown_becomes_plain_text():
    markdown = "# News\n\n**Fees** are\n[due](https://a.example).\n\n- One\n- Two\n\n3. <b>Three"
    assert plain_lines(markdown) == [
        *("News", "", "Fees are", "due (https://a.example).", ""),
        *("• One", "• Two", "", "3. <b>Three"),
    ]
