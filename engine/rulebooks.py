"""The rule sets, by the name that games and match files give them."""

from engine.manager import rulebook as manager
from engine.mswl import rulebook as mswl
from engine.rulebook import Rulebook

RULEBOOKS: dict[str, Rulebook] = {"mswl": mswl, "manager": manager}
