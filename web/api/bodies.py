"""Serializers for the requests that a manager sends, and for the responses."""

from typing import Any, get_args

from drf_spectacular.utils import extend_schema_field
from pydantic import ValidationError as PydanticValidationError
from rest_framework import serializers

from engine.match.opposition import Against
from leagues.documents import from_strict_data
from web.api.base import LARGEST_NUMBER
from web.api.results import FixtureSerializer
from web.api.schema import either_rule_set
from web.api.squads import ClubSerializer


def _whole(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=LARGEST_NUMBER, help_text=help_text)


class Body(serializers.Serializer[object]):
    def to_internal_value(self, data: object) -> object:
        """Refuse unknown fields. By default a misspelt field would be ignored."""
        if isinstance(data, dict) and (unknown := [key for key in data if key not in self.fields]):
            raise serializers.ValidationError(dict.fromkeys(unknown, "There is no such field."))
        return super().to_internal_value(data)


@extend_schema_field(either_rule_set("Orders"))
class OrdersField(serializers.JSONField):
    def to_internal_value(self, data: object) -> Any:
        try:
            return from_strict_data(self.context["game"].rulebook.Orders, data)
        except PydanticValidationError as error:
            problems = {
                ".".join(map(str, each["loc"])) or "non_field_errors": f"{each['msg']}."
                for each in error.errors()
            }
            raise serializers.ValidationError(problems) from error


class ProblemSerializer(serializers.Serializer[object]):
    field = serializers.CharField(allow_blank=True)
    message = serializers.CharField()


class MeSerializer(serializers.Serializer[object]):
    club = ClubSerializer()
    season = serializers.IntegerField()
    session = serializers.IntegerField()
    deadline = serializers.DateTimeField(allow_null=True)
    is_open = serializers.BooleanField(
        help_text="False from the deadline until the run, and if an undo has closed your orders."
    )
    fixtures = FixtureSerializer(many=True)


class NewOrdersSerializer(Body):
    replaces = _whole("The version that you last saw, or 0.")
    orders = OrdersField()


class Sent(serializers.Serializer[object]):
    version = serializers.IntegerField(help_text="0 if none has been sent.")
    sent_at = serializers.DateTimeField(allow_null=True)
    warnings = ProblemSerializer(many=True, help_text="Legal, but perhaps not what you meant.")
    broken = ProblemSerializer(many=True, help_text="What a sale or a run has since made illegal.")


class SentOrdersSerializer(Sent):
    orders = OrdersField(allow_null=True)


class BidSerializer(Body):
    lot = _whole("The lot's number.")
    amount = _whole("In k.")
    name = serializers.CharField(
        required=False, allow_blank=True, help_text="In The Manager, what you would call him."
    )


class NewBidsSerializer(Body):
    replaces = _whole("The version that you last saw, or 0.")
    bids = BidSerializer(many=True)
    catalogue = serializers.CharField(
        required=False, help_text="As you were given it. The bids are refused if a lot has changed."
    )


class SentBidsSerializer(Sent):
    bids = BidSerializer(many=True, allow_null=True)
    catalogue = serializers.CharField(allow_null=True, help_text="Null unless the auction is open.")


class OddsQuestionSerializer(Body):
    orders = OrdersField()
    fixture = _whole("The match's number.")
    against = serializers.ChoiceField(
        get_args(Against),
        default="likely",
        help_text="A mixture of the opponent's likely sides, or one side.",
    )


class ChancesSerializer(serializers.Serializer[object]):
    win = serializers.FloatField(help_text="A share of 1, before any shootout.")
    draw = serializers.FloatField()
    loss = serializers.FloatField()
    goals_for = serializers.FloatField()
    goals_against = serializers.FloatField()
    margin = serializers.FloatField(
        help_text="Each share is this close, nine times in ten or more. "
        "Against the likely sides, that is to the share for the opponent's real orders."
    )
    noise = serializers.FloatField(
        help_text="A smaller difference between two answers may be chance."
    )
    runs = serializers.IntegerField()
    against = serializers.ChoiceField(get_args(Against))
    sides_seen = serializers.IntegerField(help_text="How many recent sides are in the mixture.")
