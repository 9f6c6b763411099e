"""`tilesight referee`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Option

from ...engine.errors import TilesightError
from ...engine.referee.procedure.clocks import Clocks
from ...engine.text import Text
from ..services.following.setting_up import from_the_game, log_for, log_of_game, referee_for
from ..services.games.keeping import GameStore
from ..services.rules import find_rules
from . import flags
from .output import Output
from .referee_view import Commentary


def referee(
    camera: Annotated[int | None, Option("--camera", metavar="N", min=0, max=99, help="Which camera (0).")] = None,
    video: Annotated[Path | None, Option("--video", metavar="FILE", help="Follow a recording instead.")] = None,
    rules: Annotated[str | None, Option("--rules", metavar="NAME", help="The game. Nothing is stored.")] = None,
    game: Annotated[str | None, Option("--game", metavar="NAME", help="Or a kept game, to record in.")] = None,
    near: Annotated[
        str | None, Option("--near", metavar="SEAT", help="Who sits at the bottom of the picture: a seat or name (E).")
    ] = None,
    dealer: flags.Dealer = None,
    round: flags.Round = None,
    players: flags.Players = None,
    set: flags.TaughtSet = None,
    option: flags.Options = None,
    clock: Annotated[
        list[str] | None, Option("--clock", metavar="NAME=SECONDS", help="turn (15) or first_discard (30); or off.")
    ] = None,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Follow play with a camera above the table: moves, fouls and wins.

    \b
    tilesight referee --camera 0 --game friday --near Ann     Ctrl+C stops it
    tilesight referee --video hand.mp4 --rules sichuan
    """
    out = Output(as_json, lang)
    with out.usage():
        if camera is not None and video is not None:
            raise TilesightError("contradiction", Text("Give either --camera or --video, not both."))
        if (rules is None) == (game is None):
            raise TilesightError("contradiction", Text("Give either --rules or --game, to say what is played."))
        if game is not None and (option or any(each is not None for each in (dealer, round, players))):
            raise from_the_game()
        clocks = Clocks.parse(flags.named_values(clock))
        if rules is not None:
            log = log_for(find_rules(rules, flags.named_values(option)), players, dealer, round)
    if game is not None:
        with out.refusing(game):
            log = log_of_game(GameStore(), game, video)
    with out.usage():
        following = referee_for(log, near, clocks, set, out.language)

    from ..services.following.sources import from_video, from_webcam, table_webcam

    commentary, has_started = Commentary(out, log.keeps, following.answer), False
    with out.refusing(f"camera {camera or 0}" if video is None else str(video)):
        try:
            for item in from_video(video, log.keeps) if video else from_webcam(table_webcam(camera or 0)):
                has_started = True
                commentary.show(following.hear(item))
                commentary.take_answers()
        except KeyboardInterrupt:
            out.failures += not has_started
            commentary.show(following.finish())
        else:
            commentary.show(following.finish())
            with suppress(KeyboardInterrupt):
                commentary.take_answers(wait=log.keeps)
    out.finish()
