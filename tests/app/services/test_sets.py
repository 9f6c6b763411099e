from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tilesight import TilesightError
from tilesight.app.services.sets import forget_set, put_in_use, set_to_learn, summarise_set, table_set, teach_set

CORNERS = [(40, 40), (340, 40), (340, 180), (40, 180)]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path))
    return tmp_path


def teach(name="deck"):
    """Three cards of coloured squares, like no deck that there is."""
    art = np.random.default_rng(0).integers(0, 255, (7, 15, 3), np.uint8).repeat(20, 0).repeat(20, 1)
    return teach_set(name, np.pad(art, ((40, 40), (40, 40), (0, 0))), ["1m", "2m", "3m"], CORNERS)


def test_lessons_at_the_same_time_are_all_kept():
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: teach(), range(3)))
    assert summarise_set("deck").pictures == 9


def test_a_set_with_no_lesson_yet_is_on_the_table_until_it_is_forgotten():
    put_in_use("Travel ")
    assert table_set() == ("travel", None, None)
    assert set_to_learn("our tiles") == "travel"
    forget_set("travel")
    assert table_set().name is None
    with pytest.raises(TilesightError, match="no taught set"):
        forget_set("travel")


def test_a_garbled_choice_is_a_problem_that_choosing_again_mends(home):
    teach()
    (home / "table-set.txt").write_bytes(b"\xff../")
    assert table_set().problem.id == "unreadable_set"
    put_in_use("deck")
    assert table_set().taught.names == ("1m", "2m", "3m")


@pytest.mark.parametrize(
    ("typed", "again"),
    [
        ("Grandma’s", "grandma's"),
        ("दादी की टाइलें",) * 2,
        ("ไพ่ของน้ำ",) * 2,
        ("Mr. & Mrs. Li (old)", "ＭＲ. & mrs. li (old)"),
    ],
)
def test_a_name_may_be_in_any_script_and_is_found_however_it_is_typed(typed, again):
    assert teach(typed).name == summarise_set(again).name


def test_a_file_copied_in_with_capitals_is_its_own_set(home):
    teach("grandma")
    (home / "sets/grandma.npz").rename(home / "sets/Grandma.npz")
    assert teach("GRANDMA")[::3] == ("Grandma", 6)
    forget_set("grandma")
    assert list((home / "sets").iterdir()) == []
