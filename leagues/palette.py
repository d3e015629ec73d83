"""The shades that pages and mail make from a game's colour. Text is readable with any colour."""

from colorsys import hls_to_rgb, rgb_to_hls
from dataclasses import dataclass
from functools import lru_cache

WHITE, BLACK = "#ffffff", "#000000"
# The luminance at which black text and white text are equally readable, at 4.58 to 1.
MIDDLE = 0.179


@dataclass(frozen=True)
class Palette:
    """The defaults are the site's own shades, as in static/css/theme.css."""

    masthead: str = "#0c2b20"
    on_masthead: str = WHITE
    brand: str = "#0c2b20"  # Behind light text.
    banner: str = "#10402e"  # Likewise.
    highlight: str = "#c8f04b"  # Text on those two.
    accent: str = "#0a6b3f"  # Links and buttons.
    accent_strong: str = "#07502f"
    dark_accent: str = "#6fd9a0"  # The same two in the dark theme.
    dark_accent_strong: str = "#9debc1"


USUAL = Palette()


@lru_cache(maxsize=256)
def palette_of(colour: str) -> Palette:
    """The masthead has the colour itself. The other shades keep its hue.

    Contrast depends only on luminance. Each shade is at least as dark, or as light, as the usual
    one that it replaces, so whatever was readable stays so.
    """
    if not colour:
        return USUAL
    return Palette(
        masthead=colour,
        on_masthead=BLACK if luminance(colour) > MIDDLE else WHITE,
        brand=_darker(colour, USUAL.brand),
        banner=_darker(colour, USUAL.banner),
        highlight=_lighter(colour, USUAL.highlight),
        accent=_darker(colour, USUAL.accent),
        accent_strong=_darker(colour, USUAL.accent_strong),
        dark_accent=_lighter(colour, USUAL.dark_accent),
        dark_accent_strong=_lighter(colour, USUAL.dark_accent_strong),
    )


def luminance(colour: str) -> float:
    """Relative luminance, as WCAG 2 defines it."""
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4
        for each in _channels(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _darker(colour: str, than: str) -> str:
    return next(each for each in _shades(colour, to=0) if luminance(each) <= luminance(than))


def _lighter(colour: str, than: str) -> str:
    return next(each for each in _shades(colour, to=1) if luminance(each) >= luminance(than))


def _shades(colour: str, to: int) -> list[str]:
    """Steps from the colour to black (0) or to white (1)."""
    hue, start, saturation = rgb_to_hls(*_channels(colour))
    steps = (hls_to_rgb(hue, start + (to - start) * step / 50, saturation) for step in range(51))
    return ["#" + bytes(round(each * 255) for each in step).hex() for step in steps]


def _channels(colour: str) -> list[float]:
    return [each / 255 for each in bytes.fromhex(colour.removeprefix("#"))]
