"""What each rule setting is called on the GM's form. The engine has the ranges."""

from gamemaster.admin.setting_labels import manager, manager_match, mswl
from gamemaster.admin.setting_labels.rows import Part

LABELS: dict[str, dict[str, Part]] = {
    "mswl": mswl.PARTS,
    "manager": {"match": manager_match.MATCH, **manager.PARTS},
}
