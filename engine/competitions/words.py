"""One of the GM's cups in words, for the log, the guide and the workbook."""

from engine.competitions.knockout import FINISHES
from engine.competitions.names import present_names, without_the
from engine.competitions.records import OwnCup, Venue
from engine.game import AnyGame
from engine.season.calendar import Decider
from engine.words import in_list, in_words

VENUES: dict[Venue, str] = {
    "neutral": "Every tie is on neutral ground",
    "home": "The club that is drawn first plays at home",
    "neutral-final": "The club that is drawn first plays at home, but the final is neutral",
}
DECIDERS: dict[Decider, str] = {
    "shootout": "A level tie goes straight to penalties",
    "extra-time": "A level tie has extra time, and then penalties",
}
DOUBLE_RULE = (
    "If a club qualifies twice, its place from the league goes to the next club in that table. "
    "If it won two cups, a beaten finalist enters. A place that is still empty goes to the best "
    "league club that is not yet in."
)


def describe(game: AnyGame, cup: OwnCup) -> str:
    *earlier, final = cup.sessions
    rounds = f"The final is in session {final}"
    if earlier:
        rounds += f", after {'rounds in sessions' if earlier[1:] else 'a round in session'} "
        rounds += in_list([str(session) for session in earlier])
    prizes = [
        f"{in_words(prize, cup.currency)} for the {finish}"
        for prize, finish in zip(cup.prizes, FINISHES, strict=False)
        if prize
    ]
    sentences = [
        f"It is a knockout, held {_seasons(cup)}",
        f"It is for {in_list(_entries(game, cup))}",
        rounds,
        VENUES[cup.venue],
        DECIDERS[cup.decider],
        f"After the final it pays {in_list(prizes)}" if prizes else "It has no prizes",
    ]
    return " ".join(f"{sentence}." for sentence in sentences)


def _seasons(cup: OwnCup) -> str:
    if cup.last_season is None:
        return f"every season from season {cup.first_season}"
    if cup.last_season == cup.first_season:
        return f"in season {cup.first_season} only"
    return f"in seasons {cup.first_season} to {cup.last_season}"


def _entries(game: AnyGame, cup: OwnCup) -> list[str]:
    names = present_names(game)
    entries = [game.clubs[club].name for club in cup.clubs if club in game.clubs]
    entries += [f"every club in {names[key]}" for key in cup.divisions if key in names]
    for key, places in cup.places.items():
        name = without_the(names.get(key, "former competition"))
        entries.append(
            f"the previous season's {name} {'winners' if places == 1 else f'top {places}'}"
        )
    return entries or ["no club that is still in the game"]
