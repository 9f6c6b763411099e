"""`tilesight watch`."""

import time
from pathlib import Path
from typing import Annotated

from typer import Option

from ...engine.errors import TilesightError
from ...engine.text import Text
from ...vision.reading import Reading
from ..services.hands import Asking
from ..services.rules import find_rules
from . import flags
from .output import Output
from .verdict_view import show_verdict

_WATCHING = Text("Watching at {width}x{height}. Lay a hand face up in a row; Ctrl+C stops.")


def watch(
    rules: flags.Rules,
    camera: Annotated[int | None, Option("--camera", metavar="N", min=0, max=99, help="Which camera (0).")] = None,
    video: Annotated[Path | None, Option("--video", metavar="FILE", help="Watch a recording instead.")] = None,
    players: flags.Players = None,
    winner: flags.Winner = None,
    dealer: flags.Dealer = None,
    round: flags.Round = None,
    discarder: flags.Discarder = None,
    self_draw: flags.SelfDraw = False,
    fact: flags.Facts = None,
    option: flags.Options = None,
    set: flags.TaughtSet = None,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Judge each hand that is laid down under a webcam.

    \b
    tilesight watch --rules sichuan              Ctrl+C stops it
    """
    out = Output(as_json, lang)
    with out.usage():
        if camera is not None and video is not None:
            message = Text("Give either --camera or --video, not both.")
            raise TilesightError("contradiction", message)
        chosen = find_rules(rules, flags.named_values(option))
        situation = chosen.situation(
            players=players,
            winner=winner,
            dealer=dealer,
            round=round,
            discarder=discarder,
            self_draw=self_draw,
            facts=flags.named_values(fact),
        )
        asking = Asking(set=set)

    from ..services.watching import LaidDown, Started, watch_table

    source = f"camera {camera or 0}" if video is None else str(video)

    def announce(reading: Reading, seconds: float) -> None:
        when = time.strftime("%H:%M:%S") if video is None else f"{int(seconds) // 60}:{int(seconds) % 60:02}"
        try:
            verdict = asking.score(reading, chosen, situation)
        except TilesightError as error:
            # A hand that this game cannot hold is news about the table; the camera or video was read well enough.
            out.emit({"source": source, **error.to_json(), "time": seconds})
            out.say(f"{when}  ", error.text)
        else:
            if as_json:
                out.emit(verdict.to_json() | {"source": source, "time": seconds})
            else:
                show_verdict(out, verdict, when, flags=False)
        out.say()

    started, hands = False, 0
    with out.refusing(source):
        try:
            for event in watch_table(video or camera or 0, chosen, set):
                if isinstance(event, LaidDown):
                    hands += 1
                    announce(*event)
                elif not isinstance(event, Started):
                    out.warn(event.text)
                else:
                    started = True
                    if video is None:
                        out.warn(_WATCHING.format(width=event.width, height=event.height))
        except KeyboardInterrupt:
            out.failures += not started
    if started:
        out.warn(Text("Hands seen: {hands}.").format(hands=hands))
    out.finish()
