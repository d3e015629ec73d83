"""The community's part of a manager's to-do list."""

from datetime import datetime

from django.contrib.auth.models import User
from django.template.defaultfilters import pluralize
from django.urls import reverse

from community.messages import unread
from community.predictions import open_fixtures, why_locked
from community.questions import open_questions
from leagues.models import Game
from web.common.chores import Chore


def community_todo(game: Game, user: User, now: datetime) -> list[Chore]:
    chores = []

    def add(text: str, page: str) -> None:
        url = reverse(f"community:{page}", args=[game.slug])
        chores.append(Chore(page.capitalize(), text, url, "Optional"))

    if waiting := unread(game, user).count():
        add(f"Read {waiting} new message{pluralize(waiting)}.", "messages")

    questions = {question.key: question for question in open_questions(game, now)}
    settled = game.votes.filter(voter=user) | game.votes.filter(voter=None)
    for key in settled.filter(poll__in=list(questions)).values_list("poll", flat=True):
        questions.pop(key, None)
    if len(questions) > 1:
        add(f"Vote in {len(questions)} polls.", "polls")
    elif questions:
        add(f"Vote: {questions.popitem()[1].title}", "polls")

    session = game.open_session
    made = game.predictions.filter(user=user, season=session.season, session=session.number)
    if not made.exists() and open_fixtures(game).exists() and not why_locked(game, now):
        add("Predict this session’s scores.", "predictions")
    return chores
