"""Renaming competitions, and the GM's own cups, from the ruling to the pages and the files."""

from datetime import timedelta

import pytest
from django.urls import reverse

from auctions.state import load_state
from clubs.seats import appoint
from community.subjects import match_key
from engine.competitions.records import OwnCup
from engine.problems import Refused
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.rulings import competitions
from gamemaster.rulings.corrections import correct_player
from gamemaster.rulings.fixtures import move_match
from gamemaster.rulings.results import award_match
from leagues.models import Game
from matches.closed_orders import why_closed
from matches.missing_orders import missing_clubs
from tests.copies import copy_by_archive, copy_by_workbook
from tests.games import loser_of, play_season, send, take_back_ruling, undo_last
from tests.order_forms import Tab

pytestmark = pytest.mark.one_database
manager = pytest.mark.parametrize("rules", ["manager"])
KEY = "cup-vase"


def rule(use_case, game, *terms, **options):
    return use_case(game, game.open_session.key, *terms, "A tradition", game.gms.get(), **options)


def add(game, **terms):
    """By default, clubs 1 to 4 play in the open session and the next."""
    season, first = game.open_session.season, max(1, game.open_session.number)
    usual = {"name": "The Vase", "first_season": season, "clubs": (1, 2, 3, 4)}
    usual |= {"sessions": (first, first + 1), "prizes": (70, 30, 10)}
    return rule(competitions.add_cup, game, OwnCup(key="", **usual | terms))


def rename(game, key, name):
    return rule(competitions.rename, game, key, name)


def take_back_last(game):
    take_back_ruling(game, game.rulings.filter(reverses=None, reversal=None).last().number)


def ties(game, season=1):
    return list(game.fixtures.filter(competition__key=KEY, season=season).order_by("number"))


def draw(game, season=1):
    return [(tie.session, tie.home.name, tie.away.name) for tie in ties(game, season)]


def page(client, game, name, *args):
    response = client.get(reverse(f"public:{name}", args=[game.slug, *args]))
    assert response.status_code == 200
    return response.text


def test_a_cup_is_played_to_its_final_and_pays_its_prizes(game, fixture, client):
    add(game, venue="neutral-final")
    advance(game)
    advance(game)
    *semi_finals, final = ties(game)
    assert [(tie.round, tie.neutral) for tie in ties(game)] == [
        *[("Semi-final", False)] * 2,
        ("Final", True),
    ]
    assert set(final.clubs) == {tie.winner for tie in semi_finals}
    honour = game.honours.get(competition=KEY)
    assert (honour.title, honour.club) == ("Vase winners", final.winner)
    prizes = game.entries.filter(reason__startswith="Prize for Vase")
    assert sorted(prizes.values_list("amount", flat=True)) == [10, 10, 30, 70]
    assert prizes.get(amount=70).club == final.winner
    assert "Winners" in page(client, game, "competition", 1, KEY)
    assert "Vase: final" in page(client, game, "chapter", "season")
    assert audit(game).faults == []


def test_a_tie_needs_a_line_up_like_any_match(game, club, rival, time_machine):
    send(club)
    add(game, clubs=(club.number, rival.number), sessions=(game.open_session.number,))
    assert game.mail.filter(to=club.manager, kind="ruling").exists()
    # In MSWL United one line-up is enough to avoid an NMR.
    assert (club in missing_clubs(game)) == (game.rules == "manager")
    assert "The Vase" in Tab(club).html
    assert str(ties(game)[0].number) in send(club).data["lineups"]
    assert list(missing_clubs(game)) == [rival]
    time_machine.move_to(game.open_session.deadline + timedelta(hours=1))
    advance(game)
    assert ties(game)[0].winner
    assert audit(game).faults == []


def test_a_banned_player_misses_a_tie_and_serves_his_ban(game, fixture):
    session, club = game.open_session.number, fixture.home
    add(game, clubs=(club.number, fixture.away.number), sessions=(session,))
    state = load_state(game)
    star = max(state.clubs[club.number].players, key=lambda each: each.skill)
    matches = len(state.fixtures_in(session, club.number))
    rule(correct_player, game, star.number, {"ban": matches})
    advance(game)
    played = game.appearances.filter(fixture=ties(game)[0], club=club)
    assert played and not played.filter(player__number=star.number)
    assert load_state(game).clubs[club.number].player(star.number).ban == 0


