import pytest

from engine.board import Target, give_verdict, set_target
from engine.inputs import Size
from engine.rulebooks import RULEBOOKS

TOP = ["champion", "", "", "", "", "", "relegation", "relegation"]
BOTTOM = ["promotion", "promotion", "", "", "", "", "", ""]
PLAY_OFFS = ["champion", "", "", "", "", "play-off", "play-off", "relegation"]


@pytest.mark.parametrize(
    ("stronger", "zones", "expected"),
    [
        (None, TOP, Target(4, "Finish in the top 4.")),
        (0, TOP, Target(1, "Win the division.")),
        (1, TOP, Target(2, "Finish in the top 2.")),
        (1, BOTTOM, Target(2, "Win promotion, by finishing in the top 2.")),
        (7, TOP, Target(6, "Stay up, by finishing in the top 6.")),
        (7, PLAY_OFFS, Target(5, "Stay up, by finishing in the top 5.")),
        (7, BOTTOM, Target(7, "Finish in the top 7.")),
    ],
)
def test_the_target_is_the_place_that_the_squad_deserves(rules, stronger, zones, expected):
    game = RULEBOOKS[rules].new_game(Size(divisions=1, clubs=8), "board")
    if stronger is not None:
        for number in range(2, 9):
            best = max(game.clubs[number].players, key=lambda player: player.skill)
            best.skill += 1 if number - 1 <= stronger else -1
    assert set_target(game, 1, zones) == expected


@pytest.mark.parametrize(
    ("target", "place", "zone", "mood"),
    [
        (1, 1, "champion", "delighted"),
        (4, 2, "", "delighted"),
        (4, 3, "", "satisfied"),
        (4, 4, "", "satisfied"),
        (4, 5, "", "disappointed"),
        (4, 6, "", "disappointed"),
        (4, 7, "", "angry"),
        (6, 7, "relegation", "angry"),
    ],
)
def test_the_verdict_goes_by_the_distance_from_the_target(target, place, zone, mood):
    assert give_verdict(target, place, zone).mood == mood
