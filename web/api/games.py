"""Games, their seasons and sessions, and what is published about them."""

from typing import Any

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.utils.cache import patch_vary_headers
from django_filters import rest_framework as filters
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.members import visible_games
from leagues.models import Commitment, Competition, Game, LogEntry, Notice, Season, Session
from leagues.state import public_referees
from web.api.base import GameItem, GameList, Number
from web.api.protocol import token_of


class GameSerializer(serializers.ModelSerializer[Game]):
    season = serializers.IntegerField(help_text="The open session's.")
    session = serializers.IntegerField(help_text="The open session.")
    deadline = serializers.DateTimeField(allow_null=True, help_text="It binds while running.")
    deadline_time = serializers.CharField(help_text="In its time zone, such as 20:00:00.")
    deadline_days = serializers.ListField(
        child=serializers.IntegerField(), help_text="Monday is 0."
    )

    class Meta:
        model = Game
        fields = (
            *("slug", "name", "rules", "status", "turn", "season", "session", "deadline"),
            *("deadline_days", "deadline_time", "time_zone", "odds_enabled", "seals_match_files"),
            *("private", "colour", "welcome"),
        )


_open = Session.objects.filter(game=OuterRef("pk"), turn=OuterRef("turn"))
GAMES = Game.objects.order_by("slug").annotate(
    season=Subquery(_open.values("season")),
    session=Subquery(_open.values("number")),
    deadline=Subquery(_open.values("deadline")),
)


class Games(generics.ListAPIView[Game]):
    """The site's games, each with its open session. A private one needs a member's token."""

    queryset = GAMES.filter(private=False)
    serializer_class = GameSerializer
    filterset_fields = ("rules", "status")

    def get_queryset(self) -> QuerySet[Game]:
        token = token_of(self.request._request) if self.request else None
        if token is None:
            return super().get_queryset()
        own = visible_games(token.user).filter(pk=token.game_id)
        return GAMES.filter(Q(private=False) | Q(pk__in=own))

    def finalize_response(
        self, request: Request, response: Response, *args: object, **kwargs: object
    ) -> Response:
        patch_vary_headers(response, ["Authorization"])
        return super().finalize_response(request, response, *args, **kwargs)


class OneGame(generics.RetrieveAPIView[Game]):
    """A game, with its open session."""

    queryset = GAMES
    serializer_class = GameSerializer
    lookup_field = "slug"


class SeasonSerializer(serializers.ModelSerializer[Season]):
    referees = serializers.SerializerMethodField()

    class Meta:
        model = Season
        fields = ("number", "calendar", "settings", "referees")

    def get_referees(self, season: Season) -> list[dict[str, Any]]:
        return public_referees(season)


class Seasons(GameList[Season]):
    """Each season's calendar, rule settings and referees."""

    queryset = Season.objects.order_by("number")
    serializer_class = SeasonSerializer


class OneSeason(GameItem[Season]):
    """A season's calendar, rule settings and referees."""

    queryset = Season.objects.all()
    serializer_class = SeasonSerializer


class SessionSerializer(serializers.ModelSerializer[Session]):
    turn = serializers.IntegerField(source="run_turn", help_text="The turn that its run writes.")
    seed_hash = serializers.CharField()
    seed = serializers.CharField(source="published_seed", allow_null=True)

    class Meta:
        model = Session
        fields = (
            *("season", "number", "turn", "kind", "name", "deadline", "played_at"),
            *("seed_hash", "seed"),
        )


class Sessions(GameList[Session]):
    """The sessions played, and the open one, whose seed is secret."""

    class Filters(filters.FilterSet):
        season = Number()
        number = Number()
        kind = filters.CharFilter()

    queryset = Session.objects.all()
    serializer_class = SessionSerializer


class CommitmentSerializer(serializers.ModelSerializer[Commitment]):
    class Meta:
        model = Commitment
        fields = ("season", "session", "seed_hash", "at", "reason", "seed")


class Commitments(GameList[Commitment]):
    """Every seed's hash as it was published, with the seed once a run has used it."""

    class Filters(filters.FilterSet):
        season = Number()
        session = Number()

    queryset = Commitment.objects.all()
    serializer_class = CommitmentSerializer


class CompetitionSerializer(serializers.ModelSerializer[Competition]):
    class Meta:
        model = Competition
        fields = ("season", "key", "name", "kind", "league", "division", "detail")


class Competitions(GameList[Competition]):
    """Divisions, cups, play-offs and friendlies."""

    class Filters(filters.FilterSet):
        season = Number()
        key = filters.CharFilter()
        kind = filters.CharFilter()

    queryset = Competition.objects.all()
    serializer_class = CompetitionSerializer


class NoticeSerializer(serializers.ModelSerializer[Notice]):
    class Meta:
        model = Notice
        fields = ("turn", "in_run", "topic", "text", "club", "player")


class News(GameList[Notice]):
    """Public notices: injuries, bans, draws and the like."""

    class Filters(filters.FilterSet):
        turn = Number()
        club = Number()
        player = Number()
        topic = filters.CharFilter()

    queryset = Notice.objects.filter(audience="public")
    serializer_class = NoticeSerializer


class LogEntrySerializer(serializers.ModelSerializer[LogEntry]):
    class Meta:
        model = LogEntry
        fields = ("at", "by", "text")


class Log(GameList[LogEntry]):
    """What the GMs have done, the latest first."""

    class Filters(filters.FilterSet):
        by = filters.CharFilter()

    queryset = LogEntry.objects.all()
    serializer_class = LogEntrySerializer
