"""Special players, the Marketing Manager and team auctions, on the site's pages."""

import pytest
from django.urls import reverse

from auctions.bids import bidding, open_lots
from auctions.lopsided import lopsidedness
from auctions.moves import edit_state
from auctions.state import load_state
from engine.market.trades import Share, Trade
from engine.setting_paths import replace_settings
from gamemaster.audit import audit
from gamemaster.controls import pause
from gamemaster.seats import dismiss
from tests import market
from tests.engine.mswl.games import hire, sign
from tests.games import undo_last
from tests.staffroom import MovePage

pytestmark = pytest.mark.one_database
RULES = ("special_players", "marketing_manager", "team_auctions")


@pytest.fixture
def rules():
    return "mswl"


def switch(game, on):
    with edit_state(game) as state:
        state.settings = replace_settings(state.settings, {f"optional.{r}": on for r in RULES})


@pytest.fixture
def player(club, rival):
    """A slow ager who is worth nothing, in a game with all three rules."""
    switch(club.game, True)
    with edit_state(club.game) as state:
        state.credit(state.clubs[rival.number], 500, "k", "Enough to bid")
        return sign(state, state.clubs[club.number], skill=2, ability="slow-ager")


def put_up(club, player):
    pause(club.game)
    MovePage(club).send("auction", player=player.number, reserve="200k")
    return open_lots(club.game).last()


def test_a_player_is_auctioned_and_an_undo_puts_him_back_on_sale(client, game, club, rival, player):
    lot = put_up(club, player)
    assert "Slow ager At auction" in MovePage(club).row(player.name)
    assert "own player, so it can't bid" in MovePage(club, "bids").text.replace("&#x27;", "'")
    assert f"Slow ager Put up by {club.name}" in MovePage(rival, "bids").text
    shown = client.get(f"/api/v1/games/{game.slug}/lots/?open=true").json()["results"][-1]
    assert (shown["seller"], shown["remark"]) == (club.number, "Slow ager")
    market.bid(rival, {lot.number: 250})
    market.play(game)

    assert game.players.get(number=player.number).club == rival
    assert club.entries.get(reason__startswith="Auction: sold").amount == 200
    results = client.get(reverse("public:auction", args=[game.slug, lot.season, lot.session]))
    assert f"Put up by {club.name} Sold to {rival.name} for 200k" in market.page_text(results)
    gift = Share(club=rival.number, cash=100)
    trade = Trade(number=1, season=1, proposer=gift, partner=Share(club=club.number))
    assert "gives 300k in value and gets 0k" in lopsidedness(game, load_state(game), trade)
    assert audit(game, replay_from_turn=game.turn + 1).faults == []

    undo_last(game)
    game.refresh_from_db()
    assert game.players.get(number=player.number).club == club
    assert load_state(game).lots[-1].seller == club.number
    assert "bids were published" in MovePage(club).send("withdraw", player=player.number).text
    market.play(game)
    assert game.players.get(number=player.number).club == rival


def test_withdrawing_ends_the_bids_for_that_lot_alone(game, club, rival, player):
    lot, first = put_up(club, player), open_lots(game).first()
    market.bid(rival, {first.number: first.reserve, lot.number: 200})
    assert "is out of the auction" in MovePage(club).send("withdraw", player=player.number).text
    assert player.name not in MovePage(rival, "bids").text
    assert bidding(rival).bids == 1
    assert f"{player.name} has been withdrawn" in game.mail.get(kind="trade").text


def test_a_manager_who_leaves_takes_their_lots_out(game, club, player):
    put_up(club, player)
    dismiss(club, club.manager_id, "vacant", "Moved away")
    assert not any(lot.seller for lot in load_state(game).lots)


def test_no_player_is_entered_while_trading_is_paused(game, club, player):
    with edit_state(game) as state:
        state.settings = replace_settings(state.settings, {"market.trade_block_hours": 1000})
    page = MovePage(club)
    form = page.form("discover") | {"move": "auction", "player": player.number, "reserve": 200}
    assert page.form("auction") is None
    assert "only while trading is open" in page.post(form).text
    assert not any(lot.seller for lot in load_state(game).lots)


def test_the_pages_follow_the_switches(client, game, club, player):
    with edit_state(game) as state:
        hire(state, state.clubs[club.number], "Marketing Manager")
    urls = [reverse("public:player", args=[game.slug, player]), club.get_absolute_url()]
    assert all("Slow ager" in client.get(url).text for url in urls)
    assert "Adds 20% to your session income" in MovePage(club).text
    switch(game, False)
    assert not any("Slow ager" in client.get(url).text for url in urls)
    text = MovePage(club).text
    assert "Adds nothing" in text
    assert "Auction a player" not in text
