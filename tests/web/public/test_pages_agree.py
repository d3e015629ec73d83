"""Public pages tell one story, and leave out nothing that decided a match."""

from dataclasses import replace

import pytest

from engine.inputs import Size
from gamemaster.controls import advance
from leagues.documents import from_data, pack, unpack
from matches.club_records import campaigns
from matches.queries import top_scorers
from matches.standings import tables
from tests.factories import GameFactory
from tests.game_history import GameHistory
from tests.games import play_season, send, suggested
from tests.pages import Page, page_url, play_league_match
from tests.staffroom import editing, engine_club


@pytest.fixture
def past(game):
    return GameHistory(game)


@pytest.fixture
def read(client):
    return lambda page, **query: Page(client.get(page, query, follow=True))


@pytest.fixture
def marked(game, club, rival, fixture):
    """A match has been played in which ann marked a forward, and had an aggressive keeper."""
    theirs = send(rival).data["lineups"][str(fixture.number)]["starters"]
    man = engine_club(rival).player(
        next(each["player"] for each in theirs if each["plays"] == "FW")
    )
    orders = suggested(club)
    lineup = orders.lineups[fixture.number]
    starters = list(lineup.starters)
    back = next(index for index, each in enumerate(starters) if each.plays == "DF")
    starters[back] = replace(starters[back], marks=(man.number,))
    starters[0] = replace(starters[0], aggression="a")
    orders.lineups[fixture.number] = replace(lineup, starters=tuple(starters))
    send(club, orders)
    marker, keeper = (engine_club(club).player(starters[index].player) for index in (back, 0))
    advance(game)
    return [f"{marker.name} marked {man.name}", f"Aggressive {keeper.name}"]


@pytest.mark.parametrize("rules", ["manager"])
def test_a_report_shows_marking_and_aggression_unless_it_is_sealed(read, game, fixture, marked):
    def shown():
        return [line for line in marked if line in read(fixture.get_absolute_url()).text]

    assert shown() == marked
    game.seals_match_files = True
    game.save(update_fields=["seals_match_files"])
    assert shown() == []
    assert "are shown here when the season ends" in read(fixture.get_absolute_url()).text


@pytest.mark.parametrize("rules", ["manager"])
def test_marking_is_not_guessed_for_a_match_of_another_engine(read, game, fixture, marked):
    game.matches.update(engine=0)
    assert "Marking and aggression are in the match file." in read(fixture.get_absolute_url()).text


def test_a_report_links_to_the_readers_own_orders_alone(client, read, game, club, rival, fixture):
    send(club), send(rival)
    advance(game)
    own, theirs = (page_url("desk:versions", game, 1, fixture.session, c) for c in (club, rival))
    assert not {own, theirs} & set(read(fixture.get_absolute_url()).links)
    client.force_login(club.manager)
    assert {own, theirs} & set(read(fixture.get_absolute_url()).links) == {own}
    assert str(rival) in read(own).text


def test_a_scorer_who_has_moved_has_one_total(read, game, past):
    pike = past.player(past.ash, "Tam Pike")
    past.played(pike, past.result(past.ash, 10, 0, past.cedar), goals=10)
    past.played(pike, past.result(past.birch, 2, 0, past.cedar, 2), past.birch, goals=2)
    assert "Tam Pike Birch 12" in read(game.get_absolute_url()).text
    assert "Tam Pike Birch 2 12" in read(page_url("public:leaders", game)).text
    assert [row["total"] for row in top_scorers([past.league], 5, club=past.ash)] == [10]


def test_each_play_off_is_under_its_own_name(read, game, past):
    play_offs = past.competition("deciders", "Deciders", "play-off")
    play_offs.detail = {"byes": []}
    play_offs.save()
    down, up = "Division 1 relegation play-off", "Division 2 promotion play-off"
    past.result(past.ash, 1, 0, past.birch, competition=play_offs, round=down, stage=1)
    page = page_url("public:competition", game, 1, "deciders")
    assert "Winners" not in read(page).text
    past.result(past.cedar, 0, 2, past.dale, competition=play_offs, round=up, stage=1)
    assert f"{down} Ash 1–0 Birch Deciders {up} Cedar 0–2 Dale" in read(page).text
    history = read(page_url("public:history", game, past.dale)).text
    assert f"Play-off against Cedar {up} 2–0 W" in history


