"""What MSWL's order form shows for each match. Every figure is the engine's."""

from typing import assert_never

from django.template.defaultfilters import pluralize

from engine.mswl.clubs import Player, age_label
from engine.mswl.match import (
    AREA_NAMES,
    AREAS,
    DRAW_AREAS,
    OUTFIELD,
    Area,
    Side,
    three_times_rule,
    uncut_totals,
)
from engine.mswl.season.calendar import LAST_REGULAR, YOUTH_CUP, cup_name
from engine.mswl.state import Game
from engine.mswl.team.fitness import fatigue, is_fit
from engine.mswl.team.forecast import preview
from engine.mswl.team.order_words import SOURCE_NAMES
from engine.mswl.team.orders import LEVEL_SOURCES, LevelSource, Lineup, Orders
from engine.mswl.team.squad import Booked, Squad, bookings
from engine.season.calendar import Fixture
from engine.team.order_words import LabelledLines
from engine.words import in_matches
from web.common.guide_tables import signed
from web.common.orders.errors import tone
from web.common.orders.form_data import Fields
from web.common.orders.form_rules import Context, FilledForm, FormContext
from web.common.orders.menus import Menu
from web.common.orders.pitch import Candidate, Line, Pitch
from web.mswl.optional import match_notes, player_remarks
from web.mswl.orders.coaching import session_context

LINES = (
    Line(key="Fw", name=AREA_NAMES["Fw"], usual=3),
    Line(key="Mf", name=AREA_NAMES["Mf"], usual=3),
    Line(key="Df", name=AREA_NAMES["Df"], usual=3),
    Line(key="Sw", name=AREA_NAMES["Sw"], usual=1, most=1),
    Line(key="Gk", name=AREA_NAMES["Gk"], usual=1, most=1),
)


def form_context(form: FilledForm[Game, Orders]) -> FormContext:
    game, orders = form.game, form.orders
    squad = Squad(game, game.clubs[form.club], form.session)
    outcome = preview(game, form.club, form.session, orders)
    matches, earlier = {}, Booked()
    for fixture in squad.fixtures:
        lineup = orders.lineups.get(fixture.number, Lineup())
        side = outcome.sides.get(fixture.number) or squad.side(lineup)
        matches[fixture.number] = _match(form, squad, fixture, side, earlier)
        earlier.update(lineup.players.keys())
    club = squad.club
    costs = [
        ("CPs", str(outcome.cps), str(club.balance("CP"))),
        ("GPPs", str(outcome.gpps), str(club.balance("GPP"))),
        ("Cash", f"{outcome.fines:,}k", f"{club.cash:,}k"),
    ]
    return FormContext(
        matches=matches,
        session=session_context(form, squad, outcome),
        session_tab="Coaching" if form.session <= LAST_REGULAR else "",
        costs=costs,
    )


def _match(
    form: FilledForm[Game, Orders], squad: Squad, fixture: Fixture, side: Side, earlier: Booked
) -> Context:
    fields, notes, rules = Fields(form.values, fixture.number), form.notes, squad.settings.match
    lineups = form.orders.lineups
    lineup = lineups.get(fixture.number, Lineup())
    others = (each for number, each in lineups.items() if number != fixture.number)
    elsewhere = bookings(others, form.orders.training)
    candidates = [
        _candidate(squad, player, fixture, earlier, elsewhere) for player in squad.players.values()
    ]
    by_player = {n: notes.take(f"{fields.path}players.{n}") for n in lineup.players}
    pitch = Pitch(fields, LINES, candidates, {n: tone(own) for n, own in by_player.items()})
    uncut = uncut_totals(side, rules)
    totals, full = three_times_rule(uncut, rules)._asdict(), uncut._asdict()
    short = len(lineup.players) < rules.players
    opponent = form.game.clubs[fixture.opponent(form.club)]
    return {
        "rows": [
            pitch.row(
                line, totals[line.key], (full[line.key] or 0) - (totals[line.key] or 0), short=short
            )
            for line in LINES
        ],
        "picked": len(lineup.players),
        "wanted": rules.players,
        "pitch_notes": [
            *(note for own in by_player.values() for note in own),
            *notes.take(f"{fields.path}players"),
        ],
        "cut_by": "the Three Times Rule",
        "areas": AREAS,
        "sources": [
            _source(form, squad, fixture, lineup, source)
            for source in LEVEL_SOURCES
            if source != "home_levels" or squad.at_home(fixture) or lineup.home_levels
        ],
        "totals": list(totals.values()),
        "their_totals": opponent.last_totals,
        "play_for_draw": lineup.play_for_draw,
        "offside_trap": lineup.offside_trap,
        "optional_notes": list(match_notes(squad, fixture, side)),
        "tactic_notes": notes.take(f"{fields.path}offside_trap"),
    }


