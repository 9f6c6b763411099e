"""Starting, showing, listing and removing games."""

from typing import Annotated

from typer import Option

from ...._rules import find_rules
from ....engine.referee import reports
from ....engine.referee.dice import roll_for_dealer
from ....engine.referee.fields import Player
from ....engine.referee.scorebook import Scorebook
from ....engine.text import Text
from ...storage.games import GameStore
from .. import flags
from ..output import Output, Styled
from .entries import each_once
from .recording import Name, Yes, confirm, refusing
from .views import show_amendments, show_history, show_state, text_of


def new(
    name: Name,
    rules: flags.Rules,
    players: Annotated[str, Option("--players", metavar="A,B,C,D", help="In turn order; the first deals.")],
    option: flags.Options = None,
    start: Annotated[
        list[str] | None,
        Option("--start", metavar="[PLAYER=]POINTS", help="Starting points, for everyone or one player."),
    ] = None,
    dice: Annotated[bool, Option("--dice", help="Roll dice for the first dealer.")] = False,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Start a game. Its rules and options are fixed from now on."""
    out = Output(as_json, lang)
    with out.usage():
        chosen = find_rules(rules, flags.named_values(option))
        names = Scorebook(chosen, players).players
        roll = roll_for_dealer(names) if dice else None
        points = {player: each for each in start or () if "=" not in each for player in names}
        own = each_once("--start", (each for each in start or () if "=" in each))
        points |= {Player(names).parse(player): each for player, each in own.items()}
        book = Scorebook(chosen, roll["players"] if roll else names, points)
    with refusing(out, name):
        name = GameStore().create(name, book)
    state = reports.state(book)
    out.emit({"name": name, **state, "dice": roll})
    if roll:
        out.say(text_of(roll))
    show_state(out, name, state)


def show(
    name: Name,
    last: Annotated[int | None, Option("--last", metavar="N", min=0, help="Only the last N hands.")] = None,
    changes: Annotated[bool, Option("--changes", help="Also every undo, correction and deletion.")] = False,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Show the history, the totals, who deals, and how to settle up."""
    out = Output(as_json, lang)
    with refusing(out, name), GameStore().reading(name) as book:
        state, history = reports.state(book), reports.history(book, last)
        amendments = reports.amendments(book) if changes else None
        count = sum(change.action != "record" for change in book.changes)
    out.emit({"name": name, **state, "history": history} | ({} if amendments is None else {"changes": amendments}))
    show_history(out, state["players"], history)
    show_amendments(out, amendments or ())
    show_state(out, name, state)
    if count and not changes:
        hint = Text(
            "Undone or edited: {count}. --changes lists them.", "撤销或改动过 {count} 次，可用 --changes 查看。"
        )
        out.say(Styled(hint.format(count=count), "dim"))


def list_games(as_json: flags.Json = False, lang: flags.Lang = None) -> None:
    """List the games that are kept, the latest first."""
    out = Output(as_json, lang)
    with refusing(out, ""):
        games = GameStore().games()
    for game in games:
        out.emit(game)
    out.table(
        [Styled(game["name"], "bold"), game["rules"], ", ".join(game["players"]), game["updated"][:10]]
        for game in games
    )
    if not games:
        out.say(
            Text("No games yet; `tilesight game new` starts one.", "还没有牌局；可用 `tilesight game new` 开一局。")
        )


def entry_kinds(name: Name, as_json: flags.Json = False, lang: flags.Lang = None) -> None:
    """List the kinds of entry in a game, and their fields, for `game record` and `game correct`."""
    out = Output(as_json, lang)
    with refusing(out, name), GameStore().reading(name) as book:
        kinds = reports.entry_kinds(book.table)
    for kind in kinds:
        out.emit(kind)
        out.say(Styled(kind["id"], "bold"), "  ", text_of(kind, "name"))
        rows = ([field["id"], Styled(field["type"], "dim"), text_of(field, "description")] for field in kind["fields"])
        out.table(rows, indent=4)


def remove(name: Name, yes: Yes = False, as_json: flags.Json = False, lang: flags.Lang = None) -> None:
    """Delete a whole game for good."""
    out, store = Output(as_json, lang), GameStore()
    with refusing(out, name):
        store.revision(name)
        if not yes:
            confirm(out, Text("Delete {name} for good?", "彻底删除 {name} 吗？").format(name=name))
        store.remove(name)
    out.emit({"name": name, "removed": True})
    out.say(Text("{name} was deleted.", "已删除 {name}。").format(name=name))
