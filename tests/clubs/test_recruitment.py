import pytest

from clubs import recruitment
from clubs.models import Application
from engine.clubs import Shape
from gamemaster.planning import plan_divisions
from gamemaster.seats import join
from tests.factories import UserFactory

pytestmark = pytest.mark.parametrize("rules", ["mswl"])


def test_an_invitation_to_a_leaving_club_says_so_to_its_holder_and_the_gm(client, game, gm):
    club = game.clubs.get(number=1)
    link = recruitment.invite(game, club, 1, "", gm).get_absolute_url()
    plan_divisions(game, Shape(sizes=((4,),), leaving=(1,)), gm)
    reason = f"{club} will leave the game when this season ends"
    assert reason in client.get(link).text
    client.force_login(gm)
    console = client.get("/admin/games/mswl/managers/").text
    assert reason in console and link not in console

    plan_divisions(game, Shape(sizes=((4,),)), gm)
    assert link in client.get("/admin/games/mswl/managers/").text


def test_joining_by_a_link_closes_ones_own_applications_and_no_others(game, gm):
    ann = UserFactory(username="ann")
    for sender in ({"user": ann}, {"email": "ANN@example.org"}, {"email": "zed@example.org"}):
        recruitment.apply(Application(game=game, name="A name", **sender))
    club = game.clubs.get(number=1)
    join(recruitment.invite(game, club, 1, "", gm), club, ann, {})
    statuses = game.applications.values_list("status", flat=True)
    assert list(statuses) == ["accepted", "accepted", "waiting"]
