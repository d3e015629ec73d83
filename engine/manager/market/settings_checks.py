"""Whether auctions and signings can be made with the settings that a GM has chosen."""

from engine.manager.market.settings import MarketSettings
from engine.problems import Problem
from engine.settings import backwards, bad_numbers

USUAL_RANGE = (0, 1000)
RANGES = {
    **dict.fromkeys(("clubs_for_each_lot", "reserve", "raise_by"), (1, 1000)),
    **dict.fromkeys(("lot_skills", "most_lot_skill", "journeyman_skill"), (1, 40)),
    **dict.fromkeys(("lot_cps", "most_lot_cps"), (1, 70)),
    "journeyman_age": (1, 9),
    "free_journeyman_skill": (1, 40),
    "lopsided_ratio": (1, 100),
    "lopsided_margin": (0, 100_000),
}


def check_settings(rules: MarketSettings) -> list[Problem]:
    problems = bad_numbers(rules, MarketSettings(), RANGES, USUAL_RANGE)
    if not any(weight for _, weight in rules.lot_positions):
        problems.append(Problem("lot_positions", "At least one weight must be above 0."))
    if not 1 <= len(rules.lot_skills) <= len(MarketSettings().lot_skills):
        problems.append(Problem("lot_skills", "Give a row for each age from 1, up to 9 at most."))
    if rules.free_journeyman_skill > rules.journeyman_skill:
        rule = f"A free signing can't be better than a paid one, of SL {rules.journeyman_skill}."
        problems.append(Problem("free_journeyman_skill", rule))
    spans = {f"lot_skills.{index}": span for index, span in enumerate(rules.lot_skills)}
    return problems + backwards(spans | {"lot_cps": rules.lot_cps})
