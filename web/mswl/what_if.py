"""The form for changing one side of a played MSWL match."""

from dataclasses import replace

from django import forms
from django.http import QueryDict

from engine.bases import BaseMatch, BaseSide
from engine.match.reports import End
from engine.mswl.clubs import age_label
from engine.mswl.match import AREAS, DRAW_AREAS, OUTFIELD, Area, Levels, Match, MatchPlayer, Side
from engine.mswl.state import Game
from engine.mswl.team.orders import LevelSource
from engine.mswl.team.squad import Squad, match_player
from engine.season.calendar import Fixture
from web.common.side_form import SideForm, Values

SOURCES: dict[LevelSource, tuple[str, tuple[Area, ...]]] = {
    "home_levels": ("Home", OUTFIELD),
    "draw_levels": ("Draw", DRAW_AREAS),
    "hardness": ("Hardness", AREAS),
    "gpp": ("GPPs", AREAS),
}


def side_form(
    data: QueryDict | None, match: BaseMatch, end: End, before: Game, fixture: Fixture
) -> SideForm:
    assert isinstance(match, Match)
    squad = Squad(
        before, before.clubs[fixture.home if end == "home" else fixture.away], fixture.session
    )
    available = [
        match_player(player, acclimated=squad.acclimated.get(player.number))
        for player in squad.available(fixture)
    ]
    return _Form(data, match, end, available)


class _Form(SideForm):
    areas = AREAS

    def __init__(
        self, data: QueryDict | None, match: Match, end: End, available: list[MatchPlayer]
    ) -> None:
        self.played = match.home if end == "home" else match.away
        super().__init__(data, self.played)
        self.squad = {player.name: player for player in (*available, *self.played.players)}
        by_type = sorted(
            self.squad.values(), key=lambda each: (AREAS.index(each.type), -each.skill)
        )
        for n in range(len(self.played.players)):
            self.add_menu(f"player{n}", f"Player {n + 1}", [(p.name, _label(p)) for p in by_type])
            self.add_menu(f"area{n}", f"Area of player {n + 1}", [(a, a) for a in AREAS])
        rules, at_home = match.settings, end == "home" and not match.neutral
        home = rules.home_advantage(groundsman=self.played.groundsman)
        self.most: dict[LevelSource, int] = {
            "home_levels": home if at_home else 0,
            "draw_levels": rules.draw_levels,
            "hardness": rules.max_hardness_per_area,
            "gpp": rules.max_gpp_per_area,
        }
        for source, (name, areas) in SOURCES.items():
            levels = [(n or "", str(n or "–")) for n in range(self.most[source] + 1)]
            for area in areas:
                self.add_menu(f"{source}-{area}", f"{name} in {area}", levels)
        self.fields["play_for_draw"] = forms.BooleanField(label="Play for a draw", required=False)
        self.fields["offside_trap"] = forms.BooleanField(label="Offside trap", required=False)

    def players(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"player{n}"], self[f"area{n}"]) for n in range(len(self.played.players))]

    def levels(self) -> list[tuple[str, list[forms.BoundField | None]]]:
        return [
            (name, [self[f"{source}-{area}"] if area in areas else None for area in AREAS])
            for source, (name, areas) in SOURCES.items()
            if self.most[source]
        ]

    def values(self, side: BaseSide) -> Values:
        assert isinstance(side, Side)
        values: Values = {"play_for_draw": side.play_for_draw, "offside_trap": side.offside_trap}
        for n, player in enumerate(side.players):
            values |= {f"player{n}": player.name, f"area{n}": player.plays}
        for source in SOURCES:
            values |= {f"{source}-{area}": n for area, n in getattr(side, source).items() if n}
        return values

    def side(self) -> Side:
        data = self.cleaned_data

        def levels(source: LevelSource) -> Levels:
            return {area: int(n) for area in AREAS if (n := data.get(f"{source}-{area}"))}

        return replace(
            self.played,
            players=tuple(
                replace(self.squad[data[f"player{n}"]], area=data[f"area{n}"])
                for n in range(len(self.played.players))
            ),
            home_levels=levels("home_levels"),
            draw_levels=levels("draw_levels"),
            hardness=levels("hardness"),
            gpp=levels("gpp"),
            play_for_draw=data["play_for_draw"],
            offside_trap=data["offside_trap"],
        )


def _label(player: MatchPlayer) -> str:
    age = age_label(player.age) if isinstance(player.age, int) else player.age
    return f"{player.name} ({age}/{player.skill} {player.type})"
