"""Recording, undoing and correcting what happens in a game."""

from typing import Any, Literal

from pydantic import Field

from ..games.access import GameName, Store, games_router
from ..games.conflicts import catching_up
from ..inputs import Strict

router = games_router()


class Action(Strict):
    do: Literal["record", "correct", "delete", "undo"] = "record"
    entry: dict[str, Any] | None = Field(
        None,
        description="A `kind` and its fields, as `/forms` lists them.",
        examples=[{"kind": "win", "winner": "Bo", "from": "Cy", "hand": "123m456m789m23p55p+4p"}],
    )
    id: int | None = Field(None, description="The entry to correct or delete.")
    hand: int | None = Field(None, description="An earlier hand to add the entry to.")
    expect: int | None = Field(
        None, ge=0, description="The revision that you saw. If a later change bears on this one, the answer is 409."
    )
    request: str | None = Field(None, description="Any id of your own. Sent again, the action is not repeated.")

    def for_referee(self) -> dict[str, Any]:
        return self.model_dump(exclude={"expect", "request"}, exclude_none=True)


@router.post("/games/{name}/actions")
def act(name: GameName, action: Action, store: Store) -> dict[str, Any]:
    """Make a change and give its effects. A refusal may hold a `question`; each answer is the entry to send instead."""
    with store.reading(name) as book, catching_up(book, action.for_referee(), action.expect) as expect:
        return store.act(name, action.for_referee(), action.request, expect)


@router.post("/games/{name}/preview")
def preview(name: GameName, action: Action, store: Store) -> dict[str, Any]:
    """The effects that an action would have. Nothing is recorded."""
    with store.reading(name) as book, catching_up(book, action.for_referee(), action.expect) as expect:
        return store.preview(name, action.for_referee(), expect)
