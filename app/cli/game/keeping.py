"""Starting, showing, listing and removing games."""

from typing import Annotated

from typer import Option

from ....engine.referee.entries.questions import Json
from ....engine.text import Text
from ....engine.text.stored import text_of
from ...services.games import keeping, photos
from ...services.games.keeping import GameStore
from ...services.group.people import last_time
from ...services.rules import find_rules
from .. import flags
from ..output import Output, Styled
from .entries import each_once
from .recording import Name, Yes, confirm, refusing
from .views import show_amendments, show_history, show_state

Stake = Annotated[str | None, Option("--stake", metavar="X", help="Money for one point; 0 to play for points alone.")]
Dice = Annotated[bool, Option("--dice", help="Roll dice for the first dealer.")]


def new(
    name: Name,
    rules: flags.Rules,
    players: Annotated[
        str, Option("--players", metavar="A,B,C,D", help="In turn order; the first deals. Any past four take turns.")
    ],
    option: flags.Options = None,
    start: Annotated[
        list[str] | None,
        Option("--start", metavar="[PLAYER=]POINTS", help="Starting points, for everyone or one player."),
    ] = None,
    stake: Stake = None,
    dice: Dice = False,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Start a game. Its rules and options are fixed from now on."""
    out = Output(as_json, lang)
    with out.usage():
        each = next((points for points in reversed(start or ()) if "=" not in points), 0)
        own = each_once("--start", (points for points in start or () if "=" in points))
        book, roll = keeping.set_up(find_rules(rules, flags.named_values(option)), players, each, own, dice, stake)
    with refusing(out, name):
        _show_new(out, keeping.keep(GameStore(), name, book), roll)


def again(name: Name, dice: Dice = False, as_json: flags.Json = False, lang: flags.Lang = None) -> None:
    """Start a game with the rules, players and stake of the one last played."""
    out, store = Output(as_json, lang), GameStore()
    with refusing(out, name):
        last = last_time(store)
        rules = find_rules(last["rules"], last["options"])
        book, roll = keeping.set_up(rules, last["players"], last["starting_points"], by_dice=dice, stake=last["stake"])
        _show_new(out, keeping.keep(store, name, book), roll)
    if "note" in last:
        out.say(Styled(text_of(last, "note"), "yellow"))


def _show_new(out: Output, state: Json, roll: Json | None) -> None:
    out.emit(state | {"dice": roll})
    if roll:
        out.say(text_of(roll))
    show_state(out, state)


def show(
    name: Name,
    last: Annotated[int | None, Option("--last", metavar="N", min=0, help="Only the last N hands.")] = None,
    changes: Annotated[bool, Option("--changes", help="Also every undo, correction and deletion.")] = False,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Show the history, the totals, who deals, and how to settle up."""
    out = Output(as_json, lang)
    with refusing(out, name):
        state, count = keeping.show(store := GameStore(), name, last, changes)
        state["history"] = photos.with_photos(store, name, state["history"])
    out.emit(state)
    show_history(out, list(state["totals"]), state["history"])
    show_amendments(out, state.get("changes", ()))
    show_state(out, state)
    if count and not changes:
        hint = Text("Undone or edited: {count}. --changes lists them.")
        out.say(Styled(hint.format(count=count), "dim"))


def list_games(as_json: flags.Json = False, lang: flags.Lang = None) -> None:
    """List the games that are kept, the latest first."""
    out = Output(as_json, lang)
    with refusing(out, ""):
        games = GameStore().games(imports_count=True)
    for game in games:
        out.emit(game)
    out.table(
        [Styled(game["name"], "bold"), game["rules"], ", ".join(game["players"]), game["updated"][:10]]
        for game in games
    )
    if not games:
        out.say(Text("No games yet; `tilesight game new` starts one."))


def entry_kinds(name: Name, as_json: flags.Json = False, lang: flags.Lang = None) -> None:
    """List the kinds of entry in a game, and their fields, for `game record` and `game correct`."""
    out = Output(as_json, lang)
    with refusing(out, name):
        kinds = keeping.forms(GameStore(), name)["kinds"]
    for kind in kinds:
        out.emit(kind)
        out.say(Styled(kind["id"], "bold"), "  ", text_of(kind, "name"))
        rows = ([field["id"], Styled(field["type"], "dim"), text_of(field, "description")] for field in kind["fields"])
        out.table(rows, indent=4)


def remove(name: Name, yes: Yes = False, as_json: flags.Json = False, lang: flags.Lang = None) -> None:
    """Delete a whole game for good."""
    out, store = Output(as_json, lang), GameStore()
    with refusing(out, name):
        store.find(name)
        if not yes:
            confirm(out, Text("Delete {name} for good?").format(name=name))
        store.remove(name)
    out.emit({"name": name, "removed": True})
    out.say(Text("{name} was deleted.").format(name=name))
