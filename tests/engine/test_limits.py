"""Each stated limit, at its value and just past it."""

import json

import pytest

from tests.engine.referee.playing import SICHUAN, start
from tilesight import Game, Hand, TilesightError, score
from tilesight.engine.options.values import Number
from tilesight.engine.rules import game, game_names


def house_rules(size, folder):
    (folder / "ours.toml").write_bytes(b'rules = "sichuan"\n'.ljust(size, b"#"))
    return score(SICHUAN, folder / "ours.toml")


def adjustment(reason):
    return {"kind": "adjust", "points": {"E": 1, "S": -1}, "reason": reason}


def whole_hand(count, _):
    return start("mcr").record({"kind": "hand", "entries": [adjustment("a")] * (count - 1) + [{"kind": "draw"}]})


def long_hand(count, _):
    kept = start("mcr")
    return [kept.record(adjustment("a")) for _ in range(count)]


def entry(rules, **fields):
    return start(rules).record({"kind": "win", "winner": "E", "self_draw": True} | fields)


LIMITS = {
    "text of a hand": (1000, lambda size, _: Hand.parse(SICHUAN.ljust(size))),
    "house rules file": (64 * 1024, house_rules),
    "imported game": (50_000_000, lambda size, _: Game.from_json(json.dumps(start("red").to_json()).ljust(size))),
    "player's name": (40, lambda size, _: Game("red", ["Ann", "名" * size])),
    "reason": (200, lambda size, _: start("mcr").record(adjustment("x" * size))),
    "entries of a whole hand": (50, whole_hand),
    "entries in one hand": (100, long_hand),
    "rows of a point table": (100, lambda size, _: score(SICHUAN, "hongkong", options={"tables.banded": [1] * size})),
    "a pattern's value": (10_000, lambda size, _: score(SICHUAN, "sichuan", options={"values.plain": size})),
    "starting points": (10**12, lambda size, _: Game("red", "A,B", starting_points=size)),
    "Sichuan fan without tiles": (15, lambda size, _: entry("sichuan", total=size)),
    "players taking turns": (12, lambda size, _: Game("red", list("ABCDEFGHIJKLM"[:size]))),
    "Mhing players": (6, lambda size, _: Game("mhing", list("ABCDEFG"[:size]))),
    "Mhing jokers": (6, lambda size, _: score("123456789m"[size - 5 :] + "1" * size + "j", "mhing")),
    "Mhing flowers": (8, lambda size, _: score("1" * size + "f" + SICHUAN, "mhing")),
}


@pytest.mark.parametrize(("most", "attempt"), LIMITS.values(), ids=LIMITS)
def test_the_limit_is_taken_and_one_more_is_refused(most, attempt, tmp_path):
    assert attempt(most, tmp_path)
    with pytest.raises(TilesightError):
        attempt(most + 1, tmp_path)


@pytest.mark.parametrize("name", game_names())
def test_each_numeric_option_scores_at_its_ends_and_is_refused_past_them(name):
    rules = game(name)
    for option in (option for option in rules.options if isinstance(option.kind, Number)):
        for end, step in ((option.kind.least, -1), (option.kind.most, 1)):
            verdict = score(rules.patterns[0].example, name, options={option.id: end})
            assert verdict.win != bool(verdict.reasons)
            with pytest.raises(TilesightError, match=option.id):
                game(name, {option.id: end + step})


def test_a_full_hand_can_still_be_ended():
    kept = start("mcr")
    for _ in range(100):
        kept.record(adjustment("a"))
    assert kept.draw()["hand_ended"]
