"""The roster limits, as they are enforced on match day."""

from collections.abc import Sequence

from engine.dice import Dice
from engine.manager.clubs import Club, Player
from engine.manager.market.non_league import sign_from_non_league
from engine.manager.market.roster import vacate_captaincy
from engine.manager.match.terms import QUALIFIED, Position
from engine.manager.state import Game
from engine.manager.team.orders import Lineup

# How many players a good roster of 21 has in each position.
DEPTH: dict[Position, int] = {"GK": 2, "SW": 2, "DF": 6, "MF": 5, "WG": 2, "FW": 4}


def surplus_players(game: Game, club: Club) -> list[tuple[Player, str]]:
    """The players who must retire at the next competitive match, each with the broken limit."""
    rules, staying, surplus = game.settings.team, list(club.players), list[tuple[Player, str]]()
    while True:
        versatile = [player for player in staying if player.is_multi_position]
        if len(versatile) > rules.most_multi_position:
            among, limit = versatile, f"{rules.most_multi_position} multi-position players"
        elif len(staying) > rules.most_players:
            among, limit = staying, f"{rules.most_players} players"
        else:
            return surplus
        player = max(among, key=lambda each: (each.age, -each.skill))
        staying.remove(player)
        surplus.append((player, limit))


def automatic_retirements(game: Game, club: Club) -> None:
    for player, limit in surplus_players(game, club):
        game.retire(club, player)
        vacate_captaincy(game, club)
        text = f"{player.name} retires, because {club.name} had more than {limit}."
        game.tell("Retirements", text, club, player)


def forced_signings(
    game: Game, club: Club, sent: Lineup | None, dice: Dice, *, friendly: bool
) -> None:
    """Sign players up to the roster's minimum, and then until the club can field a full side.

    The roster may then be too large, until the retirements after the match. A friendly needs only
    enough names to fill the team sheet.
    """
    rules, starters = game.settings.team, game.settings.match.starters
    while len(club.players) < (starters if friendly else rules.fewest_players):
        sign_from_non_league(game, club, thinnest_position(club.players), dice)
    named_in_goal = [place.player for place in sent.starters if place.plays == "GK"] if sent else []
    while not friendly:
        fit = [player for player in club.players if player.is_available]
        # A youth keeper can't play outfield, so he counts only if he is picked in goal.
        idle = [
            p
            for p in fit
            if p.is_youth and p.position == "GK" and p.number not in named_in_goal[:1]
        ]
        if len(fit) - len(idle) >= starters:
            return
        sign_from_non_league(game, club, thinnest_position(fit), dice, to_play=True)


def thinnest_position(players: Sequence[Player]) -> Position:
    def cover(position: Position) -> float:
        return sum(position in QUALIFIED[player.position] for player in players) / DEPTH[position]

    return min(DEPTH, key=cover)
