"""What the demo's GM and two managers have been saying."""

from datetime import timedelta

from django.contrib.auth.models import User
from django.db.models import F
from django.utils import timezone

from clubs.models import Club
from community import polls, posts
from community.messages import send_message
from community.models import Post, Prediction
from community.subjects import match_key, match_subject
from engine.dice import Dice
from leagues.models import Game
from matches.models import Fixture
from matches.queries import involving

Kind = Post.Kind
LIKELY_GOALS = (0, 0, 1, 1, 1, 2, 2, 3)


def add_community(game: Game, gm: User, fixture: Fixture) -> None:
    """`fixture` is the two managers' match in the open session."""
    home, away = (game.clubs.get(pk=pk) for pk in (fixture.home_id, fixture.away_id))
    manager, rival = home.manager, away.manager
    assert manager and rival

    posts.publish(
        game,
        gm,
        Kind.ANNOUNCEMENT,
        f"Say hello to the new managers of **{home}** and **{away}**, who meet this session.\n\n"
        "Orders can be changed as often as you like before the deadline, so send something "
        "early. Articles, blogs and comments all earn your club a little money.",
        "Two new faces in the dugout",
    )
    topic = posts.publish(
        game,
        rival,
        Kind.FORUM,
        "The cups pay well, but my squad is thin and the league comes first. "
        "Does anyone field a full side in both?",
        "Do you rest players for the cups?",
    )
    posts.reply(topic, gm, "It can be done, but it takes a deep squad and a kind draw.")
    posts.reply(topic, manager, "Rest the lot of them. Especially this session. 😇")
    posts.publish(
        game,
        rival,
        Kind.BLOG,
        f"Three days into the job at {away.stadium}, and I have found the kettle. The plan:\n\n"
        "1. Learn everyone's name.\n2. Coach the youngsters, every session.\n"
        "3. Keep my hands in my pockets at the auction.\n\nI give the third about a week.",
        "Notes from a new manager",
    )
    posts.publish(game, manager, Kind.ARTICLE, _report(home, away), f"New era at {home.stadium}")
    posts.publish(game, rival, Kind.WALL, "Wanted: a defender who has met a forward before.")
    preview = match_subject(game, fixture)
    posts.comment(game, rival, preview, "I have booked the coach home *and* the open-top bus.")
    send_message(game, rival, manager, "Good luck this session. Would you part with a defender?")
    # Spread over the last few hours, in the order written.
    for hours, pk in enumerate(game.posts.values_list("pk", flat=True)):
        game.posts.filter(pk=pk).update(written_at=F("written_at") - timedelta(hours=hours))

    now = timezone.now()
    answers = ["Friday evening", "Sunday evening", "Midweek"]
    poll = polls.open_poll(game, gm, "Which deadline suits you best?", answers, now + timedelta(14))
    polls.vote(game, gm, str(poll.number), 1, now)
    polls.vote(game, rival, str(poll.number), 2, now)
    _add_predictions(game, [gm, manager, rival])


def _report(club: Club, next_opponents: Club) -> str:
    played = club.game.fixtures.filter(involving(club)).exclude(home_goals=None)
    return (
        f"{club} have a new manager, who had no time to unpack and watched from the stand "
        f"as the last match finished **{played.last()}**, and filled most of a notebook.\n\n"
        "> There are good players here. Some of them are even in the team.\n\n"
        "# First test\n\n"
        f"{next_opponents} are next, under new management of their own. Asked about the line-up, "
        "the manager would say only that it will have eleven players in it."
    )


def _add_predictions(game: Game, people: list[User]) -> None:
    """For the matches already played this season, so that the league has a table."""
    played = game.fixtures.filter(season=game.open_session.season).exclude(home_goals=None)
    dice = Dice(game.slug, "predictions")
    Prediction.objects.bulk_create(
        Prediction(
            game=game,
            user=person,
            season=fixture.season,
            session=fixture.session,
            match=match_key(fixture),
            home_goals=dice.pick(LIKELY_GOALS),
            away_goals=dice.pick(LIKELY_GOALS),
        )
        for fixture in played.select_related("home", "away")
        for person in people
    )
