"""The awards: each league's player awards, the managers' ballots, and morale bonuses."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import product
from math import fsum
from typing import Literal, assert_never

from engine.dice import Dice, Key
from engine.manager.season.calendar import BEST_CONTRIBUTOR
from engine.manager.season.cups import best_finishes, cups, rewards
from engine.manager.season.leagues import league_title
from engine.manager.season.records import PlayerRecord
from engine.manager.season.settings import SeasonSettings
from engine.manager.season.standings import division_tables, fixtures_by_competition
from engine.manager.settings import Settings
from engine.manager.state import Game
from engine.season.calendar import Ballot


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


def races(game: Game) -> dict[tuple[int, Award], list[Contender]]:
    played = {row.club: row.played for _, rows in division_tables(game) for row in rows}
    leagues = {club.number: club.league for club in game.clubs.values()}
    return rank_contenders(game.records, played, leagues, game.settings)


def rank_contenders(
    records: Mapping[int, PlayerRecord],
    played: Mapping[int, int],
    leagues: Mapping[int, int],
    settings: Settings,
) -> dict[tuple[int, Award], list[Contender]]:
    """The contenders so far for each award in each league, leader first.

    Goals count in every competition. The other awards count only league matches, and a player needs
    half of the minutes that his club has played in them. `played` and `leagues` are keyed by club.
    """
    rules = settings.season
    found: dict[tuple[int, Award], list[Contender]] = {
        key: [] for key in product(sorted(set(leagues.values())), AWARDS)
    }
    for number, record in sorted(records.items()):
        minutes = (played[record.club] - record.unrated_matches) * settings.match.minutes
        needed = max(1, minutes * rules.qualifying_minutes_percent / 100)
        for award in AWARDS:
            if contender := _contender(award, number, record, needed, rules):
                found[leagues[record.club], award].append(contender)
    return {key: sorted(race, key=lambda each: each.rank) for key, race in found.items()}


def _contender(
    award: Award, player: int, record: PlayerRecord, minutes_needed: float, rules: SeasonSettings
) -> Contender | None:
    if award.youth and not record.youth:
        return None
    tie_break = record.league_matches, record.league_minutes, record.league_dps
    match award.measure:
        case "goals":
            if record.goals:
                in_all_matches = record.matches, record.minutes, record.dps
                return Contender(player, record, record.goals, in_all_matches)
        case "rating":
            if record.league_minutes >= minutes_needed:
                average = record.rating_hundredths / (100 * record.league_matches)
                return Contender(player, record, average, tie_break)
        case "goalkeeping":
            if record.minutes_in_goal >= minutes_needed and record.shots_faced:
                rating = goalkeeper_rating(record.conceded, record.shots_faced, rules)
                return Contender(player, record, rating, tie_break)
        case _:
            assert_never(award.measure)
    return None


def give_player_awards(game: Game, seed: str) -> None:
    leagues = len({club.league for club in game.clubs.values()})
    for (league, award), race in races(game).items():
        if not race:
            continue
        level = [contender for contender in race if contender.rank == race[0].rank]
        title = league_title(league, award.title, leagues=leagues)
        by_number = {contender.player: contender for contender in level}
        winner = by_number[_by_lot(game, seed, ("award", league, award.title), title, by_number)]
        feat = _score_in_words(award, winner.score)
        club = game.clubs[winner.record.club]
        news = f"{title}: {winner.record.name} of {club.name}, with {feat}."
        game.honour(title, club, news, player=winner.player)


def _by_lot(game: Game, seed: str, key: tuple[Key, ...], title: str, level: Collection[int]) -> int:
    drawn, name = [Dice(seed, *key).pick(list(level))], f"The draw for {title}"
    if len(level) == 1:
        return drawn[0]
    inputs = {"who is in it": sorted(level)}
    return game.rolls.keep(seed, *key, name=name, inputs=inputs, fresh=drawn)[0]


def _score_in_words(award: Award, score: float) -> str:
    match award.measure:
        case "goals":
            return f"{score:.0f} goal{'' if score == 1 else 's'}"
        case "goalkeeping":
            return f"a goalkeeper rating of {score:.2f}"
        case "rating":
            return f"an average rating of {score:.2f}"
        case _:
            assert_never(award.measure)


def ballot_prize(settings: Settings, ballot: Ballot) -> int:
    return settings.season.best_contributor_bonus if ballot == BEST_CONTRIBUTOR else 0


def count_ballots(game: Game, votes: Mapping[str, Mapping[int, int]], seed: str) -> None:
    """The most votes win, and a tie is drawn by lot. An award with no votes is not given."""
    for ballot in game.session.ballots:
        cast = votes.get(ballot.key, {})
        most = max(cast.get(club, 0) for club in game.clubs)
        if most <= 0:
            continue
        level = [club for club in game.clubs if cast.get(club) == most]
        winner = game.clubs[_by_lot(game, seed, ("ballot", ballot.key), ballot.title, level)]
        how = f", drawn by lot from {len(level)} clubs level on votes" if len(level) > 1 else ""
        game.honour(ballot.title, winner, f"{ballot.title}: {winner.name}{how}.")
        if prize := ballot_prize(game.settings, ballot):
            game.credit(winner, prize, "k", f"{ballot.title} award")


def give_morale_bonuses(game: Game) -> None:
    """Replace last season's morale bonuses (Tables 10 to 12). They raise next season's gates."""
    rules = game.settings.season
    earned: dict[int, list[float]] = {club: [] for club in game.clubs}
    for _, rows in division_tables(game):
        for row, bonus in zip(rows, rules.league_morale_bonus, strict=False):
            earned[row.club].append(bonus)
    fixtures = fixtures_by_competition(game)
    for cup in cups(game):
        bonuses = rewards(game, cup).morale_bonus
        for number, finish in best_finishes(game, cup, fixtures[cup.key]).items():
            if finish < len(bonuses):
                earned[number].append(bonuses[finish])
    for club in game.clubs.values():
        club.morale_bonus = min(round(fsum(earned[club.number]), 6), rules.most_morale_bonus)
        if club.morale_bonus:
            text = f"{club.name} have earned a morale bonus, and so bigger crowds next season."
            game.tell("Morale bonuses", text, club)
