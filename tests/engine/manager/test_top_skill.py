"""SL never passes 99, from any cause."""

import csv
from dataclasses import replace
from pathlib import Path

from engine.inputs import Inputs, Size
from engine.league_records import LeagueRecords
from engine.manager import rulebook
from engine.manager.team.after_match.skill import why_no_gain
from engine.spreadsheets import Sheet


def test_coaching_bonuses_seasoning_and_swansongs_all_stop_at_99():
    game = rulebook.new_game(Size(divisions=1, clubs=4), "top")
    team = replace(game.settings.team, bonus_margin=0, seasoning=(1, 2, 3))
    game.settings = replace(game.settings, team=team)
    for club in game.clubs.values():
        club.players[2].age = 9
        for player in club.players:
            player.skill = 98
            player.ability = "leader" if player.position == "FW" and player.age else None
    for session in range(4):
        game = rulebook.resolve(game, Inputs(), str(session))
        assert max(player.skill for player in game.everyone()) <= 99
    assert {player.skill for player in game.everyone() if player.ability == "swansong"} == {99}
    best = next(player for player in game.everyone() if player.points_used)
    assert why_no_gain(best, team) == f"{best.name} is already at SL 99, the highest there is."


def test_a_league_that_moves_in_with_forwards_of_sl_97_plays_its_season():
    text = Path(__file__).with_name("squads-sl-97.csv").read_text(encoding="utf-8")
    squads = Sheet("squads", dict(enumerate(csv.DictReader(text.splitlines()), 2)))
    game, best = rulebook.move_in(LeagueRecords(squads=squads), "top"), 0
    while game.season == 1:
        game = rulebook.resolve(game, Inputs(), str(game.session.number))
        best = max(best, *(player.skill for player in game.everyone()))
    assert (best, rulebook.audit(game)) == (99, [])