def test_taking_a_cup_back_and_adding_it_again_gives_the_same_draw(game):
    Game.objects.update(test_seed="")
    game.refresh_from_db()
    before, draws = load_state(game), set()
    for _ in range(3):
        add(game)
        draws.add(tuple(draw(game)))
        take_back_last(game)
    assert len(draws) == 1
    assert not game.competitions.filter(key=KEY)
    assert load_state(game).fixtures == before.fixtures


def test_the_fair_play_page_lists_each_first_draw_under_its_seed(game, fixture, client):
    Game.objects.update(test_seed="")
    game.refresh_from_db()
    add(game, name="Plate")
    take_back_last(game)
    add(game)
    rename(game, KEY, "The Bowl")
    add(game, name="Urn", first_season=2)
    used = game.open_session.seed_hash
    advance(game)
    undo_last(game)
    entries = page(client, game, "fairness").split('class="entry"')[1:]
    (entry,) = (each for each in entries if "first draw" in each)
    assert used in entry and "Urn" not in entry
    plate, bowl = entry.split("The first draw of the ")[1:]
    assert plate.startswith("Plate") and "took that ruling back" in plate
    assert bowl.startswith("Bowl") and "took that ruling back" not in bowl


def test_a_cup_that_was_called_off_comes_back_with_its_draw(game):
    add(game, clubs=(1, 2, 3))
    made = load_state(game)
    rule(competitions.stop_cup, game, KEY, at_once=True)
    assert not ties(game)
    take_back_last(game)
    assert load_state(game) == made


def test_a_cup_that_has_begun_can_only_be_stopped_after_its_season(game, fixture):
    add(game)
    advance(game)
    for act in (take_back_last, lambda g: rule(competitions.stop_cup, g, KEY, at_once=True)):
        with pytest.raises(Refused, match="has begun"):
            act(game)
    assert rule(competitions.stop_cup, game, KEY, at_once=False) == "The Vase ends with season 1."


def test_an_undo_keeps_an_earlier_cup_and_takes_back_later_rulings(game, fixture):
    add(game)
    advance(game)
    drawn = draw(game)
    rename(game, KEY, "Urn")
    rename(game, "division-1", "Premier")
    add(game, name="Plate")
    undo_last(game)
    names = set(game.competitions.values_list("name", flat=True))
    assert {"The Vase", "Division 1"} <= names and not names & {"Urn", "Premier", "Plate"}
    assert draw(game) == drawn[:2]
    advance(game)
    assert draw(game) == drawn
    assert audit(game).faults == []


def test_a_cup_added_after_an_undo_reopens_orders_and_gets_numbers_of_its_own(game, club):
    add(game)
    advance(game)
    undo_last(game)
    assert why_closed(club, game.open_session.key)
    add(game, name="Plate")
    assert why_closed(club, game.open_session.key) is None
    advance(game)
    assert game.fixtures.filter(competition__key="cup-plate").count() == len(ties(game)) == 3
    assert audit(game).faults == []


def test_an_awarded_tie_changes_who_goes_through_and_who_has_the_trophy(game, fixture):
    def award(tie):
        loser = loser_of(tie)
        rule(award_match, game, tie.number, loser.number, 3)
        return loser

    add(game)
    advance(game)
    assert award(ties(game)[0]) in ties(game)[2].clubs
    advance(game)
    with pytest.raises(Refused, match="too late"):
        take_back_last(game)
    holder = award(ties(game)[2])
    assert game.honours.get(competition=KEY).club == holder
    assert game.entries.get(reason="Prize due after a ruling", club=holder).amount == 70 - 30
    assert audit(game).faults == []


@manager
def test_no_club_gets_more_matches_than_can_be_played(game, fixture):
    # Session 2 has a league match and a League Cup match, and a club can play four.
    add(game, sessions=(1, 2))
    add(game, name="Plate", sessions=(1, 2))
    before = load_state(game)
    with pytest.raises(Refused, match=r"could have 5 matches in session 1.*can play 4"):
        add(game, name="Bowl", sessions=(1, 2))
    with pytest.raises(Refused, match=r"Next season .* 5 matches in session 1"):
        add(game, name="Bowl", sessions=(1, 2), first_season=2)
    with pytest.raises(Refused, match="5 matches in session 2, counting 2 not drawn yet"):
        rule(move_match, game, match_key(fixture), 2)
    assert load_state(game) == before


