"""Team sheets in whatever game random play has made, with its own rules, cups and lots."""

from dataclasses import replace
from random import Random

from auctions.team_sheets import current_sheet, print_sheet, read_sheet
from engine.team_sheet.format import TeamSheet
from tests.play.choices import random_orders
from web.desk.orders.conversion import write_form


def assert_sheets_read_back(league):
    game, dice = league.game, Random(str(league.key))
    club = dice.choice(list(game.clubs.filter(active=True).exclude(seat="non-league")))
    where = (club, *league.key)
    orders = random_orders(dice, game, league.state, club.number, league.key[1])
    text = print_sheet(*where, TeamSheet(orders=orders))
    # A club with too few players gets a blank line-up, which a sheet prints as none.
    picked = {n: each for n, each in orders.lineups.items() if each != game.rulebook.Lineup()}
    orders = replace(orders, lineups=picked)
    assert write_form(game, read_sheet(*where, text).sheet.orders) == write_form(game, orders)
    text = current_sheet(*where)
    assert print_sheet(*where, read_sheet(*where, text).sheet) == text
