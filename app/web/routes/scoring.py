"""Scoring a hand that is written in the notation, and finding its waits."""

from fastapi import APIRouter

from ..inputs import Holding, Win, WithRules

router = APIRouter(tags=["scoring"])


class ScoreRequest(Win, WithRules):
    pass


class WaitsRequest(Holding, WithRules):
    pass


@router.post("/waits")
def waits(request: WaitsRequest) -> dict[str, object]:
    """The outlook, as `tilesight waits --json` gives it."""
    return request.outlook(request.rule_set()).to_json()


@router.post("/score")
def score(request: ScoreRequest) -> dict[str, object]:
    """The verdict, as `tilesight score --json` gives it. Nothing is recorded."""
    return request.judged(request.rule_set()).to_json()
