"""The workbook of a league with years behind it, laid out as its GM would keep it."""

from itertools import permutations
from random import Random

import xlsxwriter

TOWNS = (
    "Ashdale Barwick Calder Dunmere Eastleigh Fenwick Glenrock Harlow Ilford Jarrow Kelso Lydney "
    "Marlow Norham Oakham Penrith Quarley Redcar Selby Thirsk Ulverston Ventnor Whitby Yeovil "
    "Alnwick Bodmin Cromer Dorking Epsom Frome Goole Hexham"
)
CLUBS = [f"{town} {('Town', 'United', 'Rovers')[n % 3]}" for n, town in enumerate(TOWNS.split())]
FORMER_CLUB = "Wexford Wanderers"
FIRST = ("Alan", "Bob", "Colin", "Dai", "Ewan", "Frank", "Gary", "Hugh", "Ivan", "José", "Kit")
LAST = ("Pike", "Frost", "Núñez", "O’Hara", "Stone", "Webb", "Young", "Marsh", "Reid", "Shaw")
COLOURS = ("Red and white stripes", "#0000ff", "Claret / sky blue", "Green & white hoops", "Amber")
POSITIONS = {
    "mswl": ["Gk", "Gk", "Sw", *["Df", "Mf", "Fw"] * 5],
    "manager": ["GK", "GK", "SW", *["DF", "MF", "FW"] * 6],
}
WIN_POINTS = {"mswl": "competitions.win_points", "manager": "season.win_points"}
SKILLS = {"mswl": (5, 12), "manager": (10, 40)}


def old_league(rules, *, divisions=4, size=8, season=23, session=5, meetings=1):
    """Each sheet's rows. In a past season, each pair met at each ground `meetings` times."""
    dice = Random(1)
    members = {d: CLUBS[(d - 1) * size : d * size] for d in range(1, divisions + 1)}
    clubs = CLUBS[: divisions * size]
    squads = [
        [club, player_name(c, n), position, dice.randint(1, 5), dice.randint(*SKILLS[rules])]
        for c, club in enumerate(clubs)
        for n, position in enumerate(POSITIONS[rules])
    ]
    details = [
        [club, c // size + 1, 400 + 10 * c, COLOURS[c % 5], f"Manager {c}", f"m{c}@example.org"]
        for c, club in enumerate(clubs)
    ]
    details[-1][4:] = "Computer", ""
    past = range(2, season)
    results = [
        [s, "", f"Division {d}", home, away, _score(dice)]
        for s in past
        for d, names in members.items()
        for home, away in list(permutations(names, 2)) * meetings
    ]
    results += [[s, "", "Old Shield", clubs[0], FORMER_CLUB, "2-1"] for s in past]
    results += [
        [season, number, f"Division {d}", home, away, _score(dice) if number < session else ""]
        for d, names in members.items()
        for number in range(1, session + 1)
        for home, away in _round(names, number)
    ]
    return {
        "Squads": [["Team", "Player", "Pos", "Age", "SL"], *squads],
        "Clubs": [["Team", "Div", "Cash", "Colours", "Manager", "E-mail"], *details],
        "Results": [["Season", "Session", "Competition", "Home", "Away", "Score"], *results],
        "Tables": [
            ["Season", "Division", "Pos", "Team", "P", "W", "D", "L", "F", "A", "Pts"],
            *(
                [1, "Division 1", n + 1, club, 14, 10 - n, 2, 2 + n, 30 - n, 20 + n, 22 - 2 * n]
                for n, club in enumerate(members[1])
            ),
        ],
        "Careers": [
            ["Player", "Manager", "Club", "Apps", "Goals", "W", "D", "L"],
            *([name, "", club, 90, dice.randint(0, 60)] for club, name, *_ in squads[::3]),
            ["Old Tom Legend", "", FORMER_CLUB, 412, 301],
            *(["", f"Manager {c}", club, 300, "", 120, 80, 100] for c, club in enumerate(clubs)),
        ],
        "Honours": [["Season", "Trophy", "Winners"], *([s, "Old Shield", clubs[0]] for s in past)],
        "Rules": [["Setting", "Value"], [WIN_POINTS[rules], 2]],
    }


def player_name(club, number):
    return f"{FIRST[number % 11]} {LAST[(number + club) % 10]}-{CLUBS[club].split()[0]}"


def _score(dice):
    return f"{dice.randint(0, 4)}-{dice.randint(0, 3)}"


def _round(names, number):
    turn = number % (len(names) - 1)
    order = [names[0], *names[1 + turn :], *names[1 : 1 + turn]]
    pairs = [(order[n], order[-1 - n]) for n in range(len(order) // 2)]
    return pairs if number % 2 else [(away, home) for home, away in pairs]


def save_workbook(path, sheets):
    with xlsxwriter.Workbook(path) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            sheet.write(0, 0, f"The Wessex League: {name}")
            for number, row in enumerate(rows, 2):
                sheet.write_row(number, 0, row)
    return path
