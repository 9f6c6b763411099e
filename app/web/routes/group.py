"""Standings across games, payments, and the people who play."""

from typing import Annotated, Any, Literal

from fastapi import Depends, Query, Response
from pydantic import Field

from ....engine.text.languages import ENGLISH, Language
from ...services.group import people, standings
from ...services.group.standings import Choice
from ..games.access import Store, games_router
from ..inputs import Strict

router = games_router()

_KINDS = {"csv": "text/csv", "png": "image/png", "svg": "image/svg+xml"}
_Day = Annotated[str | None, Query(examples=["2026-03-14"], description="This day is included.")]


def _choice(
    game: Annotated[list[str] | None, Query(description="May be repeated. Else all.")] = None,
    rules: Annotated[str | None, Query(description="A game, or house rules.")] = None,
    since: _Day = None,
    until: _Day = None,
    last_evening: Annotated[bool, Query(description="The latest game, and those of the 12 hours before.")] = False,
) -> Choice:
    return Choice(game or (), rules, since, until, last_evening)


Chosen = Annotated[Choice, Depends(_choice)]


class Payment(Strict):
    payer: str = Field(alias="from")
    payee: str = Field(alias="to")
    money: float | None = Field(None, description="Else all that settling up asks of them.")
    request: str | None = Field(None, description="Any id of your own. Sent again, the payment is not repeated.")


class Spelling(Strict):
    name: str
    same_as: str | None = Field(description="The person meant, or null to count the name by itself again.")


class Forgotten(Strict):
    name: str
    forgotten: bool


@router.get("/standings")
def get_standings(choice: Chosen, store: Store) -> dict[str, Any]:
    """Each player's money and counts in the games that have a stake, their running totals, and how to settle up."""
    return standings.standings(store, choice, with_chart=True)


@router.get("/standings/export", responses={200: {"content": {kind: {} for kind in _KINDS.values()}}})
def export_standings(
    choice: Chosen, store: Store, format: Literal["csv", "png", "svg"] = "csv", language: Language = ENGLISH
) -> Response:
    """CSV for a spreadsheet, or a picture for the group's chat."""
    content = standings.export_standings(store, choice, format, language)
    headers = {"Content-Disposition": f"attachment; filename=standings.{format}"}
    return Response(content, media_type=_KINDS[format], headers=headers)


@router.post("/payments", status_code=204)
def mark_paid(payment: Payment, choice: Chosen, store: Store) -> None:
    """Mark money as paid for the chosen games."""
    standings.mark_paid(store, choice, payment.payer, payment.payee, payment.money, payment.request)


@router.delete("/payments/{id}", status_code=204)
def unmark(id: str, store: Store) -> None:
    """Take back a payment that was marked by mistake."""
    standings.unmark(store, id)


@router.get("/people")
def list_people(store: Store) -> dict[str, Any]:
    """Everyone who has played, the latest first."""
    return {"people": people.remembered(store)}


@router.post("/people/spellings", status_code=204)
def merge(spelling: Spelling, store: Store) -> None:
    """Count two spellings as one person across all games. No game changes."""
    people.merge(store, spelling.name, spelling.same_as)


@router.post("/people/forgotten", status_code=204)
def forget(person: Forgotten, store: Store) -> None:
    """Stop offering a name for new games, or offer it again."""
    people.set_forgotten(store, person.name, person.forgotten)


@router.get("/last-time")
def last_time(store: Store) -> dict[str, Any]:
    """What to send to `/games` for a game like the one last played."""
    return people.last_time(store)
