"""The moves of `League` in which the GM makes rulings and changes the rules."""

import csv
from io import StringIO

from auctions import deals, rulings
from clubs.seats import appoint, free_clubs
from community.subjects import scheduled_key
from engine.clubs import Shape
from engine.setting_paths import replace_settings, settings_by_path
from engine.squad_changes import OUT_OF_THE_GAME
from gamemaster import own_rules, planning
from gamemaster.downloads import download
from gamemaster.rulings import absences, corrections, fixtures, results, reversal, squads_sheet
from gamemaster.rulings.crests import remove_crest
from gamemaster.rulings.orders import enter_orders
from leagues.identity import change_identity
from tests.factories import UserFactory
from tests.pictures import picture
from tests.play.choices import (
    CLUB_NAMES,
    PLAYER_NAMES,
    random_figures,
    random_settings,
)


class GmMoves:
    def appoint(self):
        """Vacant clubs come first, and one club is left for the computer."""
        free = list(free_clubs(self.game))
        club = self._any([each for each in free if each.seat == "vacant"] or free[1:])
        appoint(club, UserFactory(username=f"manager{next(self.numbers)}"), self.gm)

    def rule_on_trade(self):
        offer = self._any([*self._offers("agreed"), *self._offers("done")])
        if offer.status == "done":
            deals.reverse(self.game, offer.number, "Unfair", self.gm)
        elif self.dice.random() < 0.7:
            deals.approve(self.game, offer.number, self.gm)
        else:
            deals.veto(self.game, offer.number, "Unfair", self.gm)

    def fine_or_award(self):
        rulings.fine_or_award(
            self._managed(),
            self.dice.choice([1, 40, 900, 5000]),
            self.dice.choice(["k", "k", "k", "CP", "GPP"]),
            "A ruling",
            fine=self.dice.random() < 0.6,
            by=self.gm,
            seen=rulings.rulings_made(self.game),
        )

    def adjust_points(self):
        table = self._any(each for each in self.state.competitions if each.groups)
        club = self._any(club for group in table.groups.values() for club in group)
        points, reason = self.dice.choice([-9, -2, -1, 1, 3]), f"Case {next(self.numbers)}"
        results.adjust_points(self.game, self.key, table.key, club, points, reason, self.gm)

    def award_match(self):
        played = [each for each in self.state.fixtures if each.result]
        ties = [each for each in played if each.stage][-4:]
        match = self._any(self.dice.choice([played, ties]))
        winner = self.dice.choice(match.clubs)
        results.award_match(self.game, self.key, match.number, winner, 3, "A ringer", self.gm)

    def _coming_match(self):
        club = self._managed().number
        coming = [each for each in self.state.fixtures if not each.result and club in each.clubs]
        return self._any(sorted(coming, key=lambda each: each.session)[:4])

    def swap_venue(self):
        match, both = scheduled_key(self._coming_match()), self.dice.random() < 0.5
        fixtures.swap_venue(self.game, self.key, match, "A flood", self.gm, with_return=both)

    def move_match(self):
        match = self._coming_match()
        to = match.session + self.dice.choice([1, 1, 2, 4])
        fixtures.move_match(self.game, self.key, scheduled_key(match), to, "Snow", self.gm)

    def record_notice(self):
        absences.record_notice(self._managed(), self.key, [self._session_ahead()], "Ill", self.gm)

    def enter_orders(self):
        club = self._any(self.game.clubs.filter(active=True).order_by("number"))
        enter_orders(club, lambda: self._send(club, self.gm), "By phone", self.gm)

    def move_player(self):
        club = self._any(self.state.clubs.values())
        player = self._any([*club.players, *club.staff])
        values = {"club": self.dice.choice([OUT_OF_THE_GAME, *self.state.clubs])}
        corrections.correct_player(self.game, self.key, player.number, values, "A slip", self.gm)

    def upload_squads(self):
        """Two players change clubs, and a third is copied to make a new one."""
        rows = list(csv.DictReader(StringIO(download(self.game, "squads").lstrip("\ufeff"))))
        one, other, model = self.dice.sample(rows, 3)
        one["club"], other["club"] = other["club"], one["club"]
        rows.append(model | {"name": self.dice.choice(PLAYER_NAMES), "ref": ""})
        sheet = csv.DictWriter(text := StringIO(), list(model))
        sheet.writeheader()
        sheet.writerows(rows)
        plan = squads_sheet.preview_sheet(self.game, text.getvalue().encode()).plan
        squads_sheet.correct_from_sheet(self.game, self.key, plan, "Slips", self.gm)

    def take_back(self):
        ruling = self._any(self.game.rulings.filter(reverses=None, reversal=None).reverse()[:4])
        reversal.take_back(self.game, self.key, ruling.number, "On appeal", self.gm)

    def correct_player(self):
        club = self._any(self.state.clubs.values())
        player = self._any([*club.players, *club.staff])
        figures = self.game.rulebook.corrections.player_figures(self.state, player)
        values = random_figures(self.dice, figures)
        if self.dice.random() < 0.2:
            values["name"] = self.dice.choice(PLAYER_NAMES)
        corrections.correct_player(self.game, self.key, player.number, values, "A slip", self.gm)

    def correct_club(self):
        club = self._any(self.state.clubs.values())
        values = random_figures(
            self.dice, self.game.rulebook.corrections.club_figures(self.state, club)
        )
        if self.dice.random() < 0.5:
            values["name"] = self.dice.choice(CLUB_NAMES)
        corrections.correct_club(self.game, self.key, club.number, values, "A slip", self.gm)

    def change_rules(self):
        rulebook = self.game.rulebook
        planned = planning.planned_settings(self.game)
        every = settings_by_path(rulebook.Settings).values()
        switches = {each.path: each.read(planned) for each in every if each.is_switch}
        base = self.dice.choice([planned, planned, replace_settings(rulebook.Settings(), switches)])
        settings = random_settings(self.dice, rulebook, base, tries=25)
        if own_rules.can_change_rules(self.game) and self.dice.random() < 0.7:
            own_rules.change_rules(self.game, settings, self.gm)
        else:
            planning.plan_settings(self.game, settings, ["Many things."], self.gm)

    def switch_rules(self):
        """Most of the optional rules go on, and the rest go off."""
        every = settings_by_path(self.game.rulebook.Settings).values()
        switches = {each.path: self.dice.random() < 0.8 for each in every if each.is_switch}
        if own_rules.can_change_rules(self.game):
            settings = replace_settings(self.state.settings, switches)
            own_rules.change_rules(self.game, settings, self.gm)
        else:
            settings = replace_settings(planning.planned_settings(self.game), switches)
            planning.plan_settings(self.game, settings, ["The optional rules."], self.gm)

    def remove_crest(self):
        club = self._any(self.game.clubs.exclude(crest="").order_by("number"))
        remove_crest(club, club.crest, "Rude", self.gm)

    def change_identity(self):
        logo = self.dice.choice([b"", picture()])
        change_identity(self.game, {"logo": logo, "colour": "#7a1f3d", "welcome": "Hi"}, self.gm)

    def change_divisions(self):
        free = [club.number for club in free_clubs(self.game)]
        sizes = self.dice.choice([(4,), (5,), (6,), (4, 4), (4, 5)])
        leaving = tuple(number for number in free if self.dice.random() < 0.3)
        planning.plan_divisions(self.game, Shape(sizes=(sizes,), leaving=leaving), self.gm)

    def change_options(self):
        name = self.dice.choice(["trades_need_approval", "seals_match_files", "private"])
        planning.set_options(self.game, {name: not getattr(self.game, name)}, self.gm)
