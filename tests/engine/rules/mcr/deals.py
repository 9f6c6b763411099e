"""Seeded winning hands with the facts of their win, rich in rare shapes. Uses none of the engine's code."""

import random
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import chain, combinations, combinations_with_replacement

SUITS = "mps"
WINDS = ["1z", "2z", "3z", "4z"]
DRAGONS = ["5z", "6z", "7z"]
HONOURS = WINDS + DRAGONS


def numbers(ranks, suits=SUITS):
    return [f"{rank}{suit}" for suit in suits for rank in ranks]


ALL = numbers("123456789") + HONOURS
ORPHANS = numbers("19") + HONOURS


@dataclass(frozen=True)
class Deal:
    melds: tuple  # (tiles, exposed)
    standing: tuple  # without the winning tile
    winning: str
    flowers: int = 0
    self_draw: bool = False
    last_copy: bool = False
    about_kong: bool = False  # the replacement tile on a self-draw, otherwise a robbed kong
    last_tile: bool = False
    seat: int = 0
    round: int = 0

    @property
    def notation(self):
        melds = "".join(("[{}]" if exposed else "({})").format("".join(tiles)) for tiles, exposed in self.melds)
        flowers = "".join(numbers(range(1, self.flowers + 1), "f"))
        return f"{melds}{''.join(self.standing)}{flowers}+{self.winning}"


def chow(rank, suit):
    return numbers(range(rank, rank + 3), suit)


def some_tiles(rng):
    """The kinds of tile to build from. Narrow pools give the flushes, the ranges and the hands with many readings."""
    suit, other = rng.sample(SUITS, 2)
    low = rng.randint(1, 7)
    window = range(low, min(low + rng.randint(3, 6), 10))
    return rng.choice(
        [
            *[ALL] * 4,
            *[numbers("123456789", suit)] * 2,
            numbers("123456789"),
            numbers("123456789", suit + other),
            numbers("123456789", suit) + HONOURS,
            numbers(window),
            numbers(window, suit + other),
            numbers(window, suit) + rng.sample(ALL, 2),
            numbers(rng.choice(["123", "456", "789", "1234", "6789", "2468", "34567", "2345678"])),
            numbers("123789") + rng.choice([[], HONOURS]),
            rng.choice([ORPHANS, numbers("19"), HONOURS, WINDS + rng.sample(ALL, 3), DRAGONS + rng.sample(ALL, 4)]),
            rng.choice([[*numbers("23468", "s"), "6z"], [*numbers("1234589", "p"), *numbers("245689", "s"), "5z"]]),
        ]
    )


def related_sets(rng):
    """Two to four sets that step evenly, in one suit or across suits."""
    count = rng.choice([2, 3, 3, 3, 4])
    suits = rng.choice([[rng.choice(SUITS)] * 4, [*rng.sample(SUITS, 3), rng.choice(SUITS)]])
    pungs = rng.random() < 0.3
    top = 9 if pungs else 7
    step = rng.choice([step for step in ([0, 1] if pungs else [0, 1, 2, 3, 6]) if step * (count - 1) < top])
    first = rng.randint(1, top - step * (count - 1))
    ranks = [first + step * i for i in range(count)]
    return [numbers([rank] * 3, suit) if pungs else chow(rank, suit) for rank, suit in zip(ranks, suits, strict=False)]


def any_set(rng, pool, pung_share):
    runs = [tile for tile in pool if tile[1] != "z" and all(t in pool for t in chow(int(tile[0]), tile[1]))]
    if runs and rng.random() >= pung_share:
        rank, suit = rng.choice(runs)
        return chow(int(rank), suit)
    return [rng.choice(pool)] * 3


