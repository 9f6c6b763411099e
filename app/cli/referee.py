"""`tilesight referee`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from ...engine.errors import TilesightError
from ...engine.referee.procedure.clocks import Clocks
from ...engine.text import Text
from ...engine.text.stored import text_of
from ..services.following.setting_up import from_the_game, log_for, log_of_game, referee_for
from ..services.games.keeping import GameStore
from ..services.rules import find_rules
from . import flags
from .output import Output, Styled

_STYLES = {"win": "bold green", "draw": "bold", "foul": "bold red", "question": "bold", "retract": "dim"}
_ENTER_IT = Text("Nothing is paid for this until it is entered, on the page or with `tilesight game`.")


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

    has_started = False
    with out.refusing(f"camera {camera or 0}" if video is None else str(video)):
        try:
            for item in from_video(video, log.keeps) if video else from_webcam(table_webcam(camera or 0)):
                has_started = True
                _show(out, following.hear(item), log.keeps)
        except KeyboardInterrupt:
            out.failures += not has_started
        _show(out, following.finish(), log.keeps)
    out.finish()


def _show(out: Output, events: Iterable[dict[str, Any]], is_kept: bool) -> None:
    for event in events:
        out.emit(event)
        if out.as_json or event["event"] == "closed":
            continue
        minutes, seconds = divmod(int(event["time"]), 60)
        mark = " " if event["sure"] else "?"
        out.say(
            Styled(f"{minutes}:{seconds:02} ", "dim"),
            mark,
            " ",
            Styled(text_of(event), _STYLES.get(event["event"], "")),
        )
        for answer in event.get("answer_texts", ())[:-1]:
            out.say("- ", text_of(answer), indent=7)
        if is_kept and event["event"] == "question":
            out.say(_ENTER_IT, indent=7)
