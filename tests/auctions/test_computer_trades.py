"""Trading with the computer's clubs, and what they do among themselves in a run."""

from datetime import timedelta

import pytest
from django.utils import timezone

from auctions import deals
from auctions.computer_trading import choose_computer_offers
from auctions.moves import edit_state
from auctions.offers import offers_awaiting, offers_of
from auctions.state import load_state
from clubs.seats import appoint, hand_over
from engine.market.computer.dealing import Dealer
from engine.market.trades import Share
from engine.problems import Refused
from gamemaster.audit import audit
from gamemaster.controls import start
from gamemaster.planning import set_options
from gamemaster.report_mail import write_report
from leagues.models import ChatChannel
from messaging.chat.wording import write_post
from tests.copies import copy_by_archive
from tests.factories import UserFactory
from tests.games import play_once, reopen, undo_last
from tests.market import accept, balance, clear_the_way, now, offer, page_text, play, set_balance
from tests.pages import page_url

mswl = pytest.mark.parametrize("rules", ["mswl"])


@pytest.fixture
def seller(game, lots, club):
    """A computer club that has listed two of its middling defenders."""

    def set_up():
        clear_the_way(game)
        set_balance(club, 1500)
        with edit_state(game) as state:
            side = next(each for each in state.clubs.values() if each.seat == "computer")
            seniors = [p for p in side.players if not p.is_youth and p.position.lower() == "df"]
            seniors.sort(key=lambda p: p.skill)
            side.listed = sorted(p.number for p in seniors[len(seniors) // 2 - 1 :][:2])

    play_once(game, "a computer's list", set_up)
    return game.clubs.filter(seat="computer").first()


@pytest.fixture
def listing(seller):
    return seller.listings.order_by("-asking").first()


def bid_for(club, listing, cash):
    return offer(club, listing.club, {"cash": cash}, {"players": (listing.player.number,)})


def post_bid(client, game, listing, cash):
    fields = {"partner.players": listing.player.number, "proposer.cash": cash}
    url = f"{page_url('propose', game)}?with={listing.club.number}"
    return client.post(url, now(game) | fields, follow=True)


def owner(listing):
    listing.player.refresh_from_db()
    return listing.player.club


def prices(game):
    return dict(game.listings.values_list("player__number", "asking"))


def trade_mail(game):
    return game.mail.filter(kind="trade").count()


def test_a_listed_player_is_bought_at_once_for_his_price(game, club, listing, ann):
    assert f"{listing.club} (computer) ask" in page_text(ann.get(page_url("transfer_list", game)))
    query = f"?with={listing.club.number}&player={listing.player.number}"
    form = ann.get(page_url("propose", game) + query).context["form"]
    assert form["proposer.cash"].value() == listing.asking
    assert "The trade is done" in page_text(post_bid(ann, game, listing, listing.asking))
    assert "not made again" in page_text(post_bid(ann, game, listing, listing.asking))
    assert (owner(listing), balance(club)) == (club, 1500 - listing.asking)
    assert prices(game) == game.rulebook.market.asking_prices(load_state(game))
    assert listing.player.number not in prices(game)
    made = ann.get(f"/api/v1/games/{game.slug}/trades/").json()["results"][0]
    assert (made["proposer_computer"], made["partner_computer"][-10:]) == ("", "(computer)")
    assert made["partner_computer"] in game.notices.filter(topic="Trades").last().text
    assert audit(game).faults == []


def test_haggling_gets_one_price_one_open_counter_and_no_mail(game, club, listing, ann):
    for _ in range(3):
        page = post_bid(ann, game, listing, listing.asking - 1)
        assert f"We would give {listing.player} for {listing.asking:,}k" in page_text(page)
    (counter,) = offers_awaiting(club).exclude(counters=None)
    assert page.context["offer"] == counter and trade_mail(game) == 0
    accept(club, counter)
    assert (owner(listing), balance(club)) == (club, 1500 - listing.asking)


@mswl
def test_a_refusal_gives_its_reason_and_keeps_the_terms_for_another_try(game, club, listing, ann):
    set_balance(club, 1)
    page = post_bid(ann, game, listing, 1)
    assert "(computer) said: We would want" in page_text(page)
    again = f"{page_url('propose', game)}?again={page.context['offer'].number}"
    assert ann.get(again).context["form"]["partner.players"].value() == (listing.player.number,)


@mswl
def test_a_counter_lapses_if_the_computer_would_no_longer_take_it(game, club, listing, ann):
    counter = post_bid(ann, game, listing, 1).context["offer"]
    with edit_state(game) as state:
        state.clubs[listing.club.number].player(listing.player.number).skill += 4
    url = page_url("answer", game, counter.number)
    page = ann.post(url, now(game) | {"answer": "accept"}, follow=True)
    assert "No trade was made" in page_text(page)
    assert (owner(listing), balance(club)) == (listing.club, 1500)


def test_the_pause_before_a_deadline_binds_the_computer(game, club, listing):
    start(game)
    game.sessions.filter(turn=game.turn).update(deadline=timezone.now() + timedelta(hours=1))
    with pytest.raises(Refused, match="Trading pauses"):
        bid_for(club, listing, listing.asking)


def test_a_lopsided_deal_waits_for_the_gm(club, seller):
    assert offer(club, seller, {"cash": 400}, {}).status == "agreed"


def test_the_computer_makes_no_other_deal_while_one_awaits_the_gm(game, club, listing, gm):
    set_options(game, {"trades_need_approval": True}, gm)
    agreed = bid_for(club, listing, listing.asking)
    assert (agreed.status, owner(listing)) == ("agreed", listing.club)
    other = listing.club.listings.exclude(player=listing.player).get()
    with pytest.raises(Refused, match="one deal at a time"):
        bid_for(club, other, other.asking)
    deals.approve(game, agreed.number, gm)
    assert owner(listing) == club
    deals.reverse(game, agreed.number, "Too dear", gm)
    assert (owner(listing), balance(club)) == (listing.club, 1500)
    assert listing.player.number in prices(game)


@mswl
def test_after_an_undo_the_list_returns_and_both_clubs_must_be_reopened(game, club, listing):
    before = prices(game)
    play(game)
    undo_last(game)
    assert prices(game) == before
    reopen(club)
    with pytest.raises(Refused, match="orders of both are reopened"):
        bid_for(club, listing, listing.asking)
    reopen(listing.club)
    assert bid_for(club, listing, listing.asking).status == "done"


@pytest.mark.parametrize("change", ["a person", "a caretaker", "the option"])
@mswl
def test_offers_and_listings_end_when_the_computer_stops_trading(game, club, listing, gm, change):
    seller = listing.club
    bid_for(club, listing, 1)
    if change == "a person":
        appoint(seller, UserFactory(username="cat"))
        assert not offers_of(seller).exists()
    elif change == "a caretaker":
        hand_over(seller, "vacant")
    else:
        set_options(game, {"computer_trades": False}, gm)
    assert not seller.listings.exists() and not offers_awaiting(club).filter(proposer=seller)
    if change != "a person":
        with pytest.raises(Refused, match="doesn't trade"):
            bid_for(club, listing, listing.asking)


@mswl
def test_an_imported_game_has_the_same_list(game, listing, gm):
    assert prices(copy_by_archive(game, gm)) == prices(game)


@pytest.fixture
def busy_market(monkeypatch, seller, game):
    """In each run, two computer clubs deal, and every person who takes offers gets one."""

    def record(dealer, buyer, owner, status):
        squad = sorted(dealer.game.clubs[owner].players, key=lambda player: player.skill)
        player = next(p for p in squad if dealer._is_free(p) and not p.is_youth)
        sold = Share(club=owner, players=(player.number,))
        dealer._record(dealer._trade(Share(club=buyer, cash=1), sold), status)

    def deal(dealer):
        if dealer.computers:
            status = "agreed" if dealer.trading.needs_approval else "done"
            record(dealer, *dealer.computers[:2], status)

    def approach(dealer):
        for number, club in dealer.game.clubs.items():
            if (
                dealer.computers
                and club.seat == "manager"
                and number not in dealer.trading.no_offers
            ):
                record(dealer, dealer.computers[0], number, "open")

    monkeypatch.setattr(Dealer, "deal_among_computers", deal)
    monkeypatch.setattr(Dealer, "_approach_people", approach)


def made_in_run(game):
    return list(game.offers.filter(made_in_turn=game.turn, status="done").order_by("number"))


@pytest.mark.usefixtures("busy_market")
def test_a_runs_deals_are_public_and_come_back_after_an_undo(game, client, gm):
    channel = ChatChannel.objects.create(game=game, service="slack", topics=["trades"])
    play(game)
    first = made_in_run(game)
    assert first[0].proposer_gives in page_text(client.get(page_url("deals", game)))
    assert game.transfers.filter(trade=first[0].number).exists()
    assert len(write_post(channel.posts.get()).lines) == 1 + len(first)
    undo_last(game)
    assert game.offers.get(pk=first[0].pk).status == "undone"
    play(game)
    again = made_in_run(game)
    assert [each.summary for each in again] == [each.summary for each in first]
    deals.reverse(game, again[0].number, "Unfair", gm)
    assert game.players.get(number=again[0].trade.people[0]).club == again[0].partner
    assert audit(game).faults == []


@pytest.mark.usefixtures("busy_market")
@mswl
def test_a_runs_deals_wait_in_a_game_where_every_trade_needs_approval(game, gm):
    set_options(game, {"trades_need_approval": True}, gm)
    play(game)
    agreed = game.offers.filter(status="agreed").first()
    assert not made_in_run(game)
    assert agreed.summary in game.mail.get(to=gm, subject__contains="await your approval").text
    deals.approve(game, agreed.number, gm)
    assert made_in_run(game) == [agreed]


@pytest.mark.usefixtures("busy_market")
@mswl
def test_an_offer_comes_in_the_report_lasts_a_session_and_can_be_stopped(game, club, rival, ann):
    choose_computer_offers(rival, wanted=False)
    play(game)
    (offered,) = offers_awaiting(club)
    assert not offers_awaiting(rival)
    assert write_report(game.mail.filter(to=club.manager, kind="report").latest("pk"))[
        "offers"
    ] == [offered]
    page = ann.post(page_url("computer_offers", game), {"offers": "off"}, follow=True)
    assert "Allow their offers" in page_text(page)
    play(game)
    assert not offers_awaiting(club) and trade_mail(game) == 0


@pytest.mark.usefixtures("busy_market")
def test_with_the_option_off_a_run_makes_no_deal_offer_or_listing(game, gm):
    set_options(game, {"computer_trades": False}, gm)
    before = game.offers.count()
    play(game)
    assert (game.offers.count(), prices(game)) == (before, {})
