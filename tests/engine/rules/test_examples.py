import pytest

from tests.engine.worked_examples import FOLDER, SITUATION_KEYS, load_examples, outcome, score
from tilesight.engine.errors import TilesightError
from tilesight.engine.rules import game_class, game_names

EXAMPLES = [
    pytest.param(path.stem, example, id=f"{path.stem}-{example['name']}")
    for path in sorted(FOLDER.glob("*.toml"))
    for example in load_examples(path.stem)
]


@pytest.mark.parametrize(("name", "example"), EXAMPLES)
def test_worked_example(name, example):
    given = {key: value for key, value in example.items() if key in SITUATION_KEYS | {"hand", "options"}}
    expected = {key: value for key, value in example.items() if key not in given and key != "name"}
    assert expected, "an example must expect something"
    if "error" in expected:
        with pytest.raises(TilesightError) as refusal:
            score(name, **given)
        assert refusal.value.id == expected["error"]
        return
    for key in ("patterns", "reasons", "assumed"):
        if isinstance(expected.get(key), list):
            expected[key] = sorted(expected[key])
    expected.setdefault("win", not expected.get("reasons"))
    found = outcome(score(name, **given), expected)
    assert {key: found[key] for key in expected} == expected, found


@pytest.mark.parametrize("name", game_names())
def test_each_game_has_examples(name):
    assert load_examples(name)


@pytest.mark.parametrize("name", game_names())
def test_each_patterns_example_shows_that_pattern(name):
    missed = []
    for pattern in game_class(name).patterns:
        verdict = score(name, pattern.example, **pattern.given)
        if pattern.id not in [award.id for award in verdict.patterns]:
            missed.append((pattern.id, verdict))
    assert not missed
