"""Seeded random hands for any game, for the property tests and the benchmark."""

from collections import Counter

from tilesight.engine.tiles.groups import CHOWS, group
from tilesight.engine.tiles.hand import Hand, Meld
from tilesight.engine.tiles.tile import FACES, FIVES, FLOWERS


def complete_hand(rng, faces=FACES, meld_chance=0.3, chows=True, kongs=True, flowers=0, sets=4):
    """Sets and a pair. Half the hands keep to a suit or two, so that big patterns and several splits turn up."""
    suits = rng.choice(["mpsz", "mpsz", "mps", "mp", "sz", "p"])
    pool = [face for face in faces if face.suit in suits]
    while True:
        loose, melds = [rng.choice(pool)] * 2, []
        for _ in range(sets):
            face = rng.choice(pool)
            chosen = CHOWS[face] if face in CHOWS and rng.random() < 0.6 else group("pung", face)
            if rng.random() >= meld_chance or (chosen.is_chow and not chows):
                loose += chosen.tiles
            elif kongs and chosen.is_pung and rng.random() < 0.3:
                melds.append(Meld((face,) * 4, concealed=rng.random() < 0.5))
            else:
                melds.append(Meld(chosen.tiles))
        if max(Counter(loose + [tile for meld in melds for tile in meld.tiles]).values()) <= 4:
            rng.shuffle(loose)
            return Hand(tuple(loose[1:]), tuple(melds), tuple(rng.sample(FLOWERS, flowers)), loose[0])


def hand_for(rng, rules):
    deck = rules.deck
    flowers = rng.randint(0, 2) if deck.flowers else 0
    hand = complete_hand(rng, deck.faces, chows=deck.chows, kongs=deck.kongs, flowers=flowers, sets=rules.sets)
    needs_a_red_one = deck.red_fives and any(hand.all_counts[five] == 4 for five in FIVES)
    return hand_for(rng, rules) if needs_a_red_one else hand


def disturbed(rng, hand, changes):
    """The hand with some tiles exchanged, mostly for others of their suit."""
    for _ in range(changes):
        gone = rng.choice(hand.loose)
        hand = hand.without(gone)
        spare = [face for face in FACES if hand.all_counts[face] < 4]
        alike = [face for face in spare if face.suit == gone.suit]
        hand = hand.plus(rng.choice(alike if rng.random() < 0.7 else spare))
    return hand
