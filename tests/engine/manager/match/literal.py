"""The rules read literally: every figure worked out and every die rolled, every minute.

It shares no code or settings with the engine, and is there to be compared with it.
"""

import operator
import re
from collections import Counter
from math import floor

POSITIONS = ["GK", "SW", "DF", "MF", "WG", "FW"]
TABLE_20 = {
    "GK": (100, 50, 30, 10, 0, 0),
    "SW": (50, 100, 80, 60, 40, 40),
    "SD": (50, 100, 100, 80, 60, 60),
    "DF": (30, 80, 100, 80, 60, 60),
    "DM": (30, 80, 100, 100, 80, 80),
    "MF": (10, 60, 80, 100, 80, 80),
    "MA": (10, 60, 80, 100, 80, 100),
    "WG": (0, 40, 60, 80, 100, 80),
    "FW": (0, 40, 60, 80, 80, 100),
    "UT": (30, 80, 100, 100, 80, 100),
}
TABLE_22 = {"GK": 45, "SW": 70, "DF": 80, "SD": 80, "MF": 90, "WG": 90, "DM": 90}
TABLE_24 = {
    "S": "1 .5 1 1 1 2 0 0 .25 1.25 1 0",
    "O": ".75 .5 1 1 .75 1.5 .25 .25 .5 1.25 1 0",
    "C": ".75 .25 1 1 .5 1 .25 .25 .5 1.25 1 1",
    "N": "1 .5 1 1 .5 1 0 .25 .75 1.25 1 1",
    "L": "1 .5 1 1 .5 0 0 .25 .5 1.25 1.25 0",
    "E": "1 .5 1 1 .5 0 0 .25 .5 1.6 1 0",
    "B": ".75 .25 1 .75 .75 .5 0 .25 .75 1.25 1 1.5",
    "P": ".75 .25 1 .75 .25 0 0 .5 1 1.25 1 2",
}
OPERATORS = {"<": "lt", "<=": "le", "=": "eq", ">=": "ge", ">": "gt"}


class Forfeit(Exception):
    pass


class Man:
    def __init__(self, number, sheet):
        self.number, self.sheet, self.name = number, sheet, sheet.name
        self.at, self.ordered = sheet.plays or sheet.position, sheet.aggression
        self.style, self.el, self.booked = sheet.aggression, sheet.endurance * 100, False
        self.young_keeper = sheet.age == 0 and sheet.position == "GK"
        share = 100 if sheet.ability == "shooting-specialist" else TABLE_22.get(sheet.position, 100)
        self.shooting = sheet.skill * share // 100

    def base(self, at=None):
        share = TABLE_20[self.sheet.position][POSITIONS.index(at or self.at)]
        return self.sheet.skill * (25 if self.sheet.age == 0 and share < 100 else share) // 100

    def effective(self):
        return floor(self.base() * {"p": 0.75, "n": 1, "a": 1.25, "d": 1.25}[self.style])


def breach(positions):
    gk, sw, df, mf, wg, fw = map(positions.count, POSITIONS)
    excess = (sw - 1, sw + df - 6, df - 5, 2 - df, mf - 5, 2 - mf, wg - 2, 1 - fw, wg + fw - 4)
    return abs(gk - 1) + sum(n for n in excess if n > 0)


def true(when, minute, lead):
    return all(
        getattr(operator, OPERATORS[sign])(minute if letter == "T" else lead, int(number))
        for letter, sign, number in re.findall(r"([TG])([<>=]+)(-?\d+)", when)
    )