def _candidate(
    squad: Squad, player: Player, fixture: Fixture, earlier: Booked, elsewhere: Booked
) -> Candidate:
    settings, booked = squad.settings, elsewhere[player.number]
    tired, limit = fatigue(player, earlier[player.number], settings), squad.most_matches(player)
    barred = ""
    if squad.why_unavailable(player, fixture):
        unfit = not is_fit(player, settings)
        stand_in = f"{cup_name(squad.game, YOUTH_CUP)} only"
        barred = stand_in if player.number < 0 else "not fit" if unfit else "suspended"
    elif not squad.has_matches_left(player, elsewhere):
        barred = f"at his limit of {limit} a session"
    if limit is not None:
        remark = f"{in_matches(limit - booked)} left"
    else:
        remark = f"in {booked} other match{pluralize(booked, 'es')}" if booked else ""
    return Candidate(
        number=player.number,
        name=player.name,
        described=f"{age_label(player.age)}/{player.skill} {player.position}",
        condition=f"FM {signed(player.fitness - tired)}",
        levels=dict(squad.levels_by_area(player, tired).items()),
        natural=[player.position, squad.acclimated.get(player.number, player.position)],
        remark=", ".join(filter(None, (remark, *player_remarks(squad.game, squad.club, player)))),
        barred=barred,
    )


def _source(
    form: FilledForm[Game, Orders],
    squad: Squad,
    fixture: Fixture,
    lineup: Lineup,
    source: LevelSource,
) -> Context:
    """One row of the table of extra levels."""
    fields = Fields(form.values, fixture.number)
    (most, areas), name = _limits(squad, fixture, source), SOURCE_NAMES[source]
    menu = Menu([("", "–"), *((n, str(n)) for n in range(1, most + 1))])
    left = most - sum(getattr(lineup, source).values())
    return {
        "key": source,
        "short": name.split()[0],
        "left": f"{left} left" if left >= 0 else f"{-left} too many",
        "most": most,
        "selects": [
            menu.select(
                f"{fields.prefix}{source}-{area}",
                f"{name}, {AREA_NAMES[area]}",
                fields.one(f"{source}-{area}"),
            )
            if area in areas
            else ""
            for area in AREAS
        ],
        "notes": form.notes.take(fields.path + source),
    }


def _limits(squad: Squad, fixture: Fixture, source: LevelSource) -> tuple[int, tuple[Area, ...]]:
    """The most levels that the source gives, and the areas that may have them."""
    rules = squad.settings.match
    match source:
        case "home_levels":
            return squad.home_levels(fixture), OUTFIELD
        case "draw_levels":
            return rules.draw_levels, DRAW_AREAS
        case "hardness":
            return rules.max_hardness, AREAS
        case "gpp":
            return rules.max_gpp, AREAS
        case _:
            assert_never(source)


def sidelined(game: Game, club: int) -> LabelledLines:
    for player in game.clubs[club].players:
        if player.ban:
            yield player.name, f"suspended for {in_matches(player.ban)}"
        if not is_fit(player, game.settings):
            yield player.name, f"not fit (FM {signed(player.fitness)})"
