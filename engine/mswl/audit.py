"""The limits that the rules guarantee, checked against a game's state."""

from collections.abc import Iterator

from engine.audit import outside, shared_faults
from engine.mswl.clubs import SBY, Club, Player
from engine.mswl.match import AREAS
from engine.mswl.match.checks import MAX_AGE
from engine.mswl.state import Game
from engine.mswl.team.coaching import season_limit
from engine.mswl.team.staff import ROLES
from engine.mswl.team.youth import matches_per_level


def audit(game: Game) -> list[str]:
    return [
        *(fault for club in game.clubs.values() for fault in _club(game, club)),
        *(fault for lot in game.lots if lot.player for fault in _player(game, lot.player)),
        *_transfer_window(game),
        *shared_faults(game),
    ]


def _club(game: Game, club: Club) -> Iterator[str]:
    squad = game.settings.squad
    # Aging may leave a squad short until the close season ends.
    fewest = None if game.session.kind == "auction" else squad.fewest_players
    # New rules may also leave a squad too large until then.
    most = max(squad.most_players, game.season_rules.squad.most_players, club.oversized_squad)
    yield from outside(
        club.name,
        ("the squad", len(club.players), fewest, most),
        *((f"the {currency} balance", held, 0, None) for currency, held in club.balances.items()),
    )
    if (club.seat == "non-league") != (club.division == 0):
        yield f"{club.name} has a {club.seat} seat in division {club.division}."
    for number in club.rivals:
        rival = game.clubs.get(number)
        if rival is None or rival is club or club.number not in rival.rivals:
            yield f"{club.name}: its rivalry with club {number} is not mutual."
    for player in club.players:
        yield from _player(game, player)
    for member in club.staff:
        if member.position not in ROLES:
            yield f"{member.name}: {member.position} is not a backroom role."
        yield from outside(member.name, ("age", member.age, 1, game.settings.staff.last_age))


def _player(game: Game, player: Player) -> Iterator[str]:
    settings, rules = game.settings, game.settings.match
    if player.position not in AREAS:
        yield f"{player.name}: {player.position} is not a type of player."
    least_skill = 0 if player.is_stand_in else rules.min_skill
    most_progress = matches_per_level(player, settings) - 1 if player.is_youth else 0
    yield from outside(
        player.name,
        ("age", player.age, SBY, MAX_AGE),
        ("the Skill Level", player.skill, least_skill, rules.max_skill),
        ("the Fitness Modifier", player.fitness, None, rules.max_fitness),
        ("this season's coaching", player.coached, 0, season_limit(game, player)),
        ("progress to his next level", player.progress, 0, most_progress),
        ("the DP total", player.dps, 0, None),
        ("the ban that waits for next season", player.deferred_ban, 0, player.ban),
    )


def _transfer_window(game: Game) -> Iterator[str]:
    session = game.session
    deadline = game.settings.calendar.transfer_deadline_session
    if game.transfers_open != (session.kind == "auction" or session.number <= deadline):
        yield f"Transfers are {'open' if game.transfers_open else 'closed'} in {session.name}."
