"""The moves of `League` in which people talk, vote and predict, or leave the site."""

import json
import re
from datetime import timedelta
from io import BytesIO

from django.core.serializers.json import DjangoJSONEncoder
from django.utils import timezone

from community import polls, posts, predictions
from community.questions import open_questions
from community.subjects import match_key, match_subject
from gamemaster.archives.exporting import export_game
from gamemaster.personal_data.deletion import delete_account
from gamemaster.personal_data.download import personal_data
from gamemaster.seats import name_stand_in
from tests.zip_files import all_text


class PeopleMoves:
    def write(self):
        body = "What a match. " * self.dice.choice([1, 40])
        posts.publish(
            self.game, self._managed().manager, "article", body, f"News {next(self.numbers)}"
        )

    def write_editorial(self):
        posts.publish_editorial(self.game, self.gm, self.key, "A big day.", "From the chair")

    def comment(self):
        fixture = self._any(predictions.open_fixtures(self.game))
        subject, body = match_subject(self.game, fixture), f"Take {next(self.numbers)}"
        posts.comment(self.game, self._managed().manager, subject, body)

    def predict(self):
        fixtures = predictions.open_fixtures(self.game)
        scores = {match_key(each): (self.dice.randrange(3), 1) for each in fixtures}
        predictions.predict(self.game, self._managed().manager, *self.key, scores, timezone.now())

    def vote(self):
        now = timezone.now()
        if not open_questions(self.game, now):
            polls.open_poll(self.game, self.gm, "Mondays?", ["Yes", "No"], now + timedelta(days=1))
        question = self._any(open_questions(self.game, now))
        choice = self._any([1, 2] if question.poll else self.state.clubs)
        polls.vote(self.game, self._managed().manager, question.key, choice, now)

    def name_stand_in(self):
        name_stand_in(self._managed(), self._managed().manager, self.gm)

    def delete_account(self):
        """The manager downloads their data first. The game's archive then has no such name."""
        user = self._any(self.game.clubs.exclude(manager=None).exclude(manager=self.gm)).manager
        assert user.email in json.dumps(personal_data(user), cls=DjangoJSONEncoder)
        delete_account(user, timezone.now())
        export_game(self.game, archive := BytesIO())
        assert not re.findall(rf"{user.username}\b.{{0,80}}", all_text(archive.getvalue()))
        self.appoint()