class Club:
    def __init__(self, side):
        self.side, self.tactic, self.used, self.count = side, side.tactic, 0, Counter()
        men = [Man(n, sheet) for n, sheet in enumerate(side.players + side.substitutes)]
        self.men = men[:11]
        self.bench = [m for m in men[11:] if m.el >= 0 and not m.sheet.suspended]
        had_keeper = self.line("GK")
        for man in men[:11]:
            if man.sheet.suspended or man.el < 0:
                self.replace(man, free=not man.sheet.suspended)
        if had_keeper:
            self.fill_goal()
        self.balance()
        self.count.clear()

    def line(self, *positions):
        return [man for man in self.men if man.at in positions]

    def can_enter(self, man, at, leaving):
        others = any(m.young_keeper for m in self.men if m is not leaving)
        return not man.young_keeper or (at == "GK" and not others)

    def swap(self, off, on, at, free=False):
        self.bench.remove(on)
        on.at = at
        self.men = sorted([m for m in self.men if m is not off] + [on], key=lambda m: m.number)
        self.used += not free
        self.count["substitutions"] += 1

    def replace(self, man, free=False):
        able = [m for m in self.bench if self.can_enter(m, man.at, man)]
        if able and (free or self.used < 3):
            self.swap(man, max(able, key=lambda m: m.base(man.at)), man.at, free)
        else:
            self.men.remove(man)

    def fill_goal(self):
        if self.men and not self.line("GK"):
            max(self.men, key=lambda m: m.base("GK")).at = "GK"

    def balance(self):
        while now := breach([m.at for m in self.men]):
            moves = [
                (man.base() - man.base(at), man.number, POSITIONS.index(at), man)
                for man in self.men
                for at in POSITIONS
                if (at == "GK" or not man.young_keeper)
                and breach([at if m is man else m.at for m in self.men]) < now
            ]
            if not moves:
                return
            *_, index, man = min(moves)
            man.at = POSITIONS[index]

    def injure(self, man):
        self.count["injuries"] += 1
        self.replace(man)
        self.after_a_loss()

    def send_off(self, man):
        self.count["red"] += 1
        self.men.remove(man)
        if man.at == "GK" and self.used < 3:
            best = max(self.bench + self.men, key=lambda m: m.base("GK"))
            if best in self.bench:
                self.swap(min(self.line("MF", "WG", "FW"), key=Man.effective), best, "GK")
        self.after_a_loss()

    def after_a_loss(self):
        self.fill_goal()
        if len(self.men) < 7:
            raise Forfeit(self)

    def book(self, man):
        if man.booked:
            self.send_off(man)
        else:
            man.booked = True
            self.count["yellow"] += 1

    def conditionals(self, minute, lead):
        for order in self.side.team_conditionals:
            if true(order.when, minute, lead):
                self.tactic = order.tactic
        for order in self.side.player_conditionals:
            man = next((m for m in self.men if m.name == order.player), None)
            if not man or not true(order.when, minute, lead):
                continue
            if order.on:
                on = next((m for m in self.bench if m.name == order.on), None)
                if on and self.used < 3 and self.can_enter(on, order.plays, man):
                    self.swap(man, on, order.plays)
            elif order.aggression:
                man.ordered = order.aggression
            elif order.plays == "GK" or not man.young_keeper:
                man.at = order.plays
        self.balance()

    def mark(self, other):
        for marker in self.line("DF"):
            upfield = other.line("MF", "WG", "FW")
            targets = [m for name in marker.sheet.marks for m in upfield if m.name == name]
            if targets:
                marker.level, man = 0, targets[0]
                least = floor(man.effective() * (0.5 if man.style == "a" else 0.25))
                man.level = max(man.level - marker.effective(), least)

    def having(self, ability, *positions):
        return sum(m.sheet.ability == ability for m in self.line(*positions or POSITIONS))

    def figures(self, other, home_bonus):
        us, them = self.tactic, other.tactic
        total = {at: sum(m.effective() for m in self.line(at)) for at in POSITIONS}
        capped = dict(total)
        capped["MF"] = min(total["MF"], 2 * (total["DF"] + total["SW"] * (us == "B")))
        capped["FW"] = min(total["FW"], 2 * (total["DF"] if us in "LE" else capped["MF"]))
        scale = {at: capped[at] / total[at] if total[at] else 0 for at in POSITIONS}
        rating = {at: sum(m.level for m in self.line(at)) * scale[at] for at in POSITIONS}
        rating["OTF"] = otf = self.side.otf + self.having("passer")
        row = [float(number) for number in TABLE_24[us].split()]
        gp = dict(zip(["SW", "DF"], row[:2], strict=True))
        defence = dict(zip(["SW", "DF", "MF", "OTF"], row[2:6], strict=True))
        offence = dict(zip([*POSITIONS[1:], "OTF"], row[6:], strict=True))
        offence["DF"] -= 0.05 * (not self.line("SW"))
        offence["WG"] += 0.05 * len(self.line("WG", "FW"))
        defence["SW"] += 0.5 * (them in "LE" and us != "S")
        offence["DF"] += 0.25 * (
            us + them in ("OP", "OB", "CP", "CB", "LO", "LC", "EO", "EC", "PS")
        )
        defence["DF"] -= 0.25 * (us + them == "PS")
        extra = len(self.line("MF")) - len(other.line("MF")) if us == "B" else 0
        offence["OTF"] *= extra >= 0
        self.gp, self.defence, self.offence = (
            sum(rating[key] * share for key, share in formula.items())
            for formula in (gp, defence, offence)
        )
        self.gp *= 1 if self.line("SW") else 1.2
        keeper = self.line("GK")[0]
        self.gp += keeper.base() * {"p": -0.25, "n": 0}.get(keeper.style, 0.25)
        self.defence += max(extra, 0) * (otf + 5) / 4 + home_bonus
        self.offence += max(extra, 0) * (otf + 5) / 4 + home_bonus
        if us == "C":
            self.offence *= {"P": 1.4, "E": 1, "L": 1, "O": 0.8, "S": 0.6}.get(them, 1.2)
        self.before_stall = self.offence
        self.weights = [
            m.level / offence["WG"]
            if m.at == "WG"
            else max(m.level * offence.get(m.at, 0) * scale[m.at], 0)
            for m in self.men
        ]

    def finish_figures(self, other, rivals):
        if other.tactic == "S" and other.before_stall < self.gp:
            self.offence += self.gp - other.before_stall
            self.gp = other.before_stall
        morale = min(1, self.side.morale + 0.05 * rivals * self.side.declared_rival)
        big = 2 * self.having("big-match-player") * (rivals > 0)
        both = floor(morale * 1000 + 1e-9) / 100 + big
        self.gp += big
        self.defence += both + 4 * self.having("anchorman", "MF") + 2 * self.having("chaser", "FW")
        self.offence += both + 3 * (self.having("playmaker", "MF") + self.having("wingback", "DF"))

    def beats_keeper(self, random, man, accuracy, share):
        """None for a miss, else whether it went in."""
        if random.random() * 100 >= accuracy + 3 * man.shooting:
            return None
        save = min(90, max(10, 60 + 2 * self.line("GK")[0].base() - 2 * man.shooting))
        return random.random() * 100 >= save * share

    def score(self, man):
        self.count.update(["goals", man.name])


