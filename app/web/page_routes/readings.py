"""A photo's tiles, once the player has corrected one."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field

from ....engine.tiles.notation import parse_tile
from ....vision.reader import read_tiles
from ....vision.seen import BACK, SeenTile
from ..inputs import Strict, WithRules
from ..reports import reading_report

router = APIRouter()

Pixel = Annotated[float, Field(ge=-100_000, le=100_000)]
Side = Annotated[int, Field(ge=1, le=100_000)]
Chance = Annotated[float, Field(ge=0, le=1)]
Point = Annotated[tuple[Pixel, Pixel], Field(strict=False)]


class TileChoice(Strict):
    tile: str
    confidence: Chance

    @property
    def name(self) -> str:
        return BACK if self.tile == BACK else str(parse_tile(self.tile).face)


class PlacedTile(TileChoice):
    corners: tuple[Point, Point, Point, Point] = Field(strict=False)
    choices: list[TileChoice] = Field([], max_length=5)
    doubtful: bool = False

    def seen(self) -> SeenTile:
        choices = tuple((choice.name, choice.confidence) for choice in self.choices)
        return SeenTile(self.name, self.confidence, self.corners, choices, self.doubtful)


class PlacedTiles(WithRules):
    tiles: list[PlacedTile] = Field(max_length=400)
    size: tuple[Side, Side] = Field(strict=False)


@router.post("/readings")
def lay_out_again(request: PlacedTiles) -> dict[str, Any]:
    """Find the hand among a photo's tiles afresh, after one was corrected."""
    rules = request.rule_set()
    tiles = [tile.seen() for tile in request.tiles]
    return reading_report(read_tiles(tiles, request.size, rules.deck, rules.hand_size), rules)
