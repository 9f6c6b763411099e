"""The `tilesight` command. Only the command that was asked for is imported, which keeps a cold start short."""

import atexit
import errno
import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Annotated

import typer

from .streams import prepare_streams

# Each command's module, and its function or group of commands there.
_COMMANDS = {
    "score": ("score", "score"),
    "read": ("read", "read"),
    "waits": ("waits", "waits"),
    "rules": ("rules", "rules"),
    "teach": ("teach", "teach"),
    "sets": ("teach", "sets"),
    "watch": ("watch", "watch"),
    "referee": ("referee", "referee"),
    "serve": ("serve", "serve"),
    "game": ("game", "game_app"),
    "ruling": ("game", "ruling_app"),
    "standings": ("group", "show_standings"),
    "paid": ("group", "paid"),
    "people": ("group", "people_app"),
    "backup": ("backup", "backup"),
    "restore": ("backup", "restore"),
}


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"tilesight {version('tilesight')}")
        raise typer.Exit


def _top(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Read mahjong tiles from a photo, score the hand and keep the game.

    \b
    tilesight score photo.jpg --rules sichuan
    tilesight serve --lan                        for phones at the table
    """


def build_app(only: str | None = None) -> typer.Typer:
    """The whole command line, or just one of its commands."""
    # Without markup, so that [123m] in help, and whatever a user typed in an error, appear as written.
    app = typer.Typer(
        callback=_top,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    for name in [only] if only in _COMMANDS else _COMMANDS:
        module, attribute = _COMMANDS[name]
        command = getattr(import_module(f"{__name__}.{module}"), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    # Our matrices are tiny: numpy's pool of threads would only slow the start and compete with the models' own.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Python would search every object for garbage as it exits, which takes up to a fifth of a command's time.
    atexit.register(gc.freeze)
    prepare_streams()
    first = next(iter(sys.argv[1:] if arguments is None else arguments), None)
    try:
        try:
            build_app(first)(arguments, prog_name="tilesight")
        finally:
            sys.stdout.flush()
    except (MemoryError, OSError) as error:
        with suppress(OSError):
            sys.stdout.close()  # or Python would try again to flush it, and complain at length
        sys.exit(_last_words(error))


def _last_words(error: MemoryError | OSError) -> str:
    from ...engine.text import Text
    from .output import Output

    if isinstance(error, MemoryError):
        text = Text("Tilesight ran out of memory; close other programs and run the command again.")
    elif error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        text = Text(
            "The disk is full, so the output is cut short; make room, or send it elsewhere. A change that this command"
            " made to a game is saved, so look before you repeat it."
        )
    else:
        text = Text("Tilesight had to stop ({why}); put that right and run the command again.").format(why=str(error))
    return Output(language=Output.last_language).words(text)
