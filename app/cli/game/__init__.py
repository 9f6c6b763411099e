"""`tilesight game` and `tilesight ruling`."""

from typing import Any

import typer
from typer.core import TyperGroup
from typer.main import get_command

from . import editing, files, keeping, rulings
from .entries import ENTRIES, games_own
from .recording import as_command


class _WithGamesOwn(TyperGroup):
    """Finds a command for a game's own entry only when it is asked for, since that imports every game."""

    def list_commands(self, ctx: Any) -> list[str]:
        return [*self.commands, *games_own()]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name in self.commands or not (build := games_own().get(cmd_name)):
            return self.commands.get(cmd_name)
        alone = typer.Typer(add_completion=False, rich_markup_mode=None)
        alone.command(cmd_name)(as_command(build))
        return get_command(alone)


game_app = typer.Typer(
    cls=_WithGamesOwn,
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
ruling_app.command("claim")(rulings.claim)
ruling_app.command("chow")(rulings.chow)
ruling_app.command("kong")(rulings.kong)
ruling_app.command("pass")(rulings.may_pass)
ruling_app.command("clock")(rulings.clock)
ruling_app.command("pool")(rulings.pool)
