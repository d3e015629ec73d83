"""How an earlier season's competitions ended, as far as the game's records say."""

from collections.abc import Mapping

from engine.competitions.names import is_same_name
from engine.competitions.records import Finishes
from leagues.models import Competition, Game
from matches.standings import standings


def recorded_finishes(game: Game, season: int, names: Mapping[str, str]) -> Finishes:
    """`names` has the name of each competition by its key. A winner may come from honours alone."""
    held = {each.key: each for each in game.competitions.filter(season=season)}
    titles = game.honours.filter(season=season, player=None, former_player="")
    winners = [(honour.series, honour.club.number) for honour in titles.select_related("club")]
    finishes = {}
    for key, name in names.items():
        then = held[key].name if key in held else name
        line = [club for series, club in winners if is_same_name(series, then)][:1]
        if key in held:
            line += _table(game, held[key]) if held[key].kind == "division" else _final(held[key])
        finishes[key] = list(dict.fromkeys(line))
    return finishes


def _table(game: Game, division: Competition) -> list[int]:
    return [row.club.number for row in standings(game.competitions.filter(pk=division.pk))]


def _final(cup: Competition) -> list[int]:
    final = cup.fixtures.filter(round__startswith="Final").last()
    if final is None or final.through is None:
        return []
    return [club.number for club in sorted(final.clubs, key=lambda club: club != final.through)]
