"""Team sheets for tests: small ones written out, and random legal ones."""

from dataclasses import replace
from random import Random

from engine.manager.match import (
    Comment,
    Match,
    MatchPlayer,
    MatchSettings,
    PlayerConditional,
    Referee,
    Side,
    TeamConditional,
)
from engine.manager.match.terms import (
    ABILITIES,
    POSITIONS,
    QUALIFIED,
    ROSTER_POSITIONS,
    TACTIC_NAMES,
)

RULEBOOK = MatchSettings()
NO_CHANCE = dict.fromkeys("pnad", 0)
# Nothing happens but what the orders bring about.
QUIET = MatchSettings(
    shot_chance=0,
    injury_chance=0,
    own_injury_chance=NO_CHANCE,
    opposing_injury_chance=NO_CHANCE,
    exhaustion_chance=0,
    booking_chance=NO_CHANCE,
    penalty_chance=NO_CHANCE,
    keeper_penalty_chance=0,
)
FLAT = "GK DF DF DF DF MF MF MF MF FW FW"
SWEEPER = "GK SW DF DF DF MF MF MF WG FW FW"


def side(shape=FLAT, bench="GK DF MF WG FW", prefix="", **changes):
    """Starters of SL 20 named GK1, DF1, DF2 and so on, and substitutes of SL 10 named like subDF.

    A keyword that is a player's name gives his changed fields. The others are the side's.
    """

    def player(name, position, skill):
        fields = {"position": position, "skill": skill} | changes.pop(name, {})
        return MatchPlayer(name=prefix + name, **fields)

    lines = shape.split()
    players = [player(f"{p}{lines[: i + 1].count(p)}", p, 20) for i, p in enumerate(lines)]
    substitutes = [player(f"sub{position}", position, 10) for position in bench.split()]
    fields = {"name": f"{prefix}Town", "otf": 4, "morale": 0} | changes
    return Side(players=tuple(players), substitutes=tuple(substitutes), **fields)


def match(home=None, away=None, settings=QUIET, **changes):
    return Match(home=home or side(), away=away or side(), settings=settings, **changes)


def order(when, player, **change):
    return PlayerConditional(when=when, player=player, **change)


def tactics(*pairs):
    return tuple(TeamConditional(when=when, tactic=tactic) for when, tactic in pairs)


def records(side_report):
    return {appearance.name: appearance for appearance in side_report.appearances}


def random_match(seed):
    """A legal match that is as awkward as the rules allow."""
    random = Random(seed)
    return Match(
        home=_random_side(random, "H", "A"),
        away=_random_side(random, "A", "H"),
        neutral=random.random() < 0.3,
        decider=random.choice(["none", "shootout"]),
        referee=Referee(discipline=random.randint(-50, 50), homer=random.randint(0, 50)),
    )


def _random_when(random):
    def comparison():
        operator = random.choice(["<", "<=", "=", ">=", ">=", ">"])
        if random.random() < 0.6:
            return f"T{operator}{random.randint(1, 90)}"
        return f"G{operator}{random.randint(-2, 2)}"

    return " ".join(comparison() for _ in range(random.randint(1, 2)))


def _random_side(random, ours, theirs):
    shape = random.choice([FLAT, SWEEPER, "GK SW DF DF MF MF MF WG WG FW FW"]).split()
    absence, weariness = random.choice([0, 0, 0.1, 0.35]), random.choice([0.05, 0.3, 0.7])
    players = []
    for number in range(11 + random.randint(0, 5)):
        plays = shape[number] if number < 11 else None
        if plays and random.random() < 0.12:
            plays = random.choice(POSITIONS)
        natural = [p for p in ROSTER_POSITIONS if plays in QUALIFIED[p]]
        position = random.choice(natural if plays and random.random() < 0.8 else ROSTER_POSITIONS)
        may_be_youth = position != "GK" or plays is None or (number == 0 and plays == "GK")
        player = MatchPlayer(
            name=f"{ours}{number}",
            position=position,
            plays=plays,
            age=0 if may_be_youth and random.random() < 0.15 else 4,
            skill=random.randint(2, 30),
            endurance=random.randint(0, 45) if random.random() < weariness else 100,
            aggression=random.choice("pnnadd"),
            marks=tuple(f"{theirs}{random.randint(5, 17)}" for _ in range(random.randint(0, 2))),
            ability=random.choice(ABILITIES) if random.random() < 0.3 else None,
        )
        if random.random() < absence:
            player = replace(player, **random.choice([{"suspended": True}, {"endurance": -9}]))
        players.append(player)
    orders = []
    for _ in range(random.randint(0, 10)):
        player = random.choice(players).name
        changes = [{"plays": random.choice(POSITIONS)}, {"aggression": random.choice("pnad")}]
        if bench := [p.name for p in players[11:] if p.name != player]:
            changes.append({"on": random.choice(bench), "plays": random.choice(POSITIONS)})
        orders.append(order(_random_when(random), player, **random.choice(changes)))
    choices = list(TACTIC_NAMES)
    return Side(
        name=f"{ours} United",
        players=tuple(players[:11]),
        substitutes=tuple(players[11:]),
        tactic=random.choice(choices),
        otf=random.randint(1, 10),
        morale=random.random(),
        home_bonus=random.randint(8, 13),
        declared_rival=random.random() < 0.4,
        team_conditionals=tactics(
            *((_random_when(random), random.choice(choices)) for _ in range(random.randint(0, 5)))
        ),
        player_conditionals=tuple(orders),
        comments=(Comment(when="T>=30 G>0", text="Good {lads}."),),
    )
