"""Play many seasons of computer clubs in the engine alone, to see whether anything drifts.

python -m benchmarks.seasons --rules mswl
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from statistics import fmean, median
from time import process_time

from engine.bases import BaseOrders, BaseSettings
from engine.clubs import AnyClub
from engine.game import AnyGame
from engine.inputs import Inputs
from engine.manager.season.cups import t16
from engine.manager.state import Game
from engine.market.computer.terms import ComputerTrading
from engine.market.lots import AnySale
from engine.market.trades import Deal
from engine.match.reports import GOALS, BaseReport
from engine.problems import Refused
from engine.rulebook import AnyRulebook
from engine.rulebooks import RULEBOOKS
from engine.season.calendar import Fixture
from engine.setting_texts import apply_assignments


@dataclass
class Season:
    game: AnyGame  # As it stood after its last regular session.
    sessions: list[AnyGame]  # The game after each session, with that session's journal.
    slowest: float  # CPU seconds.

    @property
    def clubs(self) -> list[AnyClub]:
        return [club for club in self.game.clubs.values() if club.division]

    @property
    def league_matches(self) -> list[Fixture]:
        keys = [each.key for each in self.game.competitions if each.kind == "division"]
        return [fixture for fixture in self.game.fixtures if fixture.competition in keys]

    @property
    def sales(self) -> list[AnySale]:
        return [sale for game in self.sessions for sale in game.journal.sales]

    @property
    def deals(self) -> list[Deal]:
        trades = (each for game in self.sessions for each in game.journal.computer_trades)
        return [each.deal for each in trades if each.deal]

    @property
    def reports(self) -> list[BaseReport]:
        return [played.report for game in self.sessions for played in game.journal.played]

    @property
    def champions(self) -> list[int]:
        """Of each league's top division."""
        top = [each.key for each in self.game.competitions if each.division == 1]
        tables = {
            table.competition: table
            for game in self.sessions
            for table in game.journal.tables
            if table.season == self.game.season and table.competition in top
        }
        return [table.rows[0].club for table in tables.values()]

    def share(self, test: Callable[[Fixture], bool]) -> str:
        return f"{fmean(test(fixture) for fixture in self.league_matches):.0%}"


def strength(club: AnyClub) -> float:
    return fmean(sorted(player.skill for player in club.players)[-11:])


def spread(values: list[float], digits: int) -> str:
    return " / ".join(f"{f(values):,.{digits}f}" for f in (min, median, max))


Columns = dict[str, Callable[[Season], str]]
COLUMNS: Columns = {
    "Season": lambda s: str(s.game.season),
    "Goals": lambda s: f"{fmean(sum(f.goals(f.home)) for f in s.league_matches):.2f}",
    "Home": lambda s: s.share(lambda f: f.winner == f.home),
    "Draw": lambda s: s.share(lambda f: f.winner is None),
    "Away": lambda s: s.share(lambda f: f.winner == f.away),
    "Best 11 skill": lambda s: spread([strength(club) for club in s.clubs], 1),
    "Squad": lambda s: f"{fmean(len(club.players) for club in s.clubs):.1f}",
    "Bank, k": lambda s: spread([club.cash for club in s.clubs], 0),
    "Trades": lambda s: str(len(s.deals)),
}


def _mswl_fines(season: Season) -> str:
    notices = [notice for game in season.sessions for notice in game.journal.notices]
    return str(sum(notice.topic == "Fines" for notice in notices))


def _lots_sold(season: Season) -> str:
    return f"{fmean(sale.winner is not None for sale in season.sales):.0%}"


def _good_lots(season: Season) -> str:
    """Of the lots of SL 16 or more, how many fetched under 2k a level, and how many under 10k."""
    sold = [(each.price or 0, each.lot.player) for each in season.sales]
    prices = [price / player.skill for price, player in sold if player and player.skill >= 16]
    return f"{sum(k < 2 for k in prices)} / {sum(k < 10 for k in prices)} / {len(prices)}"


def _a_match(figure: str) -> Callable[[Season], str]:
    """Both sides' total, over all of the season's matches."""

    def column(season: Season) -> str:
        reports = season.reports
        return f"{fmean(getattr(r.home, figure) + getattr(r.away, figure) for r in reports):.2f}"

    return column


def _t16(season: Season) -> str:
    games = season.sessions[0].as_type(Game), season.game.as_type(Game)
    means = (fmean(t16(game, club) for club in game.clubs.values()) for game in games)
    return " to ".join(f"{mean:.0f}" for mean in means)


OWN_COLUMNS: dict[str, Columns] = {
    "manager": {
        "Yellow": _a_match("yellow"),
        "Red": _a_match("red"),
        "Injuries": _a_match("injuries"),
        "T16": _t16,
        "Best SL": lambda s: str(max(player.skill for club in s.clubs for player in club.players)),
        "Non-league": lambda s: str(len(s.game.free_players)),
        "Good lots": _good_lots,
        "Champions": lambda s: ", ".join(s.game.clubs[club].name for club in s.champions),
    },
    "mswl": {"Lots sold": _lots_sold, "Youth Cup fines": _mswl_fines},
}


def play_season(rules: AnyRulebook, game: AnyGame, seed: int) -> Season:
    number, season = game.season, Season(game, [], 0)
    while game.season == number:
        played, start = game.session, process_time()
        inputs: Inputs[BaseOrders, BaseSettings] = Inputs(
            deals=season.deals, trading=ComputerTrading()
        )
        game = rules.resolve(game, inputs, f"{seed}/{number}/{played.number}")
        season.slowest = max(season.slowest, process_time() - start)
        if faults := rules.audit(game):
            raise SystemExit(f"After season {number}, {played.name}: {' '.join(faults)}")
        season.sessions.append(game)
        if played.kind == "regular":
            season.game = game
    return season


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=list(RULEBOOKS), default="mswl")
    parser.add_argument("--seasons", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    for dimension in ("leagues", "divisions", "clubs"):
        parser.add_argument(f"--{dimension}", type=int, help="default: the rulebook's")
    parser.add_argument("--set", action="append", default=[], metavar="PATH=VALUE")
    args = parser.parse_args()
    rules = RULEBOOKS[args.rules]
    asked = {key: n for key in vars(rules.FULL_SIZE) if (n := getattr(args, key)) is not None}
    try:
        settings = apply_assignments(rules, args.set)
        game = rules.new_game(replace(rules.FULL_SIZE, **asked), str(args.seed), settings)
    except Refused as refusal:
        parser.error(str(refusal))
    columns = COLUMNS | OWN_COLUMNS.get(args.rules, {})
    print(f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
    titles, goals, slowest = Counter[int](), Counter[str](), 0.0
    for _ in range(args.seasons):
        season = play_season(rules, game, args.seed)
        print(f"| {' | '.join(column(season) for column in columns.values())} |", flush=True)
        titles.update(season.champions)
        goals.update(
            each.kind for r in season.reports for each in r.incidents if each.kind in GOALS
        )
        game, slowest = season.sessions[-1], max(slowest, season.slowest)
    most = max(titles.values(), default=0)
    print(f"\n{len(titles)} clubs won a Division 1 title. The most for one club was {most}.")
    if own := goals["own-goal"]:
        print(f"{own:,} of {goals.total():,} goals were own goals: {own / goals.total():.1%}.")
    print(f"The slowest session took {slowest:.2f} s of CPU.")


if __name__ == "__main__":
    main()
