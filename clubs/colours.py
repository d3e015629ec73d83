"""Finding the nearest of the site's kit colours to one that is given by name or in hex."""

import re
from math import dist, hypot

from clubs.kits import COLOURS

# Other names that people give to the site's colours.
OTHER_NAMES = {
    "white": ("cream", "ivory", "off white"),
    "silver": ("grey", "gray", "light grey", "light gray"),
    "black": ("charcoal", "dark grey", "dark gray"),
    "navy": ("navy blue", "dark blue", "midnight blue", "oxford blue", "indigo"),
    "royal blue": ("blue", "royal", "cobalt", "azure", "electric blue"),
    "sky blue": ("sky", "light blue", "pale blue", "baby blue", "powder blue", "cambridge blue"),
    "teal": ("turquoise", "cyan", "aqua", "jade"),
    "dark green": ("bottle green", "forest green", "racing green", "olive"),
    "green": ("emerald", "emerald green", "kelly green"),
    "lime": ("lime green", "light green", "pale green", "mint"),
    "yellow": ("canary", "canary yellow", "lemon", "primrose"),
    "gold": ("amber", "old gold", "mustard"),
    "orange": ("tangerine", "coral"),
    "red": ("scarlet", "crimson", "cherry", "cherry red", "cardinal", "vermilion"),
    "claret": ("maroon", "burgundy", "wine", "dark red", "garnet"),
    "pink": ("salmon", "rose", "magenta", "fuchsia", "cerise"),
    "purple": ("violet", "lilac", "mauve", "lavender", "plum"),
    "brown": ("chocolate", "tan", "bronze"),
}
NAMES = {name: colour for colour in COLOURS for name in (colour, *OTHER_NAMES[colour])}
GREYS = ("white", "silver", "black")
HEX = r"#?[0-9a-f]{6}|#[0-9a-f]{3}"


def nearest_colour(text: str) -> str:
    """`text` is one of `NAMES`, or it matches `HEX`."""
    if not re.fullmatch(HEX, text):
        return NAMES[text]
    wanted = _oklab(text)
    is_grey = hypot(*wanted[1:]) < 0.02
    return min(GREYS if is_grey else COLOURS, key=lambda name: dist(wanted, _oklab(COLOURS[name])))


def _oklab(code: str) -> tuple[float, float, float]:
    """The colour in Oklab, where colours that look alike are close together."""
    digits = code.removeprefix("#")
    channels = bytes.fromhex(digits if len(digits) == 6 else "".join(d * 2 for d in digits))
    red, green, blue = ((channel / 255) ** 2.2 for channel in channels)
    long = (0.4122 * red + 0.5363 * green + 0.0514 * blue) ** (1 / 3)
    medium = (0.2119 * red + 0.6807 * green + 0.1074 * blue) ** (1 / 3)
    short = (0.0883 * red + 0.2817 * green + 0.6300 * blue) ** (1 / 3)
    lightness = 0.2105 * long + 0.7936 * medium - 0.0041 * short
    # Lightness counts for half, since a kit is known by its hue.
    return (
        lightness / 2,
        1.9780 * long - 2.4286 * medium + 0.4506 * short,
        0.0259 * long + 0.7828 * medium - 0.8087 * short,
    )
