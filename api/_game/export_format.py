"""The structure of an exported game. Importing pydantic is slow, so only an import loads this."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt, RootModel

Words = Annotated[str, Field(pattern=r"^\P{Cc}*$")]
_CHECKS = ConfigDict(strict=True, allow_inf_nan=False)


class _Data(RootModel["Words | bool | int | float | list[_Data] | dict[Words, _Data] | None"]):
    model_config = _CHECKS


class _Part(BaseModel):
    model_config = _CHECKS


class _Note(_Part):
    text: Words
    text_zh: Words
    text_message: _Data | None = None


class _Transfer(_Part):
    payer: Words | None = Field(alias="from")
    payee: Words | None = Field(alias="to")
    pot: Literal["from", "to"] = "to"
    points: float
    why: Words
    why_zh: Words
    why_message: _Data | None = None
    about: int | None


class _Pattern(_Part):
    id: Words
    name: Words
    name_zh: Words
    name_message: _Data | None = None
    value: float
    op: Words
    times: int
    players: list[Words]


class _Result(_Part):
    hand: Words | None
    patterns: list[_Pattern]
    total: float
    unit: Words
    marked: Words | None
    robbed: int | None


class _Record(_Note):
    id: PositiveInt
    entry: dict[Words, _Data]
    masked: Words = ""
    masked_zh: Words = ""
    masked_message: _Data | None = None
    transfers: list[_Transfer]
    notes: list[_Note]
    result: _Result | None
    implied_by: int | None


class _Deal(_Part):
    dealer: Words
    round: NonNegativeInt
    repeats: NonNegativeInt = 0
    players: list[Words] = []
    left: list[Words] = []
    waiting: list[Words] = []
    listed_from: NonNegativeInt = 0


class _Hand(_Deal):
    records: list[_Record | PositiveInt]
    next: _Deal | None


class _Step(_Part):
    number: PositiveInt
    at: Words
    request: Words | None


class Change(_Step):
    action: Literal["record", "insert", "correct", "delete", "undo"]
    hand: _Hand


class ChangeOfTerms(_Step):
    action: Literal["rename", "stake", "undo"]
    terms: dict[Words, Words | float]


class Heading(_Part):
    """What every version begins with."""

    format: Literal["tilesight-game"]
    version: int


class Export(Heading):
    """Its changes are checked one at a time, once unsealed."""

    name: Words | None = None
    started: Words = ""
    rules: dict[Words, _Data]
    players: list[Words]
    starting_points: dict[Words, float]
    stake: float | None = None
    totals: dict[Words, float]
    changes: list[dict[str, object]]
