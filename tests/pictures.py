"""Small picture files."""

from io import BytesIO

from PIL import Image


def picture(kind="PNG", colour="red", size=(40, 20), mode="RGB", **options):
    return saved(Image.new(mode, size, colour), kind, **options)


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def opened(data):
    return Image.open(BytesIO(data)).convert("RGBA")
