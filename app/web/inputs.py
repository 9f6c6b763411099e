"""The parts of a request that several routes share."""

from typing import Annotated, Any

from fastapi import Depends, Query, Request
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from ...engine.scoring.ruleset import RuleSet
from ...engine.scoring.situation import Situation
from ...engine.scoring.verdict import Verdict
from ...engine.scoring.waits import Waits
from ...engine.text import Text
from ...engine.tiles.hand import Hand
from ...engine.tiles.notation import parse_tile
from ..services.hands import Asking, Corrections
from ..services.rules import find_named_rules
from .problems import Problem

_OPTIONS = TypeAdapter(dict[str, Any])

PICTURE_BODY = {
    "requestBody": {"required": True, "content": {"image/*": {"schema": {"type": "string", "format": "binary"}}}}
}
"""For `openapi_extra`, on a route whose body is the picture's file itself."""


class Strict(BaseModel):
    """A misspelt field or a value of the wrong type is refused, since a guess could give a quietly wrong score."""

    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class WithRules(Strict):
    rules: str = Field(description="A game, or saved house rules.", examples=["sichuan"])
    options: dict[str, Any] = {}

    def rule_set(self) -> RuleSet:
        return find_named_rules(self.rules, self.options)


class Holding(Strict):
    """A hand, and where its player sits. Seats are E S W N, or 1-6."""

    hand: str = Field(examples=["123m456m789m23p55p+4p"])
    winner: str | None = None
    facts: dict[str, Any] = {}
    melds: str | None = Field(None, description='The claimed sets and kongs, like "[123m](5555p)", or "none".')
    visible: list[str] = Field([], max_length=200, description="Tiles seen outside the hand, which waits count.")
    players: int | None = None
    dealer: str | None = None
    round: str | None = None

    def situation(self, rules: RuleSet, discarder: str | None = None, self_draw: bool = False) -> Situation:
        return rules.situation(
            players=self.players,
            winner=self.winner,
            dealer=self.dealer,
            round=self.round,
            discarder=discarder,
            self_draw=self_draw,
            facts=self.facts,
        )

    def outlook(self, rules: RuleSet) -> Waits:
        asking = Asking(Corrections.parse(melds=self.melds))
        return asking.waits(Hand.parse(self.hand), rules, self.situation(rules), map(parse_tile, self.visible))


class Win(Holding):
    """A hand and what is known of its win. Seats are E S W N, or 1-6."""

    discarder: str | None = None
    self_draw: bool = False
    win_tile: str | None = None

    def judged(self, rules: RuleSet) -> Verdict:
        situation = self.situation(rules, self.discarder, self.self_draw)
        asking = Asking(Corrections.parse(melds=self.melds, win_tile=self.win_tile))
        return asking.score(Hand.parse(self.hand), rules, situation, map(parse_tile, self.visible))


async def _options_in_query(
    options: Annotated[str, Query(description="House options, as a JSON object.")] = "{}",
) -> dict[str, Any]:
    try:
        return _OPTIONS.validate_json(options)
    except ValidationError:
        text = Text('The options must be a JSON object, like {"cap": 3}.')
        raise Problem(422, "bad_request", text) from None


OptionsInQuery = Annotated[dict[str, Any], Depends(_options_in_query)]
SetInQuery = Annotated[str | None, Query(alias="set", description="A taught set to read with, if not the table's.")]


def _rules_in_query(options: OptionsInQuery, rules: str | None = None) -> RuleSet | None:
    return None if rules is None else find_named_rules(rules, options)


async def _picture_file(request: Request) -> bytes:
    if request.headers.get("content-type", "").startswith("multipart/"):
        text = Text("Send the picture's file itself as the body, not a form.")
        raise Problem(415, "bad_request", text)
    return await request.body()


RulesInQuery = Annotated[RuleSet | None, Depends(_rules_in_query)]
PictureFile = Annotated[bytes, Depends(_picture_file)]
