from datetime import timedelta

import pytest

from auctions.bids import bidding, bids_in_force, latest_bids, open_lots
from auctions.lapses import manager_left
from auctions.moves import edit_state
from engine.problems import Refused
from gamemaster.controls import start
from tests.games import undo_last
from tests.market import balance, bid, now, page_text, play, play_to_auction, set_balance
from tests.pages import client_for, page_url


def fresh_form(client, game):
    form = client.get(page_url("bids", game)).context["form"]
    return {field.name: field.value() for field in form.hidden_fields()}


def post_bids(client, game, fields, form=None):
    return client.post(
        page_url("bids", game), (form or fresh_form(client, game)) | fields, follow=True
    )


@pytest.fixture
def rich(lots, club, rival, traders):
    """Richer than any computer club, so that the two decide the price between them."""
    for each in (club, rival):
        set_balance(each, 3900)


def test_the_winner_pays_one_more_than_the_next_bid_and_each_is_told_why(
    game, club, lots, rich, ann, bob
):
    lot, held = lots[0].number, now(game).values()
    assert "1 bid sealed" in page_text(post_bids(ann, game, {f"amount-{lot}": "£3,800K"}))
    post_bids(bob, game, {f"amount-{lot}": " 3700k "})
    play(game)
    sale = game.sales.get(lot__number=lot)
    assert (sale.winner, sale.price) == (club, 3701)
    page = page_url("auction", game, *held)
    assert "You bid 3,800k. Won for 3,701k" in page_text(ann.get(page))
    assert "You bid 3,700k. Outbid by a bid of 3,800k" in page_text(bob.get(page))
    assert f"{page}#lot-{lot}" in ann.get(page_url("public:statement", game, club)).text


def test_bids_are_published_even_while_match_files_are_sealed(client, game, club, lots, ann):
    game.seals_match_files = True
    game.save(update_fields=["seals_match_files"])
    page = page_url("auction", game, *now(game).values())
    post_bids(ann, game, {f"amount-{lots[0].number}": "987"})
    play(game)
    assert "987k" in page_text(client.get(page))


@pytest.mark.parametrize("rules", ["manager"])
def test_the_winner_names_his_player(game, club, lots, rich, ann):
    lot, held = lots[0].number, now(game).values()
    assert "clear the name" in page_text(post_bids(ann, game, {f"name-{lot}": "Zed Quill"}))
    taken = post_bids(ann, game, {f"amount-{lot}": "9", f"name-{lot}": club.players.first().name})
    assert "already a player called" in taken.context["form"].errors[f"name-{lot}"][0]
    post_bids(ann, game, {f"amount-{lot}": "3900", f"name-{lot}": " Zed  Quill "})
    play(game)
    assert club.players.filter(name="Zed Quill").exists()
    assert "Zed Quill" in page_text(ann.get(page_url("auction", game, *held)))


def test_bids_are_sealed_from_rivals_the_gm_and_the_public(game, club, lots, gm, ann, bob, client):
    bid(club, {lots[0].number: 98_765})
    assert "98,765" in page_text(ann.get(page_url("bids", game)))
    public = [
        page_url("market", game),
        page_url("auction", game, *now(game).values()),
        page_url("transfers", game),
        page_url("public:statement", game, club),
    ]
    console = [page_url(f"admin:{name}", game) for name in ("console", "lots", "trades", "fines")]
    readers = (client, public), (bob, [*public, page_url("bids", game)]), (client_for(gm), console)
    for reader, pages in readers:
        for page in pages:
            response = reader.get(page)
            assert response.status_code == 200
            assert "98,765" not in response.text and "98765" not in response.text


@pytest.mark.parametrize(
    ("typed", "fault"), [("-5", "negative"), ("900.5", "fraction"), ("9999999", "too much")]
)
def test_one_bad_amount_refuses_the_whole_form_and_keeps_it(game, lots, ann, typed, fault):
    fields = {f"amount-{lots[0].number}": typed, f"amount-{lots[1].number}": "1,234"}
    response = post_bids(ann, game, fields)
    assert fault in response.context["form"].errors[f"amount-{lots[0].number}"][0]
    assert 'value="1,234"' in response.text
    assert not game.bids.exists()


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_bid_under_the_reserve_is_refused_at_its_own_lot(game, lots, ann):
    response = post_bids(ann, game, {f"amount-{lots[2].number}": "1"})
    assert "under the reserve" in response.context["form"].errors[f"amount-{lots[2].number}"][0]


def test_a_double_click_makes_one_version_and_a_stale_tab_must_confirm(game, club, lots, ann):
    tab, field = fresh_form(ann, game), f"amount-{lots[0].number}"
    for _ in range(2):
        assert "1 bid sealed" in page_text(post_bids(ann, game, {field: "900"}, tab))
    stale = post_bids(ann, game, {field: "950"}, tab)
    assert "Other bids have been sent" in page_text(stale)
    assert club.bids.count() == 1
    ann.post(page_url("bids", game), stale.context["form"].data.dict())
    assert [each.data[0]["amount"] for each in club.bids.order_by("number")] == [900, 950]


