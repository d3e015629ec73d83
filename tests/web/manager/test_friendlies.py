import pytest

from auctions.state import load_state
from gamemaster.controls import advance
from tests.factories import ClubFactory
from tests.games import undo_last
from tests.staffroom import MovePage, engine_club
from web.manager.staffroom import desk_chores


@pytest.fixture
def rules():
    return "manager"


@pytest.fixture
def club(game):
    return ClubFactory(game=game, number=1, manager__username="ann")


@pytest.fixture
def rival(game):
    return ClubFactory(game=game, number=2, manager__username="bob")


@pytest.fixture
def ann(club, rival):
    return MovePage(club, "friendlies")


@pytest.fixture
def bob(ann, rival):
    """Bob's page, once Ann has challenged Bob to an away match."""
    ann.send("challenge", opponent=rival.number)
    return MovePage(rival, "friendlies")


def friendlies(game):
    fixtures = game.fixtures.filter(competition__kind="friendly")
    return list(fixtures.values_list("home__number", "away__number"))


def mail(club):
    letters = club.game.mail.filter(to=club.manager, kind="friendly").order_by("pk")
    return [letter.subject.partition(": ")[2] for letter in letters]


@pytest.mark.parametrize("kind", ["computer", "vacant"])
def test_a_club_with_no_manager_accepts_at_once(game, ann, kind):
    game.clubs.filter(number=3).update(seat=kind)
    form = ann.form("challenge") | {"opponent": 3, "ground": "away"}
    for _ in range(2):
        assert "in preseason is arranged." in ann.post(form).text
    assert friendlies(game) == [(3, 1)]


def test_an_accepted_challenge_is_played_and_pays_10k(game, club, rival, bob):
    assert not friendlies(game)
    to_do = [chore.text for chore in desk_chores(rival, load_state(game))]
    assert f"{club} challenge you to a friendly." in to_do
    form = bob.form("accept")
    bob.post(form)
    assert "has been answered or withdrawn" in bob.post(form).text
    assert friendlies(game) == [(1, 2)]
    assert mail(rival) == [f"{club} challenge you to a friendly"]
    assert mail(club) == [f"{rival} accept your challenge"]
    advance(game)
    assert engine_club(club).paid_friendlies == 1
    assert "Played this season" in bob.open().text


def test_challenging_twice_sends_one_challenge(rival, ann, bob):
    ann.send("challenge", opponent=rival.number)
    assert len(mail(rival)) == rival.challenges_received.count() == 1


def test_two_clubs_that_ask_for_the_same_match_have_agreed(game, club, bob):
    assert "Answer that first" in bob.send("challenge", opponent=club.number).text
    bob.send("challenge", ground="away")
    assert friendlies(game) == [(1, 2)]
    assert not club.challenges_made.exists()


def test_a_declined_challenge_is_gone_and_its_sender_is_told(game, club, ann, bob):
    bob.send("drop")
    assert mail(club) == ["A friendly has been declined"]
    assert ann.open().form("drop") is None
    assert not friendlies(game)


def test_a_withdrawn_challenge_cannot_be_accepted(game, rival, ann, bob):
    ann.send("drop")
    assert mail(rival)[-1] == "A friendly has been withdrawn"
    assert "has been answered or withdrawn" in bob.send("accept").text
    assert not friendlies(game)


def test_only_the_club_challenged_can_accept(game, ann, bob):
    cat = MovePage(ClubFactory(game=game, number=3, manager__username="cat"), "friendlies")
    number = bob.form("accept")["number"]
    for page, move in ((ann, "accept"), (cat, "accept"), (cat, "drop")):
        page.post(page.form("challenge") | {"move": move, "number": number})
        assert "has been answered or withdrawn" in page.text
    assert bob.open().form("accept")


def test_either_club_can_call_a_friendly_off(game, rival, ann, bob):
    bob.send("accept")
    ann.open().send("call_off")
    assert not friendlies(game)
    assert mail(rival)[-1] == "A friendly is off"
    assert "already been called off" in bob.send("call_off").text


def test_a_challenge_lapses_with_its_session_or_its_sender(game, club, bob):
    advance(game)
    assert bob.open().form("accept") is None
    undo_last(game)
    assert bob.open().form("accept")
    game.clubs.filter(pk=club.pk).update(manager=None, seat="vacant")
    assert bob.open().form("accept") is None


def test_the_limit_is_checked_again_when_a_challenge_is_accepted(game, rival, ann):
    session = load_state(game).plan.final
    ann.send("challenge", opponent=rival.number, when=session)
    ann.send("challenge", opponent=3, when=session)
    assert "the limit is 1" in MovePage(rival, "friendlies").send("accept").text
    assert friendlies(game) == [(1, 3)]


def test_no_friendly_in_a_group_stage_session_or_against_oneself(game, club, ann):
    assert "a cup's knockout phase, in a" in ann.send("challenge", opponent=3, when=1).text
    assert ann.form("challenge")["opponent"] == "3"
    assert "against itself" in ann.send("challenge", opponent=club.number, when=0).text
    assert "must belong to this game" in ann.send("challenge", opponent=10**30).text
    assert not friendlies(game)


def test_undo_tells_managers_of_friendlies_that_it_removes_or_restores(game, club, ann):
    session = load_state(game).plan.final
    ann.send("challenge", opponent=3, when=session)
    advance(game)
    ann.open().send("call_off").send("challenge", opponent=4, when=session)
    undo_last(game)
    assert friendlies(game) == [(1, 3)]
    assert mail(club) == ["A friendly is off", "A friendly is on again"]
