"""The form field for a logo or a crest."""

from django import forms

from leagues.pictures import FORMATS, MAX_BYTES, MAX_PIXELS, TOO_LARGE


class PictureField(forms.FileField):
    """Its value is the file's bytes. Name it `picture`, and load js/pictures.js on its page."""

    def __init__(self, label: str, advice: str, *, required: bool = True) -> None:
        attrs = {
            # An iPhone turns its photos into JPEG when that is listed and HEIC is not.
            "accept": ",".join(f"image/{name.lower()}" for name in FORMATS),
            "data-max-bytes": MAX_BYTES,
            "data-too-large": TOO_LARGE,
        }
        super().__init__(
            label=label,
            required=required,
            widget=forms.FileInput(attrs),
            error_messages={"required": "Choose a picture."},
            help_text=(
                f"A PNG, JPEG, GIF or WebP of up to {MAX_BYTES // 10**6} MB and "
                f"{MAX_PIXELS // 10**6} megapixels. {advice}"
            ),
        )

    def clean(self, data: object, initial: object = None) -> bytes:
        upload = super().clean(data, initial)
        return bytes(upload.read(MAX_BYTES + 1)) if upload else b""
