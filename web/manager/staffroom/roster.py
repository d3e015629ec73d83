"""The Manager's Staffroom: the roster, youths, names, the captain and the physio."""

from django import forms
from django.http import HttpResponse

from auctions.moves import Moment
from clubs.models import Club
from engine.manager.clubs import Player
from engine.manager.market.roster import multi_position
from engine.manager.match.terms import ABILITY_NAMES
from engine.manager.season.aging import after_aging, aged_otf
from engine.manager.season.cups import t16
from engine.manager.season.friendlies import FRIENDLIES
from engine.manager.state import Game
from engine.manager.team.absences import managers_nmrs
from engine.manager.team.after_match.physio import matches_out, recovery
from engine.manager.team.after_match.skill import minutes_to_next_level
from engine.manager.team.after_match.team import next_mvp_bonus
from engine.manager.team.naming import awaits_name
from engine.manager.team.roster import surplus_players
from engine.manager.team.selection import endurance_needed
from engine.manager.team.staffroom import captain_of, possible_captains, why_no_youth
from players.positions import in_squad_order
from web.common.requests import GameRequest
from web.desk.move_pages import HiddenNumber, MoveForm, Pick, move_page
from web.manager import moves
from web.manager.friendlies import open_challenges
from web.manager.staffroom.choices import POSITION_CHOICES, described, name_help, player_choices

PHYSIO_SESSIONS = 3  # How many sessions the physio's report covers.


class YouthForm(MoveForm[Game]):
    move = "youth"

    signed = HiddenNumber()
    position = forms.ChoiceField(choices=[("", "Choose a position"), *POSITION_CHOICES])
    name = forms.CharField(max_length=200)

    def prepare(self) -> None:
        self.fields["name"].help_text = name_help(self.state)
        self.known["signed"] = self.own.youths_signed

    def act(self, request: GameRequest, moment: Moment) -> list[str]:
        data = self.cleaned_data
        return moves.sign_youth(
            self.club, moment, data["position"], data["name"], signed=data["signed"]
        )


class RenameForm(MoveForm[Game]):
    move = "rename"

    player = Pick("Player")
    name = forms.CharField(label="New name", max_length=200)

    def prepare(self) -> None:
        self.candidates = [player for player in self.own.players if awaits_name(player)]
        self.offer("player", player_choices(self.candidates))
        self.fields["name"].help_text = name_help(self.state)

    def act(self, request: GameRequest, moment: Moment) -> list[str]:
        data = self.cleaned_data
        return moves.rename_player(self.club, moment, data["player"], data["name"])


class CaptainForm(MoveForm[Game]):
    move = "captain"

    player = Pick("New captain", help_text="He keeps the armband until next preseason.")

    def prepare(self) -> None:
        self.candidates = possible_captains(self.state, self.own)
        self.offer("player", player_choices(self.candidates), "Choose a player")

    def act(self, request: GameRequest, moment: Moment) -> list[str]:
        return moves.name_captain(self.club, moment, self.cleaned_data["player"])


def page(request: GameRequest, club: Club, state: Game) -> HttpResponse:
    template, kinds = "manager/staffroom.html", (YouthForm, RenameForm, CaptainForm)
    return move_page(request, club, state, template, kinds, lambda: _context(club, state))


def _context(club: Club, state: Game) -> dict[str, object]:
    own, settings, game = state.clubs[club.number], state.settings, club.game
    team = settings.team
    roster = in_squad_order(game.rules, own.players)
    rows = [_row(state, player) for player in roster]
    full_match = endurance_needed(settings.match, "n")
    findings = game.notices.filter(
        club=club.number,
        topic__in=("Physio's report", "Injuries"),
        audience__in=("public", "club"),
        turn__gt=game.turn - PHYSIO_SESSIONS,
    )
    return {
        "settings": settings,
        "rows": rows,
        "t16": t16(state, own),
        "multi_position": multi_position(own.players),
        "surplus": [(described(player), limit) for player, limit in surplus_players(state, own)],
        "short": max(0, team.fewest_players - len(own.players)),
        "captain": captain_of(own),
        "why_no_youth": why_no_youth(state, own),
        "youths_left": max(0, team.youths_a_season - own.youths_signed),
        "youths": [row for player, row in zip(roster, rows, strict=True) if player.is_youth],
        "injured": [row for row in rows if row["out"]],
        "tired": [p for p in roster if 0 <= p.endurance < full_match],
        "findings": findings.reverse(),
        "aged_otf": aged_otf(own.otf, settings.season),
        "streak": own.streak[max(0, len(own.streak) + 1 - team.mvp_matches) :],
        "next_mvp": next_mvp_bonus(state, own),
        "rivals": [state.clubs[number] for number in own.rivals if number in state.clubs],
        "rivalled_by": [other for other in state.clubs.values() if own.number in other.rivals],
        "nmrs": managers_nmrs(own),
        "challenges": open_challenges(club).filter(opponent=club).count(),
        "friendlies": sum(f.result is None for f in state.fixtures_of(FRIENDLIES)),
    }


def _row(state: Game, player: Player) -> dict[str, object]:
    team = state.settings.team
    return {
        "player": player,
        "ability": player.ability and ABILITY_NAMES[player.ability],
        "out": matches_out(player, team),
        "recovery": recovery(player, team),
        "to_next_level": minutes_to_next_level(player, team) if player.is_youth else None,
        "aged": after_aging(player, state.settings.season),
    }
