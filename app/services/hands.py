"""Scoring a hand and finding its waits, typed or in a photo, and checking one that is still being put together."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import product

from ..._asking import Asking as Asking
from ..._asking import Look as Look
from ..._doubts import Doubt as Doubt
from ..._finding import Corrections as Corrections
from ..._finding import is_picture as is_picture
from ..._learning import Learnt as Learnt
from ...engine.errors import TilesightError, quoted
from ...engine.scoring.arrangements import arrangements
from ...engine.scoring.ruleset import RuleSet
from ...engine.scoring.score import score_hand
from ...engine.scoring.waits import left_in_the_pool
from ...engine.text import Text
from ...engine.tiles.groups import sets_holding
from ...engine.tiles.hand import Hand, Meld
from ...engine.tiles.tile import JOKER

_FIX = re.compile(r"\s*(\d{1,4})\s*[=＝]([^=＝]+)")


def typed_text(data: bytes) -> str:
    """Hands as any editor or console saved them."""
    from ..._encodings import decoded  # slow to import

    return decoded(data)


def read_corrections(
    fix: Iterable[str] | None = None,
    add: Iterable[str] | None = None,
    melds: str | None = None,
    win_tile: str | None = None,
) -> Corrections:
    """Corrections as they are typed. A fix is like `3=5p`."""
    fixes: dict[int, str | None] = {}
    for typed in fix or ():
        parts = _FIX.fullmatch(typed)
        if not (parts and int(parts[1])) or fixes.setdefault(int(parts[1]), parts[2]) != parts[2]:
            message = Text(
                "--fix cannot take {typed}; give each tile once, by its number from 1, like --fix 3=5p --fix 4=6p."
            )
            raise TilesightError("wrong_value", message.format(typed=quoted(typed)))
    return Corrections.parse(fixes, add or (), melds, win_tile)


def inspect_hand(rules: RuleSet, hand: Hand) -> dict[str, object]:
    """Read a hand of any length.

    `full` says that it has as many tiles as a win, `complete` that it has a winning shape, `problem` why it cannot be
    scored at all, `possible_melds` which sets could be laid down from its loose tiles, and `left_in_the_pool` which
    discards it may have won on.
    """
    report: dict[str, object] = {
        "hand": rules.deck.written(hand, doubts=True),
        "left_in_the_pool": list(map(str, left_in_the_pool(rules, hand))),
        "possible_melds": list(map(str, _possible_melds(rules, hand))),
    }
    try:
        wins = score_hand(rules, hand).win
        ways = arrangements(rules, hand, rules.hand_size)
    except TilesightError as error:
        return report | {"full": False, "complete": False, "problem": error.to_json()}
    return report | {"full": wins or bool(ways), "complete": wins or any(map(rules.is_complete, ways)), "problem": None}


def _possible_melds(rules: RuleSet, hand: Hand) -> list[Meld]:
    held, deck = Counter(hand.loose), rules.deck
    faces = [tile for tile in held if not tile.is_joker]
    sets = [each for face in faces for size in ((3, 4) if deck.kongs else (3,)) for each in sets_holding((face,), size)]
    # Any tile of a set may be a joker.
    ways = {
        tuple(sorted(tiles))
        for each in sets
        if deck.chows or not each.is_chow
        for tiles in product(*((tile, JOKER) for tile in each.tiles))
    }
    melds = [Meld(tiles) for tiles in sorted(ways) if Counter(tiles) <= held]
    melds += [replace(meld, concealed=True) for meld in melds if meld.kind == "kong"]
    return [*melds, *(rules.possible_eggs(hand) if deck.eggs else ())]
