"""The forms for making an offer, answering one, and listing a player for transfer."""

from collections.abc import Sequence

from django import forms
from django.http import QueryDict
from django.utils.html import format_html

from auctions.proposals import MAX_MESSAGE_LENGTH
from engine.clubs import AnyClub, BasePlayer
from engine.game import AnyGame
from engine.market.trades import AMOUNT_FIELDS, Share
from engine.words import in_words
from leagues.models import Game
from players.positions import in_squad_order
from web.common.amounts import AmountField
from web.common.forms import SessionForm

PARTS = ("cash", "cps", "players", "staff")
NOT_THERE = "Someone you ticked is not at this club, or has just left it."


class OfferForm(SessionForm):
    """Its fields have the names that the engine's problems give, such as "proposer.cash"."""

    message = forms.CharField(
        required=False,
        max_length=MAX_MESSAGE_LENGTH,
        widget=forms.Textarea({"rows": 3}),
        help_text="Only the two clubs ever see it.",
    )
    # The warnings that the reader has been shown.
    warned = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(
        self,
        data: QueryDict | None,
        game: Game,
        state: AnyGame,
        clubs: tuple[int, int],
        initial: dict[str, object],
    ) -> None:
        super().__init__(data, initial=initial)
        self.game, self.state = game, state
        self.clubs = {"proposer": state.clubs[clubs[0]], "partner": state.clubs[clubs[1]]}
        if self.clubs["partner"].seat == "computer":
            del self.fields["message"]
        for side, club in self.clubs.items():
            for currency in game.rulebook.market.CURRENCIES:
                self.fields[f"{side}.{AMOUNT_FIELDS[currency]}"] = AmountField(
                    currency,
                    required=False,
                    label="Cash (k)" if currency == "k" else f"{currency}s",
                    help_text=f"{club.name} has {in_words(club.balance(currency), currency)}.",
                )
            self.fields[f"{side}.players"] = self._people("Players", club.players)
            if club.staff or self.data.get(f"{side}.staff"):
                self.fields[f"{side}.staff"] = self._people("Backroom boys", club.staff)

    def _people(self, label: str, group: Sequence[BasePlayer]) -> forms.Field:
        market = self.game.rulebook.market
        choices = []
        for person in in_squad_order(self.game.rules, group):
            facts = f"{person.position} {self.game.rulebook.age_label(person.age)}"
            facts += f"/{person.skill}" if person.skill else ""
            if value := market.guide_value(self.state, person):
                facts += f" · {value:,}k"
            if reason := market.why_not_tradable(self.state, person):
                facts += f". {reason}"
            text = format_html("<span>{} <small>{}</small></span>", person.name, facts)
            choices.append((person.number, text))
        return forms.TypedMultipleChoiceField(
            label=label,
            choices=choices,
            coerce=int,
            required=False,
            widget=forms.CheckboxSelectMultiple({"class": "people"}),
            error_messages={"invalid_choice": NOT_THERE},
        )

    @staticmethod
    def showing(side: str, share: Share) -> dict[str, object]:
        """The initial values that show one side's share of a trade."""
        return {f"{side}.{part}": getattr(share, part) or None for part in PARTS}

    def ticked_at_first(self) -> list[str]:
        """The names of those ticked when the form opens. On a phone their boxes may be far down."""
        return [
            person.name
            for side, club in self.clubs.items()
            for person in (*club.players, *club.staff)
            if any(
                person.number in (self.initial.get(f"{side}.{group}") or ())
                for group in ("players", "staff")
            )
        ]

    def ticked(self) -> set[str]:
        """The numbers that were posted, whether or not those people are still at their clubs."""
        names = (f"{side}.{group}" for side in self.clubs for group in ("players", "staff"))
        return {number for name in names if name in self.fields for number in self[name].data}

    def sides(self) -> list[tuple[AnyClub, list[forms.BoundField]]]:
        return [
            (club, [self[name] for name in self.fields if name.startswith(f"{side}.")])
            for side, club in self.clubs.items()
        ]

    def share(self, side: str) -> Share:
        data = self.cleaned_data
        return Share(
            club=self.clubs[side].number,
            players=tuple(sorted(data[f"{side}.players"])),
            staff=tuple(sorted(data.get(f"{side}.staff", ()))),
            cash=data[f"{side}.cash"] or 0,
            cps=data.get(f"{side}.cps") or 0,
        )


class AnswerForm(SessionForm):
    why = forms.CharField(label="If you decline, you can say why", required=False, max_length=200)


class ListingForm(forms.Form):
    asking = AmountField(
        label="Asking price (k)", required=False, help_text="Leave it blank to invite offers."
    )
    note = forms.CharField(
        required=False, max_length=140, help_text="Such as what you want in return. It is public."
    )
