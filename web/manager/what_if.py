"""The form for changing one side of a played match in The Manager."""

from dataclasses import replace

from django import forms
from django.http import QueryDict

from engine.bases import BaseMatch, BaseSide
from engine.manager.match import Match, MatchPlayer, Side
from engine.manager.match.terms import AGGRESSION_NAMES, POSITIONS, ROSTER_POSITIONS, TACTIC_NAMES
from engine.manager.state import Game
from engine.manager.team.forecast import club_at_kick_off
from engine.manager.team.orders import Orders
from engine.manager.team.sides import match_player
from engine.match.reports import End
from engine.season.calendar import Fixture
from web.common.side_form import SideForm, Values

COLUMNS = ("player", "plays", "aggression", "marks")


def side_form(
    data: QueryDict | None, match: BaseMatch, end: End, before: Game, fixture: Fixture
) -> SideForm:
    assert isinstance(match, Match)
    club = fixture.home if end == "home" else fixture.away
    roster = club_at_kick_off(before, club, fixture, Orders()).players
    return _Form(data, match, end, [match_player(each) for each in roster if each.is_available])


class _Form(SideForm):
    def __init__(
        self, data: QueryDict | None, match: Match, end: End, available: list[MatchPlayer]
    ) -> None:
        own, other = (match.home, match.away) if end == "home" else (match.away, match.home)
        super().__init__(data, own)
        self.played = own
        self.squad = {p.name: p for p in (*available, *own.substitutes, *own.players)}
        in_order = sorted(
            self.squad.values(),
            key=lambda each: (ROSTER_POSITIONS.index(each.position), -each.skill),
        )
        players = [
            (p.name, f"{p.name} ({p.position} {p.skill}, EL {p.endurance})") for p in in_order
        ]
        targets = [p.name for p in other.players if p.plays in ("MF", "WG", "FW")]
        targets += [name for player in own.players for name in player.marks[:1]]
        marks = [("", "No marking"), *((name, f"Marks {name}") for name in dict.fromkeys(targets))]
        aggressions = [(key, name.capitalize()) for key, name in AGGRESSION_NAMES.items()]
        for n in range(len(own.players)):
            self.add_menu(f"player{n}", f"Player {n + 1}", players)
            self.add_menu(f"plays{n}", f"Position of player {n + 1}", [(p, p) for p in POSITIONS])
            self.add_menu(f"aggression{n}", f"Aggression of player {n + 1}", aggressions)
            self.add_menu(f"marks{n}", f"Whom player {n + 1} marks", marks)
        self.add_menu("tactic", "Starting tactic", TACTIC_NAMES.items())
        if end == "home" and not match.neutral:
            bonuses = range(match.settings.least_home_bonus, match.settings.most_home_bonus + 1)
            self.add_menu("home_bonus", "Home bonus", [(n, str(n)) for n in bonuses])
        if own.team_conditionals or own.player_conditionals:
            label = "Keep the conditionals"
            self.fields["conditionals"] = forms.BooleanField(label=label, required=False)

    def players(self) -> list[list[forms.BoundField]]:
        return [[self[f"{key}{n}"] for key in COLUMNS] for n in range(len(self.played.players))]

    def values(self, side: BaseSide) -> Values:
        assert isinstance(side, Side)
        values: Values = {
            "tactic": side.tactic,
            "home_bonus": side.home_bonus,
            "conditionals": True,
        }
        for n, player in enumerate(side.players):
            row = (player.name, player.plays or "", player.aggression, next(iter(player.marks), ""))
            values |= {f"{key}{n}": value for key, value in zip(COLUMNS, row, strict=True)}
        return values

    def side(self) -> Side:
        """A starter who makes way for a substitute takes his seat on the bench."""
        data, played = self.cleaned_data, self.played
        starters = [self._starter(n) for n in range(len(played.players))]
        starting = {player.name for player in starters}
        dropped = [replace(p, plays=None) for p in played.players if p.name not in starting]
        bench = [p for p in played.substitutes if p.name not in starting] + dropped
        bench = bench[: len(played.substitutes)]
        waiting, keeps = {player.name for player in bench}, data.get("conditionals")
        return replace(
            played,
            players=tuple(starters),
            substitutes=tuple(bench),
            tactic=data["tactic"],
            home_bonus=int(data.get("home_bonus", played.home_bonus)),
            team_conditionals=played.team_conditionals if keeps else (),
            player_conditionals=tuple(
                order
                for order in played.player_conditionals
                if keeps and order.player in starting | waiting and order.on in {None, *waiting}
            ),
        )

    def _starter(self, n: int) -> MatchPlayer:
        """A marker keeps his other choices as long as his first is the same."""
        name, plays, aggression, man = (self.cleaned_data[f"{key}{n}"] for key in COLUMNS)
        player = self.squad[name]
        marks = player.marks if player.marks[:1] == (man,) else (man,) if man else ()
        return replace(player, plays=plays, aggression=aggression, marks=marks)
