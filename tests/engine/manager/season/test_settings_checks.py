from dataclasses import replace

import pytest

from engine.dice import Dice
from engine.manager.audit import audit
from engine.manager.season.settings import RefereeSettings, SeasonSettings
from engine.manager.season.start import start_season
from engine.manager.settings import Settings
from engine.manager.settings_checks import check_settings
from engine.settings import descriptions
from tests.engine.manager.season.games import make, run


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"group_size": 0}, "group_size"),
        ({"free_cps": -1}, "free_cps"),
        ({"league_morale_bonus": (0.1, 7)}, "league_morale_bonus.1"),
        (
            {"participation_pay": {**SeasonSettings().participation_pay, "blog": -3}},
            "participation_pay.blog",
        ),
        ({"aging_percent": (0, 10)}, "aging_percent"),
        ({"referees": RefereeSettings(career=(10, 4))}, "referees.career"),
        ({"referees": RefereeSettings(discipline_ranges={})}, "referees.discipline_ranges"),
    ],
)
def test_a_bad_setting_is_named(change, field):
    problems = check_settings(Settings(season=SeasonSettings(**change)))
    assert [problem.field for problem in problems] == [f"season.{field}"]


@pytest.mark.parametrize("seed", range(8))
def test_any_calendar_that_passes_the_check_plays_to_the_end(seed):
    dice = Dice(seed)
    names = ("clubs_per_promotion_place", "group_size", "knockout_sessions", "first_auction")
    names += ("group_qualifiers",)
    about = descriptions(SeasonSettings)
    rules = SeasonSettings(
        double_sessions=dice.between(0, 9),
        **{name: dice.between(*about[name].limits) for name in names},
    )
    assert check_settings(Settings(season=rules)) == []
    game = make(dice.between(1, 2), dice.between(1, 2), dice.between(4, 9))
    game.settings = replace(game.settings, season=rules)
    start_season(game, 2, "seed")
    game = run(game, game.plan.final)
    assert audit(game) == []
    assert game.fixtures_of("manager-cup")[-1].round == "Final"
    assert run(game, game.session.number).season == 3
