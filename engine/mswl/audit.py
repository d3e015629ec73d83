"""The limits that the rules guarantee, checked against a game's state."""

from collections import Counter
from collections.abc import Iterator

from engine.mswl.match import AREAS
from engine.mswl.staff import ROLES
from engine.mswl.state import SBY, Club, Game, Player
from engine.mswl.youth import matches_per_level


def audit(game: Game) -> list[str]:
    faults = [fault for club in game.clubs.values() for fault in _club(game, club)]
    people = game.everyone()
    for what, keys in (("number", [p.number for p in people]), ("name", [p.name for p in people])):
        faults += [
            f"{n} players have the {what} {key}." for key, n in Counter(keys).items() if n > 1
        ]
    return [*faults, *_fixtures(game), *_market(game)]


def _club(game: Game, club: Club) -> Iterator[str]:
    squad, size = game.settings.squad, len(club.players)
    # Aging may leave a squad short until the close season ends.
    if size > squad.most_players or (
        size < squad.fewest_players and game.session.kind != "auction"
    ):
        yield f"{club.name} has {size} players."
    for currency, balance in sorted(club.balances.items()):
        if balance < 0:
            yield f"{club.name} is overdrawn: {balance} {currency}."
    if (club.seat == "non-league") != (club.division == 0):
        yield f"{club.name} has a {club.seat} seat in division {club.division}."
    for player in club.players:
        for fault in _player(game, player):
            yield f"{player.name} of {club.name} {fault}."
    for member in club.staff:
        if member.position not in ROLES or not 1 <= member.age <= game.settings.staff.last_age:
            yield f"{member.name} of {club.name} is a {member.position} of age {member.age}."


def _player(game: Game, player: Player) -> Iterator[str]:
    settings, coaching = game.settings, game.settings.coaching
    if player.position not in AREAS or player.age < SBY:
        yield f"is a {player.position} of age {player.age}"
    skills = range(settings.match.min_skill, settings.match.max_skill + 1)
    if player.skill not in skills and not player.is_stand_in:
        yield f"has a Skill Level of {player.skill}"
    if player.fitness > settings.match.max_fitness:
        yield f"has a Fitness Modifier of {player.fitness}"
    most = coaching.age_one_levels if player.age == 1 else coaching.older_levels
    if not 0 <= player.coached <= (0 if player.is_youth else most):
        yield f"has been coached {player.coached} levels this season"
    limit = matches_per_level(player, settings) if player.is_youth else 1
    if not 0 <= player.progress < limit:
        yield f"has {player.progress} matches towards his next level"
    if player.dps < 0 or not 0 <= player.deferred_ban <= player.ban:
        yield f"has {player.dps} DPs and a ban of {player.ban}"


def _fixtures(game: Game) -> Iterator[str]:
    for fixture in game.fixtures:
        name = f"Fixture {fixture.number} ({fixture.competition}, {fixture.round})"
        if fixture.home == fixture.away or not all(club in game.clubs for club in fixture.clubs):
            yield f"{name} is not between two of the game's clubs."
        if (fixture.result is None) != (fixture.session >= game.session.number):
            yield f"{name} is {'played early' if fixture.result else 'overdue'}."
        elif fixture.result and fixture.decider != "none" and fixture.winner is None:
            yield f"{name} has no winner."
    for division in game.divisions:
        clubs = division.groups[""]
        every_pair = sorted((home, away) for home in clubs for away in clubs if home != away)
        if sorted(fixture.clubs for fixture in game.fixtures_of(division.key)) != every_pair:
            yield f"The clubs of {division.name} don't each meet once at home and once away."


def _market(game: Game) -> Iterator[str]:
    session = game.session
    deadline = game.settings.calendar.transfer_deadline_session
    if game.transfers_open != (session.kind == "auction" or session.number <= deadline):
        yield f"Transfers are {'open' if game.transfers_open else 'closed'} in {session.name}."
    for lot in game.lots:
        if (lot.season, lot.session) != (session.season, session.number):
            yield f"Lot {lot.number} is left over from session {lot.session}."
