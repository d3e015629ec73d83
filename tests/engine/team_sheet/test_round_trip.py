"""Reading a printed sheet gives back the same orders and bids, whatever they and the names are."""

import textwrap
import unicodedata
from random import Random

import pytest

from engine.manager.match import Comment, TeamConditional
from engine.manager.match.terms import ABILITIES, AGGRESSION_NAMES, POSITIONS, TACTIC_NAMES
from engine.manager.team import orders as manager
from engine.market.lots import Bid
from engine.mswl.match import AREAS
from engine.mswl.team import orders as mswl
from engine.problems import Refused
from engine.rulebooks import RULEBOOKS
from engine.team_sheet.finding import find_sheets, sheet_key
from engine.team_sheet.format import TeamSheet
from engine.team_sheet.printing import print_sheet
from engine.team_sheet.reading import read_sheet
from tests.engine.team_sheet.contexts import context_of, lot, match

SHEETS = 60
NAMES = [
    *("Tom Pike", "Pike", "Al Pike", "Tom Pike II", "José Silva", "Jose Silva", "Tadhg O’Dowd"),
    *("Jan van der Berg", "Ann Smith-Jones", "Smith, Jr.", 'Bob "Tiny" Ray', "Bob “Tiny” Ray"),
    *("Lee (the elder)", "Df: Vogt", "If T>=60", "Salt and Pepper", "A & B", "OTF", "None", "-"),
    *("Say", "Press", "Joe Dirty", "Al Fitness", "Sam For Real", "Match 2", "Lot 4", "Tom Bids"),
    *("Stand-in 1", "No #7", "> Quoted", "山田 太郎", "Łukasz Żak", "محمد صلاح", "???", "1860"),
    *("End of sheet", "Pat，Doe", "V. Smith", "Carl Versus Ray", "Cheers", "Named Al", "Jo Or"),
    *("Ian Preseason", "Session 4", "5 CPs", "Home", "Al Teamsheet"),
]
WORDS = [*NAMES, '"', "”", "“Go!”", "then", "Gk:", "END", "…", "it’s", "½", ";", ")", "(", "😀"]


def some(dice, items, most):
    return dice.sample(list(items), dice.randint(0, min(most, len(items))))


def perhaps(dice, items):
    return dice.choice([None, dice.choice(list(items))])


def words(dice):
    return " ".join(dice.choices(WORDS, k=dice.randint(1, 12)))


def named(dice, count, first=1):
    return dict(enumerate(dice.sample(NAMES, count), start=first))


def any_context(dice, rules):
    clubs = named(dice, 5)
    matches = [
        match(
            number,
            named(dice, 12, first=100),
            clubs[dice.choice([2, 3])],
            dice.choice(["home", "away", "neutral"]),
            dice.choice(["Division 1", "Youth Cup", "Cup", dice.choice(NAMES)]),
        )
        for number in some(dice, range(10, 20), 4)
    ]
    lots = [lot(number, name) for number, name in named(dice, dice.randint(0, 4)).items()]
    return context_of(named(dice, 24) | dict(rules.STAND_INS), matches, clubs, lots)


def mswl_orders(dice, context):
    squad = list(context.squad.names)

    def levels():
        return {area: dice.randint(1, 12) for area in some(dice, AREAS, 5)}

    def lineup():
        for_a_draw = dice.random() < 0.5
        return mswl.Lineup(
            players={n: dice.choice(AREAS) for n in dice.sample(squad, dice.randint(1, 11))},
            home_levels=levels(),
            gpp=levels(),
            hardness=levels(),
            draw_levels=levels() if for_a_draw else {},
            play_for_draw=for_a_draw,
            offside_trap=dice.random() < 0.5,
        )

    return mswl.Orders(
        lineups={each.fixture: lineup() for each in some(dice, context.matches, 4)},
        coaching=[
            mswl.Coaching(player=n, kind=dice.choice(["skill", "fitness"]))
            for n in some(dice, squad, 6)
        ],
        training=some(dice, squad, 2),
        nmr_slots=some(dice, squad, 2) * 2,
        make_room=some(dice, squad, 3),
    )


def manager_lineup(dice, squad, opponents):
    def place(player):
        aggression, marks = dice.choice(list(AGGRESSION_NAMES)), tuple(some(dice, opponents, 2))
        return {"player": player, "aggression": aggression, "marks": marks}

    def when():
        parts = [f"T{dice.choice(['>=', '<=', '=', '>', '<'])}{dice.randint(1, 90)}"]
        parts.append(f"G{dice.choice(['>=', '<=', '=', '>', '<'])}{dice.randint(-3, 3)}")
        return " ".join(dice.sample(parts, dice.randint(1, 2)))

    def instruction():
        plays = {"plays": dice.choice(POSITIONS)}
        aggression = {"aggression": dice.choice(list(AGGRESSION_NAMES))}
        change = dice.choice([plays, aggression, plays | {"on": dice.choice(squad)}])
        return manager.Instruction(when=when(), player=dice.choice(squad), **change)

    def rows(make):
        return tuple(make() for _ in range(dice.randint(0, 4)))

    picked, tactics = dice.sample(squad, 16), list(TACTIC_NAMES)
    positions = sorted(dice.choices(POSITIONS, k=11), key=POSITIONS.index)
    return manager.Lineup(
        starters=tuple(
            manager.Starter(plays=at, **place(n)) for at, n in zip(positions, picked, strict=False)
        ),
        substitutes=tuple(manager.Substitute(**place(n)) for n in some(dice, picked[11:], 5)),
        tactic=dice.choice(tactics),
        home_bonus=perhaps(dice, range(20)),
        team_conditionals=rows(lambda: TeamConditional(when=when(), tactic=dice.choice(tactics))),
        player_conditionals=rows(instruction),
        comments=rows(lambda: Comment(when=when(), text=words(dice))),
        coaching=tuple(some(dice, ["OTF", *picked[:5]], 4)),
    )


