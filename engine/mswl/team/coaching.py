"""Coaching Points, and coaching for skill and fitness (section 9)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, assert_never

from engine.mswl.clubs import Club, Player
from engine.mswl.optional.special_players import cps_saved
from engine.mswl.season.calendar import YOUTH_CUP, cup_name
from engine.mswl.state import Game
from engine.mswl.team.fitness import is_fit
from engine.mswl.team.orders import Coaching, CoachingKind
from engine.mswl.team.staff import effective
from engine.words import in_words


class Lesson(NamedTuple):
    """The result that one coaching order would have."""

    order: Coaching
    cost: int
    refusal: str | None = None  # Why the rules forbid the order.
    unpaid: str | None = None  # Why an allowed order is skipped for lack of CPs.


def award_cps(game: Game, club: Club) -> None:
    """Give the club its CPs when a regular session opens."""
    rules = game.settings.coaching
    fit = sum(not p.is_youth and is_fit(p, game.settings) for p in club.players)
    game.credit(club, fit * rules.cps_per_fit_senior, "CP", f"Fit senior players: {fit}")
    game.credit(club, club.wins * rules.cps_per_win, "CP", f"Wins last session: {club.wins}")
    game.credit(club, club.draws * rules.cps_per_draw, "CP", f"Draws last session: {club.draws}")
    club.wins = club.draws = 0


def expire_cps(game: Game, club: Club) -> None:
    most = game.settings.coaching.most_carried
    if (excess := club.balance("CP") - most) > 0:
        game.debit(club, excess, "CP", f"Lost: at most {most} CPs carry over")
        news = f"You lost {in_words(excess, 'CP')} unspent, since at most {most} carry over."
        game.tell("Coaching", news, club, audience="club")


def coaching_cost(game: Game, club: Club, player: Player, kind: CoachingKind) -> int:
    settings = game.settings
    match kind:
        case "skill":
            discount = settings.staff.coach_discount * effective(game, club, "Coach")
            return max(0, player.skill + 1 - discount - cps_saved(player, settings))
        case "fitness":
            return settings.coaching.youth_fitness_cost if player.is_youth else player.age
        case _:
            assert_never(kind)


def season_limit(game: Game, player: Player) -> int:
    """The most Skill Levels that the player may gain from coaching in a season."""
    rules = game.settings.coaching
    return 0 if player.is_youth else rules.age_one_levels if player.age == 1 else rules.older_levels


def levels_left(game: Game, player: Player) -> int:
    left = season_limit(game, player) - player.coached
    return max(0, min(left, game.settings.match.max_skill - player.skill))


def why_no_coaching(game: Game, player: Player, kind: CoachingKind) -> str | None:
    if player.is_stand_in:
        cup = cup_name(game, YOUTH_CUP)
        return f"{player.name} is a {cup} stand-in, and gains nothing from coaching."
    match kind:
        case "skill":
            return _why_no_skill_coaching(game, player)
        case "fitness":
            return None
        case _:
            assert_never(kind)


def _why_no_skill_coaching(game: Game, player: Player) -> str | None:
    if levels_left(game, player):
        return None
    if player.is_youth:
        return f"{player.name} is a youth, so he gains skill by playing and not by coaching."
    if player.skill >= game.settings.match.max_skill:
        return f"{player.name} is at Skill Level {player.skill}, the highest there is."
    return f"{player.name} has been coached {player.coached} levels, his limit for a season."


def plan_coaching(game: Game, club: Club, orders: Sequence[Coaching]) -> Iterator[Lesson]:
    """Go through the orders as listed, and mark those that are forbidden or can't be paid for."""
    left, seen = club.balance("CP"), set()
    for order in orders:
        player = club.player(order.player)
        if player is None:
            yield Lesson(order, 0, f"A player listed for coaching is not at {club.name}.")
            continue
        cost = coaching_cost(game, club, player, order.kind)
        if order in seen:
            yield Lesson(order, 0, f"{player.name} may be coached for {order.kind} once a session.")
        elif refusal := why_no_coaching(game, player, order.kind):
            yield Lesson(order, 0, refusal)
        elif cost > left:
            price = f"Coaching {player.name} for {order.kind} costs {in_words(cost, 'CP')}"
            yield Lesson(order, cost, unpaid=f"{price}, with only {left} left.")
        else:
            left -= cost
            yield Lesson(order, cost)
        seen.add(order)


def coach(game: Game, club: Club, orders: Sequence[Coaching]) -> set[int]:
    """Raise skills and take the CPs. Returns the players who were coached for fitness.

    Their fitness is worked out afterwards.
    """
    for_fitness = set()
    for order, cost, refusal, unpaid in list(plan_coaching(game, club, orders)):
        player = club.player(order.player)
        if player is None or refusal or unpaid:
            game.tell("Coaching", f"Skipped: {refusal or unpaid}", club, player, audience="club")
            continue
        match order.kind:
            case "skill":
                player.skill += 1
                player.coached += 1
                gain = f"to Skill Level {player.skill}"
            case "fitness":
                for_fitness.add(player.number)
                gain = "for fitness"
            case _:
                assert_never(order.kind)
        game.debit(club, cost, "CP", f"Coached {player.name} {gain}", ("player", player.number))
        news = f"{player.name} was coached {gain}, at a cost of {in_words(cost, 'CP')}."
        game.tell("Coaching", news, club, player, audience="club")
    return for_fitness
