"""A check for every kind of line, made from the stored results and not from the zine's facts.

Those about certainty look at how the season really ended, so check only a finished season.
"""

from types import SimpleNamespace

from django.db.models import Q

from analysis.models import Mark, Projection, Stake
from clubs.computer_managers import ComputerManagers
from matches.models import Standing
from tests.zine.match_claims import MatchClaims, letter
from zine.lines import Line


def lines_of(plan):
    for story in plan.stories:
        yield from (story.kicker, story.headline)
        yield from (line for paragraph in story.paragraphs for line in paragraph)
    yield from (*plan.market, *plan.ahead)


class Claims(MatchClaims):
    """Each method is named after a kind of line, and says whether such a line is true."""

    def __init__(self, session):
        self.session, self.game, self.turn = session, session.game, session.run_turn

    def check(self, line):
        """Check the line and any inside it, and return the kinds that were checked."""
        facts = SimpleNamespace(**line.facts)
        if "match" in line.facts:
            facts.match = self.game.fixtures.get(pk=facts.match.pk)
            self._check_match(line.kind, facts)
        assert self.checker(line.kind)(self, facts), (str(self.session), line.kind, line.facts)
        values = [
            v for each in line.facts.values() for v in (each if type(each) is list else [each])
        ]
        return {line.kind}.union(*(self.check(v) for v in values if isinstance(v, Line)))

    @classmethod
    def checker(cls, kind):
        if kind.startswith(("kicker_", "feat_")):
            return getattr(cls, kind.partition("_")[0])
        return getattr(cls, kind.removesuffix("_headline"))

    def _check_match(self, kind, f):
        when = self.game.sessions.get(turn=self.turn) if kind.startswith("next") else self.session
        assert (f.match.season, f.match.session) == when.key
        if hasattr(f, "other"):
            assert {f.club, f.other} == set(f.match.clubs)
        if hasattr(f, "home"):
            assert (f.home, f.away) == f.match.clubs
        assert getattr(f, "competition", f.match.competition) == f.match.competition

    def kicker(self, f):
        return not hasattr(f, "round") or f.competition.fixtures.filter(round=f.round).exists()

    # Managers

    def _manager(self, club):
        if club.manager:
            return club.tenures.get(user=club.manager, last_turn=None)
        return f"computer manager {ComputerManagers(self.game).of(club).name}"

    def under(self, f):
        return f.manager == self._manager(f.club)

    def managed_the_win(self, f):
        return f.match.winner == f.club and self.under(f)

    def outwitted(self, f):
        [loser] = set(f.match.clubs) - {f.club}
        return self.managed_the_win(f) and f.beaten == self._manager(loser)

    signed_by = under

    # Tables

    def _table(self, division, ago=0):
        rows = division.standings.filter(turn__lte=self.turn - ago)
        return list(rows.filter(turn=rows.latest("turn").turn).order_by("place"))

    def _row(self, f):
        return next(row for row in self._table(f.division) if row.club == f.club)

    def _league_matches(self, club):
        own = Q(home=club) | Q(away=club)
        return self.game.fixtures.filter(
            own, season=self.session.season, competition__kind="division"
        )

    def _left(self, club):
        return self._league_matches(club).filter(session__gt=self.session.number).count()

    def _played(self, club):
        return list(self._league_matches(club).filter(session__lte=self.session.number))

    def _form(self, club):
        return "".join(letter(fixture, club) for fixture in self._played(club))

    def stands(self, f):
        row = self._row(f)
        return (f.place, f.points, f.played) == (row.place, row.points, len(self._form(f.club)))

    def finishes(self, f):
        row = self._row(f)
        return (f.place, f.points) == (row.place, row.points) and not self._left(f.club)

    def _is_ahead(self, f):
        division = self._league_matches(f.club)[0].competition
        first, second, *_ = self._table(division)
        return (first.club, second.club, first.points - second.points) == (f.club, f.other, f.gap)

    def leads(self, f):
        return self._is_ahead(f) and f.gap > 0 and self.to_spare(f)

    def title_margin(self, f):
        return self._is_ahead(f) and f.gap > 0 and not self._left(f.club)

    def title_on_tie_break(self, f):
        return self._is_ahead(f) and f.gap == 0

    def final_table(self, f):
        return self.title_margin(f) and self.title(f)

    def to_spare(self, f):
        return f.left == self._left(f.club) > 0

    def new_leader(self, f):
        return (
            (self._table(f.division, 1)[0].club, self._row(f).place) == (f.other, 1) != (f.club, 1)
        )

    def winning_run(self, f):
        return len(self._form(f.club).replace("D", "L").split("L")[-1]) == f.run

    def losing_run(self, f):
        return len(self._form(f.club).replace("D", "W").split("W")[-1]) == f.run

    def first_win(self, f):
        return self._form(f.club).index("W") + 1 == f.played == len(self._form(f.club))

    def run_ended(self, f):
        *_, run, since = self._form(f.club).split("L")
        return (len(run), since) == (f.run, "") and f.other in self._played(f.club)[-1].clubs

    # What became certain

    def title(self, f):
        titles = f.club.honours.filter(season=f.division.season, competition=f.division.key)
        return titles.filter(player=None).exclude(title="Wooden Spoon").exists()

    def _step(self, club, division):
        """How many divisions lower the club was in the season after."""
        later = Standing.objects.filter(club=club, competition__season=division.season + 1)
        return (
            later.filter(competition__kind="division")[0].competition.division - division.division
        )

    def promoted(self, f):
        return {self._step(club, f.division) for club in f.clubs} == {-1}

    def relegated(self, f):
        return {self._step(club, f.division) for club in f.clubs} == {1}

    def _chance(self, club, prize, ago=0):
        return getattr(Projection.objects.get(club=club, turn=self.turn - ago), prize)

    def _moved(self, f, prize, after):
        was, now = self._chance(f.club, prize, 1), self._chance(f.club, prize)
        return abs(f.before - was) < 0.001 and after == now

    def safe(self, f):
        return self._step(f.club, f.division) <= 0 and self._moved(f, "relegation", 0)

    def first_swing(self, f):
        return self._moved(f, "first", f.after) and f.after > f.before

    def promotion_swing(self, f):
        return self._moved(f, "promotion", f.after) and f.after > f.before

    def relegation_swing(self, f):
        return self._moved(f, "relegation", f.after) and f.after > f.before

    def favourites(self, f):
        rows = f.division.projections.filter(turn=self.turn).order_by("-first")
        best, second, *_ = (row.first for row in rows)
        is_best = self._chance(f.club, "first") == best == getattr(f, "chance", best)
        if hasattr(f, "other"):
            assert self._chance(f.other, "first") == f.other_chance == second
        return is_best and f.season == f.division.season

    challengers = open_race = favourites

    # The next session

    def stake(self, f):
        stake = Stake.objects.get(pk=f.stake.pk, turn=self.turn, club=f.club)
        assert (stake.fixture.season, stake.fixture.session) == self.game.sessions.get(
            turn=self.turn
        ).key
        assert {f.club, f.other} == set(stake.fixture.clubs)
        assert f.prize == stake.prize.replace("first", "the title")
        return (f.if_win, f.if_loss) == (stake.if_win, stake.if_loss)

    def _follows(self, f, result, got_it):
        """If the match then had this result, the season must have ended as was said."""
        if f.prize == "the title":
            outcome = self.title(f)
        else:
            outcome = self._step(f.club, f.division) == (-1 if f.prize == "promotion" else 1)
        fixture = self.game.fixtures.get(pk=f.stake.fixture_id)
        return self.stake(f) and (letter(fixture, f.club) != result or outcome == got_it)

    def win_to_clinch(self, f):
        return f.if_win == 1 and self._follows(f, "W", True)

    def lose_and_out(self, f):
        return f.if_loss == 0 and self._follows(f, "L", False)

    def must_not_lose(self, f):
        return f.if_loss == 1 and self._follows(f, "L", True)

    def win_to_stay(self, f):
        return f.if_win == 0 and self._follows(f, "W", False)

    # Records and honours

    def feat(self, f):
        mark = Mark.objects.get(pk=f.mark.pk, turn=self.turn)
        is_better = (mark.value < mark.old_value) == mark.definition.lowest_wins
        figures = mark.definition.in_words(mark.value), mark.definition.in_words(mark.old_value)
        return is_better and f.holder in (mark.club, mark.player) and (f.figure, f.old) == figures

    unwanted_record = feat

    def league_record(self, f):
        return self.feat(f) and f.mark.book is None

    def club_record(self, f):
        return self.feat(f) and f.mark.book == f.mark.club

    def record_stood(self, f):
        return f.season == f.mark.old_season < self.session.season

    def honoured(self, f):
        return f.club.honours.filter(pk=f.honour.pk, turn=self.turn, player=None).exists()

    honours = honoured

    def award(self, f):
        given = self.game.honours.filter(turn=self.turn, title=f.honour.title)
        named = [each.facts["player"] if isinstance(each, Line) else each for each in f.winners]
        return named == [each.player or each.club for each in given]

    def shared_award(self, f):
        return self.award(f) and len(f.winners) > 1

    def player_of(self, f):
        return f.club.honours.filter(turn=self.turn, player=f.player).exists()

    # The market

    def _prices(self):
        sales = self.game.sales.filter(turn=self.turn).exclude(winner=None)
        return sorted((each.price for each in sales if each.lot.detail["player"]), reverse=True)

    def signing(self, f):
        return f.player.transfers.filter(buyer=f.club, turn__in=(self.turn - 1, self.turn)).exists()

    def next_fee(self, f):
        return self.game.sales.filter(
            turn=self.turn, winner=f.club, price=f.price
        ) and self.signing(f)

    def top_fee(self, f):
        return self.next_fee(f) and f.price == self._prices()[0]

    def only_fee(self, f):
        return self.next_fee(f) and self._prices() == [f.price]

    def spent(self, f):
        return (f.players, f.total) == (len(self._prices()), sum(self._prices()))

    def traded(self, f):
        return self.signing(f) and f.player.transfers.filter(kind="trade", seller=f.other).exists()

    def quiet(self, f):
        played = self.game.matches.filter(turn=self.turn)
        return not played.exclude(fixture__competition__kind="friendly").exists()
