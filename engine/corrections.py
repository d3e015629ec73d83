"""The GM's corrections to a player's or a club's figures. Balances change through the ledger."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Literal, Protocol, TypeVar

from engine.clubs import AnyClub, BasePlayer
from engine.game import AnyGame
from engine.problems import Problem, refuse_errors

MAX_BAN, MAX_DPS, MAX_NMRS = 30, 300, 99


@dataclass(frozen=True)
class Figure:
    """Something that the GM may correct."""

    attribute: str  # A dotted path from the player or the club.
    label: str
    # A range of whole numbers, or a mapping from each allowed value to its label.
    allowed: range | Mapping[object, str]
    # How long a correction has an effect. Aging clears a season's counts, and fitness soon mends.
    lasts: Literal["always", "until aging", "until it changes"] = "always"
    heading: str = ""  # Its column in the squads sheet, if that is not its key.

    @property
    def key(self) -> str:
        return self.attribute.rpartition(".")[2]

    @property
    def column(self) -> str:
        return self.heading or self.key

    def read(self, subject: object) -> object:
        return attrgetter(self.attribute)(subject)

    def write(self, subject: object, value: object) -> None:
        owner = self.attribute.rpartition(".")[0]
        setattr(attrgetter(owner)(subject) if owner else subject, self.key, value)

    def show(self, value: object) -> str:
        return str(value if isinstance(self.allowed, range) else self.allowed.get(value, value))


GameT = TypeVar("GameT", bound=AnyGame, contravariant=True)
ClubT = TypeVar("ClubT", bound=AnyClub, contravariant=True)
PlayerT = TypeVar("PlayerT", bound=BasePlayer, contravariant=True)


class Corrections(Protocol[GameT, ClubT, PlayerT]):
    """Each rule set has a module `corrections` that fits this protocol."""

    def player_figures(self, game: GameT, player: PlayerT, /) -> list[Figure]: ...

    def club_figures(self, game: GameT, club: ClubT, /) -> list[Figure]: ...

    def newcomer_figures(self, game: GameT, /) -> list[Figure]:
        """The position, age and skill that the GM may give to someone new."""

    def check_name(self, game: GameT, club: ClubT, player: PlayerT, name: str, /) -> str:
        """Return the name as it will be stored, or raise `Refused`."""

    def rename_player(self, game: GameT, club: ClubT, player: PlayerT, name: str, /) -> None: ...

    def settle_player(self, game: GameT, player: PlayerT, /) -> None:
        """Update the player's other figures that depend on the corrected ones."""

    def is_staff(self, person: PlayerT, /) -> bool: ...

    def check_squad(
        self, game: GameT, club: ClubT, leaving: Sequence[PlayerT], joining: Sequence[PlayerT], /
    ) -> Iterable[Problem]:
        """The limits that the club's squad would break if these players left and joined it."""

    def after_leaving(self, game: GameT, club: ClubT, player: PlayerT, /) -> bool:
        """Call this once he is out of the squad. Returns whether he was its captain."""

    def after_joining(self, game: GameT, club: ClubT, player: PlayerT, captain: bool, /) -> None:
        """Call this once he is in the squad. A former `captain` gets the post back if it's free."""


def correct(subject: object, figures: list[Figure], values: Mapping[str, object]) -> None:
    """Write each value that differs from the present one. `values` is keyed by `Figure.key`."""
    changed = [f for f in figures if f.key in values and values[f.key] != f.read(subject)]
    refuse_errors(
        Problem(figure.key, f"{figure.label} must be {_span(figure)}.")
        for figure in changed
        if values[figure.key] not in figure.allowed
    )
    for figure in changed:
        figure.write(subject, values[figure.key])


def differences(before: object, after: object, figures: Iterable[Figure]) -> list[str]:
    """Each figure that differs, in words."""
    return [
        f"{f.label} from {f.show(f.read(before))} to {f.show(f.read(after))}"
        for f in figures
        if f.read(before) != f.read(after)
    ]


def refuse_new_faults(
    game: AnyGame, audit: Callable[[AnyGame], list[str]], known: list[str]
) -> None:
    """Refuse if the audit finds a fault that is not in `known`.

    Figures that are each in range may still break a rule together.
    """
    refuse_errors(
        Problem("", f"That would break the rules. {fault}")
        for fault in audit(game)
        if fault not in known
    )


def _span(figure: Figure) -> str:
    if isinstance(figure.allowed, range):
        return f"from {figure.allowed[0]} to {figure.allowed[-1]}"
    return f"one of {', '.join(figure.allowed.values())}"
