"""What Changchun and Jinzhou share: the conditions for a win, and payment in a share for each loser."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from ..options.values import tidy
from ..scoring.patterns import Award, Reason
from ..scoring.ruleset import RuleSet
from ..scoring.situation import Payments, Situation
from ..shapes.needs import Needs
from ..shapes.splitting import completing
from ..shapes.usual import STANDARD
from ..text import OR, Joined, Text, joined, listed
from ..tiles.hand import Hand
from ..tiles.seats import seat_name
from ..tiles.tile import COPIES, SUIT_NAMES, SUITED, TERMINALS_AND_HONOURS, Tile

_TERMINALS_AND_HONOURS = frozenset(TERMINALS_AND_HONOURS)

CHOW_WITH_ONE_IN_HAND = Reason(
    "one_in_hand_with_chow",
    Text("Four sets are laid down with a chow among them: only all pungs may leave one tile in hand."),
)


def has_chow_with_one_in_hand(hand: Hand) -> bool:
    return len(hand.melds) == STANDARD.sets and any(meld.kind == "chow" for meld in hand.melds)


def in_three_suits(needs: Needs) -> Needs:
    return needs._replace(suits="".join(SUIT_NAMES))


def in_one_suit(needs: Needs, besides: Iterable[Tile] = ()) -> list[Needs]:
    """The needs of a full flush in each suit, which may hold some honours `besides`."""
    suits = ([face for face in SUITED if face.suit == suit] for suit in SUIT_NAMES)
    return [needs._replace(only=frozenset((*faces, *besides))) for faces in suits]


def has_terminal_or_honour(hand: Hand) -> bool:
    return not _TERMINALS_AND_HONOURS.isdisjoint(hand.tiles)


@cache
def missing_suit(game: Text, suits: str) -> Reason:
    """The reason for a hand that holds only these suits."""
    missing = listed((name for letter, name in SUIT_NAMES.items() if letter not in suits), OR)
    message = Text("No {missing}: {game} needs all three suits.")
    return Reason("missing_suit", message.format(missing=missing, game=game))


def other_waits(hand: Hand) -> list[Tile]:
    """Each tile but the winning one that would have completed four sets and a pair. A fifth copy is not one."""
    counts = bytearray(hand.counts)
    if hand.winning:
        counts[hand.winning] -= 1
    return [face for face in completing(bytes(counts)) if face is not hand.winning and hand.all_counts[face] < COPIES]


def seat_doubles(rules: RuleSet, situation: Situation, discard_doubles_all: bool = False) -> list[Award]:
    """The doubles for a self-draw or a discard, and for the dealer."""
    if situation.discarder is None:
        source = rules.awards["self_draw"]
    else:
        source = rules.award("discard", seats=() if discard_doubles_all else (situation.discarder,))
    return [source, rules.award("dealer", seats=() if situation.dealer == situation.winner else (situation.dealer,))]


def shares_of(points: float, awards: Iterable[Award], situation: Situation) -> dict[int, float]:
    """Each loser's share: the points, times every award outside the total that applies to that seat."""
    shares = dict.fromkeys(situation.losers, points)
    for pattern, value, _, seats in awards:
        if not pattern.in_total:
            for seat in seats or shares:
                shares[seat] *= value
    return shares


def collect_shares(shares: Mapping[int, float], sole_payer: int | None, situation: Situation) -> Payments:
    """Each loser pays their own share, unless one seat pays them all."""
    return situation.collect(shares if sole_payer is None else {sole_payer: sum(shares.values())})


@lru_cache(maxsize=1024)
def all_shares_note(payer: int, shares: tuple[tuple[int, float], ...]) -> Text:
    """The sum behind a discarder's payment, which players cannot see from the payment alone."""
    parts = (Joined(seat_name(seat), " ", tidy(share)) for seat, share in shares)
    note = Text("{payer} pays all three shares: {sum}.") if shares[2:] else Text("{payer} pays both shares: {sum}.")
    return note.format(payer=seat_name(payer), sum=joined(parts, " + "))
