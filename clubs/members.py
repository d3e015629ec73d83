"""A game's members, who alone may see it if it is private."""

from django.contrib.auth.models import AnonymousUser, User
from django.db.models import Q, QuerySet

from clubs.models import Club
from leagues.models import Game


def visible_games(user: User | AnonymousUser) -> QuerySet[Game]:
    """The public games, and those in which the user is now a GM, a manager or a stand-in."""
    visible = Q(private=False)
    if isinstance(user, User):
        clubs = Club.objects.filter(Q(manager=user) | Q(stand_in__user=user), active=True)
        visible |= Q(pk__in=user.games_run.values("pk")) | Q(pk__in=clubs.values("game"))
    return Game.objects.filter(visible)


def may_see(game: Game, user: User | AnonymousUser) -> bool:
    return not game.private or visible_games(user).contains(game)
