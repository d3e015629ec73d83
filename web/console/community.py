"""The GM's pages for posts, polls and awards."""

from datetime import timedelta

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404

import community.polls
from clubs.seats import league_clubs
from community.models import Post
from community.posts import set_hidden
from community.questions import ballots_of, outcomes
from community.threads import PER_PAGE, with_writers
from web.common.forms import set_choices
from web.common.requests import GameRequest
from web.console.pages import button_response, form_response, gm_page


class HideForm(forms.Form):
    reason = forms.CharField(required=False, max_length=200, help_text="For the public log.")


class PollForm(forms.Form):
    question = forms.CharField()
    answers = forms.CharField(widget=forms.Textarea({"rows": 4}), help_text="One a line.")
    days = forms.IntegerField(label="Days to stay open", min_value=1, max_value=365, initial=7)


class WinnerForm(forms.Form):
    club = forms.TypedChoiceField(label="Winner", coerce=int, required=False, empty_value=None)


@gm_page
def posts(request: GameRequest) -> HttpResponse:
    only_hidden = "hidden" in request.http.GET
    statuses = [Post.Status.HIDDEN] if only_hidden else [Post.Status.HIDDEN, Post.Status.SHOWN]
    listed = with_writers(request.game.posts.filter(status__in=statuses))
    page = request.page_of(listed, PER_PAGE)
    context = {"title": "Posts", "page_obj": page, "only_hidden": only_hidden}
    return request.render("console/posts.html", context)


@gm_page
def hide_post(request: GameRequest, post: int) -> HttpResponse:
    found = get_object_or_404(request.game.posts, number=post)
    form = HideForm(request.posted)

    def hide() -> str:
        set_hidden(found, request.user, hidden=True, reason=form.cleaned_data["reason"])
        return f"{found} is hidden."

    replies = "The same goes for every reply in its topic. " if found.opens_topic else ""
    return form_response(
        request,
        form,
        hide,
        then="admin:posts",
        title="Hide a post",
        intro=f"Only its author and the GMs will be able to read {found}. "
        f"It earns no bonus, and any that it has earned is returned. {replies}"
        "You can show it again later.",
        button="Hide it",
        danger=True,
    )


@gm_page
def show_post(request: GameRequest, post: int) -> HttpResponse:
    found = get_object_or_404(request.game.posts, number=post)

    def show() -> str:
        set_hidden(found, request.user, hidden=False)
        return f"{found} is shown again."

    return button_response(request, show, then="admin:posts")


@gm_page
def polls(request: GameRequest) -> HttpResponse:
    game = request.game
    form = PollForm(request.posted)

    def ask() -> str:
        data = form.cleaned_data
        closes_at = request.arrived + timedelta(days=data["days"])
        answers = data["answers"].splitlines()
        community.polls.open_poll(game, request.user, data["question"], answers, closes_at)
        return "The poll is open."

    return form_response(
        request,
        form,
        ask,
        template="console/polls.html",
        then="admin:polls",
        title="Polls and awards",
        ballots=ballots_of(game, game.open_session, request.arrived),
        polls=game.polls.filter(closes_at__gt=request.arrived),
    )


@gm_page
def close_poll(request: GameRequest, poll: int) -> HttpResponse:
    def close() -> str:
        community.polls.close_poll(request.game, request.user, poll)
        return "The poll is closed."

    return button_response(request, close, then="admin:polls")


@gm_page
def choose_winner(request: GameRequest, key: str) -> HttpResponse:
    game = request.game
    question = next(
        (q for q in ballots_of(game, game.open_session, request.arrived) if q.key == key), None
    )
    if question is None:
        raise Http404
    form = WinnerForm(request.posted, initial={"club": outcomes(game, [question])[key].gms_choice})
    clubs = league_clubs(game).order_by("name").values_list("number", "name")
    set_choices(form.fields["club"], [("", "Leave it to the managers’ vote"), *clubs])

    def choose() -> str:
        community.polls.choose_winner(game, request.user, key, form.cleaned_data["club"])
        return f"Saved. {question.title} is awarded when the session is played."

    return form_response(
        request,
        form,
        choose,
        then="admin:polls",
        title=question.title,
        intro="Your choice stands in place of the vote, and goes in the public log.",
        button="Save",
    )
