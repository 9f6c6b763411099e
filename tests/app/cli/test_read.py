import pytest
from PIL import Image

from tests.app.cli.running import run
from tests.made_up_table import told_recogniser, torn
from tests.vision.made_up import row

TILES = row("123456789m2355p__4p")


@pytest.fixture
def camera(monkeypatch):
    return told_recogniser(monkeypatch)


def test_json_has_the_promised_fields(camera, tmp_path):
    photo = camera.photograph(TILES, tmp_path / "a.jpg")
    (reading,) = run("read", photo, "--json").objects
    assert (reading["source"], reading["hand"], reading["sure"]) == (str(photo), "123456789m2355p+4p", True)
    assert reading["tiles"][0].items() >= {"tile": "1m", "confidence": 0.99, "box": [100, 800, 160, 880]}.items()


def test_plain_output_has_the_hand_the_other_tiles_and_the_doubts(camera, tmp_path):
    tiles = row("9s_x_7z", left=500, top=200) + torn(TILES, 3, "2m", 0.3)
    out = run("read", camera.photograph(tiles, tmp_path / "[bold]a.jpg")).out
    for words in ("[bold]a.jpg", "123456789m 2355p + 4p", "Also in view: 9s 7z", "17 tiles, 1 face down", "Tile 6"):
        assert words in out


def test_a_folder_is_read_in_natural_order_with_its_subfolders_and_a_summary(camera, tmp_path):
    names = ["1.JPG", "2.jpg", "10.jpg", "bad.png", "Night/3.jpg", "no suffix", "牌.jpg"]
    for name in names:
        camera.photograph(TILES, tmp_path / name)
    (tmp_path / "bad.png").write_bytes(b"")
    (tmp_path / "notes.txt").write_text("not a picture")
    (tmp_path / "Night" / "up").symlink_to(tmp_path)
    ran = run("read", tmp_path, "--json")
    assert [each["source"] for each in ran.objects] == [str(tmp_path / name) for name in names]
    assert (ran.code, ran.err) == (1, "7 photos: 6 sure, 1 not read.\n")


def test_annotated_copies_replace_no_photo_and_no_other_copy(camera, tmp_path):
    photos = [camera.photograph(TILES, tmp_path / name) for name in ("a.jpg", "a.png", "more/a.jpg")]
    before = photos[0].read_bytes()
    copies = {each["annotated"] for each in run("read", *photos, "--annotate", tmp_path, "--json").objects}
    assert len(copies) == 3
    assert photos[0].read_bytes() == before
    for copy in copies:
        with Image.open(copy) as image:
            assert image.size == (1600, 1200)


def test_annotated_copies_are_not_read_back(camera, tmp_path):
    camera.photograph(TILES, tmp_path / "a.jpg")
    for _ in range(2):
        assert len(run("read", tmp_path, "--annotate", tmp_path, "--json").objects) == 1


def test_bad_files_each_get_an_error_in_order(camera, tmp_path):
    good = camera.photograph(TILES, tmp_path / "good.jpg")
    (tmp_path / "cut.jpg").write_bytes(good.read_bytes()[:5000])
    (tmp_path / "text.jpg").write_text("words")
    (tmp_path / "nothing").mkdir()
    ran = run(
        "read", *(tmp_path / name for name in ("gone.jpg", "cut.jpg", "text.jpg", "nothing", "good.jpg")), "--json"
    )
    assert ran.code == 1
    errors = ["missing_file", "damaged_picture", "not_a_picture", "empty_folder", None]
    assert [each.get("error_id") for each in ran.objects] == errors


def test_an_empty_table_is_an_answer(camera, tmp_path):
    photo = camera.photograph([], tmp_path / "a.jpg")
    assert run("read", photo, "--json").objects[0].items() >= {"tiles": [], "hand": None, "sure": False}.items()
    assert "No tiles were found" in run("read", photo).out


def test_removing_a_tile_leaves_the_others_their_numbers(camera, tmp_path):
    photo = camera.photograph(row("9s", left=500, top=200) + torn(TILES, 3, "2m", 0.3), tmp_path / "a.jpg")
    for command in (["read"], ["score", "--rules", "sichuan"]):
        (report,) = run(*command, photo, "--fix", "1=none", "--json").objects
        assert [tile["number"] for tile in report["tiles"]] == list(range(2, 16))
        assert report["doubts"][0]["text"].startswith("Tile 4")


def test_fixes_are_not_carried_to_a_second_photo(camera, tmp_path):
    for name in ("a.jpg", "b.jpg"):
        camera.photograph(TILES, tmp_path / name)
    ran = run("read", tmp_path, "--fix", "1=2m")
    assert (ran.code, camera.looks) == (2, 0)
    assert "one photo" in ran.err


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--fix", "3=1p", "--fix", "3=2p"], "each tile once"),
        (["--fix", "3=1p,4=2p"], "--fix 3=5p --fix 4=6p"),
        (["--option", "cap=3"], "name the game"),
    ],
)
def test_flags_that_cannot_be_obeyed_are_refused(flags, words):
    ran = run("read", "a.jpg", *flags)
    assert ran.code == 2 and words in ran.err


def test_a_tile_said_to_be_face_down_is_named_by_its_number(camera, tmp_path):
    photo = camera.photograph(row("9s", left=500, top=200) + TILES, tmp_path / "a.jpg")
    assert "Tile 5 of the hand is face down" in run("read", photo, "--fix", "1=none", "--fix", "5=back").out


def test_what_the_layout_leaves_open_is_said(camera, tmp_path):
    out = run("read", camera.photograph(row("123m456p99s789s __ 777z"), tmp_path / "a.jpg")).out
    assert "Perhaps not claimed: [777z]" in out
    out = run("read", camera.photograph(row("777z", top=690) + row("123m456p789s11122z"), tmp_path / "a.jpg")).out
    assert "but not of the hand" in out and "tiles 1, 2 and 3" in out


def test_a_refused_photo_says_what_was_read_and_where_its_copy_is(camera, tmp_path):
    photo = camera.photograph(TILES, tmp_path / "a.jpg")
    ran = run("score", photo, "--rules", "sichuan", "--win-tile", "9s", "--annotate", tmp_path)
    assert "read as 123456789m2355p+4p" in ran.err and "a.annotated.jpg" in ran.out


def test_a_mistyped_folder_is_not_only_blamed_as_tiles():
    ran = run("score", "photoss", "--rules", "sichuan")
    assert ran.code == 1 and "no such file or folder" in ran.err


def test_a_hand_far_from_ready_is_not_called_one_tile_short():
    assert "one tile short" not in run("score", "1479m258p369s123z", "--rules", "mcr").out
    assert "one tile short" in run("score", "123456789m2355p", "--rules", "mcr").out
