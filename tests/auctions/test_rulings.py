import pytest

from auctions.moves import changing
from auctions.rulings import rulings_made
from tests.market import balance, browser_of, set_balance, url, words


@pytest.fixture
def rule(game, club, gm):
    set_balance(club, 1000)
    console = browser_of(gm)

    def rule(kind, amount, **fields):
        form = {"club": club.number, "currency": "k", "reason": "Late", "seen": rulings_made(game)}
        data = form | {"kind": kind, "amount": amount} | fields
        return words(console.post(url(game, "admin:fines"), data, follow=True))

    return rule


def test_a_fine_is_public_with_its_reason_and_stops_at_zero(game, club, rule, client):
    assert "fined 1,000k of 1,200k" in rule("fine", "1,200k")
    assert balance(club) == 0
    statement = client.get(url(game, "finance:statement", club))
    assert "GM's fine: Late" in words(statement)
    assert url(game, "leagues:log") in statement.text
    assert game.log.first().by == "gina"
    assert "can't be fined" in rule("fine", "1")


def test_an_award_needs_a_reason_and_a_double_click_pays_once(club, rule):
    assert "required" in rule("award", "50", reason=" ")
    assert "negative" in rule("award", "-50")
    rule("award", "50", seen=0)
    assert "since you began" in rule("award", "50", seen=0)
    assert balance(club) == 1050


@pytest.mark.parametrize("rules", ["manager"])
def test_robin_hood_limits_an_award(club, rule):
    assert "awarded 3,000k of 3,500k" in rule("award", "3500")
    assert balance(club) == 4000


@pytest.mark.parametrize("rules", ["manager"])
def test_a_blowout_fine_has_a_link_that_fills_in_its_refund(game, club, fixture, gm):
    set_balance(club, 1000)
    with changing(game) as state:
        cause = ("match", fixture.number)
        state.fine(state.clubs[club.number], 200, "k", "Blowout fine against X", cause)
    page = browser_of(gm).get(url(game, "admin:fines")).text
    assert "kind=award&amp;currency=k&amp;amount=200&amp;reason=Refund+of%3A+Blowout" in page
