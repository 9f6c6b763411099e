"""What the library returns can be unpacked, compared, copied and pickled, as in release 1.0."""

import copy
import pickle

import pytest

from tests.engine.referee.playing import SICHUAN, kong, play, refused, start, win
from tilesight import score

COPIERS = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]
PUNGS = "[222m][777m]444s99s55s+5s"


def name_of_all_pungs(rules):
    return next(each.name for each in score(PUNGS, rules).patterns if each.id == "all_pungs")


def test_a_text_serves_as_the_pair_of_its_english_and_chinese():
    name, pair = name_of_all_pungs("sichuan"), ("All pungs", "对对和")
    en, zh = name
    assert (en, zh) == (name[0], name[-1]) == name[:] == name == pair
    assert len(name) == 2
    assert name != ("All pungs", "碰碰和")


def test_texts_are_told_apart_and_sorted_by_both_languages():
    sichuan, official = name_of_all_pungs("sichuan"), name_of_all_pungs("mcr")
    assert len({sichuan, official, copy.deepcopy(sichuan)}) == 2
    assert [each.zh for each in sorted([official, sichuan])] == ["对对和", "碰碰和"]


@pytest.mark.parametrize("copied", COPIERS)
@pytest.mark.parametrize(
    ("entry", "id"),
    [
        (win("S", "W", "11111m23456789p9s"), "too_many_copies"),
        (win("S", "W", "123m456m789p23s55s+4s"), "no_win"),
        (win("S", "W", "[2222m][555m][888s][222s]5s+5s"), "need_to_know"),
    ],
)
def test_an_error_is_copied_whole(copied, entry, id):
    error = refused(start("sichuan"), entry, id)
    again = copied(error)
    assert (type(again), again.args, again.to_json()) == (type(error), error.args, error.to_json())
    assert getattr(again, "question", None) == getattr(error, "question", None)


@pytest.mark.parametrize("copied", COPIERS)
def test_a_verdict_is_copied_whole(copied):
    verdict = score(SICHUAN, "sichuan")
    assert copied(verdict).to_json() == verdict.to_json()


@pytest.mark.parametrize("rules", ["sichuan", "changchun", "jinzhou", "hongkong", "mcr"])
def test_a_pickled_game_plays_on(rules):
    game = play(start(rules), kong("S", "W", "5p"))
    again = pickle.loads(pickle.dumps(game))
    for each in game, again:
        each.record(win("S", "N", total=8, overrule=True))
    assert again.totals == game.totals
    assert again.totals["S"] > 0
