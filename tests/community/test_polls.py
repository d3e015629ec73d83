from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from gamemaster.controls import advance
from tests.community.actions import play_to_awards
from tests.games import undo_last
from tests.pages import client_for, page_url, words
from web.desk.chores import community_chores

mswl = pytest.mark.parametrize("rules", ["mswl"])
manager = pytest.mark.parametrize("rules", ["manager"])
COACH = "season-1-coach-of-the-season"


def vote(game, user, poll, choice):
    return client_for(user).post(
        page_url("community:polls", game), {"poll": poll, "choice": choice}, follow=True
    )


def ask(game, gm, answers="Friday\r\n\r\n Sunday \r\nFriday"):
    data = {"question": "Which day?", "answers": answers, "days": 7}
    return client_for(gm).post(page_url("admin:polls", game), data)


def prizes(game, title):
    return dict(game.entries.filter(reason__contains=title).values_list("club", "amount"))


def chores(game, user):
    return [chore.text for chore in community_chores(game, user, timezone.now())]


@mswl
def test_an_informal_poll_takes_one_vote_a_person_until_it_closes(game, club, rival, gm, client):
    ask(game, gm)
    assert game.polls.get().answers == ["Friday", "Sunday"]
    assert "Vote: Which day?" in chores(game, club.manager)
    for user, choice in ((club.manager, 1), (club.manager, 2), (gm, 2)):
        assert "Your vote is in" in vote(game, user, "1", choice).text
    assert "Vote: Which day?" not in chores(game, club.manager)
    assert "Choose one of the answers" in vote(game, rival.manager, "1", 3).text
    client_for(gm).post(page_url("admin:close_poll", game, 1))
    assert "has closed" in vote(game, rival.manager, "1", 1).text
    text = client.get(page_url("community:polls", game)).text
    assert "Sunday</span><b>2</b>" in text and "Friday</span><b>0</b>" in text


@mswl
def test_a_poll_needs_two_answers(game, gm):
    text = ask(game, gm, "Friday").text
    assert "Give 2 to 50 answers" in text and "Which day?" in text
    assert not game.polls.exists()


@mswl
def test_coach_of_the_season_opens_by_itself_and_pays_25k(game, club, rival, gm, client):
    assert "has closed" in vote(game, club.manager, COACH, rival.number).text
    play_to_awards(game)
    assert "Vote: Coach of the Season" in chores(game, club.manager)
    other = game.clubs.filter(manager=None, seat="computer").first()
    vote(game, club.manager, COACH, other.number)
    vote(game, club.manager, COACH, rival.number)
    assert "Only managers vote" in vote(game, gm, COACH, club.number).text
    assert "<b>1</b>" not in client_for(gm).get(page_url("community:polls", game)).text
    with time_machine.travel(game.open_session.deadline + timedelta(seconds=1)):
        assert "has closed" in vote(game, rival.manager, COACH, club.number).text
    for step in (advance, undo_last, advance):
        step(game)
    assert prizes(game, "Coach of the Season") == {rival.pk: 25}
    assert game.honours.get(title="Coach of the Season").manager == "bob"
    assert f"{rival}</span><b>1</b>" in client.get(page_url("community:polls", game)).text


@mswl
def test_a_tie_splits_the_prize_and_the_gm_has_no_choice(game, club, rival, gm):
    play_to_awards(game)
    vote(game, club.manager, COACH, rival.number)
    vote(game, rival.manager, COACH, club.number)
    text = (
        client_for(gm)
        .post(page_url("admin:choose_winner", game, COACH), {"club": club.number})
        .text
    )
    assert "to give in this session" in text
    advance(game)
    assert sorted(prizes(game, "Coach of the Season").values()) == [12, 13]


@manager
def test_the_best_contributor_is_voted_50k_and_the_gm_may_choose_the_others(game, club, rival, gm):
    play_to_awards(game)
    assert "Vote in 5 polls." in chores(game, club.manager)
    for award in ("contributor", "kit", "team"):
        vote(game, club.manager, f"season-1-{award}", rival.number)
    for award, choice in (("contributor", club), ("kit", club), ("team", club), ("team", None)):
        address = page_url("admin:choose_winner", game, f"season-1-{award}")
        client_for(gm).post(address, {"club": choice.number if choice else ""})
    assert game.log.filter(text__startswith=f"Kit of the Season will go to {club}").exists()
    advance(game)
    assert prizes(game, "Best Contributor") == {rival.pk: 50}
    won = dict(game.honours.values_list("title", "club"))
    assert (won["Kit of the Season"], won["Team of the Season"]) == (club.pk, rival.pk)
    assert "Journalism Award" not in won
    assert f"choice: <strong>{club}" in client_for(gm).get(page_url("community:polls", game)).text


@manager
def test_an_undo_does_not_reopen_a_ballot_whose_result_is_known(game, club):
    play_to_awards(game)
    advance(game)
    undo_last(game)
    assert "has closed" in vote(game, club.manager, "season-1-kit", club.number).text
    assert not game.votes.exists()


@manager
def test_every_award_reaches_the_roll_and_its_managers_record(game, club, rival, gm, client):
    play_to_awards(game)
    assert (
        client_for(club.manager)
        .get(page_url("community:polls", game))
        .text.count('<svg class="strip"')
        == 4
    )
    for award in ("contributor", "kit", "team"):
        vote(game, club.manager, f"season-1-{award}", rival.number)
    for award in ("coach", "journalism"):
        address = page_url("admin:choose_winner", game, f"season-1-{award}")
        client_for(gm).post(address, {"club": club.number})
    advance(game)
    roll = words(client.get(page_url("public:honours", game)).text)
    records = client.get(page_url("public:managers", game)).text
    for title, winner in (
        ("Best Contributor", rival),
        ("Kit of the Season", rival),
        ("Team of the Season", rival),
        ("Coach of the Season", club),
        ("Journalism Award", club),
    ):
        assert f"{title} {winner} {winner.manager} Season 1" in roll
        record = records.partition(f'id="manager-{winner.manager}"')[2].partition("</section>")[0]
        assert f"{title}, season 1" in record


@pytest.mark.parametrize(("rules", "award"), [("mswl", COACH), ("manager", "season-1-contributor")])
def test_nobody_votes_for_their_own_club_in_an_award_that_pays(game, club, rival, award):
    play_to_awards(game)
    page = vote(game, club.manager, award, club.number).text
    assert "vote for your own club" in page
    assert not game.votes.exists()
    card = page.partition(f'id="poll-{award}"')[2].partition("</section>")[0]
    assert "(bob)" in card and "(ann)" not in card
