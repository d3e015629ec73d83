"""What the forms of every app share: naming the open session, and showing a refusal."""

from collections.abc import Iterator
from contextlib import contextmanager

from django import forms

from engine.problems import Refused
from leagues.models import Game
from leagues.models.season import SessionKey


class SessionForm(forms.Form):
    """Names the session that was open when the page was drawn, so a stale tab changes nothing."""

    season = forms.IntegerField(widget=forms.HiddenInput)
    session = forms.IntegerField(widget=forms.HiddenInput)

    @staticmethod
    def now(game: Game) -> dict[str, int]:
        return {"season": game.open_session.season, "session": game.open_session.number}

    @property
    def named(self) -> SessionKey:
        return self.cleaned_data["season"], self.cleaned_data["session"]

    def renew(self, **hidden: object) -> None:
        """The reader is being told what has changed, so sending the form again should work."""
        data = self.data.copy()  # type: ignore[attr-defined]
        for name, value in hidden.items():
            data[name] = str(value)
        self.data = data


def show_problems(form: forms.BaseForm, refusal: Refused) -> None:
    """Put each problem beside the field that it names, or else at the top of the form."""
    for problem in refusal.problems:
        field = form.fields.get(problem.field)
        shown = field is not None and not field.widget.is_hidden
        form.add_error(problem.field if shown else None, problem.message)


@contextmanager
def showing_problems(form: forms.BaseForm) -> Iterator[None]:
    """A refusal ends the block and goes on the form, for the view to show again."""
    try:
        yield
    except Refused as refusal:
        show_problems(form, refusal)
