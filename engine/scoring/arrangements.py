"""The hands that some tiles may really be, when the melds or the winning tile are not known."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations, islice, product

from ..errors import TilesightError
from ..shapes.splitting import divisions, skeletons
from ..text import Text
from ..tiles.groups import Group
from ..tiles.hand import Hand, Meld
from ..tiles.tile import COPIES, FACES, JOKER
from .ruleset import RuleSet

_MOST_JOKER_CLAIMS = 96


def arrangements(rules: RuleSet, hand: Hand, size: int) -> list[Hand]:
    """Each way to settle which groups are melds that leaves `size` tiles, the hand as it was seen first."""
    if is_settled(hand, size):
        return [hand]
    found: dict[Hand, None] = {}
    for settled in _settle_uncertain_melds(rules, hand):
        for with_eggs in _with_eggs(rules, settled) if not hand.melds_known else [settled]:
            for sized in _with_kongs(rules, with_eggs, size):
                found[sized] = None
                if not hand.melds_known:
                    found |= dict.fromkeys(_with_claims(rules, sized))
    return [each for each in found if 3 * len(each.melds) < size]


def is_settled(hand: Hand, size: int) -> bool:
    """Whether the hand has this size as it stands, with no doubt about its melds."""
    for meld in hand.melds:
        if not meld.certain:
            return False
    return hand.size == size and hand.melds_known


def with_each_winning_tile(hand: Hand) -> list[Hand]:
    return [hand] if hand.winning else [hand.with_winning(tile) for tile in dict.fromkeys(reversed(hand.standing))]


def wrong_count(rules: RuleSet, hand: Hand) -> TilesightError:
    """The error for a hand that is neither finished nor one tile short."""
    extra = len(hand.tiles) - hand.size
    message = Text(
        "The hand has {count} tile, flowers aside, but it needs {full} to win or {short} to be waiting{kongs}; "
        "look for a tile that is missing or does not belong.",
        plural="The hand has {count} tiles, flowers aside, but it needs {full} to win or {short} to be waiting{kongs}; "
        "look for a tile that is missing or does not belong.",
    )
    kongs = Text(" (one more for each further kong)") if rules.deck.kongs else ""
    full = rules.hand_size + extra
    return TilesightError("tile_count", message.format(count=len(hand.tiles), full=full, short=full - 1, kongs=kongs))


def _lay(hand: Hand, melds: Iterable[Meld]) -> Hand | None:
    """The hand with these melds made from its standing tiles, or None if it lacks them."""
    standing, laid = list(hand.standing), list(hand.melds)
    for meld in melds:
        for tile in meld.tiles:
            if tile not in standing:
                return None
            standing.remove(tile)
        laid.append(meld)
    return Hand(tuple(standing), tuple(laid), hand.flowers, hand.winning, red_fives=hand.red_fives)


def _lay_each(hand: Hand, choices: Iterable[Iterable[Meld]]) -> Iterator[Hand]:
    return (laid for melds in choices if (laid := _lay(hand, melds)))


def _settle_uncertain_melds(rules: RuleSet, hand: Hand) -> Iterator[Hand]:
    doubted = [meld for meld in hand.melds if not meld.certain]
    standing = hand.standing + tuple(tile for meld in doubted for tile in meld.tiles)
    bare = replace(hand, standing=standing, melds=tuple(meld for meld in hand.melds if meld.certain), melds_known=True)
    if len(doubted) > rules.sets + 1:
        return iter([bare])
    choices = product(*([*_readings(rules, meld), None] for meld in doubted))
    return _lay_each(bare, ([meld for meld in choice if meld] for choice in choices))


def _readings(rules: RuleSet, meld: Meld) -> list[Meld]:
    """What a group that lies apart may be, other than standing tiles pushed aside."""
    as_seen = replace(meld, certain=True)
    if meld.kind == "kong":
        return [as_seen, replace(as_seen, concealed=not meld.concealed)] if rules.deck.kongs else []
    if meld.egg:
        return [as_seen] if rules.deck.eggs else []
    return [as_seen] if rules.deck.chows or meld.kind != "chow" else []


def _with_eggs(rules: RuleSet, hand: Hand) -> Iterator[Hand]:
    eggs = list(rules.possible_eggs(hand)) if rules.deck.eggs else []
    return _lay_each(hand, (chosen for count in range(rules.sets + 1) for chosen in combinations(eggs, count)))


def _with_kongs(rules: RuleSet, hand: Hand, size: int) -> Iterator[Hand]:
    """Four alike among the standing tiles are a kong only where the hand would otherwise have too many tiles."""
    spare = hand.size - size
    if spare == 0:
        yield hand
    elif spare > 0 and rules.deck.kongs:
        fours = [(face,) * COPIES for face in FACES if hand.standing.count(face) == COPIES]
        for chosen in combinations(fours, spare):
            yield from _lay_each(hand, product(*([Meld(four), Meld(four, concealed=True)] for four in chosen)))


def _with_claims(rules: RuleSet, hand: Hand) -> Iterator[Hand]:
    """The hand with each choice of its standing sets taken as claimed."""
    if not hand.wild:
        ways = [[Meld(group.tiles) for group in sets] for sets in _standing_sets(rules, hand)]
    else:
        ways = [[_as_held(hand, group) for group in skeleton.sets] for skeleton in skeletons(hand.counts, hand.wild)]
    choices: dict[tuple[Meld, ...], None] = {}
    for way in ways:
        melds = [meld for meld in way if rules.deck.chows or meld.kind != "chow"]
        for count in range(1, len(melds) + 1):
            choices |= dict.fromkeys(combinations(melds, count))
    if hand.wild and len(choices) > _MOST_JOKER_CLAIMS:
        # Many jokers make thousands of choices. Keep the likeliest: the fewest jokers laid down, and the fewest sets.
        likeliest = sorted(choices, key=lambda melds: (sum(meld.tiles.count(JOKER) for meld in melds), len(melds)))
        return islice(_lay_each(hand, likeliest), _MOST_JOKER_CLAIMS // hand.wild)
    return _lay_each(hand, choices)


def _standing_sets(rules: RuleSet, hand: Hand) -> list[tuple[Group, ...]]:
    """The sets of each split; for a hand that lacks one tile or has one wrong, those that it has whole."""
    if hand.size == rules.hand_size and rules.is_complete(hand):
        return [tuple(group for group in split.sets if not group.laid) for split in rules.splits(hand)]
    cores = [hand.counts]
    if hand.size == rules.hand_size:
        cores = [each.without(each.winning).counts for each in with_each_winning_tile(hand) if each.winning]
    found: dict[tuple[Group, ...], None] = {}
    for core in cores:
        for face in rules.deck.faces:
            counts = bytearray(core)
            counts[face] += 1
            found |= {sets: None for sets, _ in divisions(bytes(counts))}
    return list(found)


def _as_held(hand: Hand, group: Group) -> Meld:
    """A set as a meld, with jokers for the tiles that the hand lacks."""
    real = [tile for at, tile in enumerate(group.tiles) if hand.standing.count(tile) > group.tiles[:at].count(tile)]
    return Meld((*real, *[JOKER] * (len(group.tiles) - len(real))))
