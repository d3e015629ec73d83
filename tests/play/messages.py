"""The moves of `League` that go by mail or to the group chat, and the work that sends them."""

from datetime import timedelta
from email import message_from_bytes, policy

from django.core import mail
from django.utils import timezone

from auctions.team_sheets import print_sheet, read_sheet
from engine.problems import Refused
from engine.team_sheet.format import TeamSheet
from gamemaster import controls
from gamemaster.game_checks import check_games
from leagues.models import ChatChannel, ChatPost, Mail
from matches.orders import latest_orders, read_orders
from messaging import outbox
from messaging.models import Reply
from messaging.replies.incoming import read_mail
from messaging.replies.mailbox import Fetched
from messaging.replies.receiving import receive
from messaging.replies.switch import choose_replies, queue_sheets, request_sheet
from tests.chat_server import PATHS
from tests.messaging.replies.mail_programs import PROGRAMS
from tests.play.choices import random_orders
from web.desk.orders.conversion import write_form


class MessageMoves:
    def send_what_is_due(self):
        """Every mail and chat post can be written, whatever has happened since it was queued."""
        queue_sheets()
        outbox.send_due()
        self.chat.new_messages()
        for model in Mail, ChatPost:
            assert not model.objects.exclude(why="").exclude(state="dropped").values("kind", "why")

    def switch_replies(self):
        choose_replies(self._managed(), is_on=self.dice.random() < 0.7, addresses=[])

    def reply(self):
        """A manager asks for the sheet, and sends it back as it is or with another above it."""
        club = self._managed()
        where = (club, *self.key)
        self.send_what_is_due()
        mail.outbox.clear()
        choose_replies(club, is_on=True, addresses=[])
        request_sheet(club)
        self.send_what_is_due()
        sheet = self._any(each for each in mail.outbox if "Your team sheet" in each.subject)
        orders = random_orders(self.dice, self.game, self.state, club.number, self.key[1])
        typed = self.dice.choice(["SEND", print_sheet(*where, TeamSheet(orders=orders))])
        answer = self.dice.choice(PROGRAMS)(_as_received(sheet), typed)
        assert receive(read_mail(Fetched(bytes(answer), timezone.now())))
        reply = Reply.objects.get(message_id=answer["Message-ID"])
        if reply.outcome not in (Reply.Outcome.SAVED, Reply.Outcome.REPEATED):
            raise Refused(f"{reply.outcome}: {reply.problems}")
        if typed != "SEND":
            meant = read_sheet(*where, typed).sheet.orders
            in_force = read_orders(self.game, latest_orders(*where))
            assert write_form(self.game, in_force) == write_form(self.game, meant)

    def connect_chat(self):
        ChatChannel.objects.filter(game=self.game).delete()
        self.chat.connect(self.game, self._any(PATHS), shows_scores=self.dice.random() < 0.7)

    def remind(self):
        """The clock runs, and the sweep looks at the game just before its deadline."""
        controls.start(self.game)
        check_games(self.game.sessions.last().deadline - timedelta(minutes=1))
        self.send_what_is_due()


def _as_received(message):
    return message_from_bytes(message.message().as_bytes(), policy=policy.default)
