from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.app.cli.running import run

CORNERS = "40,40,340,40,340,180,40,180"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def cards(tmp_path):
    """A row of three cards of coloured squares, like no deck that there is."""
    art = np.random.default_rng(0).integers(0, 255, (7, 15, 3), np.uint8).repeat(20, 0).repeat(20, 1)
    Image.fromarray(np.pad(art, ((40, 40), (40, 40), (0, 0)))).save(tmp_path / "cards.png")
    return tmp_path / "cards.png"


def teach(photo, tiles, *flags, name="Our Deck"):
    return run("teach", name, photo, "--tiles", tiles, *flags)


def test_lessons_add_up_unless_forced_over_others_and_a_set_can_be_forgotten(cards):
    ran = teach(cards, "123m", "--corners", CORNERS)
    assert ran.code == 0
    assert "Learnt: 123m" in ran.out
    assert "Not taught yet, and read as usual: 456789m" in ran.out
    assert teach(cards, "1m back 5f", "--corners", CORNERS, "--force", name="our deck").code == 0
    (listed,) = run("sets", "--json").objects
    assert (listed["name"], listed["faces"]) == ("our deck", ["1m", "5f", "back"])
    assert listed["pictures"] == 4
    assert run("sets", "--forget", "our deck").code == 0
    assert run("sets", "--json").objects == []
    assert run("sets", "--forget", "our deck").code == 1


def test_a_taught_face_is_read_by_its_new_name_only_with_its_set():
    photo = Path(__file__).parents[3] / "sample_images" / "waiting.jpg"

    def faces(*flags):
        return [each["tile"] for each in run("read", photo, "--json", *flags).objects[0]["tiles"]]

    usual = faces()
    renamed = ["1j" if face == "9m" else face for face in usual]
    assert renamed != usual
    assert teach(photo, " ".join(renamed), "--force").code == 0
    assert (faces("--set", "our deck"), faces()) == (renamed, usual)


def test_a_wrong_count_stores_nothing_and_offers_corners(cards, home):
    ran = teach(cards, "123456789m123456789p")
    assert (ran.code, "--corners" in ran.err) == (1, True)
    assert list((home / "sets").iterdir()) == []


def test_a_slip_leaves_the_set_as_it_was(cards, home):
    teach(cards, "123m", "--corners", CORNERS)
    before = (home / "sets" / "our deck.npz").read_bytes()
    ran = teach(cards, "213m", "--corners", CORNERS)
    assert (ran.code, "--force" in ran.err) == (1, True)
    assert (home / "sets" / "our deck.npz").read_bytes() == before


def test_a_damaged_set_is_reported_and_never_overwritten(cards, home):
    (home / "sets").mkdir(parents=True)
    (home / "sets" / "our deck.npz").write_bytes(b"damaged")
    for ran in (teach(cards, "123m", "--corners", CORNERS), run("sets"), run("read", cards, "--set", "our deck")):
        assert ran.code
        assert "damaged" in ran.err
    assert (home / "sets" / "our deck.npz").read_bytes() == b"damaged"


def test_a_folder_that_cannot_be_made_is_reported(cards, home):
    home.write_text("a file is in the way")
    ran = teach(cards, "123m", "--corners", CORNERS)
    assert (ran.code, "cannot be changed" in ran.err) == (1, True)


@pytest.mark.parametrize(
    ("name", "tiles", "corners"),
    [
        ("../up", "1m", CORNERS),
        ("nul", "1m", CORNERS),
        ("a", "", CORNERS),
        ("a", "[123m]", CORNERS),
        ("a", "1m", "1,2"),
    ],
)
def test_wrong_usage(cards, name, tiles, corners):
    assert teach(cards, tiles, "--corners", corners, name=name).code == 2
