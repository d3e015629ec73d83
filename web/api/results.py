"""Fixtures, reports, tables and honours."""

from django.db.models import OuterRef, QuerySet, Subquery
from django.shortcuts import get_object_or_404
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from leagues.documents import Data, to_data, unpack
from matches.match_files import is_sealed, public_report
from matches.models import Appearance, Fixture, Honour, ManagerTotal, Match, PlayerTotal, Standing
from matches.queries import listed
from web.api.base import GameItem, GameList, GameView, Number, number_of
from web.api.schema import either_rule_set


class ScoreSerializer(serializers.Serializer[Data]):
    home_goals = serializers.IntegerField()
    away_goals = serializers.IntegerField()
    extra_time = serializers.BooleanField()
    home_shootout = serializers.IntegerField(allow_null=True)
    away_shootout = serializers.IntegerField(allow_null=True)


class AwardSerializer(serializers.Serializer[Data]):
    reason = serializers.CharField()
    played = ScoreSerializer()


class FixtureSerializer(serializers.ModelSerializer[Fixture]):
    competition = serializers.CharField(source="competition.key")
    home = number_of("home")
    away = number_of("away")
    name = serializers.CharField()
    award = AwardSerializer(allow_null=True)
    first_leg = serializers.ListField(
        child=serializers.IntegerField(),
        allow_null=True,
        help_text="For a second leg, this home and away club's goals in the first.",
    )

    class Meta:
        model = Fixture
        fields = (
            *("number", "name", "season", "session", "competition", "round", "stage"),
            *("home", "away", "neutral", "decider", "referee", "home_goals", "away_goals"),
            *("extra_time", "home_shootout", "away_shootout", "played_on", "award", "first_leg"),
        )


class Fixtures(GameList[Fixture]):
    """Fixtures and results. Goals are null until the match has been played.

    A result that moved in with the league has no report, and only such a result has `played_on`.
    If the GM awarded the match, the goals are those awarded, and `award` has the score as played.
    """

    class Filters(filters.FilterSet):
        season = Number()
        session = Number()
        competition = filters.CharFilter("competition__key")
        club = Number("home__number", "away__number")
        played = filters.BooleanFilter("home_goals", lookup_expr="isnull", exclude=True)

    queryset = listed(Fixture.objects.all())
    serializer_class = FixtureSerializer


class OneFixture(GameItem[Fixture]):
    """A fixture, with any result."""

    queryset = listed(Fixture.objects.all())
    serializer_class = FixtureSerializer


class Report(GameView[Match]):
    @extend_schema(responses={200: either_rule_set("Report")})
    def get(self, request: Request, slug: str, number: int) -> Response:
        """A played match's figures and incidents, without any orders that are sealed."""
        match = get_object_or_404(Match, game=self.game, fixture__number=number)
        return Response(to_data(public_report(self.game, match.fixture, match)))


class MatchFile(GameView[Match]):
    @extend_schema(responses={200: dict})
    def get(self, request: Request, slug: str, number: int) -> Response:
        """A played match's file, with both sides' orders, unless the GM has sealed it."""
        match = get_object_or_404(Match, game=self.game, fixture__number=number)
        if not match.file:
            raise exceptions.NotFound("This match was imported without its file.")
        if is_sealed(self.game, match.fixture):
            sealed = "In this game, match files are published when the season ends."
            raise exceptions.PermissionDenied(sealed)
        return Response(unpack(match.file))


class AppearanceSerializer(serializers.ModelSerializer[Appearance]):
    fixture = number_of("fixture")
    club = number_of("club")
    player = number_of("player")

    class Meta:
        model = Appearance
        fields = (
            *("fixture", "club", "player", "skill", "position", "started", "minutes", "goals"),
            *("assists", "saves", "conceded", "yellow", "red", "injured", "rating"),
        )


class Appearances(GameList[Appearance]):
    """Each player's figures in each match."""

    class Filters(filters.FilterSet):
        season = Number("competition__season")
        competition = filters.CharFilter("competition__key")
        fixture = Number("fixture__number")
        club = Number("club__number")
        player = Number("player__number")

    queryset = (
        Appearance.objects.select_related("fixture", "club", "player")
        .defer("club__detail", "player__detail")
        .order_by("pk")
    )
    serializer_class = AppearanceSerializer


class StandingSerializer(serializers.ModelSerializer[Standing]):
    season = serializers.IntegerField(source="competition.season")
    competition = serializers.CharField(source="competition.key")
    club = number_of("club")
    name = serializers.CharField(source="club.name")

    class Meta:
        model = Standing
        fields = (
            *("season", "competition", "group", "place", "club", "name", "played", "won", "drawn"),
            *("lost", "goals_for", "goals_against", "points", "adjustment", "note", "form", "zone"),
        )


class Tables(GameList[Standing]):
    """The rows of each division's and group's latest table, or of that after a given turn.

    `points` includes `adjustment`, which the GM gave or took for the reason in `note`.
    """

    class Filters(filters.FilterSet):
        season = Number("competition__season")
        competition = filters.CharFilter("competition__key")
        club = Number("club__number")
        turn = Number("turn__lte")

        def filter_queryset(self, queryset: QuerySet[Standing]) -> QuerySet[Standing]:
            written = Standing.objects.filter(competition=OuterRef("competition")).order_by("-turn")
            written = self.filters["turn"].filter(written, self.form.cleaned_data["turn"])
            rows: QuerySet[Standing] = super().filter_queryset(queryset)
            return rows.filter(turn=Subquery(written.values("turn")[:1]))

    queryset = Standing.objects.select_related("club", "competition").defer("club__detail")
    serializer_class = StandingSerializer


class HonourSerializer(serializers.ModelSerializer[Honour]):
    club = number_of("club")
    player = number_of("player", optional=True)

    class Meta:
        model = Honour
        fields = ("season", "title", "competition", "club", "player", "former_player", "manager")


class Honours(GameList[Honour]):
    """Titles, cups and awards."""

    class Filters(filters.FilterSet):
        season = Number()
        club = Number("club__number")
        player = Number("player__number")

    queryset = Honour.objects.select_related("club", "player")
    serializer_class = HonourSerializer


class PlayerTotalSerializer(serializers.ModelSerializer[PlayerTotal]):
    club = number_of("club", optional=True)
    player = number_of("player", optional=True)

    class Meta:
        model = PlayerTotal
        fields = (
            *("player", "former_player", "season", "club", "matches", "minutes", "goals"),
            *("assists", "yellow", "red", "saves", "conceded", "clean_sheets"),
        )


class PlayerTotals(GameList[PlayerTotal]):
    """Players' totals from before the league moved to this site."""

    class Filters(filters.FilterSet):
        season = Number()
        club = Number("club__number")
        player = Number("player__number")

    queryset = PlayerTotal.objects.select_related("club", "player")
    serializer_class = PlayerTotalSerializer


class ManagerTotalSerializer(serializers.ModelSerializer[ManagerTotal]):
    club = number_of("club", optional=True)

    class Meta:
        model = ManagerTotal
        fields = (
            *("name", "season", "club", "played", "won", "drawn", "lost"),
            *("goals_for", "goals_against"),
        )


class ManagerTotals(GameList[ManagerTotal]):
    """Managers' totals from before the league moved to this site."""

    class Filters(filters.FilterSet):
        season = Number()
        club = Number("club__number")
        name = filters.CharFilter()

    queryset = ManagerTotal.objects.select_related("club")
    serializer_class = ManagerTotalSerializer