@pytest.mark.parametrize(
    ("rules", "backroom"), [("mswl", False), ("mswl", True), ("manager", False)]
)
def test_a_defender_who_once_went_in_goal_has_an_outfield_page(read, past, backroom):
    pike = past.player(past.ash, "Tam Pike", position="Coach" if backroom else past.outfield)
    past.played(pike, past.result(past.ash, 0, 2, past.dale), position=past.goal, conceded=2)
    past.played(pike, past.result(past.ash, 3, 0, past.birch, 2), goals=3)
    text = read(pike.get_absolute_url()).text
    assert "Matches 2 Goals 3" in text
    assert "Clean sheets" not in text
    assert "He played 1 of these matches in goal, where he made 0 saves and let in 2 goals" in text


def test_a_former_name_is_explained_in_old_reports_and_the_history(read, game, club, fixture):
    former = club.name
    advance(game)
    assert "then " + former not in read(fixture.get_absolute_url()).text
    with editing(club) as own:
        own.name = "Pike Rovers"
    for page in (fixture.get_absolute_url(), page_url("public:replay", game, fixture)):
        assert f"Pike Rovers then {former}" in read(page).text
    assert f"The club played as {former}." in read(page_url("public:history", game, club)).text


@pytest.mark.parametrize(
    ("round", "score", "home", "away"),
    [
        ("Final", (2, 0), "Winners", "Runners-up"),
        ("Final replay", (0, 1), "Runners-up", "Winners"),
        ("Round 2 replay", (0, 1), "Round 2, lost to Birch", "Round 2, beat Ash"),
    ],
)
@pytest.mark.parametrize("rules", ["mswl"])
def test_a_history_says_how_a_cup_run_ended(read, game, past, round, score, home, away):
    past.result(past.ash, *score, past.birch, competition=past.cup, round=round, stage=2)
    for club, ending in ((past.ash, home), (past.birch, away)):
        assert f"Old Cup {ending}" in read(page_url("public:history", game, club)).text


@pytest.mark.django_db
def test_a_history_has_promotions_and_relegations(read, rules):
    game = GameFactory(rules=rules, size=Size(divisions=2, clubs=4))
    play_season(game)
    top, second = tables(game.competitions.filter(season=1, kind="division"))
    moves = {
        row.club: [each.move for each in campaigns(row.club)]
        for row in (top.rows[0], top.rows[-1], second.rows[0])
    }
    assert [each[-1] for each in moves.values()] == ["", "Relegated", "Promoted"]
    assert not any(any(each[:-1]) for each in moves.values())
    assert "Promoted 1st" in read(page_url("public:history", game, second.rows[0].club)).text


def test_replays_go_back_to_the_last_session_that_had_matches(read, game):
    played = play_league_match(game)
    empty = game.open_session
    watch = page_url("public:replay", game, played)
    assert page_url("public:replays", game, 1, played.session) in (
        read(page_url("public:replays", game, 1, empty.number)).links
    )
    advance(game)
    game.fixtures.filter(session=empty.number).delete()
    page = read(page_url("public:replays", game, 1, empty.number))
    assert watch in page.links
    assert played.score not in page.html


def test_a_goal_from_a_penalty_alone_adds_up(read, game):
    played = play_league_match(game)
    report = from_data(game.rulebook.Report, unpack(played.match.report))
    for side, goals in ((report.home, 1), (report.away, 0)):
        side.goals, side.penalties, side.shots, side.on_target = goals, goals, 0, 0
    report.incidents = [replace(report.incidents[0], kind="penalty-goal", side="home")]
    game.matches.filter(fixture=played).update(report=pack(report))
    text = read(played.get_absolute_url()).text
    assert "0 Shots in open play 0 1 Penalties taken 0 1 Penalties scored 0" in text


def test_a_table_names_no_champion_before_it_is_won(read, game):
    page = page_url("public:tables", game)
    assert "(" not in read(page).text.partition("Pts")[2].partition("Title")[0]
    play_league_match(game)
    assert "(in the title place)" in read(page).text
