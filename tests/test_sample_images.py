import pytest

from tests.app.cli.running import run
from tests.samples import ANSWERS, SAMPLES
from tilesight import Hand


def test_every_sample_has_an_answer():
    assert sorted(path.name for path in SAMPLES.glob("*.jpg")) == sorted(ANSWERS)


@pytest.mark.parametrize(("name", "answer"), ANSWERS.items())
def test_sample_is_read_and_scored(name, answer):
    command = "waits" if "waits" in answer else "score"
    [result] = run(command, str(SAMPLES / name), "--rules", answer["rules"], *answer["flags"], "--json").objects
    assert result["hand"] == str(Hand.parse(answer["hand"]))
    assert result["sure"]
    if command == "waits":
        assert [wait["tile"] for wait in result["waits"]] == answer["waits"]
    else:
        assert (result["win"], result["total"]) == (True, answer["total"])
