"""The Bosman draft, which gives each club a young player when the preseason closes."""

from engine.dice import Dice
from engine.game import Identity
from engine.journal import Transfer
from engine.manager.clubs import Club, new_player
from engine.manager.match.terms import Position
from engine.manager.state import Game
from engine.manager.team.naming import check_name, placeholder_name
from engine.manager.team.orders import Preseason
from engine.manager.team.settings import TeamSettings
from engine.names.spelling import name_key
from engine.problems import Refused
from engine.words import with_article


def bosman_skill(game: Game, club: Club) -> int | None:
    """The SL of the club's Bosman player. None if the club has no pick."""
    if club.last_place is None:
        return None
    clubs = club.last_division_size or len(game.division_of(club))
    return bosman_level(club.last_place, clubs, game.settings.team)


def bosman_level(place: int, clubs: int, rules: TeamSettings) -> int:
    """The SL for a place (Table 17). The table is scaled to fit a division of another size."""
    table, last = rules.bosman_skills, max(clubs, place, 2)
    return table[((place - 1) * (len(table) - 1) * 2 + last - 1) // (2 * (last - 1))]


def bosman_draft(game: Game, decided: dict[int, Preseason], dice: Dice) -> None:
    """Give each club its player.

    Names that managers chose are given out before generated names. If two managers want the same
    name, a draw decides who gets it.
    """
    taken = game.names_in_use()
    names: dict[int, str] = {}
    for number in dice.shuffled(game.clubs):
        if not decided[number].bosman_name.strip():
            continue
        try:
            names[number] = check_name(game, decided[number].bosman_name, taken=taken)
            taken.add(name_key(names[number]))
        except Refused as refusal:
            names[number] = ""
            text = f"Rename your Bosman player in the Staffroom. {refusal.problems[0].message}"
            game.tell("Preseason", text, game.clubs[number], audience="club")
    for club in game.clubs.values():
        if position := decided[club.number].bosman_position:
            drawn = game.new_identity(taken, f"Bosman {club.number}")
            name = names.get(club.number, drawn.name) or placeholder_name(drawn.number)
            _sign(game, club, position, drawn._replace(name=name))


def _sign(game: Game, club: Club, position: Position, identity: Identity) -> None:
    rules, skill = game.settings.team, bosman_skill(game, club)
    assert skill is not None, "Only a club with a pick is given a position for it."
    player = new_player(identity, position, rules.bosman_age, skill)
    player.embargo = rules.bosman_embargo
    club.sign(player)
    game.journal.transfers.append(Transfer(kind="draft", player=player.number, buyer=club.number))
    text = f"{club.name} draft {player.name}, {with_article(player.position_name)}."
    game.tell("Bosman draft", text, club, player)
