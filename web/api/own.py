"""A manager's own club, orders, bids and odds. These views call the same code as the forms."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from typing import Any, TypeVar

from django.db.models import QuerySet
from django.utils.cache import add_never_cache_headers
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import exceptions, generics, permissions, renderers
from rest_framework.request import Request
from rest_framework.response import Response

from auctions.bids import digest_of_lots, latest_bids, read_bids, send_bids
from auctions.models import Bids
from auctions.state import load_state
from auctions.team_sheets import bids_to_change, print_sheet, send_sheet
from clubs.models import Club
from engine.market.lots import Bid
from engine.problems import Problem, Refused
from engine.team_sheet.format import TeamSheet
from leagues.arrival import arrival
from leagues.documents import to_data
from leagues.models import Notice, Token
from leagues.seasons import season_calendar
from matches import queries
from matches.closed_orders import why_closed
from matches.models import Orders, Version
from matches.odds import match_odds
from matches.order_checks import check_orders
from matches.orders import latest_orders, read_orders, send_orders
from matches.permissions import visible_orders
from matches.state import load_for_orders
from web.api import bodies
from web.api.base import GameView, ModelT
from web.api.games import News, NoticeSerializer
from web.api.limits import StrictJSONParser
from web.api.plain_text import (
    PLAIN_TEXT,
    SheetParser,
    SheetRenderer,
    sends_sheet,
    sheet_response,
    wants_sheet,
)
from web.api.protocol import BearerToken, WriteLimit, listed
from web.common.orders.form_data import number

Row = TypeVar("Row")


class OwnView(GameView[ModelT]):
    authentication_classes = (BearerToken,)
    permission_classes = (permissions.IsAuthenticated,)
    throttle_classes = (WriteLimit,)

    def initial(self, request: Request, *args: object, **kwargs: object) -> None:
        self.arrived: datetime = arrival()
        super().initial(request, *args, **kwargs)
        token = request.auth
        assert isinstance(token, Token)
        if token.game_id != self.game.pk:
            raise exceptions.PermissionDenied("That token is for another game.")
        club = self.game.clubs.filter(manager=token.user, active=True).first()
        if club is None:
            raise exceptions.PermissionDenied(f"You manage no club in {self.game}.")
        self.user, self.club = token.user, club

    def finalize_response(
        self, request: Request, response: Response, *args: object, **kwargs: object
    ) -> Response:
        add_never_cache_headers(response)
        return super().finalize_response(request, response, *args, **kwargs)

    def read_body(self, shape: type[bodies.Body]) -> Any:
        body = shape(data=self.request.data, context={"game": self.game})
        body.is_valid(raise_exception=True)
        return body.validated_data

    def is_to_come(self, season: int, session: int) -> bool:
        now = self.game.open_session
        numbers = season_calendar(self.game, now.season)
        return season == now.season and session >= now.number and session in numbers

    def require_to_come(self, season: int, session: int) -> None:
        if not self.is_to_come(season, session):
            raise Refused(f"Session {season}.{session} is not among this season's still to come.")


@contextmanager
def problems_within(name: str) -> Iterator[None]:
    """Put `name` before each problem's field, so that its path starts at the top of the body."""
    try:
        yield
    except Refused as refusal:
        refusal.problems = _within(name, refusal.problems)
        raise


def _within(name: str, problems: list[Problem]) -> list[Problem]:
    return [replace(p, field=f"{name}.{p.field}") if p.field else p for p in problems]


