"""The logo drawn as PNG, because not every mail reader or chat program shows WebP."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageColor, ImageDraw

from leagues.palette import WHITE, Palette

PREVIEW_SIZE = 1200, 630


@lru_cache(maxsize=32)
def mail_logo(logo: bytes) -> bytes:
    return _png(_on_white(logo, side=96, margin=6))


@lru_cache(maxsize=32)
def link_preview(palette: Palette, logo: bytes | None) -> bytes:
    """The middle of a pitch in the game's colour, with its logo on the centre spot."""
    width, height = PREVIEW_SIZE
    # Pillow doesn't smooth the edges of shapes, so they are drawn at twice their size.
    pitch = Image.new("RGB", (2 * width, 2 * height), palette.masthead)
    pen, chalk = ImageDraw.Draw(pitch, "RGBA"), (*ImageColor.getrgb(palette.on_masthead), 110)
    pen.line([(width, 0), (width, 2 * height)], chalk, width=16)
    pen.circle((width, height), 540, fill=WHITE if logo else None, outline=chalk, width=16)
    if not logo:
        pen.circle((width, height), 32, fill=palette.on_masthead)
    card = pitch.reduce(2)
    if logo:
        side = 360
        card.paste(_on_white(logo, side), ((width - side) // 2, (height - side) // 2))
    return _png(card)


def _on_white(logo: bytes, side: int, margin: int = 0) -> Image.Image:
    square, inner = Image.new("RGB", (side, side), WHITE), side - 2 * margin
    with Image.open(BytesIO(logo)) as opened:
        size = [max(1, length * inner // max(opened.size)) for length in opened.size]
        fitted = opened.convert("RGBA").resize((size[0], size[1]), Image.Resampling.LANCZOS)
    square.paste(fitted, ((side - fitted.width) // 2, (side - fitted.height) // 2), fitted)
    return square


def _png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