def play(match, random):
    """Each side's counts: the means of a match file's output, scorers, `win` and `shootout`."""
    home, away = Club(match.home), Club(match.away)
    try:
        if len((smaller := min(home, away, key=lambda club: len(club.men))).men) < 7:
            raise Forfeit(smaller)
        for minute in range(1, 91):
            _minute(match, home, away, random)
            lead = home.count["goals"] - away.count["goals"]
            home.conditionals(minute, lead)
            away.conditionals(minute, -lead)
    except Forfeit as forfeit:
        loser, winner = (home, away) if forfeit.args[0] is home else (away, home)
        if winner.count["goals"] - loser.count["goals"] < 4:
            winner.count["goals"], loser.count["goals"] = 3, 0
    for club, other in ((home, away), (away, home)):
        club.count["win"] = club.count["goals"] > other.count["goals"]
    if match.decider == "shootout" and home.count["goals"] == away.count["goals"]:
        home.count["shootout"] = _home_wins_shootout(home, away, random)
    return home.count, away.count


def set_figures(match, home, away):
    for man in home.men + away.men:
        man.style = "p" if man.el < 0 else man.ordered
        man.level = man.effective()
    home.mark(away)
    away.mark(home)
    home.figures(away, 0 if match.neutral else match.home.home_bonus)
    away.figures(home, 0)
    home.finish_figures(away, match.home.declared_rival + match.away.declared_rival)
    away.finish_figures(home, match.home.declared_rival + match.away.declared_rival)


