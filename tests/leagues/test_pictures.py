import random
from io import BytesIO

import pytest
from PIL import Image, ImageCms

from engine.problems import Refused
from leagues.logo_images import link_preview, mail_logo
from leagues.palette import USUAL
from leagues.pictures import MAX_BYTES, encode_picture
from tests.pictures import opened, picture, saved

RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)
ORIENTATION, CAMERA = 0x0112, 0x0110


def close_to(colour):
    return pytest.approx(colour, abs=6)


@pytest.mark.parametrize(
    ("file", "colour"),
    [
        *((picture(kind), RED) for kind in ("PNG", "JPEG", "GIF", "WEBP")),
        (picture("JPEG", (0, 255, 255, 0), mode="CMYK"), RED),
        (picture("PNG", 0x8000, mode="I;16"), (128, 128, 128, 255)),
        (picture("PNG", 1, mode="1"), (255, 255, 255, 255)),
        (picture("PNG", (0, 128), mode="LA"), (0, 0, 0, 128)),
        (picture("JPEG", icc_profile=b"broken"), RED),
        (picture("JPEG", exif=b"Exif\0\0broken"), RED),
        *(
            (picture(kind, save_all=True, append_images=[Image.new("RGB", (40, 20), "blue")]), RED)
            for kind in ("GIF", "PNG", "WEBP", "MPO")
        ),
    ],
    ids=lambda value: "",
)
def test_any_kind_of_picture_becomes_one_still_webp_of_the_same_colour(file, colour):
    result = Image.open(BytesIO(encode_picture(file)))
    assert (result.format, result.n_frames, result.size) == ("WEBP", 1, (40, 20))
    assert result.convert("RGBA").getpixel((5, 5)) == close_to(colour)


@pytest.mark.parametrize("kind", ["GIF", "PNG"])
def test_a_palettes_clear_colour_stays_clear(kind):
    file = picture(kind, 0, mode="P", transparency=0)
    assert opened(encode_picture(file)).getpixel((5, 5))[3] == 0


def test_a_phones_photo_is_turned_upright_and_made_small_and_loses_its_metadata():
    photo, exif = Image.new("RGB", (2000, 1000), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 1000, 1000))
    exif.update({ORIENTATION: 6, CAMERA: "Private"})  # 6 is a quarter turn clockwise.
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    file = saved(photo, "JPEG", exif=exif, comment="Private", xmp=b"Private", icc_profile=profile)
    encoded = encode_picture(file + b"Private")
    result = opened(encoded)
    assert result.size == (192, 384)
    assert result.getpixel((90, 20)) == close_to(RED)
    assert result.getpixel((90, 360)) == close_to(BLUE)
    assert b"Private" not in encoded
    assert not any(result.info.get(name) for name in ("exif", "xmp", "icc_profile"))


def test_a_colour_profile_is_applied():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"temp").replace(b"bXYZ", b"rXYZ").replace(b"temp", b"bXYZ")
    result = opened(encode_picture(picture(icc_profile=swapped)))
    assert result.getpixel((5, 5)) == close_to(BLUE)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a PNG, JPEG"),
        (picture("TIFF"), "not a PNG, JPEG"),
        (picture(size=(400, 400))[:200], "damaged or cut short"),
        (picture(mode="1", size=(5001, 5000)), "over 25,000,000 pixels"),
        (picture().ljust(MAX_BYTES + 1), "over 8 MB"),
    ],
    ids=lambda value: "",
)
def test_a_bad_file_is_refused_with_the_cause(file, cause):
    with pytest.raises(Refused, match=cause):
        encode_picture(file)


@pytest.mark.filterwarnings("ignore")  # Pillow warns of some of the damage.
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP"])
def test_a_damaged_file_is_read_or_refused(kind):
    exif, dice, refused = Image.Exif(), random.Random(1), 0
    exif.update({ORIENTATION: 6, CAMERA: "A camera", 0x011A: 72.0})
    whole = picture(kind, exif=exif)
    for _ in range(150):
        file = bytearray(whole)
        file[dice.randrange(min(len(file), 200))] = dice.randrange(256)
        try:
            assert encode_picture(bytes(file), max_pixels=10_000).startswith(b"RIFF")
        except Refused:
            refused += 1
    assert 0 < refused < 150


def test_even_a_logo_as_thin_as_a_line_can_be_drawn_for_mail_and_previews():
    logo = encode_picture(picture(size=(3000, 1)))
    assert opened(mail_logo(logo)).size == (96, 96)
    assert opened(link_preview(USUAL, logo)).size == (1200, 630)
