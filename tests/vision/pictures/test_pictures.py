import io
import os
import struct
import sys
import zlib

import numpy as np
import pillow_heif
import pytest
from PIL import Image

from tilesight.engine.errors import TilesightError
from tilesight.vision.pictures import loading as pictures
from tilesight.vision.pictures.loading import load_picture, looks_like_picture

QUARTERS = np.array([[(220, 30, 30), (30, 180, 60)], [(30, 60, 200), (240, 240, 230)]], np.uint8)
PIXELS = QUARTERS.repeat(48, 0).repeat(80, 1)
UPRIGHT = Image.fromarray(PIXELS)
GREY = np.asarray(UPRIGHT.convert("L"))
# What a camera stores when it writes each EXIF orientation.
STORED = {
    1: PIXELS,
    2: PIXELS[:, ::-1],
    3: PIXELS[::-1, ::-1],
    4: PIXELS[::-1],
    5: PIXELS.swapaxes(0, 1),
    6: np.rot90(PIXELS),
    7: PIXELS[::-1, ::-1].swapaxes(0, 1),
    8: np.rot90(PIXELS, -1),
}


def saved(image, format, **options):
    stream = io.BytesIO()
    if format == "HEIF":
        pillow_heif.from_pillow(image).save(stream, **options)
    else:
        image.save(stream, format, **options)
    return stream.getvalue()


def assert_shows(source, expected=PIXELS):
    picture = load_picture(source)
    assert (picture.size, picture.pixels.shape, picture.pixels.dtype) == ((160, 96), (96, 160, 3), np.uint8)
    assert np.abs(picture.pixels.astype(int) - np.atleast_3d(expected)).mean() < 5


def problem(source):
    with pytest.raises(TilesightError) as raised:
        load_picture(source)
    return raised.value.id


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF", "BMP", "GIF", "HEIF"])
def test_every_format_under_a_wrong_and_foreign_name(format, tmp_path):
    path = tmp_path / "和牌 é.txt"
    path.write_bytes(saved(UPRIGHT, format))
    assert_shows(path)
    assert looks_like_picture(path)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF", "HEIF"])
