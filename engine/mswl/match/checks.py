"""Whether a match or one side of it is legal, and what its manager should be warned of."""

from collections.abc import Iterator

from engine.bounds import bad_text, out_of_range
from engine.mswl.match.areas import AREA_NAMES, AREAS, OUTFIELD, Area
from engine.mswl.match.levels import three_times_rule, uncut_totals
from engine.mswl.match.own_goals import MAX_CHANCE
from engine.mswl.match.settings import MatchSettings
from engine.mswl.match.settings_checks import check_settings
from engine.mswl.match.sheet import Levels, Match, MatchPlayer, Side
from engine.problems import Problem, under

MAX_AGE = 50  # This is not a rule of the game. It is a limit far above any real use.

DRAW_AREAS: tuple[Area, ...] = ("Sw", "Df", "Mf")


def check_match(match: Match) -> list[Problem]:
    if problems := under("settings", check_settings(match.settings)):
        return problems
    return [
        *out_of_range("own_goal_chance", "The chance", match.own_goal_chance, 0, MAX_CHANCE),
        *under("home", check_side(match.home, not match.neutral, match.settings)),
        *under("away", check_side(match.away, False, match.settings)),
    ]


def check_side(side: Side, at_home: bool, settings: MatchSettings) -> list[Problem]:
    """Paths are relative to the side. `at_home` is false for both sides on neutral ground."""
    if len(side.players) > settings.players:
        return [_wrong_number(side, settings)]
    problems = [
        *bad_text("name", "The side's name", side.name),
        *_players(side, settings),
        *_formation(side, settings),
        *_home_advantage(side, at_home, settings),
        *_gpp(side, settings),
        *_hardness(side, settings),
        *_play_for_draw(side, settings),
        *_offside_trap(side),
        *_added_levels(side, settings),
    ]
    # The totals of an illegal side would only mislead.
    if all(problem.warning for problem in problems):
        problems += _three_times_rule(side, settings)
    return problems


def _players(side: Side, settings: MatchSettings) -> Iterator[Problem]:
    names = [player.name for player in side.players]
    for n, player in enumerate(side.players):
        problems = bad_text("name", "A player's name", player.name) or list(
            _player(player, settings)
        )
        if not problems and player.name in names[:n]:
            problems = [Problem("name", f"{player.name} is in the line-up more than once.")]
        yield from under(f"players.{n}", problems)


def _player(player: MatchPlayer, settings: MatchSettings) -> Iterator[Problem]:
    name = player.name
    if isinstance(player.age, int) and not 1 <= player.age <= MAX_AGE:
        yield Problem("age", f"{name}'s age must be SBY, APP or from 1 to {MAX_AGE}.")
    youth_cup_stand_in = player.age == "SBY" and player.skill == 0
    if not (settings.min_skill <= player.skill <= settings.max_skill or youth_cup_stand_in):
        yield Problem(
            "skill",
            f"{name}'s Skill Level must be from {settings.min_skill} to {settings.max_skill}.",
        )
    if player.acclimated and "Gk" in (player.type, player.acclimated):
        yield Problem("acclimated", "Only an outfield player acclimates, and to an outfield area.")
    if player.fitness > settings.max_fitness:
        yield Problem("fitness", f"{name}'s Fitness Modifier can't be over {settings.max_fitness}.")
    elif player.fitness < settings.min_fitness:
        yield Problem(
            "fitness",
            f"{name} is not fit: nobody plays with a Fitness Modifier "
            f"below {settings.min_fitness}.",
        )


def _wrong_number(side: Side, settings: MatchSettings) -> Problem:
    return Problem(
        "players",
        f"A side must have exactly {settings.players} players, "
        f"and this one has {len(side.players)}.",
    )


def _count(side: Side, area: Area) -> int:
    return sum(player.plays == area for player in side.players)


def _formation(side: Side, settings: MatchSettings) -> Iterator[Problem]:
    if len(side.players) < settings.players and not side.short_handed:
        yield _wrong_number(side, settings)
    keepers, sweepers = _count(side, "Gk"), _count(side, "Sw")
    if keepers != 1 and side.players:
        yield Problem(
            "players", f"The Goalkeeper area must have exactly one player, and it has {keepers}."
        )
    if sweepers > 1:
        yield Problem("players", f"The Sweeper area may have only one player, not {sweepers}.")
    # A short side must bring each outfield area up to the minimum before it has a spare player
    # anywhere.
    least = settings.min_per_outfield_area
    has_spare = sweepers > 0 or any(_count(side, area) > least for area in OUTFIELD)
    for area in OUTFIELD:
        if (count := _count(side, area)) < least and (has_spare or not side.short_handed):
            yield Problem(
                "players",
                f"The {AREA_NAMES[area]} area must have at least {least} players, "
                f"and it has {count}.",
            )


