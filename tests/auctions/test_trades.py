from datetime import timedelta

import pytest
from django.utils import timezone

from auctions import deals, offers
from auctions.lapses import manager_left
from auctions.listings import list_player
from auctions.moves import Moment, edit_state
from engine.problems import Refused
from gamemaster.audit import audit
from gamemaster.controls import start
from gamemaster.planning import set_options
from tests.games import play_season, send, undo_last
from tests.market import accept, balance, now, offer, page_text, picked_in, play, set_balance, spare
from tests.pages import client_for, page_url
from web.mswl.moves import convert_player

pytestmark = pytest.mark.usefixtures("traders")


def post_offer(client, game, query, fields):
    return client.post(f"{page_url('propose', game)}?{query}", now(game) | fields, follow=True)


def answer(client, game, number, choice, **fields):
    data = now(game) | {"answer": choice} | fields
    return client.post(page_url("answer", game, number), data, follow=True)


def owner(player):
    player.refresh_from_db()
    return player.club


def status(offered):
    offered.refresh_from_db()
    return offered.status


@pytest.fixture
def approving(game):
    game.trades_need_approval = True
    game.save(update_fields=["trades_need_approval"])


def test_propose_counter_and_accept(game, club, rival, ann, bob, client):
    player = spare(club)
    terms = {"proposer.players": player.number, "partner.cash": "£300K", "message": "<b>Cheap</b>"}
    for news in ("has been sent", "already stands, so nothing more was sent"):
        assert news in page_text(post_offer(ann, game, f"with={rival.number}", terms))
    assert [each.number for each in offers.offers_awaiting(rival)] == [1]
    assert "&lt;b&gt;Cheap" in bob.get(page_url("trade", game, 1)).text
    form = bob.get(f"{page_url('propose', game)}?counter=1").context["form"]
    assert (form["proposer.cash"].value(), form["partner.players"].value()) == (
        300,
        (player.number,),
    )
    post_offer(bob, game, "counter=1", {"partner.players": player.number, "proposer.cash": "250"})
    assert "has been countered" in page_text(answer(bob, game, 1, "accept"))
    assert "The trade is done" in page_text(answer(ann, game, 2, "accept"))
    assert "already been made" in page_text(answer(ann, game, 2, "accept"))

    assert (owner(player), balance(club), balance(rival)) == (rival, 1250, 750)
    for page in ("deals", "transfers", "market"):
        assert player.name in page_text(client.get(page_url(page, game)))
    for page in (page_url("transfers", game), page_url("public:statement", game, club)):
        assert page_url("trade", game, 2) in client.get(page).text
    mail = game.mail.filter(kind="trade").order_by("pk").values_list("to__username", flat=True)
    assert list(mail) == ["bob", "ann", "bob", "ann"]
    assert audit(game).faults == []


def test_an_offer_is_private_and_its_message_stays_so(game, club, rival, third, gm, client):
    made = offer(club, rival, {"cash": 700}, {"cash": 777}, message="Between ourselves")
    cat, console, page = client_for(third.manager), client_for(gm), page_url("trade", game, 1)
    assert [each.get(page).status_code for each in (cat, console, client)] == [404, 404, 302]
    for name in ("market", "deals", "trades"):
        assert "777k" not in cat.get(page_url(name, game)).text
    assert "777k" not in console.get(page_url("admin:trades", game)).text
    assert console.get(page_url("admin:veto_trade", game, 1)).status_code == 404
    assert answer(cat, game, 1, "accept").status_code == 404
    accept(rival, made)
    for reader in (cat, console, client):
        text = page_text(reader.get(page))
        assert "777k" in text and "Between ourselves" not in text


def test_only_the_right_club_answers_or_withdraws(game, club, rival, ann, bob):
    first, second = offer(club, rival), offer(club, rival, gets={"cash": 90})
    assert "Only the club that an offer was made to" in page_text(answer(ann, game, 1, "accept"))
    assert "Only the club that made" in page_text(answer(bob, game, 1, "withdraw"))
    answer(ann, game, 1, "withdraw")
    answer(bob, game, 2, "decline", why="Too slow")
    assert (status(first), status(second)) == ("withdrawn", "declined")
    assert "has been withdrawn" in page_text(answer(bob, game, 1, "accept"))
    assert "Too slow" in game.mail.get(to=club.manager, kind="trade").text


