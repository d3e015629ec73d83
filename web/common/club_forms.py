"""Choosing a club, on the public pages and the console alike."""

from django import forms
from django.db.models import QuerySet

from clubs.models import Club


class ClubChoice(forms.ModelChoiceField[Club]):
    def label_from_instance(self, club: Club) -> str:
        league = f"league {club.league}, " if club.league > 1 else ""
        return f"{club} ({league}Division {club.division})"


def offer_clubs(form: forms.BaseForm, clubs: QuerySet[Club]) -> None:
    """Fill the form's `club` field, whose choices depend on the game."""
    field = form.fields["club"]
    assert isinstance(field, forms.ModelChoiceField)
    field.queryset = clubs
