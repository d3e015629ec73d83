"""MSWL United's squad page: the players, youth discovery and the backroom boys."""

from collections.abc import Iterator

from django import forms
from django.http import HttpResponse
from django.urls import reverse

from auctions.moves import Moment
from clubs.models import Club
from engine.mswl.clubs import APP, SBY, Player, age_label
from engine.mswl.market.rules import guide_value, why_not_tradable
from engine.mswl.match import AREAS
from engine.mswl.season.aging import after_aging, gpps_lost
from engine.mswl.season.calendar import LAST_REGULAR, YOUTH_CUP, cup_name
from engine.mswl.state import Game
from engine.mswl.team import staff, youth
from engine.mswl.team.coaching import levels_left
from engine.mswl.team.fitness import is_fit
from web.common.requests import GameRequest
from web.common.rule_sets import Chore
from web.desk.move_pages import HiddenNumber, MoveForm, Pick, move_page
from web.mswl import team_auctions
from web.mswl.guide import TYPE_NAMES, role_effects
from web.mswl.moves import convert_player, discover_youth
from web.mswl.optional import player_badges


class DiscoverForm(MoveForm[Game]):
    move = "discover"

    found = HiddenNumber()
    age = Pick("Schoolboy or apprentice")
    position = forms.ChoiceField(label="Type", choices=[("", "Choose a type"), *TYPE_NAMES.items()])

    def prepare(self) -> None:
        left = {age: youth.quota_left(self.state, self.own, age) for age in youth.KINDS}
        ages = sorted(left, key=lambda age: not left[age])
        self.offer("age", [(age, f"{youth.KINDS[age].title()} ({left[age]} left)") for age in ages])
        self.known["found"] = self.own.schoolboys_found + self.own.apprentices_found

    def act(self, request: GameRequest, moment: Moment) -> list[str]:
        data = self.cleaned_data
        return discover_youth(self.club, moment, data["age"], data["position"], found=data["found"])


class ConvertForm(MoveForm[Game]):
    move = "convert"

    player = Pick("Player")
    role = forms.CharField(
        widget=forms.Select,
        help_text="This is for good: he never plays again, and never changes role.",
    )

    def prepare(self) -> None:
        self.candidates = _old_enough(self.state, self.own.players)
        self.offer("player", [(p.number, p.described) for p in self.candidates], "Choose a player")
        self.offer("role", [(role, role) for role in staff.open_roles(self.state)], "Choose a role")

    def act(self, request: GameRequest, moment: Moment) -> list[str]:
        data = self.cleaned_data
        return convert_player(self.club, moment, data["player"], data["role"])


def page(request: GameRequest, club: Club, state: Game) -> HttpResponse:
    def context() -> dict[str, object]:
        return _context(state, club.number) | team_auctions.card_context(request, club, state)

    kinds = DiscoverForm, ConvertForm, team_auctions.EnterForm, team_auctions.WithdrawForm
    return move_page(request, club, state, "mswl/staffroom.html", kinds, context)


def desk_chores(club: Club, state: Game) -> Iterator[Chore]:
    own, url = state.clubs[club.number], reverse("desk:staffroom", args=[club.game.slug])
    if (short := state.settings.squad.fewest_players - own.counted_players) > 0:
        yield Chore("Staffroom", f"Your squad is {short} short of the minimum.", f"{url}#discover")
    if state.session.number == LAST_REGULAR:
        for player in _old_enough(state, own.players):
            if after_aging(state, player) is None:
                text = f"Last chance to make {player.name} a backroom boy."
                yield Chore("Staffroom", text, f"{url}#convert")


def _old_enough(state: Game, players: list[Player]) -> list[Player]:
    return [player for player in players if staff.is_old_enough(state, player)]


def _context(state: Game, number: int) -> dict[str, object]:
    own, settings = state.clubs[number], state.settings
    squad = sorted(own.players, key=lambda p: (AREAS.index(p.type), p.is_youth, -p.skill, p.age))
    rows = [_row(state, number, player) for player in squad]
    youths = [row for player, row in zip(squad, rows, strict=True) if player.is_youth]
    refusals = [youth.why_no_discovery(state, own, age) for age in youth.KINDS]
    candidates = _old_enough(state, own.players)
    effects = role_effects(settings)
    employed = {member.position for member in own.staff}
    return {
        "settings": settings,
        "youth_cup": cup_name(state, YOUTH_CUP),
        "rows": rows,
        "stand_ins": len(own.players) - own.counted_players,
        "value": sum(guide_value(state, player) for player in squad),
        "survivors": sum(row["aged"] is not None for row in rows),
        "youths": youths,
        "youths_available": sum(bool(row["available"]) for row in youths),
        "schoolboys_left": youth.quota_left(state, own, SBY),
        "apprentices_left": youth.quota_left(state, own, APP),
        "why_no_discovery": list(dict.fromkeys(refusals)) if all(refusals) else [],
        "conversion_age": age_label(settings.staff.conversion_age),
        "why_no_conversion": candidates and staff.why_no_conversion(state, own, candidates[0]),
        "roles": [
            {
                "name": role,
                "effect": effects.get(role, "This role is no longer in the game’s rules."),
                "most": staff.most_effective(state, role),
                "members": [
                    (member, age_label(member.age), guide_value(state, member))
                    for member in own.staff
                    if member.position == role
                ],
            }
            for role in staff.ROLES
            if role in effects or role in employed
        ],
        "gpps_lost": gpps_lost(state, own),
    }


def _row(state: Game, club: int, player: Player) -> dict[str, object]:
    aged, fit = after_aging(state, player), is_fit(player, state.settings)
    return {
        "player": player,
        "age": age_label(player.age),
        "badges": player_badges(player, state.clubs[club], state.settings),
        "fit": fit,
        "available": fit and not player.ban,
        "level": max(0, player.skill + player.fitness),
        "levels_left": levels_left(state, player),
        "per_level": youth.matches_per_level(player, state.settings),
        "to_grade": youth.matches_to_grade(player, state.settings),
        "is_apprentice": player.age == APP,
        "value": guide_value(state, player),
        "aged": f"{age_label(aged.age)}/{aged.skill}" if aged else None,
        "tradable": not why_not_tradable(state, player),
    }
