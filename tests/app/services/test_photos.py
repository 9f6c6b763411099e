"""A win's photo stays with its entry through undos and corrections, and says nothing of where it was taken."""

import io
import json
import shlex
from pathlib import Path

import pytest
from PIL import ExifTags, Image

from tests.app.cli.running import run
from tests.made_up_table import told_recogniser
from tests.vision.made_up import row
from tilesight import Game, TilesightError
from tilesight.app.services.games import photos
from tilesight.app.services.games.keeping import GameStore

TYPED = "win 123m456m789m23p55p+4p --winner Bo --from Cy"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    told_recogniser(monkeypatch).photograph(row("123456789m2355p__4p"), tmp_path / "hand.jpg")
    Image.new("RGB", (300, 200), "red").save("other.png")
    game("new --rules sichuan --players Ann,Bo,Cy,Di")
    return tmp_path / "home"


def game(line, code=0):
    verb, *rest = shlex.split(line)
    ran = run("game", verb, "friday", *rest)
    assert ran.code == code, ran
    return ran


def sizes():
    entries = [each for hand in game("show --json").objects[0]["history"] for each in hand["entries"]]
    return {each["id"]: Image.open(each["photo"]).size for each in entries if "photo" in each}


def files(home):
    return list(home.glob("photos/*/*"))


def test_it_is_small_upright_and_without_its_place():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Secret Phone"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"
    Image.new("RGB", (2000, 1500)).save("big.jpg", exif=exif, comment="Secret Street", xmp=b"<Secret/>")
    game(TYPED)
    kept = Path(game("photo 1 big.jpg --json").objects[0]["photo"])
    assert sizes() == {1: (768, 1024)}
    assert not Image.open(kept).getexif()
    assert b"Secret" not in kept.read_bytes()
    assert f"Photo: {kept}" in game("show").out


def test_an_undone_win_takes_its_photo_along_and_leaves_none_to_the_next(home):
    game("win hand.jpg --winner bo --from Cy")
    assert list(sizes()) == [1]
    game("undo")
    assert not files(home)
    game(TYPED)
    assert not sizes()
    with pytest.raises(TilesightError, match="has been undone"):
        photos.keep_photo(GameStore(), "friday", 1, "other.png", revision=1)


def test_corrections_and_deletions_keep_it_and_can_be_undone(home):
    game(TYPED)
    game("photo 1 other.png")
    game("correct 1 from=Di --yes")
    assert sizes() == {1: (300, 200)}
    game("correct 1 win hand.jpg --winner Bo --self-draw --yes")
    assert sizes()[1] != (300, 200)
    game("undo")
    game("delete 1 --yes")
    assert not sizes()
    game("undo")
    assert sizes() == {1: (300, 200)}
    game("photo 1 --remove")
    assert not files(home)
    assert "has no photo" in game("photo 1", code=1).err


def test_a_whole_hand_keeps_its_photos_and_a_removed_game_leaves_none(home):
    game("hand 'kong 9s --by Ann --from Di' 'win hand.jpg --winner Bo --from Cy'")
    assert list(sizes()) == [2]
    assert "is not a win" in game("photo 1 other.png", code=1).err
    Path("note.txt").write_text("no picture")
    assert "not a picture" in game("photo 2 note.txt", code=1).err
    game("remove --yes")
    assert not files(home)


def test_a_win_is_recorded_even_if_its_photo_cannot_be_kept(home):
    (home / "photos").write_text("in the way")
    ran = game("win hand.jpg --winner Bo --from Cy --json")
    assert json.loads(ran.out)["applied"]
    assert "The win is recorded, but not its photo." in ran.err


def test_the_library_keeps_it_too():
    played = Game("sichuan", "Ann,Bo,Cy,Di")
    played.win("hand.jpg", winner="Bo", discarder="Cy")
    assert Image.open(io.BytesIO(played.photo(1))).format == "JPEG"
    played.undo()
    played.win("123m456m789m23p55p+4p", winner="Bo", discarder="Cy")
    assert played.photo(1) is None
