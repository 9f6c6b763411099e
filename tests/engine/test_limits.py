"""Each stated limit, at its value and just past it."""

import json

import pytest

from tests.engine.referee.playing import SICHUAN, start
from tilesight import Game, Hand, TilesightError, score


def house_rules(size, folder):
    (folder / "ours.toml").write_bytes(b'rules = "sichuan"\n'.ljust(size, b"#"))
    return score(SICHUAN, folder / "ours.toml")


def adjustment(reason):
    return {"kind": "adjust", "points": {"E": 1, "S": -1}, "reason": reason}


def whole_hand(count, _):
    return start("mcr").record({"kind": "hand", "entries": [adjustment("a")] * (count - 1) + [{"kind": "draw"}]})


LIMITS = {
    "text of a hand": (1000, lambda size, _: Hand.parse(SICHUAN.ljust(size))),
    "house rules file": (64 * 1024, house_rules),
    "imported game": (50_000_000, lambda size, _: Game.from_json(json.dumps(start("red").to_json()).ljust(size))),
    "player's name": (40, lambda size, _: Game("red", ["Ann", "名" * size])),
    "reason": (200, lambda size, _: start("mcr").record(adjustment("x" * size))),
    "entries of a whole hand": (50, whole_hand),
    "Mhing players": (6, lambda size, _: Game("mhing", list("ABCDEFG"[:size]))),
    "Mhing jokers": (6, lambda size, _: score("123456789m"[size - 5 :] + "1" * size + "j", "mhing")),
    "Mhing flowers": (8, lambda size, _: score("1" * size + "f" + SICHUAN, "mhing")),
}


@pytest.mark.parametrize(("most", "attempt"), LIMITS.values(), ids=LIMITS)
def test_the_limit_is_taken_and_one_more_is_refused(most, attempt, tmp_path):
    assert attempt(most, tmp_path)
    with pytest.raises(TilesightError):
        attempt(most + 1, tmp_path)
