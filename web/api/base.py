"""Base classes for the API's views and filters."""

from functools import cached_property
from typing import TypeVar

from django.db.models import Model, Q, QuerySet
from django.forms import IntegerField as IntegerFormField
from django_filters import rest_framework as filters
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import generics, serializers

from clubs.models import Club
from leagues.models import Game
from players.models import Player
from web.common.name_search import MAX_TYPED, search_by_name
from web.common.requests import requested_game

LARGEST_NUMBER = 999_999_999  # The same limit as for a number in a URL.

ModelT = TypeVar("ModelT", bound=Model)


class GameView(generics.GenericAPIView[ModelT]):
    """A subclass's `queryset` has the rows of every game. This filters it by the URL's game."""

    lookup_field = "number"
    game_lookup = "game"

    @cached_property
    def game(self) -> Game:
        return requested_game(self.request, self.kwargs["slug"])

    def get_queryset(self) -> QuerySet[ModelT]:
        rows = super().get_queryset()
        if getattr(self, "swagger_fake_view", False):  # drf-spectacular is building the schema.
            return rows
        return rows.filter(**{self.game_lookup: self.game})


class GameList(GameView[ModelT], generics.ListAPIView[ModelT]):
    @property
    def filterset_class(self) -> type[filters.FilterSet] | None:
        """A subclass declares its query parameters in an inner class called `Filters`."""
        return getattr(self, "Filters", None)


class GameItem(GameView[ModelT], generics.RetrieveAPIView[ModelT]):
    pass


@extend_schema_field(OpenApiTypes.INT)
class Number(filters.NumberFilter):
    """Keeps the rows in which any of the given fields equals a whole number."""

    field_class = IntegerFormField

    def __init__(self, *paths: str) -> None:
        super().__init__(min_value=-LARGEST_NUMBER, max_value=LARGEST_NUMBER)
        self.paths = paths

    def filter(self, qs: QuerySet[ModelT], value: int | None) -> QuerySet[ModelT]:
        if value is None:
            return qs
        paths = self.paths or [self.field_name]
        return qs.filter(Q(*((path, value) for path in paths), _connector=Q.OR))


class Name(filters.CharFilter):
    """Matches a name in the same way as the site's search page."""

    def __init__(self) -> None:
        help_text = "Words in the name. Case, accents and punctuation don't matter."
        super().__init__(max_length=MAX_TYPED, help_text=help_text)

    def filter(self, qs: QuerySet[Player] | QuerySet[Club], value: str) -> QuerySet[Model]:
        return qs.filter(pk__in=search_by_name(qs, value)) if value else qs


def number_of(relation: str, *, optional: bool = False) -> serializers.IntegerField:
    """A related row's number. The API never shows ids, which change when a game is moved."""
    return serializers.IntegerField(source=f"{relation}.number", allow_null=optional)
