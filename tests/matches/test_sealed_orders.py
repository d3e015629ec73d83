"""While match files are sealed, no page may differ for two sets of sealed orders."""

import re
from dataclasses import replace

import pytest
from django.core.cache import cache

from auctions.state import load_state
from engine.manager.match import Comment, TeamConditional
from engine.match.reports import Incident
from gamemaster.archives.redaction import without_sealed_files
from gamemaster.controls import advance
from gamemaster.seats import dismiss
from leagues.documents import from_data, pack, unpack
from matches import likelihood
from matches.match_files import public_match, read_file
from matches.models import Likelihood, Match
from matches.odds import match_odds
from matches.queries import involving
from matches.what_if import open_replay
from tests.factories import ClubFactory
from tests.games import play_to_league_matches, send, suggested
from tests.pages import page_url

HTMX = {"HX-Request": "true"}


@pytest.fixture
def played(game, club, rival, fixture, monkeypatch):
    """Ann's match against Bob."""
    monkeypatch.setattr(game.rulebook, "ODDS_RUNS", 60)
    monkeypatch.setattr(likelihood, "RUNS", 60)
    send(club)
    orders = suggested(rival)
    if game.rules == "mswl":
        orders.lineups[fixture.number] = replace(orders.lineups[fixture.number], hardness={"Mf": 4})
    send(rival, orders)
    advance(game)
    fixture.refresh_from_db()
    return fixture


def change_the_away_sides_orders(game, fixture):
    """Change all that is sealed, in the file and in the stored report. Public facts stay."""
    match = Match.objects.get(fixture=fixture)
    file, report = read_file(game, match), from_data(game.rulebook.Report, unpack(match.report))
    if game.rules == "mswl":
        away = replace(file.away, hardness={}, gpp={"Mf": 4})
        report.away.hardness, report.away.gpp = away.hardness, away.gpp
    else:
        marks = (file.home.players[-1].name,)
        came_on = {each.name for each in report.away.appearances}
        away = replace(
            file.away,
            players=tuple(replace(p, aggression="d", marks=marks) for p in file.away.players),
            substitutes=tuple(p for p in file.away.substitutes if p.name in came_on),
            team_conditionals=(TeamConditional(when="G<0", tactic="P"),),
            player_conditionals=(),
            comments=(Comment(when="G>8", text="Unheard"),),
        )
        other = game.rulebook.play_match(replace(file, away=away), 1)
        for side, figures in ((report.home, other.home), (report.away, other.away)):
            side.kickoff, side.shot_chances = figures.kickoff, figures.shot_chances
        name = away.players[3].name
        text = f"{name} starts to play dirty."
        told = Incident(minute=1, kind="move", side="away", player=name, text=text, score=(0, 0))
        report.incidents = [report.incidents[0], told, *report.incidents[1:]]
    match.file, match.report = pack(replace(file, away=away, seed=5)), pack(report)
    match.save()


def all_that_is_shown(client, game, club, rival, fixture):
    cache.clear()
    Likelihood.objects.all().delete()
    client.force_login(club.manager)
    what_if = page_url("desk:what_if", game, fixture)
    responses = {
        "report": client.get(fixture.get_absolute_url()),
        "likelihood": client.get(page_url("public:likelihood", game, fixture), headers=HTMX),
        "scouting": client.get(page_url("public:scouting", game, fixture, rival)),
        "what if": client.post(what_if, {"card": 1}, headers=HTMX),
        "API": client.get(f"/api/v1/games/{game.slug}/fixtures/{fixture.number}/report/"),
    }
    assert {response.status_code for response in responses.values()} == {200}
    tokens = r'name="(csrfmiddlewaretoken|form_author)" value="[^"]*"'
    shown = {name: re.sub(tokens, "", response.text) for name, response in responses.items()}
    stored = Match.objects.filter(fixture=fixture)
    shown["export"] = list(without_sealed_files(game, iter(stored.values())))
    shown["match played for the report"] = public_match(game, fixture, stored.get())
    return shown


@pytest.mark.parametrize("sealed", [True, False])
def test_pages_change_with_a_sides_orders_only_if_they_are_public(
    client, game, club, rival, played, sealed
):
    game.seals_match_files = sealed
    game.save()
    before = all_that_is_shown(client, game, club, rival, played)
    change_the_away_sides_orders(game, played)
    after = all_that_is_shown(client, game, club, rival, played)
    changed = {name for name in before if before[name] != after[name]}
    assert changed == (set() if sealed else set(before))


@pytest.mark.parametrize("sealed", [True, False])
def test_the_odds_change_with_past_orders_only_if_they_are_public(game, rival, played, sealed):
    game.seals_match_files = sealed
    game.save()
    play_to_league_matches(game)
    unplayed = game.fixtures.filter(involving(rival), competition=played.competition)
    coming = unplayed.filter(home_goals=None)[0]
    asker = coming.home if coming.away == rival else coming.away

    def ask():
        orders = game.rulebook.suggest_orders(load_state(game), asker.number, coming.session)
        return match_odds(asker, coming.session, orders, coming.number, by=rival.manager)

    before = ask()
    change_the_away_sides_orders(game, played)
    assert (ask() == before) == sealed


def test_a_likelihood_from_real_orders_is_withdrawn_when_files_are_sealed(client, game, played):
    address = page_url("public:likelihood", game, played)
    assert "both sides’ orders" in client.get(address).text
    game.seals_match_files = True
    game.save()
    assert "Work it out" in client.get(played.get_absolute_url()).text
    assert "only the orders that this report shows" in client.get(address).text
    assert Likelihood.objects.get().from_report


def test_a_new_manager_cannot_read_the_last_ones_orders_in_what_if(client, game, rival, played):
    game.seals_match_files = True
    game.save()
    change_the_away_sides_orders(game, played)
    real = read_file(game, played.match).away
    assert open_replay(rival, played, played.match, rival.manager).side == real
    dismiss(rival, rival.manager_id, "vacant", "Gone quiet", game.gms.first())
    club = ClubFactory(game=game, number=rival.number, manager__username="cat")
    assert open_replay(club, played, played.match, club.manager).side != real