def _placed(
    side: Side, field: str, what: str, areas: tuple[Area, ...], most: int, per_area: int
) -> Iterator[Problem]:
    """Check the limits that every source of extra levels has."""
    levels: Levels = getattr(side, field)
    for area, placed in levels.items():
        path, name = f"{field}.{area}", AREA_NAMES[area]
        if placed < 0:
            yield Problem(path, f"The {what} in the {name} area can't be negative.")
        elif placed and area not in areas:
            allowed = ", ".join(AREA_NAMES[area] for area in areas)
            yield Problem(path, f"The {name} area can't have {what}. They may go in: {allowed}.")
        elif placed and area == "Sw" and not _count(side, area):
            yield Problem(path, f"The Sweeper area can have {what} only if a player is there.")
        elif placed > per_area and per_area < most:
            yield Problem(path, f"The {name} area may have at most {per_area} {what}.")
        elif placed and not _count(side, area) and side.short_handed:
            yield Problem(path, f"The {name} area is empty, so its {what} are lost.", warning=True)
    if (total := sum(levels.values())) > most:
        yield Problem(field, f"A side may use at most {most} {what} in a match, not {total}.")


def _free_levels(
    side: Side, field: str, what: str, areas: tuple[Area, ...], granted: int
) -> Iterator[Problem]:
    """Check levels that are free to use. Leaving some unused is probably a mistake, so warn."""
    yield from _placed(side, field, what, areas, granted, granted)
    if 0 <= (placed := sum(getattr(side, field).values())) < granted:
        message = f"{placed} of the {granted} {what} placed. Any left over are lost."
        yield Problem(field, message, warning=True)


def _home_advantage(side: Side, at_home: bool, settings: MatchSettings) -> Iterator[Problem]:
    if at_home:
        granted = settings.home_advantage(groundsman=side.groundsman)
        yield from _free_levels(side, "home_levels", "home advantage levels", OUTFIELD, granted)
    elif any(side.home_levels.values()):
        yield Problem("home_levels", "A side has no home advantage away or on neutral ground.")


def _gpp(side: Side, settings: MatchSettings) -> Iterator[Problem]:
    return _placed(side, "gpp", "GPPs", AREAS, settings.max_gpp, settings.max_gpp_per_area)


def _hardness(side: Side, settings: MatchSettings) -> Iterator[Problem]:
    most, per_area = settings.max_hardness, settings.max_hardness_per_area
    return _placed(side, "hardness", "hardness levels", AREAS, most, per_area)


def _play_for_draw(side: Side, settings: MatchSettings) -> Iterator[Problem]:
    if side.play_for_draw:
        what = "levels for playing for a draw"
        yield from _free_levels(side, "draw_levels", what, DRAW_AREAS, settings.draw_levels)
    elif any(side.draw_levels.values()):
        yield Problem("draw_levels", "Only a side that plays for a draw has draw levels to place.")


def _offside_trap(side: Side) -> Iterator[Problem]:
    if side.offside_trap and _count(side, "Sw"):
        yield Problem("offside_trap", "A side with a sweeper can't play the offside trap.")


def _added_levels(side: Side, settings: MatchSettings) -> Iterator[Problem]:
    limits: Levels = {"Gk": settings.max_keeper_levels, "Sw": settings.max_sweeper_levels}
    for area, most in limits.items():
        if (added := side.added_levels(area)) > most:
            sources = ("gpp", "hardness", "draw_levels", "home_levels")
            largest = max(sources, key=lambda source: getattr(side, source).get(area, 0))
            yield Problem(
                f"{largest}.{area}",
                f"At most {most} levels may be added to the {AREA_NAMES[area]} area "
                f"from all sources together, not {added}.",
            )


def _three_times_rule(side: Side, settings: MatchSettings) -> Iterator[Problem]:
    uncut = uncut_totals(side, settings)
    cut = three_times_rule(uncut, settings)
    for area in OUTFIELD:
        before, after = getattr(uncut, area), getattr(cut, area)
        if after < before:
            message = f"The Three Times Rule cuts the {AREA_NAMES[area]} total"
            yield Problem("players", f"{message} from {before} to {after}.", warning=True)
