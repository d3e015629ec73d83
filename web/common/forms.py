"""The form classes, fields and helpers that every audience's forms share."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django import forms
from django.db.models import QuerySet
from django.forms.renderers import TemplatesSetting
from django.http import QueryDict

from clubs.divisions import with_division_names
from clubs.models import Club
from engine.problems import Refused
from leagues.models import Game
from leagues.models.season import SessionKey


class FormRenderer(TemplatesSetting):
    """Chooses the templates for `{{ form }}` and `{{ form.field.as_field_group }}`."""

    form_template_name = "common/forms/form.html"
    field_template_name = "common/forms/field.html"


class SessionForm(forms.Form):
    """Carries the session that was open when the page was shown, so an old tab changes nothing."""

    season = forms.IntegerField(widget=forms.HiddenInput)
    session = forms.IntegerField(widget=forms.HiddenInput)

    @staticmethod
    def now(game: Game) -> dict[str, int]:
        return {"season": game.open_session.season, "session": game.open_session.number}

    @property
    def named(self) -> SessionKey:
        return self.cleaned_data["season"], self.cleaned_data["session"]

    def renew(self, **hidden: object) -> None:
        """Update hidden fields after a refusal, so that the user can send the form again."""
        data = self.data.copy()  # type: ignore[attr-defined]
        for name, value in hidden.items():
            data[name] = str(value)
        self.data = data


class TextForm(forms.Form):
    """A comment, a reply or a message. The use case checks its length."""

    body = forms.CharField(widget=forms.Textarea({"rows": 3, "dir": "auto"}))

    def __init__(
        self, data: QueryDict | None = None, label: str = "Your comment", auto_id: str = "id_%s"
    ) -> None:
        super().__init__(data, auto_id=auto_id)
        self.fields["body"].label = label


class ClubChoice(forms.ModelChoiceField[Club]):
    def label_from_instance(self, club: Club) -> str:
        return f"{club} ({getattr(club, 'division_name', None) or 'no division'})"


def offer_clubs(form: forms.BaseForm, clubs: QuerySet[Club]) -> None:
    """Set the choices of the form's `club` field."""
    field = form.fields["club"]
    assert isinstance(field, forms.ModelChoiceField)
    field.queryset = with_division_names(clubs)


def set_choices(field: forms.Field, choices: Iterable[tuple[object, object]]) -> None:
    """Set choices that depend on the game, and so are not known when the form is declared."""
    assert isinstance(field, forms.ChoiceField)
    field.choices = list(choices)


def show_problems(form: forms.BaseForm, refusal: Refused) -> None:
    """Put each problem beside the field that it names, or else at the top of the form."""
    for problem in refusal.problems:
        field = form.fields.get(problem.field)
        shown = field is not None and not field.widget.is_hidden
        form.add_error(problem.field if shown else None, problem.message)


@contextmanager
def showing_problems(form: forms.BaseForm) -> Iterator[None]:
    """Catch `Refused` and add its problems to the form's errors."""
    try:
        yield
    except Refused as refusal:
        show_problems(form, refusal)
