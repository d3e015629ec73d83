"""Logos and crests. Only the pixels of an uploaded file are kept, in a new and small file."""

import secrets
import struct
from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from engine.problems import Problem, Refused
from leagues.models import Game

# The web servers and the documented proxies take 10 MB, which leaves room for the rest of a form.
MAX_BYTES = 8_000_000
MAX_PIXELS = 25_000_000
SIDE = 384  # Three times the largest size on a page, for a phone's dense screen.
FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
READING_ERRORS = (OSError, ValueError, TypeError, SyntaxError, EOFError, struct.error)

TOO_LARGE = f"That file is over {MAX_BYTES // 10**6} MB. Choose a smaller copy of the picture."
NOT_A_PICTURE = "That is not a PNG, JPEG, GIF or WebP picture. Save it as one, and try again."
DAMAGED = "That picture is damaged or cut short. Save it again, and try once more."


def encode_picture(data: bytes, max_pixels: int = MAX_PIXELS) -> bytes:
    """The picture as WebP: upright, in sRGB, no larger than `SIDE`, and with no metadata.

    An animation gives its first frame. A refusal is of the field `picture`.
    """
    too_many = f"That picture has over {max_pixels:,} pixels. Choose a smaller copy of it."
    if len(data) > MAX_BYTES:
        raise _refusal(TOO_LARGE)
    try:
        with Image.open(BytesIO(data), formats=FORMATS) as opened:
            if opened.width * opened.height > max_pixels:
                raise _refusal(too_many)
            picture = _redrawn(opened)
    except UnidentifiedImageError:
        raise _refusal(NOT_A_PICTURE) from None
    except Image.DecompressionBombError:
        raise _refusal(too_many) from None
    except READING_ERRORS as error:
        raise _refusal(DAMAGED) from error
    file = BytesIO()
    picture.save(file, "WEBP", quality=90)
    return file.getvalue()


def _refusal(message: str) -> Refused:
    return Refused(Problem("picture", message))


def _redrawn(picture: Image.Image) -> Image.Image:
    picture.draft(None, (2 * SIDE, 2 * SIDE))  # A JPEG can be decoded at a fraction of its size.
    profile = picture.info.get("icc_profile")
    if picture.mode == "I;16":  # Converting 16-bit grey would turn almost all of it white.
        picture = picture.point(lambda grey: grey / 256)
    if picture.mode not in ("RGBA", "CMYK"):
        picture = picture.convert("RGBA")
    picture.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
    with suppress(*READING_ERRORS):  # Broken metadata is no reason to refuse good pixels.
        picture = ImageOps.exif_transpose(picture)
    if profile:
        # Browsers also ignore a profile that is broken, or that doesn't suit the picture.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            mode = "RGBA" if picture.mode == "RGBA" else "RGB"
            converted = ImageCms.profileToProfile(picture, BytesIO(profile), srgb, outputMode=mode)
            picture = converted or picture
    return Image.frombytes("RGBA", picture.size, picture.convert("RGBA").tobytes())


def replace_picture(game: Game, old_key: str, encoded: bytes | None) -> str:
    """Delete the old picture, if there is one, and return the key of the new one, if any."""
    game.pictures.filter(key=old_key).delete()
    return game.pictures.create(key=secrets.token_hex(8), data=encoded).key if encoded else ""


def read_picture(game: Game, key: str) -> bytes | None:
    data = game.pictures.filter(key=key).values_list("data", flat=True).first() if key else None
    return bytes(data) if data else None
