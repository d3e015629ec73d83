"""Play that reaches the rules which a season of computer clubs seldom or never meets."""

from dataclasses import replace
from itertools import cycle
from typing import get_args

from engine.dice import Dice
from engine.inputs import Contribution, Inputs
from engine.manager import rulebook as manager
from engine.manager.market.non_league import sign_from_non_league
from engine.manager.match.terms import Ability
from engine.manager.season.awards import count_ballots
from engine.manager.season.friendlies import arrange_friendly, most_friendlies
from engine.manager.season.referees import renew_referees
from engine.manager.team.after_match.skill import minutes_to_next_level
from engine.manager.team.naming import check_name
from engine.market.lopsided import why_lopsided
from engine.market.lots import AuctionLot
from engine.market.trades import Share, Trade
from engine.mswl import rulebook as mswl
from engine.mswl.optional.rivals import draw_rivals
from engine.mswl.season.aging import after_aging
from engine.mswl.team.coaching import coaching_cost
from engine.mswl.team.orders import Coaching
from tests.engine.mswl.games import hire, suggested


def between_sessions(rulebook, game):
    settings, market = game.settings, rulebook.market
    rulebook.absence_rule(settings)
    for kind in get_args(Contribution):
        rulebook.participation_rates(settings).least_length(kind)
    for session in game.calendar:
        market.block_hours(settings, session)
    gift = Share(club=3, players=(game.clubs[3].players[1].number,))
    trade = Trade(number=1, season=game.season, proposer=gift, partner=Share(club=4, cash=1))
    why_lopsided(game, trade, market.worth(game, trade), [])
    market.make_trade(game, trade, None)


def mswl_rarities(game):
    club = game.clubs[1]
    for each in game.league_clubs:
        hire(game, each, "Groundsman")
        hire(game, each, "Physio")
        hire(game, each, "Marketing Manager")
    draw_rivals(game, "rivals")
    for ability in ("slow-ager", "quick-learner"):
        special = replace(club.players[1], age=4, ability=ability)
        after_aging(game, special)
        coaching_cost(game, club, special, "skill")
    mswl.market.guide_value(game, club.staff[0])
    for session in range(9):
        game = mswl.resolve(game, Inputs(), str(session))
    club = game.clubs[1]
    club.seat, club.nmrs = "manager", 1
    youths = [game.new_player("Mf", age, 2) for age in (-1, 0)]
    for youth in youths:
        club.sign(youth)
    coaching = [Coaching(player=youths[0].number, kind="fitness")]
    orders = suggested(game, coaching=coaching, nmr_slots=[youth.number for youth in youths])
    mswl.resolve(game, Inputs(orders={1: orders}), "last")


def manager_rarities(game):
    club = game.clubs[1]
    check_name(game, "Ray Frost")
    sign_from_non_league(game, club, "DF", Dice("signing"))
    minutes_to_next_level(replace(club.players[0], age=0), game.settings.team)
    for player in (None, club.players[0]):
        lot = AuctionLot(number=1, season=1, session=0, reserve=1, player=player)
        manager.market.lot_ranges(game, lot)
    game.referees = []
    renew_referees(game, "referees")
    most_friendlies(game, 6)
    arrange_friendly(game, 1, 2, 0)
    abilities = cycle(get_args(Ability))
    for each in game.clubs.values():
        each.rivals = [each.number % 4 + 1]
        for player, ability in zip(each.players, abilities, strict=False):
            player.ability = ability
    # Matches so rough that keepers are sent off, penalties are missed and sides are abandoned.
    match, team = game.settings.match, game.settings.team
    vars(match).update(substitutions=0, penalty_chance=dict.fromkeys("pnad", 0.02))
    vars(team).update(blowout_margin=1, blowout_share=100)
    for session in range(3):
        game = manager.resolve(game, Inputs(), str(session))
    game.session = game.calendar[-1]
    count_ballots(game, {ballot.key: {1: 1} for ballot in game.session.ballots}, "votes")


RARITIES = {"mswl": mswl_rarities, "manager": manager_rarities}