@pytest.mark.parametrize("rules", ["mswl"])
def test_one_version_too_many_is_refused_with_the_bids_kept(game, club, lots, ann, monkeypatch):
    monkeypatch.setattr("leagues.rate_limits.MAX_PER_HOUR", 1)
    bid(club, {lots[0].number: 900})
    refused = post_bids(ann, game, {f"amount-{lots[0].number}": "950"})
    assert "Try again in 60 minutes" in page_text(refused)
    assert 'value="950"' in refused.text
    assert club.bids.count() == 1


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_pass_is_shown_as_sent_to_its_own_sender_alone(game, club, lots, ann, gm):
    bid(club, {})
    assert "You have bid for nothing" in page_text(ann.get(page_url("desk:desk", game)))
    assert "Version 1 is in" in page_text(ann.get(page_url("bids", game)))
    club.bids.update(sent_by=gm)  # As if the GM had been its manager before ann.
    assert "Nothing sent yet" in page_text(ann.get(page_url("bids", game)))


def test_bids_are_judged_by_when_they_arrived(game, club, lots):
    start(game)
    deadline = game.open_session.deadline
    bid(club, {lots[0].number: 900}, arrived=deadline)
    with pytest.raises(Refused, match="deadline"):
        bid(club, {lots[0].number: 950}, arrived=deadline + timedelta(seconds=1))
    assert bids_in_force(game)[club.number][0].amount == 900


def test_a_form_from_a_played_session_changes_nothing(game, lots, ann):
    tab = fresh_form(ann, game)
    play(game)
    response = post_bids(ann, game, {f"amount-{lots[0].number}": "900"}, tab)
    assert "already been played" in page_text(response)
    assert not game.bids.exists()


def test_the_form_shows_what_winning_everything_would_cost(game, lots, ann):
    fields = {f"amount-{lots[0].number}": "900", f"amount-{lots[1].number}": "800k"}
    cost = f"Winning both costs {lots[0].reserve + lots[1].reserve:,}k to 1,700k. You have 1,000k."
    assert cost in page_text(ann.post(page_url("bids_cost", game), fields))
    saved = page_text(post_bids(ann, game, fields))
    assert cost in saved
    assert "earlier wins could cut this one" in saved


@pytest.mark.parametrize("rules", ["manager"])
def test_the_form_shows_the_prices_of_similar_lots(game, club, rival, lots, rich, ann):
    bid(club, {lots[-1].number: 3000})
    bid(rival, {lots[-1].number: 2221})
    play(game)
    play_to_auction(game)
    assert "2,222k (" in page_text(ann.get(page_url("bids", game)))


def test_sending_no_bids_is_a_pass(game, club, lots, ann):
    assert not bidding(club).sent
    assert "passing" in page_text(post_bids(ann, game, {}))
    assert (bidding(club).sent, bidding(club).bids, bidding(club).lots) == (True, 0, len(lots))


def test_an_undone_auction_keeps_its_bids_and_takes_no_more(game, club, lots, rich, ann):
    bid(club, {lots[0].number: 3900})
    play(game)
    after = balance(club)
    undo_last(game)
    with pytest.raises(Refused, match="Only the GM can reopen"):
        bid(club, {lots[0].number: 3000})
    assert "Send bids" not in page_text(ann.get(page_url("bids", game)))
    play(game)
    assert game.sales.get(lot__number=lots[0].number).winner == club
    assert balance(club) == after


@pytest.mark.parametrize("rules", ["mswl"])
def test_bids_for_the_next_session_outlive_an_undo_unless_their_lot_is_another(game, club, lots):
    play(game)
    same, edited = (lot.number for lot in open_lots(game)[:2])
    with edit_state(game) as state:
        state.lots[1].reserve += 1
    bid(club, {same: 900, edited: 900})
    undo_last(game)
    assert bids_in_force(game) == {}
    play(game)
    assert [each.lot for each in bids_in_force(game)[club.number]] == [same]
    assert game.mail.filter(to=club.manager, subject__contains="bids have lapsed").exists()


def test_a_departing_managers_bids_lapse(game, club, lots):
    bid(club, {lots[0].number: 900})
    manager_left(club)
    assert latest_bids(club, *now(game).values()).data == []
    assert not bidding(club).sent


def test_the_gm_edits_a_lot_until_the_first_bid(game, club, lots, gm, ann):
    console, page = client_for(gm), page_url("admin:edit_lot", game, lots[0].number)
    tab, name = fresh_form(ann, game), lots[0].detail["player"]["name"]

    def edit(skill):
        form = {field.name: field.value() for field in console.get(page).context["form"]}
        return console.post(page, form | {"skill": skill}, follow=True)

    assert "has been changed" in page_text(edit(3))
    players = [lot.detail["player"] for lot in open_lots(game) if lot.detail["player"]]
    assert [player["skill"] for player in players if player["name"] == name] == [3]
    assert name in game.log.first().text
    stale = post_bids(ann, game, {f"amount-{lots[0].number}": "900"}, tab)
    assert "The lots have changed" in page_text(stale)
    assert not game.bids.exists()
    bid(club, {lots[0].number: 900})
    assert "can no longer be changed" in page_text(edit(4))
    assert ann.get(page).status_code == 403
