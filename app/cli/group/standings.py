"""`tilesight standings` and `tilesight paid`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from ....engine.text import Text
from ...services.games.keeping import GameStore
from ...services.group import standings
from ...services.group.standings import Choice
from .. import flags
from ..game.files import write_file
from ..game.recording import refusing
from ..output import Output
from .views import show_accounts, show_players

Games = Annotated[list[str] | None, Argument(metavar="[GAME]...", help="Else all that have a stake.")]
Rules = Annotated[str | None, Option("--rules", metavar="NAME", help="Only this game, or these house rules.")]
Since = Annotated[str | None, Option("--since", metavar="DATE", help="From this day on, like 2026-03-14.")]
Until = Annotated[str | None, Option("--until", metavar="DATE", help="Up to and including this day.")]
LastEvening = Annotated[
    bool, Option("--last-evening", help="Only the latest game, and those begun in the 12 hours before it.")
]


def show_standings(
    games: Games = None,
    rules: Rules = None,
    since: Since = None,
    until: Until = None,
    last_evening: LastEvening = False,
    csv: Annotated[Path | None, Option("--csv", metavar="FILE", help="Also save them for a spreadsheet.")] = None,
    picture: Annotated[
        Path | None, Option("--picture", metavar="FILE", help="Also save them as a .png or .svg picture.")
    ] = None,
    force: Annotated[bool, Option("--force", help="Replace those files if they exist.")] = False,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Show each player's money and wins across games, and how to settle up."""
    out, store, choice = Output(as_json, lang), GameStore(), Choice(games or (), rules, since, until, last_evening)
    if picture and picture.suffix.lower() not in (".png", ".svg"):
        raise BadParameter("end its name in .png or .svg.", param_hint="--picture")
    files = {path: "csv" if path is csv else path.suffix.lower()[1:] for path in (csv, picture) if path}
    with refusing(out, ""):
        report = standings.standings(store, choice, with_chart=not as_json)
        for path, format in files.items():
            write_file(path, standings.export_standings(store, choice, format, out.language), force)
    out.emit(report)
    show_players(out, report)
    show_accounts(out, report)
    for path in files:
        out.say(Text("Written to {path}").format(path=path))


def paid(
    games: Games = None,
    payer: Annotated[str | None, Option("--from", metavar="PLAYER", help="Who has paid.")] = None,
    payee: Annotated[str | None, Option("--to", metavar="PLAYER", help="Whom they have paid.")] = None,
    money: Annotated[str | None, Option("--money", metavar="X", help="Else all that settling up asks.")] = None,
    undo: Annotated[str | None, Option("--undo", metavar="ID", help="Take back a payment instead.")] = None,
    rules: Rules = None,
    since: Since = None,
    until: Until = None,
    last_evening: LastEvening = False,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Mark a payment as made, for the games that `standings` would choose."""
    out, store, choice = Output(as_json, lang), GameStore(), Choice(games or (), rules, since, until, last_evening)
    with refusing(out, ""):
        if payer and payee and not undo:
            standings.mark_paid(store, choice, payer, payee, money)
        elif undo and not (payer or payee or money):
            standings.standings(store, choice)  # so that a wrong choice changes nothing
            standings.unmark(store, undo)
        else:
            raise BadParameter("give --from and --to, or else --undo.")
        report = standings.standings(store, choice)
    out.emit(report)
    show_accounts(out, report)
