from engine.manager.team.assistant import assistants_lineup
from tests.engine.manager.team.ground import (
    DF12,
    DF17,
    DF19,
    FW11,
    FW17,
    FW21,
    GK10,
    GK19,
    MF10,
    MF12,
    MF13,
    MF16,
    MF18,
    SW14,
    WG13,
    WG14,
)


def positions(sheet):
    return {starter.player: starter.plays for starter in sheet.starters}


def test_a_rested_first_squad_gives_its_best_eleven_and_a_bench_with_a_keeper(game, club):
    sheet = assistants_lineup(game, club)
    assert set(positions(sheet)) >= {GK19, SW14, DF19, DF17, MF18, MF16, FW21, FW17}
    assert (sheet.tactic, len(set(sheet.players)), sheet.substitutes[0].player) == ("N", 16, GK10)


def test_he_uses_the_most_used_tactic_and_formation(game, club):
    flat, usual = (0, 4, 4, 0, 2), (1, 3, 3, 1, 2)
    club.recent_starts = [("L", flat), ("L", usual), ("P", flat), ("L", flat), ("S", usual)]
    sheet = assistants_lineup(game, club)
    assert sheet.tactic == "L"
    assert list(positions(sheet).values()) == ["GK", *["DF"] * 4, *["MF"] * 4, "FW", "FW"]


def test_he_rests_the_tired_and_leaves_out_the_unavailable(game, club):
    club.player(FW21).endurance, club.player(GK19).ban, club.player(DF19).endurance = 30, 1, -1
    sheet = assistants_lineup(game, club)
    assert FW21 not in positions(sheet) and not {GK19, DF19} & set(sheet.players)
    assert positions(sheet)[GK10] == "GK"


def test_he_plays_a_utility_player_where_the_side_is_weakest(game, club):
    club.player(DF19).position = "UT"
    for number in (FW17, FW11, WG13, MF12, MF10, MF13, WG14, DF12):
        club.player(number).ban = 1
    club.recent_starts = [("N", (1, 3, 2, 0, 4))]
    assert positions(assistants_lineup(game, club))[DF19] == "FW"


def test_he_coaches_but_spends_no_absent_managers_cash(game, club):
    club.balances = {"k": 3000, "CP": 70}
    assert assistants_lineup(game, club).coaching == (FW21,)
    club.seat = "vacant"
    assert len(assistants_lineup(game, club).coaching) > 1
