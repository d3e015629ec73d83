"""The base of each rule set's form for changing one side of a played match."""

from collections.abc import Iterable

from django import forms
from django.http import QueryDict

from engine.bases import BaseSide

Values = dict[str, str | int | bool]

FILLED = "filled"  # It marks a query string that fills the form in.


class SideForm(forms.Form):
    """A subclass adds its fields, and `<rules>/what_if.html` draws them."""

    def __init__(self, data: QueryDict | None, played: BaseSide) -> None:
        super().__init__(data, initial=self.values(played), use_required_attribute=False)

    def values(self, side: BaseSide) -> Values:
        """What each field holds for this side."""
        raise NotImplementedError

    def side(self) -> BaseSide:
        """The side that a valid form describes. The rules have not checked it yet."""
        raise NotImplementedError

    def add_menu(self, name: str, label: str, choices: Iterable[tuple[object, str]]) -> None:
        options = list(choices)
        self.fields[name] = forms.ChoiceField(
            label=label,
            choices=options,
            required=all(value != "" for value, _ in options),
            widget=forms.Select({"aria-label": label}),
        )

    def query_for(self, side: BaseSide) -> str:
        """The query string that opens this form with that side in it."""
        query = QueryDict(f"{FILLED}=1", mutable=True)
        query.update({name: str(value) for name, value in self.values(side).items()})
        return query.urlencode()