def test_bad_terms_are_refused_at_their_field(game, club, rival, third, ann):
    for field, value, fault in (
        ("proposer.players", spare(third).number, "not at this club"),
        ("proposer.cash", "-1", "negative"),
        ("partner.cash", "1,001", "has 1,000k, so can't give 1,001k"),
    ):
        response = post_offer(ann, game, f"with={rival.number}", {field: value, "message": "Hi"})
        assert fault in response.context["form"].errors[field][0]
        assert response.context["form"]["message"].value() == "Hi"
    assert "nothing in this trade" in page_text(post_offer(ann, game, f"with={rival.number}", {}))
    with pytest.raises(Refused, match="is not a player at"):
        offer(club, rival, gives={"players": (spare(third).number,)})
    assert not game.offers.exists()


@pytest.mark.parametrize(("seat", "why"), [("computer", "computer"), ("vacant", "caretaker")])
def test_a_club_with_no_manager_takes_no_offers(game, club, ann, seat, why):
    other = game.clubs.get(seat="computer")
    game.clubs.filter(pk=other.pk).update(seat=seat)
    set_options(game, {"computer_trades": seat == "vacant"}, game.gms.get())
    assert why in page_text(
        ann.get(f"{page_url('propose', game)}?with={other.number}", follow=True)
    )
    with pytest.raises(Refused, match=why):
        offer(club, other)


def test_a_gift_is_sent_only_after_a_warning(game, rival, ann):
    warned = post_offer(ann, game, f"with={rival.number}", {"proposer.cash": "50"})
    assert "this is a gift" in page_text(warned)
    assert not game.offers.exists()
    post_offer(ann, game, f"with={rival.number}", warned.context["form"].data.dict())
    assert game.offers.get().proposer_gives == "50k"


def test_a_player_offered_twice_moves_once(game, club, rival, third):
    player, first, second = spare(club), offer(club, rival), offer(club, third)
    accept(rival, first)
    with pytest.raises(Refused, match=f"has lapsed.*{player.name} is not a player at"):
        accept(third, second)
    assert (owner(player), balance(club), balance(third)) == (rival, 1100, 1000)
    assert player.name in game.mail.filter(to=third.manager, subject__contains="lapsed").get().text


def test_cash_promised_twice_is_paid_once_and_both_clubs_see_why(game, club, rival, third, ann):
    first, second = (
        offer(club, each, {"cash": 600}, {"players": (spare(each).number,), "cash": 200})
        for each in (rival, third)
    )
    set_balance(club, 800)
    accept(rival, first)
    why = "has 400k, so can't give 600k"
    assert why in page_text(answer(client_for(third.manager), game, 2, "accept"))
    assert why in page_text(ann.get(page_url("trade", game, 2)))
    assert (balance(club), balance(third), status(second)) == (400, 1000, "open")


def test_trading_pauses_before_the_deadline(game, rules, club, rival):
    start(game)
    made, hours = offer(club, rival), {"mswl": 48, "manager": 24}[rules]
    last_moment = game.open_session.deadline - timedelta(hours=hours)
    with pytest.raises(Refused, match=f"pauses {hours} hours"):
        accept(rival, made, arrived=last_moment + timedelta(seconds=1))
    accept(rival, made, arrived=last_moment)
    assert made.status == "done"


def test_an_answer_from_a_stale_page_changes_nothing(game, club, rival, bob):
    made, then = offer(club, rival), now(game)
    play(game)
    assert "already been played" in page_text(answer(bob, game, 1, "accept", **then))
    assert status(made) == "open"


@pytest.mark.parametrize("rules", ["mswl"])
def test_offers_lapse_at_the_transfer_deadline(game, club, rival):
    made = offer(club, rival, {"cash": 1}, {"cash": 2})
    play(game, 8 - game.open_session.number)
    assert status(made) == "open"
    play(game)
    assert (status(made), "transfer deadline" in made.why) == ("lapsed", True)


