"""Seeded properties of every game's waits. The distance is checked by listing winning hands and asking the scorer."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from tests.engine.random_hands import complete_hand, disturbed
from tilesight.engine.rules import game, game_names
from tilesight.engine.scoring.score import score_hand
from tilesight.engine.scoring.waits import find_waits
from tilesight.engine.tiles.hand import Hand
from tilesight.engine.tiles.tile import FACES

NOT_ABOUT_TILES = {"not_open", "below_minimum", "no_yaku", "maybe_treasure", "shape_not_played"}
MOST_DRAWN = 3
PLAIN_FIVES = {"riichi": {"has_aka_dora": False}}  # random hands may hold four plain ones
TABLES = [
    *((name, PLAIN_FIVES.get(name, {}), {}) for name in game_names()),
    ("sichuan", {"declared_void": True}, {"void_suit": "bamboo"}),
    ("changchun", {"seven_pairs": True, "dragon_pair_is_pung": True}, {}),
    ("jinzhou", {"full_flush": True, "tiles": "136", "red_pair_is_pung": False}, {}),
]
each_table = pytest.mark.parametrize(("name", "options", "facts"), TABLES)


def short_hands(rules, count):
    """Hands near some shape, whether or not the game would allow that one."""
    rng, deck = random.Random(rules.id), rules.deck
    for _ in range(count):
        hand = complete_hand(rng, deck.faces, chows=deck.chows, kongs=deck.kongs, sets=rules.sets)
        if rules.sets == 4 and rng.random() < 0.2:
            pairs = rng.sample(deck.faces * 2, 7) * 2
            hand = Hand(tuple(pairs[1:]), winning=pairs[0])
        hand = disturbed(rng, hand, rng.choice([0, 0, 1]))
        yield rng, hand.without(hand.winning)


def is_allowed(rules, hand, situation):
    reasons = score_hand(rules, hand, replace(situation, how_given=True)).reasons
    return {reason.id for reason in reasons} <= NOT_ABOUT_TILES


def targets(parts, held, most_drawn, chosen=(), start=0):
    """Each choice of one group from every list in `parts` that lacks at most so many tiles."""
    if not parts:
        yield chosen
        return
    for at, group in enumerate(parts[0][start:], start):
        left, lacking = list(held), 0
        for tile in group:
            lacking += not left[tile]
            left[tile] = max(0, left[tile] - 1)
        if lacking <= most_drawn:
            again = at if parts[1:] and parts[1] is parts[0] else 0
            yield from targets(parts[1:], left, most_drawn - lacking, chosen + group, again)


def nearest_wins(rules, hand, situation, most_drawn):
    """The tiles lacking from each allowed hand of sets or of pairs that is within so many draws."""
    faces = rules.deck.faces
    pairs = [(face, face) for face in faces]
    chows = [FACES[face : face + 3] for face in faces if face.is_suited and face.rank <= 7]
    sets = [(face,) * 3 for face in faces] + [chow for chow in chows if set(chow) <= set(faces)]
    plans = [[sets] * (rules.sets - len(hand.melds)) + [pairs]]
    if not hand.melds and "seven_pairs" in [shape.id for shape in rules.shapes]:
        plans.append([pairs] * 7)
    laid = Counter(tile for meld in hand.melds for tile in meld.tiles)
    for tiles in {tuple(sorted(each)) for plan in plans for each in targets(plan, hand.counts, most_drawn)}:
        has_no_fifth_copy = max((Counter(tiles) + laid).values()) <= 4
        if has_no_fifth_copy and is_allowed(rules, Hand(tiles[1:], hand.melds, winning=tiles[0]), situation):
            yield Counter(tiles) - Counter(hand.loose)


@each_table
def test_away_and_the_useful_tiles_lead_to_the_nearest_hand_that_the_scorer_allows(name, options, facts):
    rules = game(name, options)
    situation, checked = rules.situation(facts=facts), 0
    for _, hand in short_hands(rules, 25):
        found = find_waits(rules, hand, situation)
        lacks = list(nearest_wins(rules, hand, situation, min(found.away + 1, MOST_DRAWN)))
        if found.away >= MOST_DRAWN:
            assert not lacks, hand
            continue
        checked += 1
        assert {lack.total() for lack in lacks} == {found.away + 1}, hand
        wanted = {tile for lack in lacks for tile in lack}
        if found.away:
            offered = {tile for tile, _ in found.useful}
        else:
            offered = {wait.tile for wait in found.waits if is_allowed(rules, hand.plus(wait.tile), situation)}
        # A joker can always stand in, and where there are jokers a fifth copy can be had.
        assert offered == wanted or (rules.deck.jokers and offered > wanted), hand
    assert checked > 10


@each_table
def test_each_wait_once_drawn_gives_what_was_shown(name, options, facts):
    rules, wins = game(name, options), 0
    for rng, hand in short_hands(rules, 25):
        hand = replace(hand, melds_known=rng.random() < 0.8)
        players = rng.choice(rules.players)
        situation = rules.situation(players=players, winner=rng.randint(1, players), facts=facts)
        found = find_waits(rules, hand, situation)
        legal = [wait.win for wait in found.waits]
        assert legal == sorted(legal, reverse=True)
        assert not (found.away and any(legal))
        wins += sum(legal)
        for wait in found.waits:
            for shown in wait.trials:
                drawn = score_hand(rules, hand.plus(wait.tile), shown.situation).trial
                assert (drawn.win, drawn.total, drawn.gain) == (shown.win, shown.total, shown.gain), (hand, wait.tile)
    assert wins


@each_table
def test_the_best_discards_are_all_those_that_leave_the_hand_nearest(name, options, facts):
    rules = game(name, options)
    situation = rules.situation(facts=facts)
    for rng, short in short_hands(rules, 3):
        hand = short.plus(rng.choice([face for face in rules.deck.faces if short.all_counts[face] < 4]))
        after = {tile: find_waits(rules, hand.without(tile), situation).away for tile in set(hand.loose)}
        found = find_waits(rules, hand, situation)
        assert found.away == min(after.values())
        assert all(each.away == after[each.discard] for each in found.discards)
        assert {each.discard for each in found.discards} >= {tile for tile in after if after[tile] == found.away}
        wins = [any(wait.win and wait.left for wait in each.waits) for each in found.discards]
        assert wins == sorted(wins, reverse=True)
