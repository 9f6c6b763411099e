"""The tiles, and a hand that is still being put together from them."""

from fastapi import APIRouter

from ....engine.tiles.hand import Hand
from ....engine.tiles.tile import FACES, FLOWERS, JOKER
from ...services.hands import inspect_hand
from ..inputs import WithRules

router = APIRouter()


class HandRequest(WithRules):
    hand: str


@router.get("/tiles")
async def tile_names() -> dict[str, dict[str, object]]:
    """Every tile's name, by its notation."""
    return {str(tile): tile.name.to_json("name") for tile in (*FACES, *FLOWERS, JOKER)}


@router.post("/hands")
def check_hand(request: HandRequest) -> dict[str, object]:
    return inspect_hand(request.rule_set(), Hand.parse(request.hand))
