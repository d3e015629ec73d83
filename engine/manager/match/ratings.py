"""Player ratings: the points that each event gives to each player."""

from collections import defaultdict
from math import fsum

from engine.manager.match.lineup import Lineup, Role
from engine.manager.match.report import Appearance
from engine.manager.match.settings import MatchSettings
from engine.manager.match.tactics import marking

BIG_MARGIN = 3
LATE_MINUTES = 10


class Ratings:
    """A player is identified by his side and his number in that side."""

    def __init__(self, settings: MatchSettings) -> None:
        self.settings = settings
        self.points = settings.rating_points
        self._earned: dict[tuple[int, int], list[float]] = defaultdict(list)
        self._scorers: tuple[list[Role], list[Role]] = ([], [])
        self._marked: dict[tuple[int, int], set[int]] = defaultdict(set)

    def credit(self, role: Role | None, points: float) -> None:
        if role:
            self._earned[role.end, role.number].append(points)

    def note_marking(self, lineup: Lineup, opposing: Lineup) -> None:
        for marker, man in marking(lineup, opposing).items():
            self._marked[marker.end, marker.number].add(man.number)

    def goal(
        self, scorer: Role, record: Appearance, minute: int, lineups: list[Lineup], *, penalty: bool
    ) -> None:
        """Give the points for a goal. `record` is the scorer's, and already includes this goal."""
        points = self.points
        defending = lineups[1 - scorer.end]
        self._scorers[scorer.end].append(scorer)
        scored, conceded = len(self._scorers[scorer.end]), len(self._scorers[1 - scorer.end])
        for earned, worth in (
            (True, points.penalty_goal if penalty else points.goal),
            (scorer.position in ("SW", "DF") and not penalty, points.defender_goal),
            (scored + conceded == 1, points.opening_goal),
            (scored == conceded, points.equaliser),
            (minute > self.settings.minutes - LATE_MINUTES, points.late_goal),
            (not record.started, points.substitute_goal),
            (record.goals == 2, points.brace),
            (record.goals == 3, points.hat_trick),
        ):
            if earned:
                self.credit(scorer, worth)
        if penalty:
            self.credit(defending.keeper, points.penalty_goal_conceded)
            return
        self.credit(defending.keeper, points.goal_conceded)
        for defender in defending.lines["SW"] + defending.lines["DF"]:
            self.credit(defender, points.defence_breached)
        for marker, man in marking(defending, lineups[scorer.end]).items():
            if man.number == scorer.number:
                self.credit(marker, points.marked_man_scored)

    def total(self, end: int, number: int, record: Appearance, lead: int) -> float:
        """A player's rating after the match, before the lowest and highest limits are applied."""
        points = self.points
        ours, theirs = self._scorers[end], self._scorers[1 - end]
        earned = [self.settings.starting_rating, *self._earned[end, number]]
        if lead > 0 and len(ours) > len(theirs) and ours[len(theirs)].number == number:
            earned.append(points.winning_goal)
        if record.minutes * 2 >= self.settings.minutes:
            men = self._marked[end, number]
            for happened, worth in (
                (lead > 0, points.win),
                (lead >= BIG_MARGIN, points.big_win),
                (lead < 0, points.defeat),
                (lead <= -BIG_MARGIN, points.heavy_defeat),
                (not theirs and record.position == "GK", points.keeper_clean_sheet),
                (not theirs and record.position in ("SW", "DF"), points.defender_clean_sheet),
                (not theirs and record.position == "MF", points.midfielder_clean_sheet),
                (
                    record.position == "FW" and not record.shots and not record.goals,
                    points.forward_without_a_shot,
                ),
                (men and all(s.number not in men for s in theirs), points.marked_man_kept_quiet),
            ):
                if happened:
                    earned.append(worth)
        return fsum(earned)

    def published(self, total: float) -> float:
        return round(min(max(total, self.settings.least_rating), self.settings.most_rating), 1)
