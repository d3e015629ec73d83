"""Orders as `text/plain`."""

import pytest

TEXT = {"Accept": "text/plain"}


@pytest.fixture
def url(ann, fixture):
    return ann.url(f"seasons/1/sessions/{fixture.session}/orders/")


def post(ann, url, text, charset="utf-8", **headers):
    content_type = f"text/plain; charset={charset}"
    return ann.client.generic("POST", url, text.encode(charset), content_type, headers=headers)


def test_the_suggested_sheet_is_posted_and_read_back(ann, url):
    suggested = ann.client.get(f"{url}suggested/", headers=TEXT)
    assert suggested["Content-Type"] == "text/plain; charset=utf-8"
    assert suggested["Orders-Version"] == "0"
    assert post(ann, f"{url}?replaces=0", suggested.text, "windows-1252").json()["version"] == 1
    stored = ann.client.get(url, headers=TEXT)
    assert stored.text.startswith(suggested.text.removesuffix("END OF SHEET\n"))
    assert stored["Orders-Version"] == "1"
    assert post(ann, f"{url}?replaces=0", "Match 1").status_code == 409


def test_a_sheet_is_refused_by_line_in_the_form_that_was_asked_for(ann, club, url):
    bad = "Match 1\nDf: Xqzzy"
    message = f"Line 2, “Df: Xqzzy”: {club} has no player called “Xqzzy”."
    as_json = post(ann, f"{url}?replaces=0", bad)
    assert (as_json.status_code, as_json.json()["problems"]) == (
        422,
        [{"field": "line.2", "message": message}],
    )
    assert post(ann, f"{url}?replaces=0", bad, **TEXT).text == f"{message}\n"
    assert "?replaces=N" in post(ann, url, bad, **TEXT).text
    not_text = ann.client.generic("POST", f"{url}?replaces=0", b"Df: \xe9", "text/plain")
    assert not_text.status_code == 400
    assert not club.orders.exists()