@pytest.mark.parametrize(
    ("terms", "refusal"),
    [
        ({"name": "the division 1"}, "Another competition is called Division 1"),
        ({"clubs": (1,)}, "at least two clubs"),
        ({"sessions": (3,)}, "4 clubs need 2 sessions"),
        ({"sessions": (3, 3)}, "each later than the last"),
        ({"sessions": (3, 40)}, "not in session 40"),
        ({"prizes": (-1,)}, "A prize must be"),
        ({"clubs": (), "places": {"division-1": 4}}, "who qualified from Division 1"),
    ],
)
@pytest.mark.parametrize("rules", ["mswl"])
def test_bad_terms_are_refused(game, terms, refusal):
    with pytest.raises(Refused, match=refusal):
        add(game, **terms)


def test_a_cup_with_the_gms_club_is_marked_in_the_log(game, gm):
    appoint(game.clubs.get(number=1), gm)
    add(game, clubs=(2, 3), sessions=(2,))
    add(game, name="Plate", clubs=(), divisions=("division-1",), first_season=2)
    marked, unmarked = game.log.order_by("-pk")[:2]
    assert "a GM of this game" in marked.text and "a GM of" not in unmarked.text
    assert "Reason: A tradition" in marked.text


def test_a_second_tab_can_not_add_a_cup_twice(game, gm, client):
    client.force_login(gm)
    address = reverse("admin:add_cup", args=[game.slug])
    data = client.get(address).context["form"].initial | {"reason": "A tradition"}
    data |= {"name": "Vase", "seasons": "this", "clubs": [1, 2], "sessions": "3", "prizes": "1,000"}
    data |= {"venue": "home", "decider": "shootout", "currency": "k"}
    assert client.post(address, data).status_code == 302
    assert "The rulings have changed" in client.post(address, data).text
    assert [cup.prizes for cup in load_state(game).own_cups] == [(1000,)]


def test_names_and_cups_survive_an_archive_and_a_workbook(game, fixture, gm, tmp_path):
    cup = next(each for each in load_state(game).competitions if each.kind == "cup")
    rename(game, "division-1", "Prémier, " + "é" * 31)
    rename(game, cup.key, "=Jug; " + "g" * 49)
    add(game, clubs=(1, 2, 3))
    add(game, name="P" * 55, first_season=2, clubs=(), places={KEY: 1, cup.key: 1}, sessions=(1,))
    advance(game)
    state = load_state(game)
    for copy in (copy_by_archive(game, gm), copy_by_workbook(game, tmp_path)):
        moved = load_state(copy)
        assert moved.given_names == state.given_names
        assert [(c.key, c.places, c.sessions, c.prizes) for c in moved.own_cups] == [
            (c.key, c.places, c.sessions, c.prizes) for c in state.own_cups
        ]
        assert draw(copy) == draw(game)
        advance(copy)
        assert copy.honours.filter(title="Vase winners")
        assert audit(copy).faults == []


@pytest.mark.slow
def test_names_and_cups_carry_into_the_next_season(game, client, tmp_path):
    cup = [each for each in load_state(game).competitions if each.kind == "cup"][-1]
    places = {"division-1": 1, cup.key: 1}
    add(game, first_season=2, clubs=(), places=places, sessions=(1,))
    add(game, name="Plate", last_season=1)
    play_season(game)
    titles = game.honours.filter(player=None, title__regex="(champions|winners)$")
    (tie,) = ties(game, 2)
    assert {each.club for each in titles.filter(competition__in=places)} <= set(tie.clubs)
    assert not game.competitions.filter(season=2, key="cup-plate")

    rename(game, "division-1", "Premier")
    rename(game, cup.key, "The Jug")
    old = cup.name.removeprefix("The ")
    for name, *args in (("honours",), ("seasons",), ("competition", 1, cup.key), ("tables",)):
        text = page(client, game, name, *args)
        assert "Jug" in text and old not in text and "Division 1" not in text
    rows = client.get(f"/api/v1/games/{game.slug}/competitions/").text
    assert "The Jug" in rows and old not in rows
    assert f"The Jug is their {cup.name}" in page(client, game, "chapter", "season")
    moved = copy_by_workbook(game, tmp_path)
    assert moved.competitions.get(season=1, name="Premier").key == "division-1"
    assert draw(moved, 2) == draw(game, 2)

    drawn = draw(game, 2)
    undo_last(game)
    assert titles.get(competition=cup.key).title == f"{old} winners"
    rename(game, "division-1", "Premier")
    rename(game, cup.key, "The Jug")
    advance(game)
    assert draw(game, 2) == drawn
    assert game.competitions.filter(name__in=("Premier", "The Jug")).count() == 4
    take_back_last(game)
    assert titles.get(competition=cup.key).title == f"{old} winners"
    assert not any("Jug" in each.name for each in load_state(game).calendar)
    assert audit(game, replay_from_turn=game.turn).faults == []
