"""What the Assistant Coach chooses in the preseason, if the manager doesn't choose."""

from engine.manager.clubs import Club, Player
from engine.manager.match.terms import Ability
from engine.manager.state import Game
from engine.manager.team.budget import useful_cps
from engine.manager.team.costs import affordable_cps
from engine.manager.team.judgement import neediest_position
from engine.manager.team.orders import Preseason
from engine.manager.team.preseason_choices import ability_fault, rivals_wanted, why_not_ability
from engine.manager.team.staffroom import captain_of, possible_captains, why_not_captain


def completed_choices(game: Game, club: Club, choices: Preseason) -> Preseason:
    """The manager's choices that are still valid, and the Assistant Coach's for the rest."""
    wanted = choices.cps
    if wanted is None:
        wanted = min(game.settings.team.cheap_cps, useful_cps(game, club))

    captain = choices.captain
    if captain is None or why_not_captain(game, club, captain):
        captain = _number(assistants_captain(game, club))

    ability, gifted = choices.ability, choices.ability_player
    if choices.no_ability:
        ability, gifted = None, None
    elif ability is None or ability_fault(game, club, choices):
        ability, gifted = _assistants_ability(game, club, but=choices.swansong)

    veterans = [
        player
        for player in club.players
        if player.number != gifted and not why_not_ability(game, player, "swansong")
    ]
    swansong = max(veterans, key=lambda p: (p.number == choices.swansong, p.skill), default=None)

    position = choices.bosman_position or neediest_position(club)
    return Preseason(
        cps=affordable_cps(club.cash, wanted, game.settings),
        captain=captain,
        rivals=completed_rivals(game, club, choices.rivals),
        ability=ability,
        ability_player=gifted,
        swansong=None if choices.no_swansong else _number(swansong),
        bosman_position=None if club.last_place is None else position,
        bosman_name="" if club.last_place is None else choices.bosman_name,
    )


def assistants_captain(game: Game, club: Club) -> Player | None:
    """The present captain if there is one, or else the best player who is old enough."""
    best = max(possible_captains(game, club), key=lambda p: p.skill - p.age, default=None)
    return captain_of(club) or best


def _number(player: Player | None) -> int | None:
    return player.number if player else None


def completed_rivals(game: Game, club: Club, chosen: tuple[int, ...]) -> tuple[int, ...]:
    """The chosen rivals first, then last season's, then the next clubs in the division."""
    division = game.division_of(club)
    after = division.index(club.number)
    candidates = (*chosen, *club.rivals, *division[after:], *division[:after])
    rivals = [n for n in dict.fromkeys(candidates) if n != club.number and n in game.clubs]
    return tuple(rivals[: rivals_wanted(game)])


def _assistants_ability(
    game: Game, club: Club, but: int | None
) -> tuple[Ability | None, int | None]:
    """Choose an ability, and a good young player to have it."""
    liked: tuple[Ability, ...] = ("playmaker", "wingback", "chaser", "passer")
    options = [
        (player.skill - 2 * player.age - rank, ability, player.number)
        for player in club.players
        for rank, ability in enumerate(liked)
        if player.number != but and not why_not_ability(game, player, ability)
    ]
    return max(options)[1:] if options else (None, None)
