"""Closes the preseason, and resets a club for a new season."""

from engine.inputs import Inputs
from engine.manager.clubs import Club, Player
from engine.manager.match.checks import MAX_SKILL
from engine.manager.match.terms import ABILITY_NAMES, Ability
from engine.manager.settings import Settings
from engine.manager.state import Game
from engine.manager.team.absences import mark_absence
from engine.manager.team.assistants_choices import completed_choices
from engine.manager.team.bosman import bosman_draft
from engine.manager.team.computer.squad import computer_choices, manage_roster
from engine.manager.team.costs import cp_price
from engine.manager.team.orders import Orders, Preseason
from engine.manager.team.preseason_choices import check_choices
from engine.manager.team.staffroom import appoint_captain, why_not_captain
from engine.team.missing_players import with_names
from engine.words import in_words


def new_season(game: Game, club: Club) -> None:
    """Reset the club. Suspensions and the record of recent line-ups are kept."""
    club.morale = game.settings.team.starting_morale
    if club.captain is not None and why_not_captain(game, club, club.captain):
        club.captain = None  # The GM has raised the age for captains.
    club.streak = []
    club.mvp_bonuses = club.youths_signed = club.paid_friendlies = club.absences.nmrs = 0
    for player in club.players:
        player.forget_season()


def close_preseason(game: Game, inputs: Inputs[Orders, Settings], seed: str) -> None:
    decided: dict[int, Preseason] = {}
    names = {player.number: player.name for player in game.everyone()}
    for club in game.clubs.values():
        orders = inputs.orders.get(club.number) if club.seat != "computer" else None
        mark_absence(game, club, [], inputs)
        asked = orders.preseason if orders else Preseason()
        if club.seat == "computer":
            asked = computer_choices(game, club)
        decided[club.number] = choices = completed_choices(game, club, asked)
        for problem in with_names(check_choices(game, club, asked), names):
            if not problem.warning and problem.field != "bosman_name":
                text = f"The Assistant Coach had to change a choice. {problem.message}"
                game.tell("Preseason", text, club, audience="club")
        _apply(game, club, choices)
    dice = game.rolls.dice(seed, "bosman", name="The draw for Bosman names", inputs={})
    bosman_draft(game, decided, dice)
    taken = game.names_in_use()
    for club in game.clubs.values():
        if club.seat == "computer":
            manage_roster(game, club, taken)


def _apply(game: Game, club: Club, choices: Preseason) -> None:
    if choices.cps:
        reason = f"Preseason purchase of {in_words(choices.cps, 'CP')}"
        price = cp_price(choices.cps, game.settings)
        game.debit(club, price, "k", reason)
        game.credit(club, choices.cps, "CP", reason)
        text = f"You bought {in_words(choices.cps, 'CP')} for {in_words(price, 'k')}."
        game.tell("Preseason", text, club, audience="club")
    if set(choices.rivals) - set(club.rivals):
        names = " and ".join(game.clubs[rival].name for rival in choices.rivals)
        game.tell("Rivals", f"{club.name} declare a rivalry with {names}.", club)
    club.rivals = list(choices.rivals)
    if choices.captain is None:
        club.captain = None
    for player in club.players:
        if player.number == choices.captain:
            appoint_captain(game, club, player)
        if player.number == choices.swansong:
            player.skill = min(player.skill + game.settings.team.swansong_skill, MAX_SKILL)
            _give_ability(game, club, player, "swansong")
        elif player.number == choices.ability_player and choices.ability:
            _give_ability(game, club, player, choices.ability)


def _give_ability(game: Game, club: Club, player: Player, ability: Ability) -> None:
    player.ability = ability
    if ability == "swansong":
        news = "finds new form for his Swansong"
    else:
        news = f"gains the {ABILITY_NAMES[ability]} ability"
    game.tell("Special abilities", f"{player.name} ({club.name}) {news}.", club, player)