def lay_out(rng, sets, standing):
    """Turn some pungs into kongs and expose some sets."""
    exposed_share, kong_share = rng.choice([0, 0, 0.3, 0.6, 1]), rng.choice([0, 0, 0.2, 0.5, 0.9])
    melds, standing = [], list(standing)
    for tiles in sets:
        exposed = rng.random() < exposed_share
        if tiles[0] == tiles[1] and rng.random() < kong_share:
            melds.append(((tiles[0],) * 4, exposed))
        elif exposed:
            melds.append((tuple(tiles), True))
        else:
            standing += tiles
    rng.shuffle(melds)
    return melds, standing


def four_sets(rng):
    pool, pung_share = some_tiles(rng), rng.choice([0, 0.2, 0.4, 0.7, 1])
    sets = related_sets(rng) if rng.random() < 0.35 else []
    sets += [any_set(rng, pool, pung_share) for _ in range(4 - len(sets))]
    return lay_out(rng, sets, [rng.choice(pool)] * 2)


def honour_pungs(rng):
    honours = rng.choice([WINDS, DRAGONS])
    sets = [[tile] * 3 for tile in rng.sample(honours, rng.randint(2, len(honours)))]
    pool = rng.choice([ALL, ORPHANS, HONOURS])
    sets += [any_set(rng, pool, 0.5) for _ in range(4 - len(sets))]
    return lay_out(rng, sets, [rng.choice(pool + honours * 3)] * 2)


def nearly_worthless(rng):
    """Open hands in three suits, often chicken hands; some, such as 22234555, can be read in two ways."""
    first, second, third = rng.sample(SUITS, 3)
    melds = [(tuple(any_set(rng, numbers("123456789", suit), 0.3)), True) for suit in (first, second)]
    if rng.random() < 0.5:
        low = rng.randint(1, 6)
        return melds, numbers([low] * 3 + [low + 1, low + 2] + [low + 3] * 3, third)
    return melds, [*chow(rng.randint(1, 7), third), *any_set(rng, ALL, 0.3), *[rng.choice(HONOURS)] * 2]


@cache
def ambiguous_ranks(sets):
    """The ranks of one suit that make so many sets and a pair in more than one way."""
    kinds = [(rank,) * 3 for rank in range(1, 10)] + [(rank, rank + 1, rank + 2) for rank in range(1, 8)]
    ways = Counter(
        tuple(sorted(chain([pair] * 2, *chosen)))
        for chosen in combinations_with_replacement(kinds, sets)
        for pair in range(1, 10)
    )
    return [ranks for ranks, count in ways.items() if count > 1 and possible(ranks)]


def two_readings(rng):
    """Standing tiles that group in several ways, beside sets of like rank that may favour one way or another."""
    count, suit = rng.choice([2, 3]), rng.choice(SUITS)
    ranks = rng.choice(ambiguous_ranks(count))
    near = numbers(range(max(1, ranks[0] - 2), min(9, ranks[-1] + 2) + 1))
    pool = rng.choice([ALL, near, near, numbers([rng.choice(ranks)])])
    return lay_out(rng, [any_set(rng, pool, 0.3) for _ in range(4 - count)], numbers(ranks, suit))


def terminal_chows(rng):
    sets = [chow(rank, suit) for suit in rng.choices(SUITS, k=2) for rank in (1, 7)]
    return lay_out(rng, sets, [rng.choice(numbers("5551"))] * 2)


def seven_pairs(rng):
    low = rng.randint(1, 3)
    shifted = numbers(range(low, low + 7), rng.choice("mpsz" if low == 1 else SUITS))
    return [], (shifted if rng.random() < 0.1 else rng.sample(some_tiles(rng) * 2, 7)) * 2


def knitted_tiles(rng):
    return [f"{rank}{suit}" for first, suit in enumerate(rng.sample(SUITS, 3), 1) for rank in range(first, 10, 3)]


def knitted_straight(rng):
    pool = some_tiles(rng)
    return lay_out(rng, [any_set(rng, pool, 0.4)], knitted_tiles(rng) + [rng.choice(pool)] * 2)


