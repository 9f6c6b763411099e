"""The tiles, and a hand that is still being put together from them."""

from collections import Counter
from dataclasses import replace
from itertools import product
from typing import Any

from fastapi import APIRouter

from ....engine.errors import TilesightError
from ....engine.scoring.arrangements import arrangements
from ....engine.scoring.ruleset import RuleSet
from ....engine.scoring.score import score_hand
from ....engine.tiles.groups import sets_holding
from ....engine.tiles.hand import Hand, Meld
from ....engine.tiles.tile import FACES, FLOWERS, JOKER
from ..inputs import WithRules

router = APIRouter()


class HandRequest(WithRules):
    hand: str


@router.get("/tiles")
async def tile_names() -> dict[str, dict[str, str]]:
    """Every tile's name, by its notation."""
    return {str(tile): tile.name.to_json("name") for tile in (*FACES, *FLOWERS, JOKER)}


@router.post("/hands")
def check_hand(request: HandRequest) -> dict[str, Any]:
    """Read a hand of any length.

    `complete` says that it has a winning shape, `problem` why it cannot be scored at all, and `possible_melds` which
    sets could be laid down from its loose tiles.
    """
    rules, hand = request.rule_set(), Hand.parse(request.hand)
    report = {"hand": hand.notation(doubts=True), "possible_melds": list(map(str, _possible_melds(rules, hand)))}
    try:
        complete = score_hand(rules, hand).win or any(
            map(rules.is_complete, arrangements(rules, hand, rules.hand_size))
        )
    except TilesightError as error:
        return report | {"complete": False, "problem": error.to_json()}
    return report | {"complete": complete, "problem": None}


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