@pytest.mark.parametrize("rules", ["manager"])
def test_unfinished_trades_are_purged_in_preseason(game, club, rival):
    while game.open_session.kind != "awards":
        play(game)
    made = offer(club, rival, {"cash": 1}, {"cash": 2})
    play_season(game)
    assert (game.open_session.kind, status(made)) == ("preseason", "lapsed")
    assert "purged" in made.why


@pytest.mark.parametrize("rules", ["manager"])
def test_cps_are_traded_and_rivals_do_not_trade(game, club, rival, ann):
    set_balance(club, 10, "CP")
    set_balance(rival, 0, "CP")
    post_offer(ann, game, f"with={rival.number}", {"proposer.cps": "4 CPs", "partner.cash": "9"})
    accept(rival, game.offers.get())
    assert (balance(club, "CP"), balance(rival, "CP")) == (6, 4)
    with edit_state(game) as state:
        state.clubs[rival.number].rivals = [club.number]
    assert "rivals may not trade" in page_text(post_offer(ann, game, f"with={rival.number}", {}))


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_backroom_boy_is_traded(game, club, rival, ann):
    coach = spare(club)
    with edit_state(game) as state:
        side = state.clubs[club.number]
        side.staff.append(side.player(coach.number))
        side.players.remove(side.staff[0])
        side.staff[0].position, side.staff[0].age = "Coach", 1
    post_offer(
        ann, game, f"with={rival.number}", {"proposer.staff": coach.number, "partner.cash": 9}
    )
    accept(rival, game.offers.get())
    assert (owner(coach), coach.status) == (rival, "staff")


def test_each_club_hears_only_of_its_own_spoiled_orders(game, club, rival, ann, bob):
    starter = picked_in(send(club))
    offer(club, rival, {"players": (starter.number,)}, {"cash": 300})
    assert "It spoils your orders" in page_text(ann.get(page_url("trade", game, 1)))
    assert "It spoils" not in page_text(bob.get(page_url("trade", game, 1)))
    assert "no longer stand" not in page_text(answer(bob, game, 1, "accept"))
    assert game.mail.filter(to=club.manager, kind="spoiled").exists()
    play(game)
    assert audit(game).faults == []


def test_with_approval_nothing_moves_until_the_gm_agrees(game, club, rival, gm, approving):
    player, first = spare(club), offer(club, rival)
    accept(rival, first)
    assert (first.status, owner(player)) == ("agreed", club)
    console = client_for(gm)
    assert "A trade awaits your approval" in page_text(console.get(page_url("admin:console", game)))
    assert player.name in page_text(console.get(page_url("admin:trades", game)))
    for _ in range(2):
        console.post(page_url("admin:approve_trade", game, 1))
    assert (status(first), owner(player), balance(club)) == ("done", rival, 1100)


def test_a_third_club_learns_nothing_of_a_deal_that_awaits_the_gm(
    game, club, rival, third, approving
):
    player, first, second = spare(club), offer(club, rival), offer(club, third)
    cat = client_for(third.manager)
    before = page_text(cat.get(page_url("trade", game, second.number)))
    accept(rival, first)
    assert page_text(cat.get(page_url("trade", game, second.number))) == before
    asking = {"partner.players": player.number, "proposer.cash": 200}
    assert "has been sent" in page_text(post_offer(cat, game, f"with={club.number}", asking))
    assert "It now goes to the GM" in page_text(answer(cat, game, second.number, "accept"))


def test_a_player_goes_to_the_deal_that_was_agreed_first(game, club, rival, third, gm, approving):
    player, late, early = spare(club), offer(club, third), offer(club, rival)
    asked_for = offer(third, club, {"cash": 200}, {"players": (player.number,)})
    accept(rival, early)
    accept(third, late)
    for attempt in (
        lambda: offer(club, third, gets={"cash": 300}),
        lambda: accept(club, asked_for),
        lambda: deals.approve(game, late.number, gm),
    ):
        with pytest.raises(Refused, match="already promised in Trade"):
            attempt()
    deals.approve(game, early.number, gm)
    assert (owner(player), status(late)) == (rival, "lapsed")


