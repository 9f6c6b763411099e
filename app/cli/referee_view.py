"""The referee's events in a terminal, and the answers that are typed there."""

import sys
from collections.abc import Callable, Iterable
from queue import SimpleQueue
from threading import Thread
from typing import Any

from ...engine.text import Text
from ...engine.text.stored import text_of
from .output import Output, Styled

Event = dict[str, Any]

_STYLES = {"win": "bold green", "draw": "bold", "foul": "bold red", "question": "bold", "retract": "dim"}
_TYPE_IT = Text("Type the number of your answer, and press Enter.")
_ENTER_IT = Text("Nothing is paid for this until it is entered, on the page or with `tilesight game`.")


class Commentary:
    """What is typed answers the latest question that is still open. Play is followed meanwhile."""

    def __init__(self, out: Output, is_kept: bool, answer: Callable[[int, int], list[Event]]) -> None:
        self._out, self._is_kept, self._answer = out, is_kept, answer
        self._can_ask = not out.as_json and is_at_a_terminal()
        self._open: dict[int, Event] = {}
        self._typed: SimpleQueue[str | None] = SimpleQueue()
        self._listener = Thread(target=self._listen, name="answers", daemon=True)

    def show(self, events: Iterable[Event]) -> None:
        for event in events:
            self._out.emit(event)
            if event["event"] in ("closed", "retract"):
                self._open.pop(event["of"], None)
            if not self._out.as_json and event["event"] != "closed":
                self._say(event)

    def take_answers(self, wait: bool = False) -> None:
        while self._can_ask and ((wait and self._open) or not self._typed.empty()):
            typed = self._typed.get()
            self._can_ask = typed is not None
            if typed is not None and self._open:
                question = self._open[max(self._open)]
                numbers = [str(number) for number in range(1, len(question["answers"]) + 1)]
                if typed in numbers:
                    self.show(self._answer(question["id"], numbers.index(typed)))
                else:
                    self._say(question)

    def _say(self, event: Event) -> None:
        minutes, seconds = divmod(int(event["time"]), 60)
        words = Styled(text_of(event), _STYLES.get(event["event"], ""))
        self._out.say(Styled(f"{minutes}:{seconds:02}", "dim"), "   " if event["sure"] else " ? ", words)
        if event["event"] == "win":
            gains = [f"{seat} {gain:+}" for seat, gain in event["gains"].items() if gain]
            self._out.say("  ".join(gains), indent=7)
        if event["event"] != "question":
            return
        self._open[event["id"]] = event
        for number, answer in enumerate(event["answer_texts"], 1):
            self._out.say(f"{number}. ", text_of(answer), indent=7)
        if self._can_ask or self._is_kept:
            self._out.say(_TYPE_IT if self._can_ask else _ENTER_IT, indent=7)
        if self._can_ask and self._listener.ident is None:
            self._listener.start()

    def _listen(self) -> None:
        # Unbuffered, since a thread that holds the buffer's lock would stop Python from exiting cleanly.
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keyboard:
            for line in keyboard:
                self._typed.put(line.decode(errors="replace").strip())
        self._typed.put(None)


def is_at_a_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty()
