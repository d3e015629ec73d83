"""What each place in a division leads to."""

from typing import Literal

Prize = Literal["first", "promotion", "play_off", "relegation"]
PRIZES: tuple[Prize, ...] = ("first", "promotion", "play_off", "relegation")
