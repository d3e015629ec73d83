"""The filter above the list of transfers."""

from django import forms
from django.db.models import Q, QuerySet
from django.http import QueryDict

from auctions.models.transfers import KINDS, Transfer
from leagues.models import Game


class TransferFilter(forms.Form):
    def __init__(self, game: Game, data: QueryDict) -> None:
        super().__init__(data)
        self.game = game
        used = set(game.transfers.order_by().values_list("kind", flat=True).distinct())
        for name, choices in {
            "club": game.clubs.order_by("name").values_list("number", "name"),
            "season": game.seasons.order_by("-number").values_list("number", "number"),
            "kind": [each for each in KINDS.items() if each[0] in used],
        }.items():
            self.fields[name] = forms.ChoiceField(required=False, choices=[("", "All"), *choices])

    def transfers(self) -> QuerySet[Transfer]:
        """The matching transfers, latest first. An invalid choice is ignored."""
        self.full_clean()
        chosen = {name: value for name, value in self.cleaned_data.items() if value}
        found = self.game.transfers.select_related("player", "seller", "buyer").order_by("-pk")
        if club := chosen.pop("club", None):
            found = found.filter(Q(seller__number=club) | Q(buyer__number=club))
        return found.filter(**chosen)