class Me(OwnView[Club]):
    @extend_schema(responses=bodies.MeSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """Your club, the open session and your matches in it."""
        session = self.game.open_session
        fixtures = self.game.fixtures.filter(
            queries.involving(self.club), season=session.season, session=session.number
        )
        me = {
            "club": self.club,
            "season": session.season,
            "session": session.number,
            "deadline": session.deadline,
            "is_open": not (session.is_closed(self.arrived) or why_closed(self.club, session.key)),
            "fixtures": queries.listed(fixtures),
        }
        return Response(bodies.MeSerializer(me).data)


class OwnNews(OwnView[Notice], generics.ListAPIView[Notice]):
    """Your club's notices since you took over, the private ones included."""

    queryset = Notice.objects.filter(audience__in=("club", "public"))
    serializer_class = NoticeSerializer
    filterset_class = News.Filters

    def filter_queryset(self, queryset: QuerySet[Notice, Row]) -> QuerySet[Notice, Row]:
        spell = self.club.tenures.get(last_turn=None)
        own = queryset.filter(club=self.club.number, turn__gte=spell.first_turn - 1)
        return super().filter_queryset(own)


def _or_sheet(shape: type) -> dict[object, type]:
    return {(200, "application/json"): shape, (200, PLAIN_TEXT): str}


class SheetView(OwnView[Orders]):
    renderer_classes = (renderers.JSONRenderer, SheetRenderer)
    parser_classes = (StrictJSONParser, SheetParser)

    def sheet(self, sheet: TeamSheet, version: Orders | None) -> Response:
        text = print_sheet(self.club, self.kwargs["season"], self.kwargs["session"], sheet)
        return sheet_response(text, version.number if version else 0)


class OrdersView(SheetView):
    @extend_schema(responses=_or_sheet(bodies.SentOrdersSerializer))
    def get(self, request: Request, slug: str, season: int, session: int) -> Response:
        """Your latest orders for a session, with what the rules now have to say about them."""
        version = latest_orders(self.club, season, session)
        if version and not self.is_to_come(season, session):
            version = visible_orders(self.club, self.user).filter(pk=version.pk).first()
        return self.show(version)

    @extend_schema(
        request={"application/json": bodies.NewOrdersSerializer, PLAIN_TEXT: str},
        parameters=[OpenApiParameter("replaces", int, description="Only with a team sheet.")],
        responses=_or_sheet(bodies.SentOrdersSerializer),
    )
    def post(self, request: Request, slug: str, season: int, session: int) -> Response:
        """Send orders for the open session or a later one. They are stored whole or not at all."""
        if sends_sheet(request):
            self.send_sheet(season, session)
            return self.show(latest_orders(self.club, season, session))
        body = self.read_body(bodies.NewOrdersSerializer)
        with problems_within("orders"):
            version = send_orders(
                self.club,
                season,
                session,
                body["orders"],
                by=self.user,
                arrived=self.arrived,
                replaces=body["replaces"],
            )
        return self.show(version)

    def send_sheet(self, season: int, session: int) -> None:
        replaces = number(self.request.query_params.get("replaces", ""))
        if replaces is None or replaces < 0:
            message = "Add ?replaces=N to the address, with the version that you last saw, or 0."
            raise exceptions.ValidationError({"replaces": message})
        text = str(self.request.data or "")
        where = (self.club, season, session)
        send_sheet(*where, text, by=self.user, arrived=self.arrived, replaces=replaces)

    def show(self, version: Orders | None) -> Response:
        if wants_sheet(self.request):
            orders = read_orders(self.game, version) if version else None
            bids = bids_to_change(self.club, self.kwargs["season"], self.kwargs["session"])
            return self.sheet(TeamSheet(orders=orders, bids=bids), version)
        problems = []
        if version and self.is_to_come(version.season, version.session):
            state = load_for_orders(self.game, self.club, version.session)
            orders = read_orders(self.game, version)
            problems = check_orders(self.club, state, version.session, orders)
        return Response(_sent("orders", version, problems))


class Suggestion(SheetView):
    @extend_schema(responses=_or_sheet(bodies.NewOrdersSerializer))
    def get(self, request: Request, slug: str, season: int, session: int) -> Response:
        """Sensible orders that spend nothing, as a body that is ready to be sent."""
        self.require_to_come(season, session)
        state = load_for_orders(self.game, self.club, session)
        orders = self.game.rulebook.suggest_orders(state, self.club.number, session)
        last = latest_orders(self.club, season, session)
        if wants_sheet(request):
            return self.sheet(TeamSheet(orders=orders), last)
        return Response({"replaces": last.number if last else 0, "orders": to_data(orders)})


class Odds(OwnView[Orders]):
    @extend_schema(request=bodies.OddsQuestionSerializer, responses=bodies.ChancesSerializer)
    def post(self, request: Request, slug: str, season: int, session: int) -> Response:
        """Your chances in one match with these orders, which are not stored."""
        body = self.read_body(bodies.OddsQuestionSerializer)
        self.require_to_come(season, session)
        with problems_within("orders"):
            chances = match_odds(
                self.club,
                session,
                body["orders"],
                body["fixture"],
                by=self.user,
                against=body["against"],
            )
        return Response(bodies.ChancesSerializer(chances).data)


class BidsView(OwnView[Bids]):
    @extend_schema(responses=bodies.SentBidsSerializer)
    def get(self, request: Request, slug: str, season: int, session: int) -> Response:
        """Your latest bids in a session's auction."""
        return self.show(latest_bids(self.club, season, session), season, session)

    @extend_schema(request=bodies.NewBidsSerializer, responses=bodies.SentBidsSerializer)
    def post(self, request: Request, slug: str, season: int, session: int) -> Response:
        """Replace all your bids in the open auction. An empty list withdraws them."""
        body = self.read_body(bodies.NewBidsSerializer)
        with problems_within("bids"):
            version = send_bids(
                self.club,
                season,
                session,
                [Bid(**bid) for bid in body["bids"]],
                by=self.user,
                arrived=self.arrived,
                replaces=body["replaces"],
                catalogue=body.get("catalogue"),
            )
        return self.show(version, season, session)

    def show(self, version: Bids | None, season: int, session: int) -> Response:
        problems, catalogue = [], None
        if (season, session) == self.game.open_session.key:
            state = load_state(self.game)
            catalogue = digest_of_lots(state.lots) if state.lots else None
            bids = read_bids(version) if version else []
            problems = self.game.rulebook.market.check_bids(state, self.club.number, bids)
        return Response(_sent("bids", version, problems) | {"catalogue": catalogue})


def _sent(name: str, version: Version | None, problems: list[Problem]) -> dict[str, object]:
    problems = _within(name, problems)
    return {
        "version": version.number if version else 0,
        "sent_at": version and version.sent_at,
        name: version and version.data,
        "warnings": listed([each for each in problems if each.warning]),
        "broken": listed([each for each in problems if not each.warning]),
    }
