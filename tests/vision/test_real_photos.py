"""The whole path with the bundled models, on photos of tile sets that they never saw."""

import io

import pytest
from PIL import Image

from tilesight.engine.tiles.notation import parse_tiles
from tilesight.vision.reader import read_picture
from training.evaluation.layouts import DATA

pytestmark = pytest.mark.skipif(not DATA.is_dir(), reason="the photos in ../shared/data are not here")

HANDS = {
    "red_table/1438.jpg": "233499m8p33557s26z",
    "red_table/1439.jpg": "344556m235679p44z",
    "red_table/1440.jpg": "11122334455667p",
    "red_table/1441.jpg": "57m345p123678s55z",
    "red_table/1442.jpg": "1122366m789p457s",
    "red_table/1443.jpg": "11m133577p445s22z",
    "phone/row.jpg": "158p135s36z",
}


@pytest.mark.parametrize("name", HANDS)
def test_a_photo_gives_its_hand(name):
    assert str(read_picture(DATA / "check" / name).hand) == HANDS[name]


@pytest.mark.parametrize(("mode", "format"), [("RGB", "JPEG"), ("CMYK", "JPEG"), ("RGBA", "TIFF"), ("L", "BMP")])
def test_a_big_turned_copy_reads_the_same_in_its_own_pixels(mode, format):
    with Image.open(DATA / "check/phone/row.jpg") as photo:
        original = read_picture(photo)
        copy = photo.convert(mode).resize((photo.width * 2, photo.height * 2))
    stream, options = io.BytesIO(), {}
    if format != "BMP":
        copy, options["exif"] = copy.transpose(Image.Transpose.ROTATE_90), Image.Exif()
        options["exif"][0x0112] = 6
    copy.save(stream, format, **options)
    reading = read_picture(stream.getvalue())
    first, second = ([tile for tile in each.tiles if tile.tile != "back"] for each in (original, reading))
    assert [tile.tile for tile in second] == [tile.tile for tile in first]
    assert second[0].box == pytest.approx([2 * edge for edge in first[0].box], abs=40)


@pytest.mark.parametrize(
    ("name", "tiles", "reds"),
    [
        ("desk04", "555z", ""),  # blanks among backs
        ("webcam02", "123456789s", ""),  # before book spines
        ("indexed04", "3459m1339s", ""),  # near the edge, and not cut by it
        ("parlour02", "34m4567p1366899s", "5p"),
        ("desk09", "5m5p5s12345z", "5m5p5s"),
    ],
)
def test_a_home_photo_gives_its_tiles_with_no_phantom(name, tiles, reds):
    reading = read_picture(DATA / "check/homes" / f"{name}.jpg")
    faces = [tile for tile in reading.tiles if tile.tile != "back"]
    assert sorted(tile.tile for tile in faces) == sorted(map(str, parse_tiles(tiles)))
    assert "".join(sorted(tile.tile for tile in faces if tile.red)) == reds
    assert "cut_off" not in [doubt.id for doubt in reading.doubts]
