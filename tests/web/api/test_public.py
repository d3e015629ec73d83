import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from auctions.bids import open_lots
from auctions.listings import list_player
from gamemaster.analysing import catch_up
from gamemaster.controls import advance
from matches.figures import Figures
from tests.factories import GameFactory
from tests.game_history import GameHistory
from tests.games import play_season, send
from web.api.urls import urlpatterns

LISTS = [
    found[1]
    for each in urlpatterns
    if (found := re.fullmatch(r"games/<slug:slug>/([a-z/-]+)", str(each.pattern)))
    and found[1] not in ("me/", "leaders/")
]


def offer(club, rival, number, status, gives):
    club.game.offers.create(
        **{"number": number, "proposer": club, "partner": rival, "status": status, "terms": {}},
        **{"proposer_gives": gives, "message": "SECRET note", "season": 1, "session": 1},
    )


@pytest.mark.usefixtures("few_runs")
def test_every_list_is_paged_in_the_same_few_queries_however_long(club, rival, ann):
    game, user = club.game, club.manager
    for number in (1, 2):
        offer(club, rival, number, "vetoed", "100k")
        game.posts.create(number=number, kind="wall", author=user, club=club, body="Hello")
        game.polls.create(number=number, question="?", answers="ab", closes_at=timezone.now())
        game.predictions.create(
            user=user, season=1, session=1, match=str(number), home_goals=1, away_goals=0
        )
        counts = dict.fromkeys(("played", "won", "drawn", "lost", "goals_for", "goals_against"), 0)
        game.managertotals.create(turn=0, name="Al", club=club, **counts)
        game.playertotals.create(turn=0, player=club.players.first(), club=club, **vars(Figures()))
    game.votes.create(poll="2", voter=user, choice=2)
    play_season(game)
    for player in club.players.all()[:2]:
        list_player(club, player.number)
    catch_up(game)
    ann.get("me/")
    for path in LISTS:
        counts = []
        for size in (1, 500):
            with CaptureQueriesContext(connection) as queries:
                rows = ann.rows(f"{path}?page_size={size}")
            counts.append(len(queries))
            assert len(rows) == 1 if size == 1 else len(rows) > 1, path
        # The first club is a person's, and all the computer managers' names take one query.
        assert counts[0] + (path == "clubs/") == counts[1] <= 6, path
    assert [poll["votes"] for poll in ann.rows("polls/")] == [[0, 1], [0, 0]]


def test_nothing_sealed_or_private_changes_what_a_rival_or_a_visitor_reads(
    club, rival, fixture, ann, bob, anyone
):
    game, user = club.game, club.manager
    while not open_lots(game):
        advance(game)
    paths = ["", *LISTS, "me/", f"clubs/{club.number}/", "SESSION/orders/", "SESSION/bids/"]
    paths += ["SESSION/orders/suggested/", "leaders/"]

    def everything():
        return [caller.get(path).text for caller in (bob, anyone) for path in paths]

    before, lot, now = everything(), open_lots(game)[0], game.open_session
    send(club)
    bids = {"replaces": 0, "bids": [{"lot": lot.number, "amount": lot.reserve}]}
    assert ann.post("SESSION/bids/", bids).status_code == 200
    offer(club, rival, 1, "open", "SECRET terms")
    game.messages.create(sender=user, recipient=rival.manager, body="SECRET")
    game.posts.create(number=1, kind="wall", author=user, body="SECRET", status="hidden")
    game.predictions.create(
        user=user, season=now.season, session=now.number, match="m", home_goals=1, away_goals=0
    )
    for audience, about in (("club", club), ("gm", club), ("gm", rival)):
        game.notices.create(
            turn=game.turn,
            in_run=True,
            text=f"For {audience}",
            audience=audience,
            club=about.number,
        )
    assert everything() == before
    for hidden in (now.seed, "@example.org", '"nmrs"', '"last_season"'):
        assert hidden not in "".join(before)
    own = ann.get(f"me/news/?turn={game.turn}").text
    assert "For club" in own and "For gm" not in own
    offer(club, rival, 2, "done", "100k")
    assert "100k" in anyone.get("trades/").text and "SECRET" not in anyone.get("trades/").text


def test_a_match_file_is_given_only_once_played_and_unsealed(game, fixture, anyone):
    file, report = (f"fixtures/{fixture.number}/{name}/" for name in ("file", "report"))
    assert anyone.get(file).status_code == anyone.get(report).status_code == 404
    session = advance(game)
    assert anyone.get(file).json()["rules"] == game.rules
    assert anyone.rows(f"sessions/?number={session.number}")[0]["seed"] == session.seed
    game.seals_match_files = True
    game.save()
    assert (anyone.get(file).status_code, anyone.get(report).status_code) == (403, 200)
    game.matches.update(file=b"")
    assert anyone.get(file).status_code == 404


def test_filters_keep_to_the_game_and_to_what_was_asked(game, club, anyone):
    GameFactory(rules=game.rules, slug="other")
    advance(game)
    first = game.turn
    advance(game)
    league = f"fixtures/?competition=division-1&club={club.number}"
    assert anyone.get(league).json()["count"] == 6  # Three others, home and away.
    played = anyone.rows(league + "&played=true")
    assert played and all(row["home_goals"] is not None for row in played)
    assert len(played) + len(anyone.rows(league + "&played=false")) == 6
    table = anyone.rows("tables/?competition=division-1")
    assert [row["place"] for row in table] == [1, 2, 3, 4]
    assert table[0]["played"] == len(played)
    earlier = anyone.rows(f"tables/?competition=division-1&turn={first}")
    assert len(earlier) == 4 and 0 < earlier[0]["played"] < len(played)
    best = anyone.rows(f"players/?club={club.number}&min_skill=9")
    assert len(best) == club.players.filter(skill__gte=9).count() > 0


def test_leaders_are_of_all_time_or_of_one_season_or_competition(
    game, anyone, django_assert_max_num_queries
):
    past = GameHistory(game)
    pike, roach = past.player(past.ash, "Pike"), past.player(past.cedar, "Roach")
    later = past.competition("old-cup", "Old Cup", "cup", 2)
    past.played(pike, past.result(past.ash, 2, 0, past.dale, 1), goals=2, yellow=1)
    past.played(pike, past.result(past.ash, 3, 0, past.dale, 2, later), goals=3)
    past.played(roach, past.result(past.cedar, 3, 1, past.dale, 3), goals=3)

    def board(query):
        rows = anyone.rows(f"leaders/?{query}")
        return [(row["place"], row["name"], row["score"]) for row in rows]

    with django_assert_max_num_queries(9):
        assert board("") == [(1, "Pike", 5), (2, "Roach", 3)]
    assert board("season=1") == [(1, "Roach", 3), (2, "Pike", 2)]
    assert board("competition=old-cup") == [(1, "Pike", 3)]
    assert board("board=discipline") == [(1, "Pike", 1)]
    assert board("page_size=1&page=2") == [(2, "Roach", 3)]


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_bad_filter_or_address_gets_a_refusal_in_json(anyone):
    for path, status, field in [
        ("players/?club=ann", 400, "club"),
        ("players/?name=%00", 400, "name"),
        (f"players/?min_skill={10**30}", 400, "min_skill"),
        ("players/?page=99", 404, ""),
        ("players/99999/", 404, ""),
        ("leaders/?board=assists", 400, "board"),
        ("leaders/?competition=world-cup", 400, "competition"),
        ("leaders/?season=9", 404, ""),
        ("messages/", 404, ""),
    ]:
        response = anyone.get(path)
        assert (response.status_code, response.json()["problems"][0]["field"]) == (status, field)
