"""The form with which a GM moves a league in."""

from collections.abc import Mapping

from django import forms
from django.core import signing
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict

from engine.moving_in import LAST_SEASON
from gamemaster.moving_in.columns import KINDS
from gamemaster.moving_in.drafts import Draft
from gamemaster.moving_in.encodings import ENCODINGS, MAX_BYTES
from gamemaster.moving_in.files import LAST_SESSION, WORKBOOK, Reading, read_files
from gamemaster.moving_in.league import Choices
from leagues.models import Game
from web.console.games import NewGameForm

SALT = "move-in uploads"
GAME_FIELDS = ("name", "slug", "rules", "deadline_days", "deadline_time", "time_zone", "private")
FILE_HELP = {
    WORKBOOK: f"An xlsx, xls or ods file of up to {MAX_BYTES // 2**20} MB.",
    "squads": "One row a player: club, name, position, age, skill.",
    "clubs": "One row a club: club, and any of bank, CPs, colours, manager, email.",
    "honours": "One row an honour: season, title, club.",
    "results": "One row a match: season, competition, home, away, score.",
    "tables": "One row a club in a past table: season, competition, club, and its figures.",
    "careers": "One row of totals for each player or manager.",
    "competitions": "One row for each renamed competition or cup of your own: name, and more.",
    "rules": "One row a rule that you have changed: setting, value.",
}


def field_name(file: str) -> str:
    return "rules_file" if file == "rules" else file  # The field `rules` is the rule set.


def read_sent(data: Mapping[str, object]) -> tuple[str, dict[str, list[str]]]:
    """The draft's key, and each file's name and digest, from the form's hidden field."""
    try:
        key, files = signing.loads(str(data.get("sent", "")), salt=SALT)
    except signing.BadSignature:
        return "", {}
    return key, files


class MoveInForm(NewGameForm):
    """A browser can't refill a file input, so the draft keeps the files that were uploaded."""

    season = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=LAST_SEASON,
        help_text="The season that the game starts in. If blank, your rules or results decide.",
    )
    session = forms.IntegerField(
        label="Next session",
        required=False,
        min_value=0,
        max_value=LAST_SESSION,
        help_text="The first to be played here. Leave it blank if the season has not begun.",
    )
    encoding = forms.ChoiceField(
        label="If they are wrong, choose another encoding",
        required=False,
        choices=[("", "The best guess"), *ENCODINGS.items()],
        widget=forms.Select({"form": "move-in"}),
    )
    reading: Reading | None = None

    def __init__(
        self,
        draft: Draft,
        data: QueryDict | None,
        files: "MultiValueDict[str, UploadedFile] | None",
    ) -> None:
        super().__init__(data, files)
        del self.fields["leagues"], self.fields["divisions"], self.fields["clubs"]
        self.draft = draft
        _, self.sent = read_sent(self.data)
        for file, help_text in FILE_HELP.items():
            self.fields[field_name(file)] = forms.FileField(
                label="Workbook" if file == WORKBOOK else f"{file.title()} file",
                required=False,
                help_text=help_text,
                widget=forms.FileInput({"accept": ".xlsx,.xls,.ods,.csv,.tsv,.txt"}),
            )

    def clean(self) -> None:
        files = self._contents()
        if files.keys() & {WORKBOOK, "squads"}:
            answers = {key: self.data[key] for key in self.data if key.startswith("means-")}
            self.reading = read_files(files, self.cleaned_data.get("encoding", ""), answers)
            for problem in self.reading.problems:
                if problem.field in self.reading.unreadable:
                    self.sent.pop(problem.field, None)
                    self.add_error(field_name(problem.field), problem.message)
        elif not self.errors.keys() & {WORKBOOK, "squads"}:
            self.add_error(WORKBOOK, "Choose your league's workbook, or a squads file.")

    def _contents(self) -> dict[str, bytes]:
        files = {}
        for file in FILE_HELP:
            if upload := self.cleaned_data.get(field_name(file)):
                files[file] = upload.read(MAX_BYTES + 1)
                self.sent[file] = [upload.name, self.draft.keep_file(files[file])]
            elif self.data.get("remove") == file:
                self.sent.pop(file, None)
            elif file in self.sent and (kept := self.draft.file(self.sent[file][1])):
                files[file] = kept
            elif file in self.sent:
                name, _ = self.sent.pop(file)
                self.add_error(field_name(file), f"{name} is no longer kept. Choose it again.")
        return files

    def game(self) -> Game:
        return Game(**{name: self.cleaned_data[name] for name in GAME_FIELDS})

    def choices(self) -> Choices:
        typed = self._typed(self.cleaned_data["rules"])
        return Choices(
            season=self.cleaned_data["season"],
            session=self.cleaned_data["session"],
            settings=self.chosen_settings,
            # These are given again, so that they win over the rules sheet.
            assignments=[f"{path}={text}" for path, text in typed.items()],
            seed=self.draft.seed,
        )

    def signed_files(self) -> str:
        return signing.dumps([self.draft.key, self.sent], salt=SALT)

    def file_name(self, file: str) -> str:
        return self.sent.get(file, [""])[0]

    def workbook_field(self) -> tuple[str, forms.BoundField, str]:
        return WORKBOOK, self[WORKBOOK], self.file_name(WORKBOOK)

    def separate_fields(self) -> list[tuple[str, forms.BoundField, str]]:
        return [(file, self[field_name(file)], self.file_name(file)) for file in KINDS]

    def has_separate_files(self) -> bool:
        return any(name or field.errors for _, field, name in self.separate_fields())
