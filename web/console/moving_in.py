"""Moving a league in: the GM uploads its files, checks a preview, and creates the game."""

from base64 import b64decode, b64encode

from django import forms
from django.contrib import messages
from django.core import signing
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.datastructures import MultiValueDict

from engine.journal import OPENING_BALANCE
from engine.moving_in import LAST_SEASON
from engine.problems import Refused
from gamemaster.moving_in.encodings import ENCODINGS, MAX_BYTES, Decoded, decode
from gamemaster.moving_in.league import FILES, League, move_in, read_league
from leagues.models import Game
from web.common.forms import showing_problems
from web.console.games import NewGameForm
from web.console.pages import logged_in_user, staff_page

MAX_SHOWN = 200
SALT = "move-in files"
GAME_FIELDS = ("name", "slug", "rules", "deadline_days", "deadline_time", "time_zone")
FILE_HELP = {
    "squads": "One row a player: club, name, position, age, skill.",
    "clubs": "One row a club: club, and any of bank, CPs, GPPs, OTF, SBYs.",
    "honours": "One row an honour: season, title, club.",
}


class MoveInForm(NewGameForm):
    """A browser can't refill a file input, so uploaded files are kept in a hidden field.

    `sent` has each file's name, and its bytes in base64.
    """

    season = forms.IntegerField(
        label="Season to start at", initial=1, min_value=1, max_value=LAST_SEASON
    )
    encoding = forms.ChoiceField(
        label="If they are wrong, choose another encoding",
        required=False,
        choices=[("", "The best guess"), *ENCODINGS.items()],
        widget=forms.Select({"form": "move-in"}),
    )
    decoded: Decoded | None = None

    def __init__(
        self, data: QueryDict | None, files: "MultiValueDict[str, UploadedFile] | None"
    ) -> None:
        super().__init__(data, files)
        del self.fields["leagues"], self.fields["divisions"]
        try:
            self.sent: dict[str, list[str]] = signing.loads(self.data.get("sent", ""), salt=SALT)
        except signing.BadSignature:
            self.sent = {}
        for name, help_text in FILE_HELP.items():
            self.fields[name] = forms.FileField(
                label=f"{name.title()} file{'' if name == 'squads' else ' (optional)'}",
                required=name == "squads" and name not in self.sent,
                help_text=help_text,
                widget=forms.FileInput({"accept": ".csv,.tsv,.txt"}),
            )

    def clean(self) -> None:
        for name in FILES:
            if upload := self.cleaned_data.get(name):
                self.sent[name] = [upload.name, b64encode(upload.read(MAX_BYTES + 1)).decode()]
        if self.sent:
            files = {name: b64decode(self.sent[name][1]) for name in FILES if name in self.sent}
            try:
                self.decoded = decode(files, self.cleaned_data.get("encoding", ""))
            except Refused as refusal:
                for problem in refusal.problems:
                    del self.sent[problem.field]
                    self.add_error(problem.field, problem.message)
        # If the field stayed required, the browser would ask for the file again.
        self.fields["squads"].required = "squads" not in self.sent

    def signed_files(self) -> str:
        return signing.dumps(self.sent, salt=SALT, compress=True)

    def file_fields(self) -> list[tuple[forms.BoundField, str]]:
        return [(self[name], self.sent.get(name, [""])[0]) for name in FILES]


@staff_page
def move_league_in(request: HttpRequest) -> HttpResponse:
    form = MoveInForm(request.POST or None, request.FILES or None)
    context: dict[str, object] = {"form": form, "title": "Move a league in"}
    if form.is_valid():
        assert form.decoded
        game = Game(**{name: form.cleaned_data[name] for name in GAME_FIELDS})
        try:
            league = read_league(game, form.decoded.texts, form.cleaned_data["season"])
        except Refused as refusal:
            context["faults"] = [
                (form.sent[problem.field][0], problem.message)
                for problem in refusal.problems[:MAX_SHOWN]
            ]
            context["more_faults"] = max(0, len(refusal.problems) - MAX_SHOWN)
        else:
            if "create" in request.POST and not request.FILES:
                with showing_problems(form):
                    move_in(game, league, logged_in_user(request))
                    messages.success(request, f"{game} has moved in. Now invite its managers.")
                    return redirect("admin:console", game.slug)
            context |= {"league": league, "clubs": _clubs(game, league)}
    return render(request, "console/move_in.html", context)


def _clubs(game: Game, league: League) -> list[dict[str, object]]:
    clubs = sorted(league.state.clubs.values(), key=lambda c: (c.league, c.division or 99))
    several = clubs[0].league != clubs[-1].league
    return [
        {
            "name": club.name,
            "place": (f"League {club.league}, " if several else "")
            + (f"Division {club.division}" if club.division else "Non-league"),
            "size": len(club.players),
            "opening": [
                entry
                for entry in league.state.journal.entries
                if entry.club == club.number and entry.reason == OPENING_BALANCE
            ],
            "people": [
                (person, game.rulebook.age_label(person.age))
                for person in (*club.players, *club.staff)
            ],
        }
        for club in clubs
    ]
