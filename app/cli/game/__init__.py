"""`tilesight game` and `tilesight ruling`."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import typer
from typer.core import TyperGroup
from typer.main import get_command

from . import dice, editing, files, keeping, people, photo, rulings
from .entries import ENTRIES, games_own
from .recording import as_command, as_command_for_now

_OTHERS: Mapping[str, Callable[..., None]] = {
    "hand": as_command(editing.whole_hand),
    **{build.__name__: as_command_for_now(build) for build in people.BUILDERS},
    "undo": editing.undo,
    "correct": editing.correct,
    "delete": editing.delete,
    "roll": dice.roll,
    "photo": photo.photo,
    "export": files.export_game,
    "import": files.import_game,
    "list": keeping.list_games,
    "entries": keeping.entry_kinds,
    "remove": keeping.remove,
}
_FIRST: Mapping[str, Callable[..., None]] = {"new": keeping.new, "again": keeping.again, "show": keeping.show}


class _Commands(Mapping[str, Any]):
    """Each is built when it is asked for: building them all is slow, and a game's own entry means importing it."""

    def __iter__(self) -> Iterator[str]:
        return iter({**_FIRST, **ENTRIES, **games_own(), **_OTHERS})

    def __len__(self) -> int:
        return len(list(iter(self)))

    def __getitem__(self, name: str) -> Any:
        command = _FIRST.get(name) or _OTHERS.get(name) or as_command(ENTRIES.get(name) or games_own()[name])
        alone = typer.Typer(add_completion=False, rich_markup_mode=None)
        # A negative stake is no flag, and is refused with its reason.
        alone.command(name, context_settings={"ignore_unknown_options": name in ("correct", "stake")})(command)
        return get_command(alone)


class _GameGroup(TyperGroup):
    def __init__(self, **attributes: Any) -> None:
        super().__init__(**attributes)
        self.commands = _Commands()  # type: ignore[assignment]


game_app = typer.Typer(
    cls=_GameGroup,
    no_args_is_help=True,
    help="""Keep the score of a whole game.

    \b
    tilesight game new friday --rules sichuan --players Ann,Bo,Cy,Di
    tilesight game win friday photo.jpg --winner Bo --from Cy
    tilesight game show friday
    """,
)

ruling_app = typer.Typer(no_args_is_help=True, help="Settle a question of table procedure: claims, kongs and clocks.")
for _ruling in (rulings.claim, rulings.chow, rulings.kong, rulings.may_pass, rulings.clock, rulings.pool):
    ruling_app.command(_ruling.__name__.removeprefix("may_"))(_ruling)
