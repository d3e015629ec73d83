"""What the views and their filters are made from."""

from functools import cached_property
from typing import Any

from django import forms
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from django_filters import rest_framework as filters
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import generics, serializers

from leagues.models import Game
from players.search import MAX_TYPED, ids_of_those_named

LARGEST_NUMBER = 999_999_999  # As in an address.


class GameView(generics.GenericAPIView[Any]):
    """Each sets `queryset` to rows of every game, and this keeps it to the one addressed."""

    lookup_field = "number"
    way_to_game = "game"

    @cached_property
    def game(self) -> Game:
        return get_object_or_404(Game, slug=self.kwargs["slug"])

    def get_queryset(self) -> QuerySet[Any]:
        rows = super().get_queryset()
        if getattr(self, "swagger_fake_view", False):  # The schema is being written.
            return rows
        return rows.filter(**{self.way_to_game: self.game})


class GameList(GameView, generics.ListAPIView[Any]):
    pass


class GameItem(GameView, generics.RetrieveAPIView[Any]):
    pass


@extend_schema_field(OpenApiTypes.INT)
class Number(filters.NumberFilter):
    """A whole number in any of these fields."""

    field_class = forms.IntegerField

    def __init__(self, *paths: str) -> None:
        super().__init__(min_value=-LARGEST_NUMBER, max_value=LARGEST_NUMBER)
        self.paths = paths

    def filter(self, qs: QuerySet[Any], value: int | None) -> QuerySet[Any]:
        if value is None:
            return qs
        paths = self.paths or [self.field_name]
        return qs.filter(Q(*((path, value) for path in paths), _connector=Q.OR))


class Name(filters.CharFilter):
    """Matches as the site's own search does."""

    def __init__(self) -> None:
        help_text = "Words in the name. Case, accents and punctuation don't matter."
        super().__init__(max_length=MAX_TYPED, help_text=help_text)

    def filter(self, qs: QuerySet[Any], value: str) -> QuerySet[Any]:
        return qs.filter(pk__in=ids_of_those_named(qs, value)) if value else qs


def number_of(relation: str, *, optional: bool = False) -> serializers.IntegerField:
    """Rows are named by the engine's numbers. Database ids change when a game is moved."""
    return serializers.IntegerField(source=f"{relation}.number", allow_null=optional)
