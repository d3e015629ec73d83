"""The moves of The Manager's Staffroom and preseason. Each returns what to tell the manager."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from django.contrib.auth.models import User
from django.db import transaction

from auctions.moves import Moment, edit_club, spoiled_news
from auctions.state import load_state
from clubs.models import Club
from engine.manager.match.terms import Position
from engine.manager.state import Game
from engine.manager.team import staffroom
from engine.manager.team.naming import check_name
from engine.manager.team.orders import Orders, Preseason
from engine.manager.team.preseason_choices import check_choices
from engine.names.spelling import tidy
from engine.problems import Problem, Refused
from leagues.documents import from_data
from leagues.lock import locked
from leagues.sessions import require_present
from matches.order_checks import lineup_faults, name_strangers
from matches.orders import latest_orders, send_orders

PRESEASON = 0


@contextmanager
def edit_game(club: Club, moment: Moment) -> Iterator[Game]:
    """`edit_club`, with this rule set's own type of state."""
    with edit_club(club, *moment) as state:
        yield state.as_type(Game)


def sign_youth(
    club: Club, moment: Moment, position: Position, name: str, *, signed: int
) -> list[str]:
    """`signed` is the count of signings on the form, so sending it twice adds only one youth."""
    with edit_game(club, moment) as state:
        own = state.clubs[club.number]
        if signed != own.youths_signed:
            raise Refused(
                "You have signed a youth since that page was opened, so no other was added. "
                "Send this again if you want one more."
            )
        youth = staffroom.sign_youth(state, own, position, name)
    return [f"{youth.name} has joined as a youth {position}.", *spoiled_news(state, club)]


def rename_player(club: Club, moment: Moment, player: int, name: str) -> list[str]:
    with edit_game(club, moment) as state:
        own = state.clubs[club.number]
        if (player, tidy(name)) not in {(each.number, each.name) for each in own.players}:
            staffroom.rename_player(state, own, player, name)
    return [f"He is now called {tidy(name)}."]


def name_captain(club: Club, moment: Moment, player: int) -> list[str]:
    with edit_game(club, moment) as state:
        own = state.clubs[club.number]
        if own.captain != player:
            staffroom.name_captain(state, own, player)
        captain = own.player(player)
    assert captain
    return [f"{captain.name} is your captain."]


def preseason_orders(club: Club, season: int) -> tuple[Orders, int]:
    """The club's preseason orders and their version number, which is 0 if it has sent none."""
    last = latest_orders(club, season, PRESEASON)
    return (from_data(Orders, last.data), last.number) if last else (Orders(), 0)


def choice_problems(club: Club, state: Game, choices: Preseason) -> list[Problem]:
    """`state` needs only the club's own squad."""
    if choices.bosman_name:
        state = load_state(club.game).as_type(Game)  # A player at any club may have this name.
    return name_strangers(club.game, check_choices(state, state.clubs[club.number], choices))


@transaction.atomic
def save_preseason(
    club: Club,
    moment: Moment,
    choices: Preseason,
    names: dict[str, str],
    *,
    by: User,
    replaces: int,
) -> list[str]:
    """Send the choices with the line-ups already sent for friendlies, and set any new names.

    A line-up that is no longer legal is sent unchanged, with a warning.
    """
    game = club.game
    # The exclusive lock comes first: two holders of the shared one could not both upgrade.
    if names:
        with edit_game(club, moment) as state:
            own = state.clubs[club.number]
            present = {"stadium": own.stadium, "nickname": own.nickname}
            staffroom.name_stadium_and_club(state, own, **present | names)
            if replaced := {key: was for key, was in present.items() if getattr(own, key) != was}:
                club.tenures.get(last_turn=None).keep_for_veto(replaced)
    with locked(game, shared=True):
        require_present(game, *moment)
        state = load_state(game).as_type(Game)
        if choices.bosman_name:
            # Orders are checked against a few squads only, and any club may have this name.
            check_name(state, choices.bosman_name, "preseason.bosman_name")
        sent, latest = preseason_orders(club, moment.season)
        if _choices_in(club, moment.season, replaces) == sent.preseason:
            replaces = latest  # A newer version changed only line-ups, and those are kept.
        still_on = {fixture.number for fixture in state.fixtures_in(PRESEASON, club.number)}
        lineups = {number: each for number, each in sent.lineups.items() if number in still_on}
        orders = replace(sent, lineups=lineups, preseason=choices)
        send_orders(
            club,
            moment.season,
            PRESEASON,
            orders,
            by=by,
            arrived=moment.arrived,
            replaces=replaces,
            carried="lineups",
        )
    until = "you press Continue" if game.is_solo else "the deadline"
    told = [f"Your preseason choices are saved. You can change them until {until}."]
    if faults := lineup_faults(club, state, PRESEASON, orders):
        advice = "Mend that line-up on the Orders page, or the Assistant Coach will."
        told.append(f"{faults[0].message} {advice}")
    return told


def _choices_in(club: Club, season: int, version: int) -> Preseason:
    sent = club.orders.filter(season=season, session=PRESEASON, number=version).first()
    return from_data(Orders, sent.data).preseason if sent else Preseason()
