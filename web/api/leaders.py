"""The leader boards."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from leagues.seasons import first_session, season_numbers
from matches.leaders.contestants import Contestant, all_time_contestants, season_contestants
from web.api.base import LARGEST_NUMBER, GameView
from web.common.leader_boards import boards_of, players_of


class LeadersQuery(serializers.Serializer[object]):
    board = serializers.CharField(
        default="goals",
        help_text="goals, keeping or discipline, and in The Manager assists or ratings.",
    )
    season = serializers.IntegerField(
        required=False, min_value=1, max_value=LARGEST_NUMBER, help_text="Without it, all time."
    )
    competition = serializers.CharField(default="", help_text="Without it, all but friendlies.")


class LeaderSerializer(serializers.Serializer[object]):
    place = serializers.IntegerField(help_text="Those who are level share one.")
    player = serializers.IntegerField(
        source="player.number",
        allow_null=True,
        help_text="Null if he retired before the league moved here.",
    )
    name = serializers.CharField(source="player.name")
    club = serializers.IntegerField(
        source="club.number", allow_null=True, help_text="The last that he played for."
    )
    score = serializers.FloatField(help_text="What the board ranks by.")
    matches = serializers.IntegerField(source="figures.matches")
    minutes = serializers.IntegerField(source="figures.minutes")


class Leaders(GameView[Any]):
    serializer_class = LeaderSerializer
    filter_backends = ()

    @extend_schema(parameters=[LeadersQuery], responses=LeaderSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """One leader board, best first."""
        game, query = self.game, LeadersQuery(data=request.query_params)
        query.is_valid(raise_exception=True)
        asked = query.validated_data
        season = asked.get("season")
        everyone = self._contestants(season, asked["competition"])
        rules_of = max(season, first_session(game)[0]) if season else game.open_session.season
        boards = boards_of(game, rules_of, everyone)
        if (board := boards.get(asked["board"])) is None:
            raise exceptions.ValidationError({"board": f"Choose from {', '.join(boards)}."})

        whole: Any = board.ranking(everyone)  # The stubs don't know that a list can be paged.
        ranking: list[tuple[int, Contestant]] = self.paginate_queryset(whole) or []
        players = players_of([each for _, each in ranking])
        clubs = game.clubs.defer("detail").in_bulk({each.club for _, each in ranking if each.club})
        rows = [
            {
                "place": place,
                "player": players[player],
                "club": clubs.get(club),
                "score": board.score(figures),
                "figures": figures,
            }
            for place, (player, club, figures) in ranking
        ]
        return self.get_paginated_response(LeaderSerializer(rows, many=True).data)

    def _contestants(self, season: int | None, key: str) -> list[Contestant]:
        held = self.game.competitions.exclude(kind="friendly")
        if key and not held.filter(key=key).exists():
            raise exceptions.ValidationError({"competition": "No league or cup has that key."})
        if season is None:
            return all_time_contestants(self.game, key)
        if season not in season_numbers(self.game):
            raise exceptions.NotFound
        return season_contestants(self.game, season, key)
