"""Users, games, clubs and posts. Each is made by the site's own use case, so it is a real one."""

import factory
from django.contrib.auth.models import User
from factory.django import DjangoModelFactory

from clubs.models import Club
from clubs.seats import appoint, free_clubs
from community import posts
from community.models import Post
from engine.inputs import Size
from gamemaster.controls import start
from gamemaster.newgame import new_game
from leagues.models import Game

SMALL = Size(divisions=1, clubs=4)


class UserFactory(DjangoModelFactory):
    class Meta:
        model = User

    class Params:
        owner = factory.Trait(is_staff=True, is_superuser=True)

    username = factory.Sequence("user{}".format)
    email = factory.LazyAttribute(lambda user: f"{user.username}@example.org")
    password = factory.django.Password(None)


class GameFactory(DjangoModelFactory):
    """A started game of computer clubs, with its first session open."""

    class Meta:
        model = Game

    rules = "mswl"
    slug = factory.SelfAttribute("rules")
    name = factory.LazyAttribute(lambda game: game.slug.title())
    test_seed = "1"
    size = SMALL
    gm = None

    @classmethod
    def _create(cls, model_class, *, size, gm, **fields):
        game = new_game(model_class(**fields), size, by=gm)
        start(game)
        return game


class ClubFactory(DjangoModelFactory):
    """One of the game's clubs, with a new manager. Give a `number` to choose the club."""

    class Meta:
        model = Club

    game = factory.SubFactory(GameFactory)
    manager = factory.SubFactory(UserFactory)
    number = factory.LazyAttribute(lambda club: free_clubs(club.game)[0].number)

    @classmethod
    def _create(cls, model_class, *, game, manager, number):
        club = game.clubs.get(number=number)
        appoint(club, manager)
        club.game = game
        return club


class PostFactory(DjangoModelFactory):
    class Meta:
        model = Post

    game = factory.SubFactory(GameFactory)
    author = factory.LazyAttribute(lambda post: ClubFactory(game=post.game).manager)
    kind = "article"
    title = factory.LazyAttribute(lambda post: "" if post.kind == "wall" else "A headline")
    body = "Some words."

    @classmethod
    def _create(cls, model_class, **fields):
        return posts.publish(**fields)
