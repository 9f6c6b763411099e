"""Many saved photos, scored one by one. The page holds the results, so the server keeps nothing."""

from fastapi import APIRouter
from pydantic import Field

from ....engine.text.languages import language_for
from ...services.many_hands import Scored, score_photo, spreadsheet
from ...services.rules import find_named_rules
from ..inputs import OptionsInQuery, PictureFile, Strict, Win, WithRules
from ..recognition import Recognising

router = APIRouter(prefix="/many-hands")


class HandRequest(Win, WithRules):
    pass


class NamedRow(Strict):
    name: str
    row: dict[str, str | int | float] = Field(max_length=30)


class Sheet(Strict):
    language: str
    rows: list[NamedRow] = Field(max_length=1000)


@router.post("/photos")
async def score_one_photo(
    file: PictureFile, recognition: Recognising, rules: str, options: OptionsInQuery, players: int | None = None
) -> dict[str, object]:
    def score() -> dict[str, object]:
        chosen = find_named_rules(rules, options)
        return score_photo(file, chosen, chosen.situation(players=players))

    return await recognition.photo(score)


@router.post("/hands")
def score_checked_hand(request: HandRequest) -> dict[str, object]:
    """A photo's hand again, once a player has checked its tiles or said how it was won."""
    return Scored(request.judged(request.rule_set())).to_json()


@router.post("/spreadsheet")
def make_spreadsheet(sheet: Sheet) -> dict[str, str]:
    return {"csv": spreadsheet(((each.name, each.row) for each in sheet.rows), language_for(sheet.language)).decode()}