@pytest.mark.parametrize("rules", ["mswl"])
def test_withdrawn_offers_count_towards_the_hourly_limit(game, club, rival, ann, monkeypatch):
    monkeypatch.setattr("leagues.rate_limits.MAX_PER_HOUR", 1)
    offers.withdraw(club, offer(club, rival).number)
    terms = {"proposer.cash": 7, "partner.cash": 5, "message": "Once more"}
    page = page_text(post_offer(ann, game, f"with={rival.number}", terms))
    assert "offers in an hour" in page and "Once more" in page
    assert offer(rival, club).number == 2


def test_a_veto_needs_a_reason_and_is_public(game, club, rival, gm, approving, client):
    made = offer(club, rival)
    accept(rival, made)
    with pytest.raises(Refused, match="Give a reason"):
        deals.veto(game, 1, " ", gm)
    client_for(gm).post(page_url("admin:veto_trade", game, 1), {"reason": "Lopsided"})
    assert (status(made), balance(club)) == ("vetoed", 1000)
    assert "Lopsided" in page_text(client.get(page_url("deals", game)))
    assert "Lopsided" in game.log.first().text


def test_the_gm_reverses_a_trade_only_if_both_can_hand_back(game, club, rival, gm):
    player, made, console = spare(club), offer(club, rival), client_for(gm)
    accept(rival, made)
    set_balance(club, 99)
    page = page_url("admin:reverse_trade", game, 1)
    assert "can't give 100k" in page_text(console.post(page, {"reason": "Lopsided"}))
    set_balance(club, 100)
    console.post(page, {"reason": "Lopsided"})
    assert (status(made), owner(player), balance(club), balance(rival)) == (
        "reversed",
        club,
        0,
        1000,
    )
    assert "has been reversed" in page_text(console.post(page, {"reason": "Again"}))


def test_an_undo_takes_back_later_deals_and_reversals_and_lapses_offers(game, club, rival, gm):
    sold, earlier = spare(club), offer(club, rival)
    accept(rival, earlier)
    play(game)
    deals.reverse(game, earlier.number, "Lopsided", gm)
    later, pending = (offer(club, rival, {"cash": n}, {"cash": 1}) for n in (50, 60))
    accept(rival, later)
    undo_last(game)
    assert [status(each) for each in (earlier, later, pending)] == ["done", "undone", "lapsed"]
    assert (owner(sold), balance(club), balance(rival)) == (rival, 1100, 900)
    assert offer(club, rival).number == 4
    assert audit(game).faults == []


def test_a_departing_managers_offers_lapse_both_ways(club, rival, third):
    made = [offer(club, rival), offer(third, club), offer(third, rival)]
    manager_left(club)
    assert [status(each) for each in made] == ["lapsed", "lapsed", "open"]


@pytest.mark.parametrize("rules", ["manager"])
def test_the_transfer_list_invites_no_offer_to_a_rival(game, club, rival, third, bob):
    list_player(club, spare(club).number)
    with edit_state(game) as state:
        state.clubs[club.number].rivals = [rival.number]
    page = page_url("transfer_list", game)
    seen = page_text(bob.get(page))
    assert "rivals may not trade" in seen and "Make an offer" not in seen
    assert "Make an offer" in page_text(client_for(third.manager).get(page))


def test_a_listing_lasts_until_the_player_leaves(game, club, rival, ann, bob):
    player, page = spare(club), page_url("transfer_list", game)
    advert = page_url("advertise", game, player)
    assert "not at" in page_text(bob.post(advert, {"asking": "1"}, follow=True))
    ann.post(advert, {"asking": "1,200k", "note": "Wants a move"})
    assert "ask 1,200k. Wants a move Make an offer" in page_text(bob.get(page))
    ann.post(advert, {"remove": ""})
    assert player.name not in page_text(bob.get(page))
    ann.post(advert, {"asking": ""})
    assert "invite offers" in page_text(bob.get(page))
    accept(rival, offer(club, rival))
    assert not game.listings.exists()


