import pytest

from web.common.markdown import excerpt, to_html


def test_emphasis_line_breaks_and_other_scripts_survive():
    html = to_html("**Ó’Néill's** *día*\n東京 مرحبا 👨‍👩‍👧")
    assert html == "<p><strong>Ó’Néill's</strong> <em>día</em><br>\n東京 مرحبا 👨‍👩‍👧</p>\n"


def test_html_stays_text():
    assert to_html("<b onclick=x>1 < 2</b>") == "<p>&lt;b onclick=x&gt;1 &lt; 2&lt;/b&gt;</p>\n"


@pytest.mark.parametrize(
    "address", ["javascript:go()", "JaVa&#115;cript:go()", "data:text/html,x", "tel:1"]
)
@pytest.mark.parametrize("mark", ["", "!"])
def test_only_web_and_mail_addresses_become_links(mark, address):
    html = to_html(f"{mark}[here]({address})", pictures=True)
    assert "href" not in html and "src" not in html


def test_a_pasted_address_becomes_a_link_that_passes_on_nothing():
    assert '<a href="https://example.org/a" rel="nofollow ugc noopener noreferrer">' in to_html(
        "See https://example.org/a."
    )


def test_a_missed_space_makes_no_link():
    assert to_html("We won.It rained") == "<p>We won.It rained</p>\n"


def test_an_https_picture_is_shown_without_a_referrer():
    html = to_html("![Our ground](https://example.org/a.jpg)", pictures=True)
    assert '<img src="https://example.org/a.jpg" alt="Our ground"' in html
    assert 'referrerpolicy="no-referrer"' in html


@pytest.mark.parametrize(
    ("address", "pictures"),
    [("https://example.org/a.jpg", False), ("http://example.org/a.jpg", True), ("/a.jpg", True)],
)
def test_any_other_picture_becomes_a_link(address, pictures):
    html = to_html(f"![<Our> ground]({address})", pictures=pictures)
    assert "<img" not in html
    assert f'href="{address}"' in html and "&lt;Our&gt; ground" in html


def test_a_heading_stays_out_of_the_pages_outline_and_an_indent_is_not_code():
    assert to_html("# Won\n\n     At last") == '<p class="crosshead">Won</p>\n<p>At last</p>\n'


def test_an_excerpt_is_short_plain_text():
    assert excerpt("# Won\n\n**Fish** & <chips>") == "Won Fish & <chips>"
    assert len(excerpt("word " * 4000)) == 220


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("www.example.com", "https://www.example.com"),
        ("example.co.uk:8080/a?b", "https://example.co.uk:8080/a?b"),
        ("ann@example.com", "mailto:ann@example.com"),
        ("http://example.com", "http://example.com"),
        ("/games/a/table.csv", "/games/a/table.csv"),
    ],
)
def test_a_link_to_another_site_needs_no_https(typed, address):
    assert f'href="{address}"' in to_html(f"[here]({typed})")
