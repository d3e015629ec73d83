"""What each rule setting is called on the GM's form. The engine has the ranges."""

from web.common.setting_rows import Part
from web.manager import match_setting_labels, setting_labels
from web.mswl import setting_labels as mswl

LABELS: dict[str, dict[str, Part]] = {
    "mswl": mswl.PARTS,
    "manager": {"match": match_setting_labels.MATCH, **setting_labels.PARTS},
}
