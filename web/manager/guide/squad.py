"""The Manager's tables about players: abilities, seasoning, aging, recovery and injuries."""

from itertools import zip_longest

from django.utils.text import capfirst

from engine.manager.match.terms import ABILITY_NAMES, Ability
from engine.manager.season.aging import aged_otf, aging_loss
from engine.manager.settings import Settings
from web.common.guide_tables import Table, shares

SAMPLE_SKILLS = (10, 15, 20, 25, 30)


def ability_effects(settings: Settings) -> list[tuple[str, str, str]]:
    """Each ability but the Swansong: its name, who can have it, and what it does."""
    match, team, anyone = settings.match, settings.team, "Any position"
    effects: dict[Ability, tuple[str, str]] = {
        "athletic": (anyone, f"Regains {team.athletic_recovery} more EL after each match."),
        "playmaker": ("MF, DM, MA or UT", f"+{match.playmaker_off} OFF while he is at MF."),
        "anchorman": ("MF, DM, MA or UT", f"+{match.anchorman_def} DEF while he is at MF."),
        "wingback": ("DF, SD, DM or UT", f"+{match.wingback_off} OFF while he is at DF."),
        "chaser": ("FW, MA or UT", f"+{match.chaser_def} DEF while he is at FW."),
        "passer": (anyone, f"+{match.passer_otf} OTF while he is on, even past the limit."),
        "big-match-player": (anyone, f"+{match.big_match_bonus} GP, DEF and OFF in a rival match."),
        "shooting-specialist": (
            "Not FW, MA or UT",
            f"Shoots with {match.specialist_shooting}% of his SL.",
        ),
        "leader": (anyone, f"+1 SL for playing all of a win by {team.bonus_margin} or more."),
    }
    return [(ABILITY_NAMES[ability], *effect) for ability, effect in effects.items()]


def squad_tables(settings: Settings) -> dict[str, Table]:
    team, season, injuries = settings.team, settings.season, settings.match.injuries
    levels = enumerate(zip_longest(team.seasoning, team.keeper_seasoning), 1)
    otfs = range(1, settings.match.most_otf + 1)
    losses, weights = zip(*team.post_match_losses, strict=True)
    return {
        "abilities": Table(
            "Special abilities",
            ("Ability", "For", "Effect"),
            ability_effects(settings),
            ours=True,
            wordy=True,
        ),
        "seasoning": Table(
            "Minutes needed this season, in all",
            ("Level gained", "Outfield", "GK"),
            ((level, *minutes) for level, minutes in levels),
        ),
        "aging": Table(
            "SL lost to aging, by age and SL in the season just played",
            ("Age", "Rate", *(f"SL {skill}" for skill in SAMPLE_SKILLS)),
            (
                (age, f"{rate}%", *(aging_loss(age, skill, season) for skill in SAMPLE_SKILLS))
                for age, rate in enumerate(season.aging_percent[1:], 1)
            ),
            ours=True,
        ),
        "otf": Table(
            "OTF after aging",
            ("Before", *otfs),
            [("After", *(aged_otf(otf, season) for otf in otfs))],
        ),
        "recovery": Table("EL regained after each match", ("Age", "EL"), enumerate(team.recovery)),
        "injuries": Table(
            "Injuries in a match",
            ("Such as", "Chance", "EL lost", "From exhaustion too"),
            (
                (capfirst(each.names[0]), chance, each.loss, "Yes" if each.exhaustion else "No")
                for each, chance in zip(injuries, shares(i.weight for i in injuries), strict=True)
            ),
            ours=True,
        ),
        "niggles": Table(
            "What the physio finds",
            ("EL lost", *losses),
            [("Chance", *shares(weights))],
            ours=True,
        ),
    }
