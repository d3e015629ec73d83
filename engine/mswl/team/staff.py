"""Backroom boys (section 8). The match applies the Groundsman and the Physio."""

from typing import Literal, assert_never, get_args

from engine.market.limits import check_squad_size, own_player
from engine.mswl.clubs import Club, Player, age_label
from engine.mswl.state import Game
from engine.problems import Problem, Refused

Role = Literal["Coach", "Groundsman", "Physio", "Youth Coach", "Marketing Manager"]
ROLES: tuple[Role, ...] = get_args(Role)


def open_roles(game: Game) -> tuple[Role, ...]:
    """The roles that a player can be given under this game's rules."""
    has_marketing = game.settings.optional.marketing_manager
    return tuple(role for role in ROLES if has_marketing or role != "Marketing Manager")


def effective(game: Game, club: Club, role: Role) -> int:
    """How many of the club's backroom boys in this role have an effect."""
    return min(sum(member.position == role for member in club.staff), most_effective(game, role))


def most_effective(game: Game, role: Role) -> int:
    match role:
        case "Youth Coach":
            return game.settings.staff.effective_youth_coaches
        case "Marketing Manager":
            return int(game.settings.optional.marketing_manager)
        case "Coach" | "Groundsman" | "Physio":
            return 1
        case _:
            assert_never(role)


def why_roster_closed(game: Game, club: Club) -> str | None:
    """Why the club can neither convert a player nor discover a youth now. None if it can."""
    if club.seat == "non-league":
        return f"{club.name} is a non-league club, and doesn't change during a season."
    if game.session.kind == "play-off":
        return "Roster moves are closed from session 10's deadline until aging."
    return None


def is_old_enough(game: Game, player: Player) -> bool:
    return player.age >= game.settings.staff.conversion_age


def why_no_conversion(game: Game, club: Club, player: Player) -> str | None:
    if reason := why_roster_closed(game, club):
        return reason
    least, squad = game.settings.staff.conversion_age, game.settings.squad
    if not is_old_enough(game, player):
        return (
            f"{player.name} is age {age_label(player.age)}. Only a player of age "
            f"{age_label(least)} or more can become a backroom boy."
        )
    return check_squad_size(club, -1, squad.fewest_players, squad.most_players)


def convert(game: Game, club: Club, number: int, role: str) -> Player:
    """Make a player an age I backroom boy. He keeps his number and his name."""
    player = own_player(club, number)
    if role not in (roles := open_roles(game)):
        raise Refused(Problem("role", f"A backroom boy must be one of: {', '.join(roles)}."))
    if reason := why_no_conversion(game, club, player):
        raise Refused(reason)
    member = Player(
        number=number,
        name=player.name,
        position=role,
        age=1,
        skill=0,
        former_clubs=player.former_clubs,
        close_season_clubs=player.close_season_clubs,
    )
    club.players.remove(player)
    club.staff = sorted([*club.staff, member], key=lambda each: each.number)
    news = f"{player.name} hangs up his boots to be {role} at {club.name}."
    game.tell("Backroom boys", news, club, member)
    return member


def age_staff(game: Game, club: Club) -> None:
    retire_staff_over(game, club, game.settings.staff.last_age - 1)
    for member in club.staff:
        member.age += 1


def retire_staff_over(game: Game, club: Club, age: int) -> None:
    for member in [each for each in club.staff if each.age > age]:
        game.retire(club, member)
        news = f"{member.name} retires as {member.position} of {club.name}."
        game.tell("Retirements", news, club, member)
