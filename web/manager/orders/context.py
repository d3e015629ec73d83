"""What The Manager's order form shows for each match. Every figure is the engine's."""

from dataclasses import replace

from engine.manager.clubs import Player
from engine.manager.match import Figures, base_level, figures_by_tactic
from engine.manager.match.levels import may_play
from engine.manager.match.terms import POSITION_NAMES, POSITIONS, QUALIFIED, TACTIC_NAMES
from engine.manager.state import Game
from engine.manager.team.forecast import Forecast, forecast, why_unavailable
from engine.manager.team.order_words import ROW_LABELS
from engine.manager.team.orders import Lineup, Orders
from engine.manager.team.sides import match_player, side_of
from engine.team.order_words import LabelledLines
from web.common.orders.errors import ErrorNote, tone
from web.common.orders.form_data import Fields
from web.common.orders.form_rules import Context, FilledForm, FormContext
from web.common.orders.pitch import Candidate, Line, Pitch
from web.manager.orders.coaching import spending_context
from web.manager.orders.fields import BENCH
from web.manager.orders.instructions import Conditionals, player_rows

USUAL = {"GK": 1, "SW": 1, "DF": 3, "MF": 3, "WG": 1, "FW": 2}
LINES = {
    at: Line(
        key=at, name=POSITION_NAMES[at].title(), usual=USUAL[at], most=1 if at == "GK" else None
    )
    for at in reversed(POSITIONS)
}


def form_context(form: FilledForm[Game, Orders]) -> FormContext:
    game, club = form.game, form.game.clubs[form.club]
    matches = forecast(game, form.club, form.session, form.orders)
    squad = matches[0].club.players if matches else []
    players = [
        {
            "name": player.name,
            "described": f"{player.age}/{player.skill} {player.position}",
            "before": player.endurance,
            "minutes": sum(match.minutes.get(player.number, 0) for match in matches),
            "after": matches[-1].endurance[player.number],
        }
        for player in sorted(squad, key=lambda each: matches[-1].endurance[each.number])
    ]
    return FormContext(
        matches={match.fixture.number: _match(form, match) for match in matches},
        session={"players": players},
        session_tab="Coaching, EL" if matches else "",
        costs=[
            ("CPs", str(sum(match.cps for match in matches)), str(club.balance("CP"))),
            ("Cash", f"{sum(match.cash for match in matches):,}k", f"{club.cash:,}k"),
        ],
    )


def _match(form: FilledForm[Game, Orders], match: Forecast) -> Context:
    game, fixture, rules = form.game, match.fixture, form.game.settings.match
    fields = Fields(form.values, fixture.number)
    lineup = form.orders.lineups.get(fixture.number, Lineup())
    players = player_rows(form, match, lineup)
    conditionals = Conditionals(form, match, lineup)

    by_player: dict[int, list[ErrorNote]] = {}
    for field, places in (("starters", lineup.starters), ("substitutes", lineup.substitutes)):
        for index, place in enumerate(places):
            own = by_player.setdefault(place.player, [])
            own += form.notes.take(f"{fields.path}{field}.{index}")
    pitch_notes = form.notes.take(f"{fields.path}starters", f"{fields.path}substitutes")
    pitch_notes += [note for own in by_player.values() for note in own]

    # A side with an error in it can't kick off, so it has no figures.
    figures = {}
    if lineup.starters and tone(pitch_notes) != "error":
        plain = replace(lineup, team_conditionals=(), player_conditionals=(), comments=())
        side = side_of(game, match.club, fixture, plain)
        home = fixture.is_home_to(match.club.number)
        figures = figures_by_tactic(side, rules, at_home=home, neutral=fixture.neutral)
    chosen = figures.get(lineup.tactic)
    bench = Line(key=BENCH, name="Bench", usual=rules.bench, most=rules.bench)
    candidates = [_candidate(game, player) for player in match.club.players]
    tones = {player: tone(own) for player, own in by_player.items()}
    pitch = Pitch(fields, [*LINES.values(), bench], candidates, tones)
    short = len(lineup.starters) < rules.starters
    return {
        "rows": [
            pitch.row(line, chosen.lines[at] - chosen.lost[at], chosen.lost[at], short=short)
            if chosen
            else pitch.row(line, short=short)
            for at, line in LINES.items()
        ],
        "cut_by": "the 2:1 rule",
        "bench": pitch.row(bench, short=True),
        "picked": len(lineup.starters),
        "wanted": rules.starters,
        "pitch_notes": pitch_notes,
        "tactics": [
            {
                "key": tactic,
                "name": name,
                "chosen": tactic == lineup.tactic,
                "figures": _figures(figures[tactic]) if figures else ["–"] * 4,
            }
            for tactic, name in TACTIC_NAMES.items()
        ],
        "players": players,
        "players_tone": tone([note for player in players for note in player.notes]),
        "instructed": sum(
            place.aggression != "n" or bool(place.marks)
            for place in (*lineup.starters, *lineup.substitutes)
        ),
        "conditionals": [conditionals.context(kind) for kind in ROW_LABELS],
        **spending_context(form, match, lineup),
    }


def _figures(figures: Figures) -> list[str]:
    ratings = (figures.gp, figures.defence, figures.offence)
    return [*(f"{rating:.1f}" for rating in ratings), str(sum(figures.lost.values()) or "–")]


def _candidate(game: Game, player: Player) -> Candidate:
    listed, rules = match_player(player), game.settings.match
    levels: dict[str, int] = {
        at: base_level(listed, at, rules) if may_play(listed, at) else 0 for at in POSITIONS
    }
    return Candidate(
        number=player.number,
        name=player.name,
        described=f"{player.age}/{player.skill} {player.position}",
        condition=f"EL {player.endurance}",
        levels=levels | {BENCH: player.skill},
        natural=[*QUALIFIED[player.position], BENCH],
        remark=(player.ability or "").replace("-", " "),
        barred=why_unavailable(player, game.settings.team),
    )


def sidelined(game: Game, club: int) -> LabelledLines:
    for player in game.clubs[club].players:
        if reason := why_unavailable(player, game.settings.team):
            yield player.name, reason