def manager_orders(dice, context):
    squad = list(context.squad.names)
    ability, swansong = perhaps(dice, ABILITIES), perhaps(dice, squad)
    choices = manager.Preseason(
        cps=perhaps(dice, range(20)),
        captain=perhaps(dice, squad),
        rivals=tuple(some(dice, context.clubs.names, 2)),
        ability=ability,
        ability_player=ability and dice.choice(squad),
        no_ability=not ability and dice.random() < 0.5,
        swansong=swansong,
        no_swansong=not swansong and dice.random() < 0.5,
        bosman_position=perhaps(dice, POSITIONS),
        bosman_name=perhaps(dice, NAMES) or "",
    )
    return manager.Orders(
        lineups={
            each.fixture: manager_lineup(dice, squad, each.opponents.names)
            for each in some(dice, context.matches, 4)
        },
        preseason=dice.choice([choices, manager.Preseason()]),
    )


def any_sheets(name):
    rules = RULEBOOKS[name].team_sheet
    for seed in range(SHEETS):
        dice = Random(seed)
        context = any_context(dice, rules)
        orders = {"mswl": mswl_orders, "manager": manager_orders}[name](dice, context)
        bids = tuple(
            Bid(lot=each.number, amount=dice.randint(1, 5000), name=perhaps(dice, NAMES) or "")
            for each in context.lots
            if dice.random() < 0.5
        )
        sheet = dice.choice(
            [TeamSheet(orders=orders), TeamSheet(orders=orders, bids=bids), TeamSheet(bids=bids)]
        )
        yield dice, context, sheet, print_sheet(rules, context, sheet)


def read(name, context, text):
    return read_sheet(RULEBOOKS[name].team_sheet, context, text, RULEBOOKS[name].Orders()).sheet


def as_a_reply(dice, text):
    """Wrapped and quoted, with other spaces and line ends, between a greeting and a signature."""
    width, mark = dice.randint(40, 78), dice.choice(["> ", ">> ", "> > ", ""])
    lines = [
        mark + part.replace(" ", dice.choice([" ", "\N{NO-BREAK SPACE}", "  "]))
        for line in unicodedata.normalize("NFD", text).splitlines()
        for part in textwrap.wrap(line, width, break_long_words=False, break_on_hyphens=False)
        or [""]
    ]
    return "\r\n".join(["\N{BYTE ORDER MARK}Hi Pat,", "", *lines, "", "Ann", "Tel: 0123"])


pytestmark = pytest.mark.parametrize("name", ["mswl", "manager"])


def test_reading_undoes_printing(name):
    for _, context, sheet, text in any_sheets(name):
        assert read(name, context, text) == sheet, text
        assert read(name, context, "\n".join(text.splitlines()[1:-1])) == sheet, text


def test_a_mail_program_changes_nothing(name):
    for dice, context, sheet, text in any_sheets(name):
        if "> Quoted" in text:
            continue  # At the start of a wrapped line, nothing can tell this from a quote mark.
        reply = as_a_reply(dice, text)
        assert read(name, context, reply) == sheet, reply
        assert [sheet_key(found.text) for found in find_sheets(reply)] == [sheet_key(text)]


def test_a_damaged_sheet_is_read_or_refused_by_line(name):
    refusals = []
    for dice, context, _, text in any_sheets(name):
        for _ in range(3):
            at = dice.randrange(len(text))
            text = text[:at] + dice.choice(["", "\n", *WORDS]) + text[at + dice.randint(0, 9) :]
        try:
            read(name, context, text)
        except Refused as refusal:
            refusals.append(refusal.problems[0].message)
    assert len(refusals) > SHEETS / 2
    assert [each for each in refusals if not each.startswith(("Line ", "There are no"))] == []


def test_a_blank_line_up_is_printed_as_none(name):
    """A club with too few players for a side starts with one."""
    rulebook = RULEBOOKS[name]
    context = context_of({}, [match(10, {}, "Barrow", "home", "Cup")], {1: "Cleeve"}, [])
    blank, none = (
        print_sheet(rulebook.team_sheet, context, TeamSheet(orders=rulebook.Orders(lineups=each)))
        for each in ({10: rulebook.Lineup()}, {})
    )
    assert blank == none
