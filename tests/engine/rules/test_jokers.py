"""The joker search of Mhing and Red Mahjong, against trying everything."""

import random
from itertools import combinations_with_replacement

import pytest

from tests.engine.random_hands import complete_hand, disturbed
from tests.engine.worked_examples import score
from tilesight.engine.rules import game, game_class
from tilesight.engine.scoring.score import score_hand
from tilesight.engine.scoring.waits import find_waits
from tilesight.engine.shapes.usual import STANDARD
from tilesight.engine.tiles.hand import Hand, Meld
from tilesight.engine.tiles.tile import FACES, JOKER, JOKER_AS

EVERY_SHAPE = {"nothing_connects": True, "seven_pairs": True}


def with_jokers(rng, hand, count):
    """Some tiles become jokers. A whole meld goes first half the time, which chance would seldom bring."""
    parts = [list(meld.tiles) for meld in hand.melds] + [list(hand.loose)]
    places = [(part, at) for part in parts for at in range(len(part))]
    kept = 3 if rng.random() < 0.5 else 0
    for part, at in (places[:kept] + rng.sample(places[kept:], len(places) - kept))[:count]:
        part[at] = JOKER
    melds = tuple(Meld(tuple(part), meld.concealed) for part, meld in zip(parts, hand.melds, strict=False))
    return Hand(tuple(parts[-1]), melds, hand.flowers)


def house_values(rng, name):
    return {f"values.{pattern.id}": rng.choice([0, 1, 2, 5, 9]) for pattern in game_class(name).patterns}


def total(rules, hand):
    judged = rules.judge(hand, rules.situation())
    return None if judged.reasons else judged.total


@pytest.mark.parametrize("jokers", range(1, 7))
@pytest.mark.parametrize("name", ["mhing", "red"])
def test_the_search_finds_the_best_of_all_splits_under_any_values(name, jokers):
    rng = random.Random(f"{name}{jokers}")
    for case in range(12 if jokers < 5 else 4):
        rules = game(name, house_values(rng, name) if case % 2 else {})
        hand = with_jokers(rng, complete_hand(rng, kongs=rules.deck.kongs), jokers)
        situation = rules.situation()
        best = max(rules.score(hand, split, situation).total for split in STANDARD.splits(hand))
        assert total(rules, hand) == best, (hand, rules.values)


def test_jokers_score_as_the_best_tiles_in_their_places():
    rng = random.Random(1)
    rules = game("mhing", EVERY_SHAPE)
    hands = [Hand.parse(text) for text in ("147m258p369s12357z", "159m37p47s1234567z", "1199m2244p55s3366z")]
    hands += [disturbed(rng, complete_hand(rng, meld_chance=0), case % 3) for case in range(21)]
    outcomes = set()
    for case, whole in enumerate(hands):
        jokers = 1 + case % 2
        real = tuple(rng.sample(whole.loose, len(whole.loose) - jokers))
        # A stated joker may be a fifth copy, as an open one may.
        totals = [total(rules, Hand(real + meanings)) for meanings in combinations_with_replacement(JOKER_AS, jokers)]
        best = max((each for each in totals if each is not None), default=None)
        assert total(rules, Hand(real + (JOKER,) * jokers)) == best, real
        outcomes.add(best is None)
    assert outcomes == {True, False}


def test_the_result_says_what_the_jokers_stand_for():
    assert [note.en for note in score("mhing", "[123s]456s78s1j[222z]9m+9m").notes] == ["The joker stands for 9s."]
    assert not score("mhing", "[123s]456s[78s1j=9s][222z]9m+9m").notes


def test_a_fifth_copy_is_shown_only_where_it_scores_more():
    assert score("mhing", "[111m][456p][789s]1m11j99s").trial.score.split.tiles.count(FACES[0]) == 4


def test_waits_with_a_joker_have_their_own_values():
    rules = game("red", {"jokers": True})
    found = find_waits(rules, Hand.parse("[123s][456s][222z]99m7s1j"))
    assert {str(wait.tile): wait.total for wait in found.waits} == {
        "9m": 1, "5s": 1, "6s": 1, "7s": 1, "8s": 4, "9s": 4, "1j": 4,
    }  # fmt: skip


def test_a_lone_joker_waits_for_every_tile_that_is_left():
    hand = Hand.parse("[1111m][456p][789s][222z]1j")
    assert [wait.tile for wait in find_waits(game("mhing"), hand).waits] == [*FACES[1:], JOKER]


def test_the_winning_tile_never_matters():
    rules = game("mhing")
    hand = Hand.parse("33445566p111111j")
    assert len({total(rules, hand.with_winning(tile)) for tile in hand.standing}) == 1
    assert not score("mhing", str(hand)).assumed


@pytest.mark.parametrize(("name", "waits"), [("mhing", [JOKER]), ("red", []), ("hongkong", [])])
def test_only_a_joker_can_be_a_fifth_copy(name, waits):
    found = find_waits(game(name), Hand.parse("123456789m1111p"))
    assert ([wait.tile for wait in found.waits], found.away) == (waits, 0 if waits else 1)


def test_any_set_of_a_photo_may_have_been_claimed_though_the_hand_has_a_joker():
    verdict = score_hand(game("red", {"jokers": True}), Hand.parse("?111222333m45p1j4z+4z"))
    assert (verdict.total, [each.id for each in verdict.assumed]) == (0, ["melds"])
    assert "[111m][45p1j]" in [answer.given["melds"] for answer in verdict.assumed[0].answers]


@pytest.mark.parametrize("rules", [game("mhing"), game("red", {"jokers": True})], ids=["mhing", "red"])
def test_only_the_best_reading_of_the_jokers_is_scored(rules):
    assert len(list(rules.splits(Hand.parse("123m456p789s5p1111j")))) == 1
