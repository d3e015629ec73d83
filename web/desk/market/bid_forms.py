"""The form for a manager's bids in an auction."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from django import forms
from django.http import QueryDict

from engine.market.lots import AnyLot, Bid
from engine.problems import Problem
from web.common.amounts import AmountField
from web.common.forms import SessionForm


class BidsForm(SessionForm):
    replaces = forms.IntegerField(widget=forms.HiddenInput)
    catalogue = forms.CharField(widget=forms.HiddenInput)

    def __init__(
        self,
        data: QueryDict | None,
        lots: Sequence[AnyLot],
        *,
        naming: bool,
        initial: dict[str, object] | None = None,
    ) -> None:
        super().__init__(data, initial=initial)
        self.lots = lots
        for lot in lots:
            self.fields[f"amount-{lot.number}"] = AmountField(label="Your bid (k)", required=False)
            if naming and lot.player:
                self.fields[f"name-{lot.number}"] = forms.CharField(
                    label="His name, if you win",
                    required=False,
                    max_length=100,
                    widget=forms.TextInput({"placeholder": lot.player.name, "autocomplete": "off"}),
                )

    @staticmethod
    def showing(bids: Iterable[Bid]) -> dict[str, object]:
        """The initial values that show these bids."""
        parts = ("amount", "name")
        return {f"{part}-{bid.lot}": getattr(bid, part) for bid in bids for part in parts}

    def clean(self) -> None:
        for lot in self.lots:
            field = f"amount-{lot.number}"
            named = self.cleaned_data.get(f"name-{lot.number}")
            if named and field not in self.errors and not self.cleaned_data[field]:
                self.add_error(field, "You have named him. Add a bid, or clear the name.")

    @property
    def bids(self) -> list[Bid]:
        """The bids in the form. A blank amount or 0 means no bid."""
        data = self.cleaned_data
        return [
            Bid(lot=lot.number, amount=amount, name=data.get(f"name-{lot.number}", ""))
            for lot in self.lots
            if (amount := data.get(f"amount-{lot.number}"))
        ]

    def placed(self, problem: Problem) -> Problem:
        """Change a problem's field from the engine's path in `bids` to this form's field name."""
        if not problem.field:
            return problem
        index, _, part = problem.field.partition(".")
        lot = self.bids[int(index)].lot
        return replace(problem, field=f"{'name' if part == 'name' else 'amount'}-{lot}")
