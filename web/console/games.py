"""Creating a game, changing its settings, and deleting one that has never been played."""

from calendar import day_name
from datetime import time
from zoneinfo import available_timezones

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from engine.inputs import Size
from engine.rulebooks import RULEBOOKS
from gamemaster import newgame, planning
from gamemaster.accounts import set_games_run
from leagues.models import Game
from leagues.models.game import rule_set_choices
from web.common.forms import showing_problems
from web.common.requests import GameRequest, logged_in_user, posted
from web.console.pages import form_response, gm_page, owner_page, staff_page
from web.console.rule_choice import RuleChoiceMixin

OPTIONS = {
    "private": (
        "Only its GMs, managers and stand-ins can see any of it, so people join by invitation. "
        "For a calendar or a news feed, each needs their own address from their Settings tab."
    ),
    "runs_when_ready": (
        "Once every manager has sent orders, and at an auction has bid or passed. "
        "A session with a vote, or one that was undone, waits for its deadline."
    ),
    "takes_applications": "Anyone can apply for a free club. You accept or decline.",
    "trades_need_approval": (
        "Otherwise only a lopsided trade waits for you. Any other is made at once, and you can "
        "reverse it."
    ),
    "computer_trades": (
        "They answer offers at once, list their spare players, make a few offers, and deal with "
        "each other when a session is run. Vacant clubs never trade."
    ),
    "odds_enabled": (
        "Managers can try their line-ups against what is public of the opposition, and ask “What "
        "if?” on their reports."
    ),
    "seals_match_files": (
        "A match's file has both sides' full orders. Otherwise anyone can download it once the "
        "match is played. Reports, line-ups and auction bids appear after each run either way, "
        "but a sealed match's report leaves out hardness and GPPs, or marking and aggression."
    ),
}


def time_zones() -> list[tuple[str, str]]:
    names = (name for name in available_timezones() if "/" in name and name[:4] != "Etc/")
    return [(name, name.replace("_", " ")) for name in ("UTC", *sorted(names))]


class RhythmForm(forms.Form):
    name = forms.CharField(label="Name of the game", max_length=80)
    deadline_days = forms.TypedMultipleChoiceField(
        choices=list(enumerate(day_name)),
        coerce=int,
        initial=[4],
        widget=forms.CheckboxSelectMultiple({"class": "in-a-row"}),
        error_messages={"required": "Choose at least one day."},
    )
    deadline_time = forms.TimeField(
        initial=time(20), widget=forms.TimeInput({"type": "time"}, format="%H:%M")
    )
    time_zone = forms.ChoiceField(
        choices=time_zones,
        initial="Europe/London",
        help_text="The deadline keeps its local time when the clocks change.",
    )

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())

    def clean_deadline_days(self) -> list[int]:
        return sorted(set(self.cleaned_data["deadline_days"]))


class NewGameForm(RuleChoiceMixin, RhythmForm):
    rules = forms.ChoiceField(
        choices=rule_set_choices,
        initial=next(iter(RULEBOOKS)),
        widget=forms.RadioSelect,
    )
    leagues = forms.IntegerField(initial=1, min_value=1)
    divisions = forms.IntegerField(initial=1, min_value=1)
    clubs = forms.IntegerField(label="Clubs in each", initial=10, min_value=1)
    slug = forms.CharField(
        label="Short name",
        max_length=50,
        required=False,
        help_text="For the game's web address. Leave it blank to have one made from the name.",
    )
    private = forms.BooleanField(label="Private game", required=False, help_text=OPTIONS["private"])

    def clean_slug(self) -> str:
        wanted = self.cleaned_data["slug"] or self.cleaned_data.get("name", "")
        slug: str = slugify(wanted)[:50]
        if wanted and not slug:
            raise forms.ValidationError("Give a short name with some letters from a to z.")
        if Game.objects.filter(slug=slug).exists():
            raise forms.ValidationError(f"Another game has the short name {slug}. Choose another.")
        return slug


class OptionsForm(RhythmForm):
    """Each field also posts its initial value, so an old tab can't undo another GM's change."""

    def __init__(self, data: QueryDict | None, game: Game) -> None:
        super().__init__(data)
        for name, help_text in OPTIONS.items():
            self.fields[name] = getattr(Game, name).field.formfield(help_text=help_text)
        self.initial = {name: getattr(game, name) for name in self.fields}
        for field in self.fields.values():
            field.show_hidden_initial = True


@staff_page
def new_game(request: HttpRequest) -> HttpResponse:
    form = NewGameForm(posted(request))
    form.offer_games_of(logged_in_user(request))
    if form.is_valid():
        data = dict(form.cleaned_data)
        size = Size(**{name: data.pop(name) for name in ("leagues", "divisions", "clubs")})
        del data["copy_rules_from"]
        with showing_problems(form):
            by = logged_in_user(request)
            game = newgame.new_game(Game(**data), size, by, form.chosen_settings)
            messages.success(request, f"{game} is ready. Now invite its managers.")
            return redirect("admin:console", game.slug)
    context = {"form": form, "title": "New game", "button": "Create the game"}
    return render(request, "console/new_game.html", context | {"rulebooks": RULEBOOKS.values()})


@gm_page
def options(request: GameRequest) -> HttpResponse:
    form = OptionsForm(request.posted, request.game)

    def act() -> str:
        changes = {name: form.cleaned_data[name] for name in form.changed_data}
        planning.set_options(request.game, changes, request.user)
        return "The settings are saved."

    return form_response(
        request,
        form,
        act,
        template="console/options.html",
        title="Game settings",
        intro="A new rhythm begins after the next deadline. To move that one, use Postpone.",
        button="Save",
    )


@gm_page
def delete(request: GameRequest) -> HttpResponse:
    game, form = request.game, forms.Form(request.posted)
    if form.is_valid():
        with showing_problems(form):
            newgame.delete_unplayed(game)
            messages.success(request.http, f"{game} has been deleted.")
            return redirect("admin:index")
    context = {
        "form": form,
        "title": f"Delete {game}?",
        "intro": "Its clubs, invitations and posts go for good. Its managers keep their accounts.",
        "button": "Delete the game",
        "danger": True,
        "then": "admin:console",
    }
    return request.render("console/form_page.html", context)


@owner_page
@require_POST
def adopt(request: HttpRequest, slug: str) -> HttpResponse:
    """The owner becomes the GM of a game that has none, such as one made on the command line."""
    owner = logged_in_user(request)
    game = get_object_or_404(Game, slug=slug, gms=None, solo_player=None)
    set_games_run(owner, [*owner.games_run.all(), game], owner)
    return redirect("admin:console", slug)
