"""The hands that the camera over the table has seen, as each phone is offered them."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from ..._asking import Asking
from ..._finding import fixed
from ...engine.errors import TilesightError
from ...engine.scoring.ruleset import RuleSet
from ...engine.tiles.hand import Hand
from ...vision.reading import Reading
from ...vision.taught_set import TaughtSet
from ..camera.feed import LaidHand
from ..camera.feed import TableFeed as TableFeed
from .games import keeping
from .games.keeping import GameStore
from .photos import jpeg_uri, reading_report
from .sets import table_set

_ONE_SHOWDOWN = timedelta(minutes=3)  # hands laid further apart than this belong to different deals
_MOST_MISREAD = 2


class _Offer(NamedTuple):
    """A hand as one phone's game and set read it. It has no `verdict` if that game cannot hold it."""

    laid: LaidHand
    reading: Reading
    verdict: dict[str, object] | None

    @property
    def wins(self) -> bool:
        return bool(self.verdict and self.verdict["win"])

    @property
    def size(self) -> int:
        return self.reading.hand.size if self.reading.hand else 0


class _Recorded(NamedTuple):
    hand: Hand
    by: datetime


def start_watching(feed: TableFeed) -> None:
    """It reads with whichever set is on the table at the time."""
    feed.start(lambda: table_set().taught)


def follow_table(
    feed: TableFeed, store: GameStore, rules: RuleSet | None, set: str | None
) -> Callable[[], dict[str, object]]:
    """A way for one phone to see how things stand. Its `rules` and `set` change nothing for the others."""
    table_set(set)
    recorded = lru_cache(maxsize=1)(lambda second: _recorded(store))

    def look() -> dict[str, object]:
        feed.ask_for(rules)
        state, taught = feed.state, None
        with suppress(TilesightError):  # a set that was named may be forgotten while the camera runs
            taught = None if set is None else table_set(set).taught
        offers = _offers(feed, recorded(int(time.monotonic())), rules, taught) if state.hands else []
        likeliest_first = sorted(offers, key=lambda each: (each.wins, each.size, each.laid.number), reverse=True)
        return {
            "working": state.working,
            "ended": state.ended,
            "news": state.news and state.news.to_json(),
            "reading": state.reading and state.reading.to_json(),
            "hand_count": state.hands[-1].number if state.hands else 0,
            "verdict": offers[-1].verdict if offers else None,
            "hands": [
                {"number": each.laid.number, "hand": str(each.laid.reading.hand), "verdict": each.verdict}
                for each in likeliest_first
            ],
        }

    return look


def offered_hand(
    feed: TableFeed, store: GameStore, rules: RuleSet | None, set: str | None, number: int | None
) -> dict[str, object] | None:
    """The hand of this number, or else the newest, in the same form as a photo's reading."""
    used = table_set(set)
    offers = _offers(feed, _recorded(store), rules, None if set is None else used.taught)
    chosen = next((each for each in reversed(offers) if number in (None, each.laid.number)), None)
    if chosen is None:
        return None
    return reading_report(chosen.reading, rules) | used.to_json() | {"picture": jpeg_uri(chosen.laid.jpeg)}


def _offers(
    feed: TableFeed, recorded: Sequence[_Recorded], rules: RuleSet | None, taught: TaughtSet | None
) -> list[_Offer]:
    """Oldest first: the hands of the latest showdown, less those that are recorded or that became a later one."""
    hands = feed.state.hands
    offers = [_offer(feed, each, rules, taught) for each in hands if hands[-1].at - each.at < _ONE_SHOWDOWN]

    def is_done_with(offer: _Offer, later: Sequence[_Offer]) -> bool:
        hand = offer.reading.hand
        # A winner's hand stays when its last tile is passed on to a second winner.
        became = (each.reading.hand for each in later if each.size >= offer.size or not offer.wins)
        in_the_log = (each.hand for each in recorded if each.by > offer.laid.at - _ONE_SHOWDOWN)
        return any(hand and other and _are_alike(hand, other) for other in (*became, *in_the_log))

    return [offer for index, offer in enumerate(offers, 1) if not is_done_with(offer, offers[index:])]


@lru_cache(maxsize=64)
def _offer(feed: TableFeed, laid: LaidHand, rules: RuleSet | None, taught: TaughtSet | None) -> _Offer:
    reading = fixed(laid.reading if taught is None else feed.read_again(laid, taught), {}, rules)
    with suppress(TilesightError):
        return _Offer(laid, reading, Asking().score(reading, rules).to_json() if rules else None)
    return _Offer(laid, reading, None)


def _are_alike(one: Hand, other: Hand) -> bool:
    ours, theirs = Counter(one.tiles), Counter(other.tiles)
    return max((ours - theirs).total(), (theirs - ours).total()) <= _MOST_MISREAD


def _recorded(store: GameStore) -> list[_Recorded]:
    """The latest wins of the game last played. They are read from its log, so an undone one is offered again."""
    with suppress(TilesightError):  # the camera works without the games
        for game in store.games()[:1]:
            entries = [entry for hand in keeping.history(store, game["name"], 1)["hands"] for entry in hand["entries"]]
            shown = [entry["result"]["hand"] for entry in entries if entry["result"]]
            return [_Recorded(Hand.parse(hand), datetime.fromisoformat(game["updated"])) for hand in shown if hand]
    return []
