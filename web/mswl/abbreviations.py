"""The abbreviations of MSWL United."""

from web.common.abbreviations import SHARED, Abbreviation

ABBREVIATIONS: tuple[Abbreviation, ...] = (
    *SHARED,
    Abbreviation("DP", "Disciplinary Point", "Cards bring these, and enough of them bring a ban."),
    Abbreviation("FM", "Fitness Modifier", "It is added to a player’s skill in a match."),
    Abbreviation("TL", "Total Level", "A player’s skill plus his fitness."),
    Abbreviation("GPP", "Great Performance Point", "It adds a level to an area for one match."),
    Abbreviation("SBY", "schoolboy", "A youth in his first season."),
    Abbreviation("APP", "apprentice", "A youth in his second season."),
    Abbreviation("Gk", "goalkeeper"),
    Abbreviation("Sw", "sweeper", "He plays behind the defence."),
    Abbreviation("Df", "defender or defence"),
    Abbreviation("Mf", "midfielder or midfield"),
    Abbreviation("Fw", "forward"),
)
