import re
from dataclasses import astuple
from itertools import product
from pathlib import Path

import pytest

from leagues.palette import USUAL, luminance, palette_of

THEME = (Path(__file__).parents[2] / "static/css/theme.css").read_text()


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def test_contrast_is_measured_as_wcag_does():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.005)


def test_the_usual_shades_are_the_themes():
    assert [shade for shade in astuple(USUAL) if shade not in THEME] == []


def test_text_is_readable_with_any_colour_in_light_and_dark():
    names = "page|sunken|own|good-soft|bad-soft|warn-soft|info-soft"
    grounds = re.findall(rf"--(?:{names}): light-dark\((#\w{{6}}), (#\w{{6}})\)", THEME)
    assert len(grounds) == 7
    for channels in product(("00", "33", "75", "76", "c0", "ff"), repeat=3):
        shades = palette_of("#" + "".join(channels))
        pairs = [(shades.masthead, shades.on_masthead)]
        pairs += product((shades.brand, shades.banner), (shades.highlight, "#c3d6cb"))
        for light, dark in grounds:
            pairs += [(shades.accent, light), (shades.accent_strong, light)]
            pairs += [(shades.dark_accent, dark), (shades.dark_accent_strong, dark)]
        assert min(contrast(*pair) for pair in pairs) >= 4.5, shades
