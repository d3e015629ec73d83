"""Clubs, their managers, their money and their players."""

from dataclasses import asdict
from typing import Any

from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from clubs.computer_managers import ComputerManagers
from clubs.models import Club, Tenure
from clubs.state import public_detail
from engine.characters import STYLES, Character
from finance.models import Entry
from players.models import Player
from web.api.base import GameItem, GameList, Name, Number, number_of
from web.common.name_search import MAX_TYPED


class ComputerManagerSerializer(serializers.Serializer[Character]):
    name = serializers.CharField()
    # The metaclass takes fields off the class, so this does not hide `Field.style`.
    style = serializers.ChoiceField(STYLES)  # type: ignore[assignment]
    description = serializers.CharField()


class ClubSerializer(serializers.ModelSerializer[Club]):
    manager = serializers.CharField(source="manager.username", allow_null=True)
    computer_manager = serializers.SerializerMethodField(help_text="Null in any other seat.")
    balances = serializers.SerializerMethodField(help_text="By currency. Money is k.")
    kit = serializers.SerializerMethodField()
    detail = serializers.SerializerMethodField(help_text="The rule set's own figures.")

    class Meta:
        model = Club
        fields = (
            *("number", "name", "stadium", "nickname", "seat", "manager", "league", "division"),
            *("active", "balances", "kit", "detail", "computer_manager"),
        )

    @extend_schema_field(ComputerManagerSerializer(allow_null=True))
    def get_computer_manager(self, club: Club) -> dict[str, str] | None:
        if club.seat != Club.Seat.COMPUTER:
            return None
        # The rows of a list share their context, so they share one query.
        if "computers" not in self.context:
            self.context["computers"] = ComputerManagers(self.context["view"].game)
        manager = self.context["computers"].of(club)
        return ComputerManagerSerializer(manager).data if manager else None

    def get_balances(self, club: Club) -> dict[str, int]:
        return {account.currency: account.balance for account in club.accounts.all()}

    def get_kit(self, club: Club) -> dict[str, Any]:
        return asdict(club.kit)

    def get_detail(self, club: Club) -> dict[str, Any]:
        return public_detail(club)


CLUBS = Club.objects.select_related("manager").prefetch_related("accounts")


class Clubs(GameList[Club]):
    """Every club, those outside the league (division 0) and those that have left included."""

    class Filters(filters.FilterSet):
        league = Number()
        division = Number()
        seat = filters.ChoiceFilter(choices=Club.Seat.choices)
        active = filters.BooleanFilter()
        name = Name()

    queryset = CLUBS
    serializer_class = ClubSerializer


class OneClub(GameItem[Club]):
    """A club. Its squad is under players."""

    queryset = CLUBS
    serializer_class = ClubSerializer


class TenureSerializer(serializers.ModelSerializer[Tenure]):
    club = number_of("club")

    class Meta:
        model = Tenure
        fields = ("club", "name", "first_turn", "last_turn", "started_at", "ended_at")


class Managers(GameList[Tenure]):
    """Each manager's spell at a club."""

    class Filters(filters.FilterSet):
        club = Number("club__number")
        name = filters.CharFilter()

    game_lookup = "club__game"
    queryset = Tenure.objects.select_related("club")
    serializer_class = TenureSerializer


class EntrySerializer(serializers.ModelSerializer[Entry]):
    club = number_of("club")

    class Meta:
        model = Entry
        fields = (
            "season",
            "session",
            "club",
            "currency",
            "amount",
            "balance",
            "debt_change",
            "reason",
        )


class Ledger(GameList[Entry]):
    """Every club's statement, oldest first."""

    class Filters(filters.FilterSet):
        club = Number("club__number")
        season = Number()
        session = Number()
        currency = filters.CharFilter()

    queryset = Entry.objects.select_related("club").defer("club__detail")
    serializer_class = EntrySerializer


class PlayerSerializer(serializers.ModelSerializer[Player]):
    club = number_of("club", optional=True)

    class Meta:
        model = Player
        fields = ("number", "name", "club", "status", "position", "age", "skill", "detail")


PLAYERS = Player.objects.select_related("club").defer("club__detail")


class Players(GameList[Player]):
    """Players and staff, past and present. `detail` has fitness or EL, DPs, bans and the rest."""

    class Filters(filters.FilterSet):
        club = Number("club__number")
        status = filters.ChoiceFilter(choices=Player.Status.choices)
        position = filters.CharFilter(lookup_expr="iexact", max_length=MAX_TYPED)
        name = Name()
        age = Number()
        min_skill = Number("skill__gte")

    queryset = PLAYERS
    serializer_class = PlayerSerializer


class OnePlayer(GameItem[Player]):
    """A player, or a member of staff."""

    queryset = PLAYERS
    serializer_class = PlayerSerializer
