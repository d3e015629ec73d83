"""Projections and records."""

from django.db.models import QuerySet, Subquery
from django_filters import rest_framework as filters
from rest_framework import serializers

from analysis.models import Mark, Projection
from analysis.records.reading import standing
from web.api.base import GameList, Number, number_of


class ProjectionSerializer(serializers.ModelSerializer[Projection]):
    season = serializers.IntegerField(source="competition.season")
    competition = serializers.CharField(source="competition.key")
    club = number_of("club")
    name = serializers.CharField(source="club.name")

    class Meta:
        model = Projection
        fields = (
            *("season", "turn", "competition", "club", "name"),
            *("first", "promotion", "play_off", "relegation", "points"),
        )


class Projections(GameList[Projection]):
    """Each club's chances in its division: now, after a given turn, or at the end of a season.

    A chance is a fraction, and is exactly 0 or 1 only if it is certain. It is null if the division
    has no such place. `points` is the club's final total, on average. The list is empty for a
    short while after each run.
    """

    class Filters(filters.FilterSet):
        season = Number("competition__season")
        competition = filters.CharFilter("competition__key")
        club = Number("club__number")
        turn = Number()

        def filter_queryset(self, queryset: QuerySet[Projection]) -> QuerySet[Projection]:
            rows: QuerySet[Projection] = super().filter_queryset(queryset)
            return rows.filter(turn=Subquery(rows.order_by("-turn").values("turn")[:1]))

    queryset = Projection.objects.select_related("club", "competition").order_by("pk")
    serializer_class = ProjectionSerializer

    def get_queryset(self) -> QuerySet[Projection]:
        rows = super().get_queryset()
        if getattr(self, "swagger_fake_view", False):
            return rows
        asked = self.request.query_params
        return (
            rows if asked.get("turn") or asked.get("season") else rows.filter(turn=self.game.turn)
        )


class RecordSerializer(serializers.ModelSerializer[Mark]):
    title = serializers.CharField()
    figure = serializers.CharField()
    holder = serializers.CharField()
    book = number_of("book", optional=True)
    club = number_of("club", optional=True)
    player = number_of("player", optional=True)
    fixture = number_of("fixture", optional=True)

    class Meta:
        model = Mark
        fields = (
            *("kind", "title", "book", "value", "figure", "holder", "club", "player"),
            *("former_player", "fixture", "season", "turn"),
        )


class Records(GameList[Mark]):
    """The records that stand: the league's, whose `book` is null, and then each club's own.

    The `value` of the greatest upset is the winner's chance in thousandths.
    """

    class Filters(filters.FilterSet):
        kind = filters.CharFilter()
        club = Number("book__number")
        league = filters.BooleanFilter("book", lookup_expr="isnull")

    queryset = standing(Mark.objects.all())
    serializer_class = RecordSerializer
