import pytest
from django.core.management import CommandError, call_command

from auctions.state import load_state
from clubs.computer_managers import ComputerManagers
from engine.inputs import Size
from engine.team.absence import MISSING_ORDERS
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.downloads import download
from gamemaster.undo import later_changes
from leagues.models import Game
from matches.figures import tally
from messaging.outbox import send_due
from tests.copies import copy_by_archive, copy_by_workbook
from tests.factories import ClubFactory, GameFactory
from tests.games import loser_of, play_once, play_season, send, undo_last
from tests.pages import Page, page_url, words

one_rule_set = pytest.mark.parametrize("rules", ["mswl"])
FOOTNOTE = "3 points deducted. A <b>banned</b> player"


def deduct(console, club, /, **edits):
    typed = {"club": f"division-1:{club.number}", "points": 3, "reason": "A <b>banned</b> player"}
    return console.submit("points", **typed | edits)


def award(console, match, winner):
    return console.submit("award_match", match.number, winner=winner.number, reason="A ringer")


def row_of(club):
    return club.standings.filter(competition__key="division-1").latest("turn")


def play_until(game, **match):
    """Play on until there is such a fixture, and return the first."""

    def play():
        while not game.fixtures.filter(**match).exists():
            advance(game)

    play_once(game, f"until {match}", play)
    return game.fixtures.filter(**match)[0]


def test_a_deduction_is_a_footnote_wherever_the_table_is(console, game, club, mail_server):
    session = game.open_session.number
    deduct(console, club)
    advance(game)
    row = row_of(club)
    win, draw = game.rulebook.match_points(load_state(game).settings)
    assert row.points == win * row.won + draw * row.drawn - 3
    for name, *parts in [
        ("game",),
        ("tables",),
        ("competition", 1, "division-1"),
        ("session", 1, session),
        ("history", club.number),
    ]:
        assert FOOTNOTE in Page(console.client.get(page_url(name, game, *parts), follow=True)).text
    send_due()
    report = next(each for each in mail_server.to("ann") if "report" in each["Subject"])
    assert FOOTNOTE in report.get_body("plain").get_content()
    assert FOOTNOTE in words(report.get_body("html").get_content())
    assert f",{row.points},,-3,A <b>banned</b> player\n" in download(game, "tables")
    address = f"/api/v1/games/{game.slug}/tables/?competition=division-1&club={club.number}"
    (listed,) = console.client.get(address).json()["results"]
    assert (listed["points"], listed["adjustment"], listed["note"]) == (row.points, -3, row.note)


def test_adjustments_move_in_again_from_the_workbook(console, game, club, tmp_path):
    deduct(console, club)
    cup = game.competitions.filter(kind="cup", standings__club=club)[0]
    deduct(console, club, club=f"{cup.key}:{club.number}", kind="award")
    advance(game)
    again = copy_by_workbook(game, tmp_path)
    assert sorted(download(again, "tables").split("\n")) == sorted(
        download(game, "tables").split("\n")
    )


@one_rule_set
@pytest.mark.one_database
def test_a_gms_own_sheet_can_give_deductions(game, tmp_path):
    name = game.clubs.filter(division=1)[0].name
    (tmp_path / "squads.csv").write_text(download(game, "squads"))
    sheet = tmp_path / "tables.csv"
    header = "Season,Division,Team,W,D,L,Ded,Notes\n"
    files = {"squads": tmp_path / "squads.csv", "tables": sheet, "rules": "mswl", "season": 2}

    sheet.write_text(f"{header}2,1,Nobody,,,,2,Late\n")
    with pytest.raises(CommandError, match="“Nobody” has no place in a table"):
        call_command("newgame", "again", **files)

    sheet.write_text(
        f"{header}1,1,{name},0,4,0,(3),Fraud\n1,1,Gone,0,0,4,,Down\n2,1,{name},,,,2,Late\n"
    )
    call_command("newgame", "again", **files)
    rows = Game.objects.get(slug="again").standings.exclude(note="")
    assert [(row.points, row.footnote) for row in rows] == [
        (1, "3 points deducted. Fraud"),
        (-2, "2 points deducted. Late"),
    ]


def test_an_awarded_match_counts_as_awarded_and_keeps_its_report(console, game, fixture):
    advance(game)
    fixture.refresh_from_db()
    played, winner, figures = (
        str(fixture),
        loser_of(fixture),
        tally(game.appearances.all(), "player"),
    )
    wins = row_of(winner).won
    assert console.url("award_match", fixture.number) in console.get("choose_match")
    award(console, fixture, winner)
    assert row_of(winner).won == wins + 1
    page = Page(console.client.get(fixture.get_absolute_url())).text
    assert f"awarded this match to {winner}. On the pitch it ended {played}." in page
    replay = Page(console.client.get(page_url("replay", game, fixture), {"to": 120})).text
    assert "Awarded" not in replay
    listed = console.client.get(f"/api/v1/games/{game.slug}/fixtures/{fixture.number}/").json()
    assert sorted([listed["home_goals"], listed["away_goals"]]) == [0, 3]
    assert listed["award"]["played"]["home_goals"] == fixture.home_goals
    assert "Reason: A ringer" in download(game, "results")
    assert tally(game.appearances.all(), "player") == figures
    checked = audit(game)
    assert (checked.faults, checked.not_replayed) == ([], 0)
    assert "awarded already" in award(console, fixture, winner)

    console.submit("take_back", 1, reason="On appeal")
    assert str(game.fixtures.get(pk=fixture.pk)) == played
    assert row_of(winner).won == wins


