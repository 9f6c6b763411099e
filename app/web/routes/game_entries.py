"""Recording, undoing and correcting what happens in a game."""

from typing import Any, Literal

from pydantic import Field

from ...services.games import recording
from ..games.access import GameName, Store, games_router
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

    def for_referee(self) -> recording.Action:
        return recording.Action(self.do, self.entry, self.id, self.hand)


@router.post("/games/{name}/actions")
def act(name: GameName, action: Action, store: Store) -> dict[str, Any]:
    """Make a change and give its effects. A refusal may hold a `question`; each answer is the entry to send instead."""
    return recording.act(store, name, action.for_referee(), action.request, action.expect)


@router.post("/games/{name}/preview")
def preview(name: GameName, action: Action, store: Store) -> dict[str, Any]:
    """The effects that an action would have. Nothing is recorded."""
    return recording.preview(store, name, action.for_referee(), action.expect)
