"""The community's forms. The services check lengths, so that a long text is kept, not cut."""

from collections.abc import Iterable
from typing import Any

from django import forms

from community.predictions import MAX_GOALS
from community.subjects import match_key
from engine.season.predictions import Score
from matches.models import Fixture
from web.common.forms import SessionForm


class TextForm(forms.Form):
    body = forms.CharField(widget=forms.Textarea({"rows": 3, "dir": "auto"}))

    def __init__(self, *args: Any, label: str = "Your comment", **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["body"].label = label


class PieceForm(forms.Form):
    title = forms.CharField(label="Headline", widget=forms.TextInput({"dir": "auto"}))
    body = forms.CharField(label="Text", widget=forms.Textarea({"rows": 12, "dir": "auto"}))

    def __init__(self, *args: Any, headline: bool, **options: Any) -> None:
        super().__init__(*args, **options)
        if not headline:
            del self.fields["title"]


class VoteForm(forms.Form):
    poll = forms.RegexField(r"^([0-9]{1,9}|season-[a-z0-9-]+)\Z")
    choice = forms.IntegerField(min_value=1, max_value=10**9)


class PredictionsForm(SessionForm):
    def __init__(self, *args: Any, fixtures: Iterable[Fixture], **options: Any) -> None:
        super().__init__(*args, **options)
        self.fixtures = {match_key(fixture): fixture for fixture in fixtures}
        for key, fixture in self.fixtures.items():
            for end, club in (("home", fixture.home), ("away", fixture.away)):
                label = f"Goals for {club} in {fixture.name}, {fixture.round}"
                self.fields[f"{end}-{key}"] = forms.IntegerField(
                    required=False,
                    min_value=0,
                    max_value=MAX_GOALS,
                    widget=forms.NumberInput({"inputmode": "numeric", "aria-label": label}),
                )

    def rows(self) -> list[dict[str, Any]]:
        return [
            {"fixture": fixture, "home": self[f"home-{key}"], "away": self[f"away-{key}"]}
            for key, fixture in self.fixtures.items()
        ]

    def clean(self) -> None:
        self.scores: dict[str, Score] = {}
        for key in self.fixtures:
            fields = f"home-{key}", f"away-{key}"
            home, away = map(self.cleaned_data.get, fields)
            if home is not None and away is not None:
                self.scores[key] = home, away
            elif (home, away) != (None, None) and not any(map(self.has_error, fields)):
                self.add_error(fields[home is not None], "Give both sides’ goals, or neither.")