def finals_of_league_clubs(game):
    """A final of the open session, a semi-final and the other finalist. All can have managers."""
    for final in game.fixtures.filter(round="Final", session=game.open_session.number):
        for tie in final.competition.fixtures.filter(round="Semi-final"):
            other = final.away if tie.winner == final.home else final.home
            if tie.winner and all(each.seat != "non-league" for each in (*tie.clubs, other)):
                yield final, tie, other


@pytest.mark.slow
@pytest.mark.one_database
def test_line_ups_sent_for_the_next_round_stand_against_the_new_opponent(console, rules, gm):
    size = Size(divisions=1, clubs=8)
    console.game = game = GameFactory(rules=rules, slug="eight", size=size, gm=gm)
    while not (found := next(finals_of_league_clubs(game), None)):
        assert game.open_session.season == 1, "No final of this season suits the test."
        advance(game)
    final, tie, other = found
    clubs = [ClubFactory(game=game, number=each.number) for each in (*tie.clubs, other)]
    sent = [send(club) for club in clubs][-1].data["lineups"][str(final.number)]
    award(console, tie, loser_of(tie))
    assert game.mail.filter(kind="ruling", text__contains="in place of").count() == 3
    advance(game)
    final.refresh_from_db()
    assert set(final.clubs) == {other, loser_of(tie)}
    starters = final.appearances.filter(club=other, started=True)
    assert all(str(each.player.number) in str(sent) for each in starters)
    assert not game.notices.filter(topic=MISSING_ORDERS, club=other.number).exists()
    assert audit(game).faults == []


@pytest.mark.parametrize("rules", ["manager"])
def test_an_undo_gives_back_a_cup_that_was_won_in_an_earlier_session(console, game):
    final = play_until(game, round="Final", home_goals__isnull=False)
    ClubFactory(game=game, number=loser_of(final).number, manager__username="ann")
    advance(game)
    before = load_state(game)
    cup = game.honours.filter(competition="league-cup").values_list("club", "manager")
    managers = ComputerManagers(game)
    award(console, final, loser_of(final))
    # She was not its manager on the day.
    assert cup.get() == (loser_of(final).pk, managers.at(loser_of(final).number).label)
    assert any("is awarded 3–0" in line for line in later_changes(game))
    undo_last(game)
    assert cup.get() == (final.winner.pk, managers.at(final.winner.number).label)
    assert not game.rulings.exists()
    advance(game)
    assert load_state(game).fixtures == before.fixtures


@one_rule_set
def test_an_undo_puts_back_in_force_a_ruling_that_was_taken_back_since(console, game, club):
    deduct(console, club)
    advance(game)
    assert "Taken back" in console.submit("take_back", 1, reason="On appeal")
    assert row_of(club).footnote == ""
    undo_last(game)
    assert row_of(club).adjustment == -3
    assert console.url("take_back", 1) in console.get("rulings")


@one_rule_set
def test_rulings_survive_export_and_can_be_taken_back_in_the_copy(console, game, club, fixture, gm):
    advance(game)
    deduct(console, club)
    console.submit("take_back", 1, reason="On appeal")
    award(console, fixture, club)
    console.game = copy = copy_by_archive(game, gm)
    assert copy.rulings.get(number=1).reversal == copy.rulings.get(number=2)
    console.submit("take_back", 3, reason="On appeal")
    assert not copy.fixtures.exclude(award=None).exists()
    assert game.fixtures.exclude(award=None).count() == 1
    assert audit(copy).faults == []


@one_rule_set
@pytest.mark.one_database
def test_a_form_that_is_sent_twice_or_from_an_old_tab_changes_nothing(console, game, club):
    form = console.client.get(console.url("points")).context["form"].initial
    form |= {"club": f"division-1:{club.number}", "kind": "deduct", "points": 3, "reason": "Late"}
    console.post("points", **form)
    assert "The rulings have changed" in console.post("points", **form)
    assert "has been made already" in deduct(console, club, reason="Late")
    form = console.client.get(console.url("take_back", 1)).context["form"].initial
    advance(game)
    assert "Taken back" not in console.post("take_back", 1, **form, reason="On appeal")
    console.submit("take_back", 1, reason="On appeal")
    assert "already been taken back" in console.submit("take_back", 1, reason="Again")
    assert game.rulings.count() == 2


@one_rule_set
@pytest.mark.one_database
def test_a_power_used_on_a_gms_own_club_is_marked_in_the_log(console, game, club, gm):
    own = ClubFactory(game=game, manager=gm)
    for each in (own, club):
        deduct(console, each)
        fine = {"kind": "fine", "currency": "k", "amount": 5, "reason": "Late"}
        console.submit("fines", club=each.number, **fine)
    marked = [f"{own} is managed by gina, a GM" in line.text for line in game.log.all()[:4]]
    assert marked == [False, False, True, True]


@one_rule_set
@pytest.mark.slow
@pytest.mark.one_database
def test_a_past_season_keeps_its_footnote_and_is_final(console, game, club, tmp_path):
    deduct(console, club)
    play_season(game)
    assert FOOTNOTE in Page(console.client.get(page_url("season_tables", game, 1))).text
    assert "Season 1 is over" in console.submit("take_back", 1, reason="On appeal")
    assert copy_by_workbook(game, tmp_path).standings.exclude(note="").get().footnote == FOOTNOTE
