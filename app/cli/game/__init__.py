"""`tilesight game` and `tilesight ruling`."""

import typer

from . import editing, files, keeping, rulings
from .entries import ENTRIES
from .recording import as_command

game_app = typer.Typer(
    no_args_is_help=True,
    help="""Keep the score of a whole game.

    \b
    tilesight game new friday --rules sichuan --players Ann,Bo,Cy,Di
    tilesight game win friday photo.jpg --winner Bo --from Cy
    tilesight game show friday
    """,
)
game_app.command("new")(keeping.new)
game_app.command("show")(keeping.show)
for _name, _build in ENTRIES.items():
    game_app.command(_name)(as_command(_build))
game_app.command("hand")(as_command(editing.whole_hand))
game_app.command("undo")(editing.undo)
game_app.command("correct", context_settings={"ignore_unknown_options": True})(editing.correct)
game_app.command("delete")(editing.delete)
game_app.command("export")(files.export_game)
game_app.command("import")(files.import_game)
game_app.command("list")(keeping.list_games)
game_app.command("entries")(keeping.entry_kinds)
game_app.command("remove")(keeping.remove)

ruling_app = typer.Typer(no_args_is_help=True, help="Settle a question of table procedure: claims, kongs and clocks.")
for _ruling in (rulings.claim, rulings.chow, rulings.kong, rulings.may_pass, rulings.clock, rulings.pool):
    ruling_app.command(_ruling.__name__.removeprefix("may_"))(_ruling)
