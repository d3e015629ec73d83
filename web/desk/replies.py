"""A manager's switch for orders by reply, which is on the Settings tab."""

import re

from django import forms
from django.core.validators import validate_email
from django.http import QueryDict

from clubs.models import Club
from messaging.replies.switch import MAX_ADDRESSES, setting_of


class ReplyForm(forms.Form):
    is_on = forms.BooleanField(label="Mail me my team sheets", required=False)
    addresses = forms.CharField(
        label="Other addresses that you write from",
        help_text=f"Up to {MAX_ADDRESSES}, one on each line. Nothing is ever sent to them. "
        "Changing your password clears this list.",
        required=False,
        max_length=2000,
        widget=forms.Textarea({"rows": 2, "inputmode": "email", "autocapitalize": "none"}),
    )

    def __init__(self, club: Club, data: QueryDict | None = None) -> None:
        setting = setting_of(club)
        initial = {"is_on": setting.is_on, "addresses": "\n".join(setting.addresses)}
        super().__init__(data, initial=initial)

    def clean_addresses(self) -> list[str]:
        # A mail program copies an address with its name, as in Ann Lee <ann@example.org>.
        typed = re.sub(r"[^<>@\n]*<([^<>]*)>", r" \1 ", self.cleaned_data["addresses"])
        addresses: list[str] = re.findall(r"[^\s,;]+", typed)
        for address in addresses:
            try:
                validate_email(address)
            except forms.ValidationError:
                raise forms.ValidationError(f"“{address}” is not an email address.") from None
        return addresses


def state_of_replies(club: Club) -> str:
    """What to say when the form has been saved."""
    setting, game = setting_of(club), club.game
    if not setting.is_on:
        return "Orders by reply are off."
    if setting.mailed_for != game.open_session:
        return "Orders by reply are on. Your sheet will be mailed when your orders are next open."
    name = game.open_session.in_sentence
    return f"Orders by reply are on. Look in your mail for your sheet for {name}."
