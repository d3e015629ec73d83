"""The polls page: what is open, and how the earlier ones ended."""

from dataclasses import dataclass

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from clubs.kits import Kit
from clubs.models import Club
from community.polls import vote
from community.questions import (
    Outcome,
    Question,
    closing_times,
    from_poll,
    has_prize,
    outcomes,
    season_ballots,
)
from engine.problems import Refused
from web.common.requests import GameRequest
from web.public.community.pages import chosen_season, login_to_post_page


class VoteForm(forms.Form):
    poll = forms.RegexField(r"^([0-9]{1,9}|season-[a-z0-9-]+)\Z")
    choice = forms.IntegerField(min_value=1, max_value=10**9)


@dataclass(frozen=True)
class Answer:
    choice: int
    label: str
    votes: int
    own: bool
    kit: Kit | None


@dataclass(frozen=True)
class Card:
    question: Question
    answers: list[Answer]
    total: int
    gms_choice: str | None
    can_vote: bool

    @property
    def own(self) -> Answer | None:
        return next((answer for answer in self.answers if answer.own), None)

    @property
    def ranked(self) -> list[Answer]:
        listed = [answer for answer in self.answers if answer.votes or self.question.poll]
        return sorted(listed, key=lambda answer: -answer.votes)


@login_to_post_page
def polls(request: GameRequest) -> HttpResponse:
    game, http = request.game, request.http
    if http.method == "POST":
        _vote(request)
        return redirect("community:polls", game.slug)

    season, now = chosen_season(request), request.time_to_compare_with(closing_times(game))
    ballots = season_ballots(game, season, now)
    if not ballots and season > 1:
        season -= 1
        ballots = season_ballots(game, season, now)
    page = request.page_of(game.polls.order_by("-closes_at"), 10)
    informal = [from_poll(poll, now) for poll in page]
    counted = outcomes(game, ballots + informal)
    own: dict[str, int] = {}
    if http.user.is_authenticated:
        votes = game.votes.filter(voter=request.user, poll__in=list(counted))
        own = dict(votes.values_list("poll", "choice"))
    clubs = list(game.clubs.select_related("manager").order_by("name")) if ballots else []

    def cards(questions: list[Question]) -> list[Card]:
        return [_card(request, q, counted[q.key], own.get(q.key), clubs) for q in questions]

    context = {
        "has_awards": bool(ballots),
        "awards": [c for c in cards(ballots) if c.total or c.gms_choice or c.question.is_open],
        "awards_first": any(not ballot.is_public for ballot in ballots) or "season" in http.GET,
        "polls": cards(informal),
        "page_obj": page,
        "season": season,
    }
    return request.render("public/community/polls.html", context)


def _vote(request: GameRequest) -> None:
    form = VoteForm(request.http.POST)
    if not form.is_valid():
        messages.error(request.http, "Choose one of the answers listed.")
        return
    key, choice = form.cleaned_data["poll"], form.cleaned_data["choice"]
    try:
        vote(request.game, request.user, key, choice, request.arrived)
    except Refused as refusal:
        messages.error(request.http, refusal.reasons)
    else:
        messages.success(request.http, "Your vote is in. You can change it until the poll closes.")


def _card(
    request: GameRequest, question: Question, outcome: Outcome, own: int | None, clubs: list[Club]
) -> Card:
    if question.poll:
        labels = dict(enumerate(question.poll.answers, 1))
        may_vote = bool(request.own_club) or request.is_gm
    else:
        labels = {
            club.number: f"{club} ({club.manager})"
            if club.manager and question.is_open
            else f"{club}"
            for club in clubs
            if not question.is_open or (club.active and club.seat != Club.Seat.NON_LEAGUE)
        }
        may_vote = bool(request.own_club)
        if request.own_club and question.is_open and has_prize(request.game, question):
            labels.pop(request.own_club.number, None)
    judges_kits = question.ballot and question.ballot.judges_kits
    kits = {club.number: club.kit for club in clubs if judges_kits}
    return Card(
        question,
        [Answer(n, label, outcome.votes[n], n == own, kits.get(n)) for n, label in labels.items()],
        outcome.votes.total(),
        labels.get(outcome.gms_choice or 0),
        may_vote and question.is_open,
    )