@pytest.mark.parametrize("orientation", STORED)
def test_every_exif_turn(orientation, format, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = orientation
    path = tmp_path / "photo"
    path.write_bytes(saved(Image.fromarray(STORED[orientation]), format, exif=exif.tobytes()))
    assert_shows(path)


@pytest.mark.parametrize(
    ("mode", "format"), [("CMYK", "JPEG"), ("CMYK", "TIFF"), ("RGBA", "PNG"), ("RGBA", "WEBP"), ("LAB", "TIFF")]
)
def test_colour_modes(mode, format):
    assert_shows(saved(UPRIGHT.convert(mode), format))


@pytest.mark.parametrize(
    ("array", "format"),
    [
        (GREY, "JPEG"),
        (GREY.astype(np.uint16) * 257, "PNG"),
        (GREY.astype(np.uint16) * 16, "PNG"),
        ((GREY.astype(np.uint16) * 257).astype(">u2"), "TIFF"),
        (GREY.astype(np.float32) / 255, "TIFF"),
    ],
)
def test_grey_of_any_depth(array, format):
    assert_shows(saved(Image.fromarray(array), format), GREY)
    assert_shows(array, GREY)


def test_what_is_transparent_does_not_show():
    assert (load_picture(saved(Image.new("RGBA", (40, 40), (255, 0, 0, 0)), "PNG")).pixels == 128).all()


def test_arrays_and_images():
    for source in (PIXELS, PIXELS / 255, PIXELS.astype(int), np.asarray(UPRIGHT.convert("RGBA")), UPRIGHT):
        assert_shows(source)


def test_a_turn_is_kept_beside_a_tag_that_cannot_be_written_again():
    tags = struct.pack("<HHIHH", 0x0112, 3, 1, 6, 0) + struct.pack("<HHI4s", 0x011A, 2, 4, b"odd\0")
    exif = b"Exif\0\0II*\0\x08\0\0\0\x02\0" + tags + bytes(4)
    assert_shows(saved(Image.fromarray(STORED[6]), "JPEG", exif=exif))


def test_a_callers_image_is_turned_and_left_as_it_was():
    image = Image.fromarray(STORED[6])
    image.getexif()[0x0112] = 6
    assert_shows(image)
    assert (image.getexif()[0x0112], np.array_equal(image, STORED[6])) == (6, True)


def test_broken_metadata_is_ignored():
    assert_shows(saved(UPRIGHT, "JPEG", exif=b"Exif\0\0II*\0\x08\0\0\0\xff\xff junk"))


@pytest.mark.parametrize(("mode", "format"), [("RGB", "JPEG"), ("CMYK", "JPEG"), ("RGB", "BMP"), ("RGBA", "TIFF")])
def test_a_big_photo_is_read_small_and_keeps_its_size(mode, format):
    picture = load_picture(saved(UPRIGHT.convert(mode).resize((5201, 1001), Image.Resampling.NEAREST), format))
    assert (picture.size, picture.pixels.shape) == ((5201, 1001), (251, 1301, 3))
    assert np.abs(picture.pixels[::245, ::1290].astype(int) - QUARTERS).max() < 8


def jpeg_claiming(width, height):
    data = saved(Image.new("L", (16, 16), 128), "JPEG")
    at = data.index(b"\xff\xc0") + 5
    return data[:at] + struct.pack(">HH", height, width) + data[at + 4 :]


def png_claiming(width, height):
    data = saved(UPRIGHT, "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.filterwarnings("error")
def test_pixel_limits():
    assert load_picture(jpeg_claiming(16384, 12288)).pixels.shape == (1536, 2048, 3)
    for data in (jpeg_claiming(17000, 12400), *(png_claiming(side, side) for side in (7300, 10000, 60000))):
        assert problem(data) == "picture_too_large"
    assert problem(saved(Image.new("RGB", (1, 1)), "PNG")) == "picture_too_small"


def test_file_size_limit(tmp_path):
    with (tmp_path / "big.jpg").open("wb") as file:
        file.truncate(pictures.MOST_MEGABYTES * 10**6 + 1)
    assert problem(tmp_path / "big.jpg") == "file_too_large"


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF", "BMP", "HEIF"])
@pytest.mark.parametrize("kept", [0.05, 0.6])
def test_a_cut_off_file(format, kept):
    noise = np.random.default_rng(0).integers(0, 256, (64, 64, 3), np.uint8)
    data = saved(Image.fromarray(noise), format)
    assert problem(data[: int(len(data) * kept)]) == "damaged_picture"


def test_things_that_are_not_pictures(tmp_path):
    (tmp_path / "empty.jpg").touch()
    (tmp_path / "notes.txt").write_text("BMW keys are in the tile box")
    assert problem(tmp_path / "nowhere.jpg") == "missing_file"
    assert problem(tmp_path / "empty.jpg") == "empty_file"
    assert problem(b"<html>Not found</html>") == "not_a_picture"
    assert problem(tmp_path) == "not_a_file"
    assert problem(np.zeros(5)) == problem(None) == "not_pixels"
    assert looks_like_picture(tmp_path / "empty.jpg") and not looks_like_picture(tmp_path / "notes.txt")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_not_waited_on(tmp_path):
    os.mkfifo(tmp_path / "pipe.jpg")
    assert problem(tmp_path / "pipe.jpg") == "not_a_file"


def test_heic_without_its_extra_gives_the_command_for_this_installation(monkeypatch, tmp_path):
    data = saved(UPRIGHT, "HEIF")
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    monkeypatch.setattr("sys.prefix", str(tmp_path))
    with pytest.raises(TilesightError, match=r"'heic' extra.* -m pip install pillow-heif") as refusal:
        load_picture(data)
    assert sys.executable in str(refusal.value)
    (tmp_path / "pipx_metadata.json").touch()
    with pytest.raises(TilesightError, match="pipx inject --force tilesight pillow-heif"):
        load_picture(data)


def test_a_name_that_no_file_can_have_is_a_missing_file():
    with pytest.raises(TilesightError, match="no such file"):
        load_picture("a\0b.jpg")


def test_a_lack_of_memory_is_not_blamed_on_the_file_alone(monkeypatch):
    def exhausted(image):
        raise MemoryError

    monkeypatch.setattr(pictures, "_small_rgb", exhausted)
    with pytest.raises(TilesightError, match="memory"):
        load_picture(saved(UPRIGHT, "PNG"))
