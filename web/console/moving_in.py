"""Moving a league in: the GM uploads its files, checks a preview, and creates the game."""

import re

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from engine.problems import Refused
from gamemaster.moving_in.drafts import KEY, Draft, new_key
from gamemaster.moving_in.league import League, move_in, read_league
from leagues.models import Game
from web.common.forms import show_problems, showing_problems
from web.common.requests import logged_in_user
from web.console.move_in_form import MoveInForm, read_sent
from web.console.move_in_preview import Preview
from web.console.pages import staff_page

MAX_SHOWN = 1000  # In each file.
NOT_KEPT = ("csrfmiddlewaretoken", "form_author", "create", "remove")


@staff_page
def move_league_in(request: HttpRequest) -> HttpResponse:
    """The form posts to an address with the draft's key, so Back and Reload find the preview."""
    user = logged_in_user(request)
    key = read_sent(request.POST)[0] or request.GET.get("draft", "")
    draft = Draft(user.pk, key if re.fullmatch(KEY, key) else new_key())
    if made := user.games_run.filter(slug=draft.slug()).first():
        return _to_console(request, made)

    form = MoveInForm(draft, request.POST or QueryDict(draft.form()) or None, request.FILES or None)
    form.offer_games_of(user)
    context: dict[str, object] = {"form": form, "title": "Move a league in"}
    if form.is_valid() and (league := _read(form, context)):
        game = form.game()
        # A file that comes with this press has not been seen in a preview.
        if "create" in request.POST and not request.FILES:
            with showing_problems(form):
                move_in(game, league, user, before_commit=lambda: draft.keep_slug(game.slug))
                draft.forget_files()
                return _to_console(request, game)
        context["preview"] = Preview(league, game.rulebook)
    # The first tap of a double tap may have made the game meanwhile.
    if "create" in request.POST and (made := user.games_run.filter(slug=draft.slug()).first()):
        return _to_console(request, made)
    if request.POST and form.sent:
        _keep(form, request.POST)
    if form.reading:
        context["questions"] = [each for each in form.reading.questions if not each.answer]
        context["answered"] = [each for each in form.reading.questions if each.answer]
    return render(request, "console/move_in.html", context)


def _read(form: MoveInForm, context: dict[str, object]) -> League | None:
    """If it is refused, the files' faults go in `context`, and any others on the form."""
    assert form.reading
    try:
        return read_league(form.game(), form.reading, form.choices())
    except Refused as refusal:
        faults = []
        for file, (name, _) in form.sent.items():
            if found := [each.message for each in refusal.problems if each.field == file]:
                faults.append((name, found[:MAX_SHOWN], len(found[MAX_SHOWN:])))
        context["faults"] = faults
        show_problems(form, Refused(*(p for p in refusal.problems if p.field not in form.sent)))
        return None


def _keep(form: MoveInForm, posted: QueryDict) -> None:
    fields = posted.copy()
    for name in NOT_KEPT:
        fields.pop(name, None)
    fields["sent"] = form.signed_files()
    form.draft.keep_form(fields.urlencode())


def _to_console(request: HttpRequest, game: Game) -> HttpResponse:
    messages.success(request, f"{game} has moved in. Now invite its managers.")
    return redirect("admin:console", game.slug)
