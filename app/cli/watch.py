"""`tilesight watch`."""

import time
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from ..._finding import find_hand
from ..._judging import judge
from ..._rules import find_rules
from ..._sets import find_set
from ...engine.errors import TilesightError
from ...engine.scoring.ruleset import RuleSet
from ...engine.scoring.situation import Situation
from ...engine.text import Text
from ...vision.reading import Reading
from . import flags
from .output import Output
from .verdict_view import show_verdict

if TYPE_CHECKING:
    from ..camera.frames import CameraNews, Frame
    from ..camera.watcher import Watcher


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
            message = Text("Give either --camera or --video, not both.", "--camera 和 --video 只能给一个。")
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
        taught = find_set(set)

    from ..camera.live import LiveReader
    from ..camera.video import video_frames
    from ..camera.watcher import LOOK_EVERY, Watcher
    from ..camera.webcam import Webcam

    source = f"camera {camera or 0}" if video is None else str(video)
    commentary = _Commentary(out, source, chosen, situation, is_live=video is None)
    with out.refusing(source):
        items = Webcam(camera or 0) if video is None else video_frames(video, LOOK_EVERY)
        commentary.follow(items, Watcher(LiveReader(chosen, taught)))
    out.finish()


class _Commentary:
    """Says what happens on one camera or video."""

    def __init__(self, out: Output, source: str, rules: RuleSet, situation: Situation, is_live: bool) -> None:
        self._out, self._source, self._rules, self._situation, self._is_live = out, source, rules, situation, is_live
        self._hands = 0
        self._start: float | None = None

    def follow(self, items: Iterable["Frame | CameraNews"], watcher: "Watcher") -> None:
        from ..camera.frames import Frame

        try:
            for item in items:
                if not isinstance(item, Frame):
                    self._out.warn(item.text)
                    continue
                if self._start is None:
                    self._begin(item)
                if reading := watcher.add(item):
                    self._announce(reading, item.time - (self._start or 0))
        except KeyboardInterrupt:
            self._out.failures += self._start is None
        if self._start is not None:
            self._out.warn(Text("Hands seen: {hands}.", "共看到 {hands} 手牌。").format(hands=self._hands))

    def _begin(self, frame: "Frame") -> None:
        self._start = frame.time if self._is_live else 0.0
        if self._is_live:
            height, width = frame.bgr.shape[:2]
            wording = Text(
                "Watching at {width}x{height}. Lay a hand face up in a row; Ctrl+C stops.",
                "正在观看（{width}x{height}）。请把手牌正面朝上排成一行；按 Ctrl+C 结束。",
            )
            self._out.warn(wording.format(width=width, height=height))

    def _announce(self, reading: Reading, seconds: float) -> None:
        out = self._out
        self._hands += 1
        when = time.strftime("%H:%M:%S") if self._is_live else f"{int(seconds) // 60}:{int(seconds) % 60:02}"
        try:
            verdict = judge(find_hand(reading, self._rules).named(self._source), self._rules, self._situation)
        except TilesightError as error:
            # A hand that this game cannot hold is news about the table; the camera or video was read well enough.
            out.emit({"source": self._source, **error.to_json(), "time": round(seconds, 2)})
            out.say(f"{when}  ", error.text)
        else:
            if out.as_json:
                out.emit(verdict.to_json() | {"time": round(seconds, 2)})
            else:
                show_verdict(out, verdict, when, flags=False)
        out.say()