def test_a_trade_starts_from_a_players_row_or_page(client, game, club, rival, ann):
    own, wanted = club.players.first(), rival.players.first()
    ask = f"{page_url('propose', game)}?with={rival.number}&amp;player={wanted.number}"
    give = f"{page_url('trades', game)}?player={own.number}"
    for player, side, link in ((wanted, rival, ask), (own, club, give)):
        search = f"{page_url('public:search', game)}?name={player.name}"
        for page in (player.get_absolute_url(), side.get_absolute_url(), search):
            assert link in ann.get(page).text
            assert link not in client.get(page).text
    assert f'name="player" value="{own.number}"' in ann.get(give).text
    form = ann.get(page_url("propose", game), {"with": rival.number, "player": own.number})
    assert form.context["form"]["proposer.players"].value() == [own.number]
    assert f"Already ticked: {own.name}." in page_text(form)
    computer = game.clubs.filter(seat="computer").first()
    assert page_url("propose", game) in ann.get(computer.get_absolute_url()).text
    set_options(game, {"computer_trades": False}, game.gms.get())
    assert page_url("propose", game) not in ann.get(computer.get_absolute_url()).text


def test_the_same_terms_with_a_new_message_deliver_it(game, club, rival, ann, bob):
    offer(club, rival, message="First thoughts")
    terms = {"proposer.players": spare(club).number, "partner.cash": "100"}
    query = f"with={rival.number}"
    sent = post_offer(ann, game, query, terms | {"message": "Second thoughts"})
    assert "Your new message has been sent" in page_text(sent)
    assert "nothing more was sent" in page_text(post_offer(ann, game, query, terms))
    assert "Second thoughts" in bob.get(page_url("trade", game, game.offers.get().number)).text
    _, second = game.mail.filter(to=rival.manager, kind="trade").order_by("pk")
    assert "Second thoughts" in second.text


def test_an_offer_that_would_spoil_orders_is_sent_only_after_a_warning(game, club, rival, ann):
    starter = picked_in(send(club))
    theirs = picked_in(send(rival))
    terms = {"proposer.players": starter.number, "partner.players": theirs.number}
    warned = post_offer(ann, game, f"with={rival.number}", terms)
    (warning,) = (each for each in warned.context["warnings"] if "spoils your orders" in each)
    assert starter.name in warning and theirs.name not in warning
    assert not game.offers.exists()
    post_offer(ann, game, f"with={rival.number}", warned.context["form"].data.dict())
    assert game.offers.get().status == "open"


@pytest.mark.parametrize("rules", ["manager"])
def test_what_a_club_would_have_includes_its_cps(game, club, rival, bob):
    for each in (club, rival):
        set_balance(each, 20, "CP")
    offer(club, rival, {"cps": 3})
    assert "You would have 23 players, 900k and 23 CPs." in page_text(
        bob.get(page_url("trade", game, 1))
    )


def test_no_page_links_to_a_move_that_the_deadline_has_closed(game, club, rival, ann):
    list_player(rival, spare(rival).number, 100)
    pages = [page_url(name, game) for name in ("trades", "transfer_list")]
    pages += [page_url("public:club", game, rival), page_url("public:player", game, spare(rival))]
    pages += [page_url("public:player", game, spare(club))]
    propose, sell = page_url("propose", game), page_url("let_go", game, spare(club))

    def links():
        html = "".join(ann.get(page).text for page in pages)
        return propose in html, "#offer" in html, sell in html

    assert links() == (True, True, True)
    with edit_state(game) as state:
        state.transfers_open = False
    assert links() == (False, False, game.rules == "manager")
    assert "deadline has passed" in page_text(
        ann.get(f"{propose}?with={rival.number}", follow=True)
    )


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_player_who_becomes_a_backroom_boy_leaves_the_list(game, club):
    player = spare(club)
    with edit_state(game) as state:
        state.clubs[club.number].player(player.number).age = state.settings.staff.conversion_age
    list_player(club, player.number, 400)
    convert_player(club, Moment(*now(game).values(), timezone.now()), player.number, "Coach")
    assert not game.listings.exists()
