"""A game in mid-season, with everyone who might come to it and every kind of secret planted."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from allauth.account.models import EmailAddress
from django.db.models import QuerySet
from django.utils import timezone

from auctions import deals, offers
from auctions.bids import open_lots
from auctions.moves import edit_state
from auctions.state import load_state
from clubs import recruitment
from clubs.crests import upload_crest
from clubs.models import Application, ListedManager
from clubs.seats import present_tenure
from community import polls, posts
from community.messages import send_message
from community.predictions import predict
from community.questions import ballots_of
from community.subjects import match_key
from engine.inputs import Size
from gamemaster.accounts import owner_token
from gamemaster.controls import advance
from gamemaster.seats import dismiss, name_stand_in
from gamemaster.uptime import note_sweep
from leagues.documents import to_data
from leagues.mail import queue_mail, subscription_of
from leagues.models import ChatChannel
from leagues.sessions import commit_new_seed
from leagues.tokens import make_token, use_token
from matches.absence import give_notice
from matches.drafts import save_draft, save_lineup
from matches.likelihood import RUNS
from matches.models import Likelihood
from matches.orders import send_orders
from matches.queries import involving
from messaging.models import ReplySetting
from messaging.replies.codes import issue_code
from tests import market
from tests.factories import ClubFactory, GameFactory, PostFactory, UserFactory
from tests.games import open_fixtures, play_to_league_matches, send, suggested
from tests.pictures import picture
from web.desk.orders.conversion import write_form
from zine.publishing import publish, write_issue

SATURDAY = datetime(2026, 1, 3, 12, tzinfo=UTC)  # Six days from a deadline, so trading is open.

# The GM manages a club too. The dismissed manager had the manager's club earlier.
USERNAMES = {
    "manager": "ann",
    "rival": "bob",
    "stand-in": "sam",
    "dismissed": "dan",
    "gm": "gina",
    "other gm": "oscar",
    "owner": "olive",
}
PEOPLE = ("visitor", *USERNAMES)


@dataclass(frozen=True)
class TextSecret:
    """A secret that can be searched for."""

    text: str
    readers: tuple[str, ...] = ()


@dataclass(frozen=True)
class RowSecret:
    """A secret with no words of its own. A page shows it if changing it changes the page."""

    rows: QuerySet
    change: Callable[[QuerySet], object]
    readers: tuple[str, ...]


def becomes(**values):
    return lambda rows: rows.update(**values)


def change_places(votes):
    """The totals stay as they were."""
    for vote in votes:
        votes.filter(pk=vote.pk).update(choice=3 - vote.choice)


class GameWithSecrets:
    def __init__(self, rules, clock):
        clock.move_to(SATURDAY, tick=False)
        self.clock, self.words, self.figures = clock, {}, {}
        self.setup_token = owner_token()
        self._people(rules)
        self._the_former_manager()
        self._played_orders()
        self._offers()
        self._sealed_orders()
        self._bids()
        self._community()
        self._keys()
        upload_crest(self.club, picture(), self.users["manager"])
        note_sweep(timezone.now())

    @property
    def now(self):
        return self.game.open_session.season, self.game.open_session.number

    def plant(self, name, *readers):
        self.words[name] = TextSecret(f"Hush{chr(ord('a') + len(self.words))}hush", readers)
        return self.words[name].text

    def seal_orders(self, name, reader, instead=None, **which):
        others = becomes(data=to_data(self.game.rulebook.Orders(lineups=instead or {})))
        self.figures[name] = RowSecret(self.club.orders.filter(**which), others, (reader,))

    def play(self):
        self.clock.shift(timedelta(minutes=1))
        advance(self.game)
        publish(write_issue(self.game, self.game.analyses.get(turn=self.game.turn)))
        for club in (self.club, self.rival, self.partner):
            club.game = self.game
        self.clock.shift(timedelta(minutes=1))

    def _people(self, rules):
        self.users = users = {
            person: UserFactory(
                username=name,
                password="a long password",
                is_staff=person in ("gm", "other gm", "owner"),
                is_superuser=person == "owner",
            )
            for person, name in USERNAMES.items()
        }
        for user in users.values():
            EmailAddress.objects.create(user=user, email=user.email, primary=True)
        self.other_game = GameFactory(rules="mswl", slug="other", gm=users["other gm"])
        self.game = game = GameFactory(rules=rules, size=Size(divisions=1, clubs=6), gm=users["gm"])
        game.seals_match_files = game.trades_need_approval = True
        game.save()
        play_to_league_matches(game)
        clubs = list(game.clubs.filter(division=1))
        managers = users["dismissed"], users["rival"], users["gm"], UserFactory(username="cat")
        self.club, self.rival, self.gms_club, self.partner = (
            ClubFactory(game=game, number=club.number, manager=manager)
            for club, manager in zip(clubs[:4], managers, strict=True)
        )
        self.free_club = clubs[4]
        market.clear_the_way(game)
        # The computer may have spent a club's cash before its manager came.
        for club in (self.club, self.rival, self.gms_club, self.partner):
            market.set_balance(club, max(market.balance(club), 600))

    def _send_twice(self):
        first = send(self.club)
        second = self.club.orders.get(pk=first.pk)
        second.pk, second.number = None, first.number + 1
        second.save()
        return first, second

    def _the_former_manager(self):
        dan = self.users["dismissed"]
        superseded, used = self._send_twice()
        self.seal_orders("a former manager's superseded orders", "dismissed", pk=superseded.pk)
        self.seal_orders("a former manager's used orders", "dismissed", pk=used.pk)
        self.former_session = used.session
        message = self.plant("a former manager's offer", "rival")
        self.former_offer = market.offer(self.club, self.rival, message=message)
        offers.decline(self.rival, self.former_offer.number)
        self.play()
        dismiss(self.club, dan.pk, "vacant", "Gone quiet", self.users["gm"])
        self.clock.shift(timedelta(minutes=1))
        self.club = ClubFactory(
            game=self.game, number=self.club.number, manager=self.users["manager"]
        )

    def _play_until(self, also=lambda: True):
        while not (open_fixtures(self.game).filter(involving(self.club)) and also()):
            self.play()

    def _played_orders(self):
        self._play_until()
        superseded, used = self._send_twice()
        self.seal_orders("superseded orders", "manager", pk=superseded.pk)
        self.seal_orders("used orders, sealed for the season", "manager", pk=used.pk)
        self.played_session = used.session
        self.played = open_fixtures(self.game).filter(involving(self.club))[0]
        self.play()
        self._play_until(lambda: open_lots(self.game))
        self.fixture = open_fixtures(self.game).filter(involving(self.club))[0]
        # Stored, since working it out on each visit would take most of the walk's time.
        figures = dict.fromkeys(("home_win", "draw", "away_win", "home_goals", "away_goals"), 0.3)
        match = self.game.matches.get(fixture=self.played)
        Likelihood.objects.create(
            game=self.game, turn=match.turn, match=match, runs=RUNS, from_report=True, **figures
        )

    def _offers(self):
        club, partner = self.club, self.partner
        market.clear_the_way(self.game)
        self.wanted = market.spare(partner)

        def offer(name, player):
            gives = {"players": (player.number,)}
            return market.offer(
                club, partner, gives, {"cash": 10}, message=self.plant(name, "manager")
            )

        first, second, third = club.players.filter(
            status="player", age__gt=0, position__in=["Df", "DF", "Mf", "MF"]
        ).exclude(number=club.detail.get("captain") or 0)[:3]
        self.agreed = offer("the message with an agreed offer", first)
        market.accept(partner, self.agreed)
        self.deal = offer("the message with a done deal", second)
        market.accept(partner, self.deal)
        deals.approve(self.game, self.deal.number, self.users["gm"])
        self.game.trades_need_approval = False
        self.game.save()
        self.offer = offer("the message with an open offer", third)
        terms = replace(self.offer.trade, partner=replace(self.offer.trade.partner, cash=77))
        self.figures["an open offer's terms"] = RowSecret(
            self.game.offers.filter(pk=self.offer.pk),
            becomes(terms=to_data(terms), partner_gives="77k"),
            ("manager",),
        )
        self.player = third

    def _sealed_orders(self):
        game, club, ann = self.game, self.club, self.users["manager"]
        season, session = self.now
        self.orders = suggested(club)
        # The GM is told who would get an NMR, so these are changed for other line-ups, not none.
        other_side = next(iter(suggested(self.rival).lineups.values()))
        instead = dict.fromkeys(self.orders.lineups, other_side)
        self.seal_orders("this session's orders", "manager", instead, pk=send(club).pk)

        self.later = game.fixtures.filter(involving(club), session__gt=session)[0].session
        ahead = game.rulebook.suggest_orders(load_state(game), club.number, self.later)
        sent = {"by": ann, "arrived": timezone.now()}
        version = send_orders(club, season, self.later, ahead, replaces=0, **sent)
        self.seal_orders("orders sent ahead", "manager", pk=version.pk)

        values = write_form(game, ahead) | {"match": [str(each) for each in ahead.lineups]}
        save_draft(club, ann, season, self.later, values)
        emptied = becomes(values={"match": values["match"]})
        self.figures["a draft"] = RowSecret(club.drafts.all(), emptied, ("manager",))
        lineup = self.orders.lineups[self.fixture.number]
        save_lineup(club, ann, self.plant("a saved line-up", "manager"), lineup)

        give_notice(club, season, session, [session, self.later], **sent)
        name_stand_in(club, self.users["stand-in"], self.users["gm"])
        with edit_state(game) as state:
            own = state.clubs[club.number]
            state.tell("Coaching", self.plant("a club's notice", "manager"), own, audience="club")
            state.tell("Absence", self.plant("a GM's notice", "gm"), audience="gm")

    def _bids(self):
        self.lot = min(open_lots(self.game), key=lambda lot: lot.reserve)
        market.bid(self.club, {self.lot.number: self.lot.reserve + 1})
        self.figures["bids"] = RowSecret(self.club.bids.all(), becomes(data=[]), ("manager",))

    def _community(self):
        game, ann, gm, now = self.game, self.users["manager"], self.users["gm"], timezone.now()
        cat = self.partner.manager
        send_message(game, ann, cat, self.plant("a private message", "manager"))
        self.post = PostFactory(game=game, author=ann, kind="forum")
        self.hidden = PostFactory(
            game=game, author=ann, kind="blog", body=self.plant("a hidden post", "manager", "gm")
        )
        self.topic = PostFactory(game=game, author=cat, kind="forum", body="A quarrel", title="Hm")
        posts.reply(self.topic, ann, self.plant("a reply in a hidden topic", "manager", "gm"))
        for post in (self.hidden, self.topic):
            posts.set_hidden(post, gm, hidden=True)

        polls.open_poll(game, gm, "Fridays?", ["Yes", "No"], now + timedelta(days=1))
        polls.vote(game, ann, "1", 1, now)
        polls.vote(game, cat, "1", 2, now)
        votes = game.votes.filter(poll="1")
        self.figures["who voted which way"] = RowSecret(votes, change_places, ("manager",))

        # The awards are at the season's end, when there are no orders or bids to seal.
        season = game.seasons.get()
        planned = next(each for each in season.calendar if each["number"] == self.now[1])
        planned["ballots"] = [{"key": "kit", "title": "Kit of the Season", "gm_may_choose": True}]
        season.save()
        self.ballot = ballots_of(game, game.open_session, now)[0].key
        polls.vote(game, ann, self.ballot, self.partner.number, now)
        self.figures["a vote for an award"] = RowSecret(
            game.votes.filter(poll=self.ballot), becomes(choice=self.rival.number), ("manager",)
        )
        predict(game, ann, *self.now, {match_key(self.fixture): (2, 1)}, now)
        self.figures["predictions"] = RowSecret(
            game.predictions.all(), becomes(home_goals=5), ("manager",)
        )

    def _keys(self):
        game, ann, gm = self.game, self.users["manager"], self.users["gm"]
        self.tokens = {person: make_token(game, user, "Bot") for person, user in self.users.items()}
        for secret in self.tokens.values():
            use_token(secret)  # The day's first use is recorded, and would count as a change.
        self.token = game.tokens.get(user=ann)
        self.subscription = subscription_of(game, ann)
        self.invitation = recruitment.invite(
            game, None, 1, self.plant("an invitation's note", "gm"), gm
        )
        self.listed = ListedManager.objects.create(
            club=self.free_club, name=self.plant("a listed manager", "gm"), email="kept@example.org"
        )
        self.application = Application(
            game=game,
            name="Zed",
            email="zed@example.org",
            message=self.plant("an application", "gm"),
        )
        recruitment.apply(self.application)
        queue_mail(game, ann, "trade", self.plant("a mail's subject"), self.plant("a mail's body"))
        # Its host is not allowed, so nothing is ever sent to it.
        address = "https://chat.invalid/hooks/" + self.plant("the group chat's address")
        ChatChannel.objects.create(game=game, service="slack", address=address)
        further = self.plant("an address for replies", "manager")
        replies = ReplySetting.objects.create(
            tenure=present_tenure(self.club), is_on=True, addresses=[f"{further}@example.org"]
        )
        code = issue_code(replies, self.now, "sheet", self.plant("a mailed sheet"))
        self.words["a code for replies"] = TextSecret(code)
        self.words["that code's digest"] = TextSecret(replies.sheets.get().digest)
        game.test_seed = ""
        game.save()
        commit_new_seed(game, "for this test")
        self.words |= {
            "the unplayed seed": TextSecret(game.open_session.seed),
            "a token": TextSecret(self.tokens["manager"]),
            "a token's digest": TextSecret(self.token.digest),
            "a password's hash": TextSecret(ann.password),
            "an unsubscribe link": TextSecret(self.subscription.key),
            "an application's link": TextSecret(self.application.token),
            "an invitation's link": TextSecret(self.invitation.token, ("gm",)),
            "a listed address": TextSecret(self.listed.email, ("gm",)),
            "an email address": TextSecret(ann.email, ("manager", "gm", "owner")),
        }