def honours_and_knitted(rng):
    return [], rng.sample(knitted_tiles(rng) + HONOURS, 14)


def thirteen_orphans(rng):
    return [], [*ORPHANS, rng.choice(ORPHANS)]


def nine_gates(rng):
    return [], numbers("1112345678999" + rng.choice("123456789"), rng.choice(SUITS))


SHAPES = {
    four_sets: 58,
    two_readings: 10,
    nearly_worthless: 5,
    honour_pungs: 4,
    seven_pairs: 8,
    knitted_straight: 7,
    terminal_chows: 3,
    honours_and_knitted: 2,
    nine_gates: 2,
    thirteen_orphans: 1,
}


def with_facts(rng, melds, standing):
    """Pick the winning tile, and only such facts as these tiles allow."""
    winning = standing.pop(rng.randrange(len(standing)))
    on_table = sum(tiles.count(winning) for tiles, _ in melds)
    self_draw = rng.random() < 0.4
    has_kong = any(len(tiles) == 4 for tiles, _ in melds)
    about_kong = rng.random() < 0.15 and (has_kong if self_draw else not on_table and winning not in standing)
    robbed = about_kong and not self_draw
    return Deal(
        tuple(melds),
        tuple(sorted(standing, key=ALL.index)),
        winning,
        flowers=rng.choice([0, 0, rng.randint(1, 8)]),
        self_draw=self_draw,
        last_copy=winning not in standing and rng.random() < 0.15,
        about_kong=about_kong,
        last_tile=not robbed and rng.random() < 0.08,
        seat=rng.randrange(4),
        round=rng.randrange(4),
    )


def possible(tiles):
    return max(Counter(tiles).values()) <= 4


def deals(count, seed):
    """Yield `count` different complete hands that the 144 tiles can make."""
    rng, seen = random.Random(seed), set()
    while len(seen) < count:
        [shape] = rng.choices(list(SHAPES), SHAPES.values())
        melds, standing = shape(rng)
        if possible([*standing, *(tile for tiles, _ in melds for tile in tiles)]):
            deal = with_facts(rng, melds, standing)
            if deal not in seen:
                seen.add(deal)
                yield deal


def each_win(rng, hands, claimed=()):
    """Each of these standing hands that can exist beside the claimed sets, with each tile as the winning one."""
    melds = tuple((tuple(tiles), True) for tiles in claimed)
    for tiles in sorted({tuple(sorted(tiles)) for tiles in hands if possible(chain(tiles, *claimed))}):
        for at in sorted({tiles.index(tile) for tile in tiles}):
            yield Deal(melds, tiles[:at] + tiles[at + 1 :], tiles[at], self_draw=rng.random() < 0.5)


def sweep(seed):
    """Yield whole families of hands in which readings tie, or sets relate in many ways."""
    rng = random.Random(seed)
    chows = [chow(rank, suit) for suit in SUITS for rank in range(1, 8)]
    pungs = [[tile] * 3 for tile in ALL]
    dots = [tiles for tiles in chows + pungs if tiles[0][1] == "p"]
    flushes = combinations_with_replacement(dots, 4)
    yield from each_win(rng, ([*chain(*sets), pair, pair] for sets in flushes for pair in numbers("123456789", "p")))
    for count in (1, 2):
        for claimed in combinations_with_replacement(dots, count):
            yield from each_win(rng, (numbers(ranks, "p") for ranks in ambiguous_ranks(4 - count)), claimed)
    doubled = combinations_with_replacement(chows, 2)
    yield from each_win(rng, ([*first, *second, pair] * 2 for first, second in doubled for pair in numbers("5")))
    for sets in chain(combinations_with_replacement(chows, 4), combinations(pungs, 4)):
        melds, standing = lay_out(rng, sets, [rng.choice(ALL)] * 2)
        if possible([*standing, *(tile for tiles, _ in melds for tile in tiles)]):
            yield with_facts(rng, melds, standing)
