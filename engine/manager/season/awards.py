"""The awards: each league's player awards, the managers' ballots, and morale bonuses."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import fsum
from typing import Literal

from engine.dice import Dice
from engine.manager.season.calendar import BEST_CONTRIBUTOR
from engine.manager.season.cups import best_finishes, cups, rewards
from engine.manager.season.honours import honour
from engine.manager.season.leagues import league_title
from engine.manager.season.records import PlayerRecord
from engine.manager.season.settings import SeasonSettings
from engine.manager.season.standings import division_rows, divisions
from engine.manager.state import Game


@dataclass(frozen=True)
class Award:
    title: str
    measure: Literal["goals", "goalkeeping", "rating"]
    youth: bool = False


AWARDS = (
    Award("Golden Boot", "goals"),
    Award("Golden Gloves", "goalkeeping"),
    Award("Player of the Season", "rating"),
    Award("Youth Golden Boot", "goals", youth=True),
    Award("Youth Golden Gloves", "goalkeeping", youth=True),
    Award("Youth Player of the Season", "rating", youth=True),
)


@dataclass(frozen=True)
class Contender:
    player: int
    record: PlayerRecord
    score: float
    tie_break: tuple[int, int, int]  # Matches, minutes and DPs: the fewer the better.

    @property
    def rank(self) -> tuple[float, ...]:
        return -self.score, *self.tie_break


def goalkeeper_rating(conceded: int, shots_faced: int, rules: SeasonSettings) -> float:
    saved = 100 - 100 * conceded / shots_faced
    return saved * rules.gloves_save_weight + shots_faced * rules.gloves_shot_weight


def contenders(game: Game, award: Award, league: int) -> list[Contender]:
    """The race for an award so far, leader first.

    Goals count in every competition. The other awards count league matches, and need half the
    minutes that the player's club has played in them.
    """
    rules = game.settings.season
    keys = {division.key for division in divisions(game) if division.league == league}
    played = Counter(
        club for f in game.fixtures if f.result and f.competition in keys for club in f.clubs
    )
    found = []
    for number, record in sorted(game.records.items()):
        if game.clubs[record.club].league != league or (award.youth and not record.youth):
            continue
        minutes = played[record.club] * game.settings.match.minutes
        needed = max(1, minutes * rules.qualifying_minutes_percent / 100)
        tie_break = record.league_matches, record.league_minutes, record.league_dps
        if award.measure == "goals" and record.goals:
            score, tie_break = float(record.goals), (record.matches, record.minutes, record.dps)
        elif award.measure == "rating" and record.league_minutes >= needed:
            score = record.rating_hundredths / (100 * record.league_matches)
        elif (
            award.measure == "goalkeeping"
            and record.minutes_in_goal >= needed
            and record.shots_faced
        ):
            score = goalkeeper_rating(record.conceded, record.shots_faced, rules)
        else:
            continue
        found.append(Contender(number, record, score, tie_break))
    return sorted(found, key=lambda contender: contender.rank)


def give_player_awards(game: Game, seed: str) -> None:
    leagues = sorted({club.league for club in game.clubs.values()})
    for league in leagues:
        for award in AWARDS:
            if not (race := contenders(game, award, league)):
                continue
            level = [contender for contender in race if contender.rank == race[0].rank]
            winner = Dice(seed, "award", league, award.title).pick(level)
            title = league_title(league, award.title, leagues=len(leagues))
            feat = {
                "goals": f"{winner.score:.0f} goal{'' if winner.score == 1 else 's'}",
                "goalkeeping": f"a goalkeeper rating of {winner.score:.2f}",
                "rating": f"an average rating of {winner.score:.2f}",
            }[award.measure]
            club = game.clubs[winner.record.club]
            news = f"{title}: {winner.record.name} of {club.name}, with {feat}."
            honour(game, title, club.number, news, player=winner.player)


def count_ballots(game: Game, votes: Mapping[str, Mapping[int, int]], seed: str) -> None:
    """Most votes wins, and a tie is drawn by lot. An award with no votes is not given."""
    for ballot in game.session.ballots:
        cast = votes.get(ballot.key, {})
        most = max(cast.get(club, 0) for club in game.clubs)
        if most <= 0:
            continue
        level = [club for club in game.clubs.values() if cast.get(club.number) == most]
        winner = Dice(seed, "ballot", ballot.key).pick(level)
        how = f", drawn by lot from {len(level)} clubs level on votes" if len(level) > 1 else ""
        honour(game, ballot.title, winner.number, f"{ballot.title}: {winner.name}{how}.")
        if ballot == BEST_CONTRIBUTOR:
            bonus = game.settings.season.best_contributor_bonus
            game.credit(winner, bonus, "k", f"{ballot.title} award")


def give_morale_bonuses(game: Game) -> None:
    """Tables 10 to 12. These replace last season's, and swell next season's gates."""
    rules = game.settings.season
    earned: dict[int, list[float]] = {club: [] for club in game.clubs}
    for division in divisions(game):
        rows = division_rows(game, division)
        for row, bonus in zip(rows, rules.league_morale_bonus, strict=False):
            earned[row.club].append(bonus)
    for cup in cups(game):
        bonuses = rewards(game, cup).morale_bonus
        for number, finish in best_finishes(game, cup).items():
            if finish < len(bonuses):
                earned[number].append(bonuses[finish])
    for club in game.clubs.values():
        club.morale_bonus = min(round(fsum(earned[club.number]), 6), rules.most_morale_bonus)
        if club.morale_bonus:
            text = f"{club.name} earn a morale bonus of {club.morale_bonus:.2f} for next season."
            game.tell("Morale bonuses", text, club)
