"""Scoring a hand that is written in the notation."""

from fastapi import APIRouter

from ..inputs import Win, WithRules

router = APIRouter(tags=["scoring"])


class ScoreRequest(Win, WithRules):
    pass


@router.post("/score")
def score(request: ScoreRequest) -> dict[str, object]:
    """The verdict, as `tilesight score --json` gives it. Nothing is recorded."""
    return request.judged(request.rule_set()).to_json()
