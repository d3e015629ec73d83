"""The community's forms. They set no maximum lengths, so that a browser never cuts a long text."""

from collections.abc import Iterable, Mapping

from django import forms
from django.http import QueryDict

from community.models import Post
from community.predictions import MAX_GOALS
from community.subjects import match_key
from engine.season.predictions import Score
from matches.models import Fixture
from web.common.forms import SessionForm


class PostForm(forms.Form):
    title = forms.CharField(label="Headline", widget=forms.TextInput({"dir": "auto"}))
    body = forms.CharField(label="Text", widget=forms.Textarea({"rows": 12, "dir": "auto"}))

    def __init__(self, data: QueryDict | None, post: Post) -> None:
        super().__init__(data, initial={"title": post.title, "body": post.body})
        if not post.has_headline:
            del self.fields["title"]


class VoteForm(forms.Form):
    poll = forms.RegexField(r"^([0-9]{1,9}|season-[a-z0-9-]+)\Z")
    choice = forms.IntegerField(min_value=1, max_value=10**9)


class PredictionsForm(SessionForm):
    def __init__(
        self, data: QueryDict | None, fixtures: Iterable[Fixture], initial: Mapping[str, int]
    ) -> None:
        super().__init__(data, initial=dict(initial))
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

    def rows(self) -> list[dict[str, object]]:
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
