"""The abbreviations of The Manager."""

from web.common.abbreviations import SHARED, Abbreviation

ABBREVIATIONS: tuple[Abbreviation, ...] = (
    *SHARED,
    Abbreviation("DP", "Discipline Point", "Cards bring these, and enough of them bring a ban."),
    Abbreviation("EL", "Endurance Level", "Playing uses it up, and rest brings it back."),
    Abbreviation("PU", "Points Used", "The levels that a player has gained this season."),
    Abbreviation("OTF", "One Touch Football", "How well the whole team passes."),
    Abbreviation("OFF", "offence", "The strength of a side’s attack."),
    Abbreviation("DEF", "defence", "It thins out the other side’s shots."),
    Abbreviation("GP", "goal protection", "The other side’s attack must beat it to get a shot."),
    Abbreviation("MVP", "Most Valuable Player", "The name of the bonus for a run of good results."),
    Abbreviation("OOP", "out of position"),
    Abbreviation("T16", "top sixteen", "The skill of a club’s best players, added up."),
    Abbreviation("GK", "goalkeeper"),
    Abbreviation("SW", "sweeper", "He plays behind the defenders."),
    Abbreviation("DF", "defender"),
    Abbreviation("MF", "midfielder"),
    Abbreviation("WG", "winger"),
    Abbreviation("FW", "forward"),
    Abbreviation("SD", "sweeper or defender"),
    Abbreviation("DM", "defender or midfielder"),
    Abbreviation("MA", "midfielder or forward"),
    Abbreviation("UT", "utility player", "He is at home as a defender, midfielder or forward."),
)
