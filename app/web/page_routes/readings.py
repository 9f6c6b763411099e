"""A photo's tiles, once the player has corrected one."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from ....engine.scoring.ruleset import RuleSet
from ....engine.tiles.notation import parse_tile
from ....vision.reading import Reading
from ....vision.seen import BACK, SeenTile
from ...services.photos import Flaw, lay_out, reading_report
from ..inputs import Strict, WithRules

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
    red: bool = False

    def seen(self) -> SeenTile:
        choices = tuple((choice.name, choice.confidence) for choice in self.choices)
        return SeenTile(self.name, self.confidence, self.corners, choices, self.doubtful, self.red)


class PictureFlaw(Strict):
    id: str
    tiles: list[int] = Field(max_length=400)
    mild: bool


class PlacedTiles(WithRules):
    tiles: list[PlacedTile] = Field(max_length=400)
    size: tuple[Side, Side] = Field(strict=False)
    flaws: list[PictureFlaw] = Field([], max_length=400)

    def reading(self, rules: RuleSet) -> Reading:
        flaws = [Flaw(each.id, tuple(each.tiles), each.mild) for each in self.flaws]
        return lay_out([tile.seen() for tile in self.tiles], self.size, flaws, rules)


@router.post("/readings")
def lay_out_again(request: PlacedTiles) -> dict[str, object]:
    """Find the hand among a photo's tiles afresh, after one was corrected."""
    rules = request.rule_set()
    return reading_report(request.reading(rules), rules)
