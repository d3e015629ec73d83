"""What a manager can do between sessions. Each move checks first, and then changes the game."""

from engine.club_names import NEW_NAMES, bad_name
from engine.game import Identity
from engine.journal import Transfer
from engine.manager.clubs import Club, Player, new_player
from engine.manager.match.terms import POSITIONS, Position
from engine.manager.state import Game
from engine.manager.team.naming import awaits_name, check_name, placeholder_name
from engine.names.spelling import name_key, tidy
from engine.problems import Problem, Refused, refuse_errors
from engine.words import in_words, with_article

NOT_YOURS = "That player is not on your roster."


def why_no_youth(game: Game, club: Club) -> str:
    """Why the club can't sign a youth, or "" if it can."""
    rules = game.settings.team
    if club.youths_signed >= rules.youths_a_season:
        return f"A club may sign {rules.youths_a_season} youths a season, and you have."
    if len(club.players) >= rules.most_players and game.session.kind != "preseason":
        return f"A roster holds at most {rules.most_players} players. Release someone first."
    if club.cash < rules.youth_price:
        price, held = in_words(rules.youth_price, "k"), in_words(club.cash, "k")
        return f"A youth costs {price}, and you have {held}."
    return ""


def sign_youth(game: Game, club: Club, position: Position, name: str) -> Player:
    if fault := why_no_youth(game, club):
        raise Refused(fault)
    if position not in POSITIONS:
        raise Refused(Problem("position", f"A youth has one position: {', '.join(POSITIONS)}."))
    name = check_name(game, name)
    return enrol_youth(game, club, position, game.new_identity()._replace(name=name))


def enrol_youth(game: Game, club: Club, position: Position, identity: Identity) -> Player:
    """Sign a youth, without the checks that `sign_youth` makes."""
    rules, (number, name, _) = game.settings.team, identity
    youth = new_player(identity, position, 0, rules.youth_skill)
    youth.embargo = rules.youth_embargo
    game.debit(club, rules.youth_price, "k", f"Youth signing: {name}", ("player", number))
    club.sign(youth)
    club.youths_signed += 1
    game.journal.transfers.append(
        Transfer(kind="youth", player=number, buyer=club.number, price=rules.youth_price)
    )
    news = f"{club.name} take on {name}, a youth {youth.position_name}."
    game.tell("Transfers", news, club, youth)
    return youth


def rename_player(game: Game, club: Club, number: int, name: str) -> None:
    player = _own_player(club, number)
    if not awaits_name(player):
        raise Refused(Problem("player", "You can rename only a player who is called “Rename”."))
    _rename(game, club, player, check_name(game, name))


def rename_by_gm(game: Game, club: Club, number: int, name: str) -> None:
    """Rename a player. The name "Rename" lets the player's manager choose a new one."""
    player = _own_player(club, number)
    if name_key(name) == "rename":
        name = placeholder_name(number)
    elif tidy(name) == player.name:
        raise Refused(Problem("name", "That is already his name."))
    else:
        name = check_name(game, name, taken=game.names_in_use() - {name_key(player.name)})
    _rename(game, club, player, name)


def name_stadium_and_club(game: Game, club: Club, stadium: str, nickname: str) -> None:
    if game.session.kind != "preseason":
        raise Refused("The stadium and the nickname can be changed only in preseason.")
    stadium, nickname = tidy(stadium), tidy(nickname)
    wanted = {"stadium": stadium, "nickname": nickname}
    # Check only the names that change. The others may have come with a league that moved in.
    changed = {field: name for field, name in wanted.items() if name != getattr(club, field)}
    refuse_errors(each for field, name in changed.items() for each in bad_name(field, name))
    if stadium != club.stadium:
        game.tell(NEW_NAMES, f"{club.name} now play at {stadium}.", club)
    if nickname != club.nickname:
        game.tell(NEW_NAMES, f"{club.name} have a new nickname: {nickname}.", club)
    club.stadium, club.nickname = stadium, nickname


def captain_of(club: Club) -> Player | None:
    return None if club.captain is None else club.player(club.captain)


def possible_captains(game: Game, club: Club) -> list[Player]:
    return [player for player in club.players if player.age >= game.settings.team.captain_age]


def why_not_captain(game: Game, club: Club, number: int) -> str:
    """Why the player can't be captain, or "" if he can."""
    player, age = club.player(number), game.settings.team.captain_age
    if player is None:
        return NOT_YOURS
    if player.age < age:
        return f"A captain must be aged {age} or over, and {player.name} is {player.age}."
    return ""


def name_captain(game: Game, club: Club, number: int) -> None:
    if captain := captain_of(club):
        fault = f"{captain.name} is your captain until he leaves or the next preseason closes."
        raise Refused(Problem("player", fault))
    if fault := why_not_captain(game, club, number):
        raise Refused(Problem("player", fault))
    appoint_captain(game, club, _own_player(club, number))


def appoint_captain(game: Game, club: Club, player: Player) -> None:
    if club.captain != player.number:
        club.captain = player.number
        game.tell("Captain", f"{player.name} is the new captain of {club.name}.", club, player)


def _own_player(club: Club, number: int) -> Player:
    player = club.player(number)
    if player is None:
        raise Refused(Problem("player", NOT_YOURS))
    return player


def _rename(game: Game, club: Club, player: Player, name: str) -> None:
    # The news leaves out the old name, because it may have been offensive.
    player.name = name
    text = f"{with_article(player.position_name).capitalize()} at {club.name} is now called {name}."
    game.tell(NEW_NAMES, text, club, player)