def _minute(match, home, away, random):
    pairs, roll = ((home, away), (away, home)), random.random
    rival = (1, 1.15, 1.3)[match.home.declared_rival + match.away.declared_rival]
    set_figures(match, home, away)
    for club, other in pairs:
        club.began, club.had_sweeper = list(club.men), bool(club.line("SW"))
        for man in club.men:
            man.began_at = man.at
            man.el -= {"p": 55, "n": 66}.get(man.style, 77)
        ratio = max(club.offence - other.gp, 0) / max(other.defence, 1)
        lead = club.count["goals"] - other.count["goals"]
        kept = 1 if lead < 4 else {4: 0.5, 5: 0.25, 6: 0.15, 7: 0.1, 8: 0.05, 9: 0.01}.get(lead, 0)
        club.chance = min(1, 7 / 90 * ratio**1.5) * kept
        club.risk = 15 + sum({"a": 1, "d": 2}.get(m.style, 0) for m in club.men)
        club.risk += sum({"a": 3, "d": 6}.get(m.style, 0) for m in other.men)
        homer = 0 if match.neutral else match.referee.homer * (-1 if club is home else 1)
        club.factor = rival * (1 + match.referee.discipline / 100) * (1 + homer / 100)

    def still_on():
        return ((c, o, man) for c, o in pairs for man in c.began if man in c.men)

    for club, _ in pairs:
        if roll() < club.risk / 10_000 * rival:
            club.injure(random.choice(club.began))
    for club, _, man in still_on():
        if man.el < 0 and roll() < 0.0006 * -floor(man.el / 100):
            club.injure(man)
    for club, _, man in still_on():
        chance = {"p": 4, "n": 12}.get(man.style, 36) / 10_000 * club.factor
        if roll() < chance / (2 if man.booked else 1):
            if not man.booked and roll() < {"p": 0.02, "n": 0.05}.get(man.style, 0.1):
                club.send_off(man)
            else:
                club.book(man)
    for club, other, man in still_on():
        chance = {"p": 0.5, "n": 1}.get(man.style, 6) + 2 * (man.began_at == "GK")
        if roll() < chance / 10_000 * club.factor:
            other.count["penalties"] += 1
            random.choice([club.send_off, club.book, club.book, club.book, lambda _: None])(man)
            taker = max(other.line(*POSITIONS[1:]), key=lambda m: m.shooting)
            if club.beats_keeper(random, taker, 50, 0.5):
                other.score(taker)
    for club, other in pairs:
        if roll() >= club.chance or not any(club.weights):
            continue
        (man,) = random.choices(club.began, club.weights)
        if man not in club.men:
            continue
        offside = {"MF": 5, "WG": 12, "FW": 19}.get(man.began_at, 1)
        if roll() * 100 < (5 * (man.began_at == "FW") if other.had_sweeper else offside):
            club.count["offsides"] += 1
            continue
        goal = other.beats_keeper(
            random, man, {"MF": 15, "WG": 20, "FW": 25}.get(man.began_at, 5), 1
        )
        club.count["shots"] += 1
        club.count["on_target"] += goal is not None
        if goal:
            club.score(man)


def _home_wins_shootout(home, away, random):
    each = min(len(home.men), len(away.men))
    for club in (home, away):
        club.men.sort(key=lambda man: -man.shooting)
        while len(club.men) > each:
            club.men.remove(club.line(*POSITIONS[1:])[-1])
    lead = turn = 0
    while turn < 5 or not lead:
        lead += bool(away.beats_keeper(random, home.men[turn % each], 50, 0.5))
        lead -= bool(home.beats_keeper(random, away.men[turn % each], 50, 0.5))
        turn += 1
    return lead > 0
