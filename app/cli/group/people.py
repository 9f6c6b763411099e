"""`tilesight people`."""

from collections.abc import Callable
from typing import Annotated

import typer

from ....engine.text import Text, listed
from ...services.games.keeping import GameStore
from ...services.group import people
from .. import flags
from ..game.recording import refusing
from ..output import Output, Styled

people_app = typer.Typer(no_args_is_help=True, help="The people who have played, and the spellings of their names.")

Name = Annotated[str, typer.Argument(metavar="NAME")]
Spelling = Annotated[str, typer.Argument(metavar="SPELLING")]


def _list_after(out: Output, change: Callable[[GameStore], None] = lambda store: None) -> None:
    with refusing(out, ""):
        change(store := GameStore())
        everyone = people.remembered(store)
    for person in everyone:
        out.emit(person)
    out.table(
        [
            Styled(person["name"], "dim" if person["forgotten"] else "bold"),
            Text("{count} game", plural="{count} games").format(count=person["games"]),
            person["last_played"],
            Text("Also written {names}").format(names=listed(person["spellings"])) if person["spellings"] else "",
            Text("Not offered for new games") if person["forgotten"] else "",
        ]
        for person in everyone
    )
    if not everyone:
        out.say(Text("No games yet; `tilesight game new` starts one."))


@people_app.command("list")
def list_people(as_json: flags.Json = False, lang: flags.Lang = None) -> None:
    """List everyone who has played, the latest first."""
    _list_after(Output(as_json, lang))


@people_app.command()
def merge(spelling: Spelling, name: Name, as_json: flags.Json = False, lang: flags.Lang = None) -> None:
    """Count SPELLING as NAME in the standings of all games. No game changes."""
    _list_after(Output(as_json, lang), lambda store: people.merge(store, spelling, name))


@people_app.command()
def separate(spelling: Spelling, as_json: flags.Json = False, lang: flags.Lang = None) -> None:
    """Take back a merge."""
    _list_after(Output(as_json, lang), lambda store: people.merge(store, spelling, None))


@people_app.command()
def forget(
    name: Name,
    undo: Annotated[bool, typer.Option("--undo", help="Offer the name again.")] = False,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Stop offering a name for new games on the page. Their games and standings stay."""
    _list_after(Output(as_json, lang), lambda store: people.set_forgotten(store, name, not undo))
