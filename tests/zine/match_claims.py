"""The checks for lines about one match. `tests.zine.claims` has the rest."""

from analysis.models import MatchOdds
from leagues.documents import unpack

GOALS = ("goal", "own-goal", "penalty-goal")


def goals_of(fixture, club):
    assert club in (fixture.home, fixture.away)
    pair = fixture.home_goals, fixture.away_goals
    return pair if club == fixture.home else pair[::-1]


def letter(fixture, club):
    scored, conceded = goals_of(fixture, club)
    return "W" if scored > conceded else "L" if scored < conceded else "D"


class MatchClaims:
    # Results

    def won(self, f):
        return letter(f.match, f.club) == "W" and not f.match.award

    win = also_won = won

    def won_in_extra_time(self, f):
        return self.won(f) and f.match.extra_time

    def won_shootout(self, f):
        kicks = f.match.home_shootout, f.match.away_shootout
        ours, theirs = kicks if f.club == f.match.home else kicks[::-1]
        return letter(f.match, f.club) == "D" and ours > theirs

    shootout = won_shootout

    def _lead_over_both_legs(self, f):
        legs = f.match.competition.fixtures.filter(stage=f.match.stage)
        goals = [goals_of(leg, f.club) for leg in legs if f.club in leg.clubs]
        assert len(goals) == 2
        return sum(scored - conceded for scored, conceded in goals)

    def won_on_aggregate(self, f):
        return self._lead_over_both_legs(f) > 0

    def won_second_leg_shootout(self, f):
        kicks = f.match.home_shootout, f.match.away_shootout
        ours, theirs = kicks if f.club == f.match.home else kicks[::-1]
        return self._lead_over_both_legs(f) == 0 and ours > theirs

    def survived(self, f):
        went_through = self.won_on_aggregate(f) or self.won_second_leg_shootout(f)
        return went_through and letter(f.match, f.club) != "W"

    def drew(self, f):
        return f.match.home_goals == f.match.away_goals and f.match.home_shootout is None

    draw = also_drew = drew

    def also_lost(self, f):
        return letter(f.match, f.club) == "L"

    def replay_needed(self, f):
        later = f.match.competition.fixtures.filter(session__gt=f.match.session)
        return self.drew(f) and later.filter(home=f.away, away=f.home).exists()

    def awarded(self, f):
        return f.match.award and letter(f.match, f.club) == "W"

    def forfeited(self, f):
        return letter(f.match, f.club) == "W" and self._incidents(f.match, "forfeit")

    def off_the_pitch(self, f):
        return self.awarded(f) or self.forfeited(f)

    def rout(self, f):
        scored, conceded = goals_of(f.match, f.club)
        return scored - conceded >= 4

    def thriller(self, f):
        return f.goals == f.match.home_goals + f.match.away_goals >= 6

    # What happened in a match

    def _incidents(self, fixture, *kinds):
        return [each for each in unpack(fixture.match.report)["incidents"] if each["kind"] in kinds]

    def _is(self, f, incident):
        """Whether the line's event is this incident, with the right player and club."""
        told, is_home = f.event.incident, incident["side"] == "home"
        club = f.match.home if is_home != (incident["kind"] == "own-goal") else f.match.away
        said = f.player.name, f.club, told.minute, told.added, told.kind
        return said == (incident["player"], club, *map(incident.get, ("minute", "added", "kind")))

    def opener(self, f):
        return self._is(f, self._incidents(f.match, *GOALS)[0])

    def _is_last(self, f):
        return self._is(f, self._incidents(f.match, *GOALS)[-1])

    def only_goal(self, f):
        return self.opener(f) and goals_of(f.match, f.club) == (1, 0)

    def equaliser(self, f):
        return self._is_last(f) and letter(f.match, f.club) == "D"

    def consolation(self, f):
        return self._is_last(f) and letter(f.match, f.club) == "L"

    def last_goal(self, f):
        return self._is_last(f) and self.won(f)

    def winner(self, f):
        scored, conceded = goals_of(f.match, f.club)
        return self._is_last(f) and scored == conceded + 1

    def late_winner(self, f):
        return self.winner(f) and f.event.incident.minute >= (115 if f.match.extra_time else 85)

    def comeback(self, f):
        scores = [each["score"] for each in self._incidents(f.match, *GOALS)]
        behind = [away - home if f.club == f.match.home else home - away for home, away in scores]
        return self.won(f) and f.deficit == max(behind) >= 2

    def sent_off(self, f):
        return any(self._is(f, each) for each in self._incidents(f.match, "red"))

    def _appearance(self, f):
        return f.match.appearances.get(player=f.player, club=f.club)

    def brace(self, f):
        return self._appearance(f).goals == 2

    def hat_trick(self, f):
        return self._appearance(f).goals == f.goals >= 3

    def saves(self, f):
        return self._appearance(f).saves == f.saves

    # Odds

    def _odds(self, f):
        odds = MatchOdds.objects.get(fixture=f.match)
        return odds, odds.home_win if f.club == f.match.home else odds.away_win

    def shock(self, f):
        return self.won(f) and self._odds(f)[1] <= 0.2

    rough_odds = shock

    def _quoted(self, f):
        odds, chance = self._odds(f)
        assert self.shock(f) and (f.chance, f.runs) == (chance, odds.runs)
        return odds

    def exact_odds(self, f):
        return f.runs and not self._quoted(f).from_report

    def reported_odds(self, f):
        return self._quoted(f).from_report

    def estimated_odds(self, f):
        return not self._quoted(f).runs

    # Cups

    def _rounds_left(self, f):
        assert f.match.through == f.club
        return f.competition.fixtures.latest("stage").stage - f.match.stage

    def cup_won(self, f):
        won = f.club.honours.filter(season=f.match.season, competition=f.competition.key)
        return self._rounds_left(f) == 0 and won.exists()

    def finalists(self, f):
        return self._rounds_left(f) == 1

    def semi_finalists(self, f):
        return self._rounds_left(f) == 2

    def play_off(self, f):
        return f.match.winner == f.club and f.competition.kind == "play-off"

    def non_league(self, f):
        is_in_it = f.division.standings.filter(club=f.other).exists()
        return f.match.winner == f.club and f.club.seat == "non-league" and is_in_it

    def cup_run(self, f):
        ties = f.match.competition.fixtures.filter(stage__gt=0, match__turn__lte=self.turn)
        return f.wins == [tie.winner for tie in ties].count(f.club)

    def next_final(self, f):
        return f.match.stage == f.cup.fixtures.latest("stage").stage

    def next_semi_final(self, f):
        return f.match.stage == f.cup.fixtures.latest("stage").stage - 1

    def next_play_off(self, f):
        return f.match.competition.kind == "play-off"
