"""A referee's events, gathered into what the phones and the big screen show."""

from collections.abc import Iterable

from ....engine.referee.entries.questions import Json

_FRESH_FOR = 4  # discards
_MOST_LINES = 500  # of one hand, whose end may never be seen
_SHOWN = {"id", "event", "sure", "text", "text_zh", "text_message", "tile", "entry", "reason", "answer_texts"}
_NOTICES = ("foul", "slow", "lost_track", "treasure", "win", "draw", "recorded")
_CALLS = ("chow", "pung", "kong", "win", "draw", "foul", "slow", "question", "lost_track", "not_recorded")


class Minutes:
    """Holds the lines of the hand in play and of the last one. A line is an event, less what no screen needs."""

    def __init__(self) -> None:
        self.hand: list[Json] = []
        self.last_hand: list[Json] = []
        self.not_recorded: Json | None = None
        self.version = 0
        self._questions: dict[int, Json] = {}

    def add(self, events: Iterable[Json]) -> None:
        for event in events:
            self.version += 1
            kind, line = event["event"], {key: value for key, value in event.items() if key in _SHOWN}
            if kind in ("retract", "closed"):
                self._questions.pop(event["of"], None)
            if kind == "retract":
                self.hand, self.last_hand = (
                    [each for each in lines if each["id"] != event["of"]] for lines in (self.hand, self.last_hand)
                )
            elif kind == "question":
                self._questions[event["id"]] = line
            elif kind == "not_recorded":
                self.not_recorded = line
            elif kind == "hand_ended":
                self.hand, self.last_hand = [], self.hand
            elif kind != "closed":
                self.hand = [*self.hand[1 - _MOST_LINES :], line]

    def to_json(self, slow_turns: bool) -> Json:
        """One question at a time, and the notices and calls of the last few turns."""
        fresh = [each for each in self._fresh() if slow_turns or each["event"] != "slow"]
        ours = {each["id"] for each in self.hand}
        # A hand's result is still news once its tiles are mixed. Trouble with the view is told while it lasts.
        notices = [each for each in fresh if _is_notice(each) and (each["id"] in ours or each.get("entry"))]
        question = next(iter(self._questions.values()), None)
        calls = [each for each in (*fresh, question, self.not_recorded) if each and each["event"] in _CALLS]
        return {
            "version": self.version,
            "question": question,
            "notices": [*notices, *filter(None, [self.not_recorded])],
            "calls": [each for each in calls if each["sure"] or each["event"] in ("question", "lost_track")],
        }

    def _fresh(self) -> list[Json]:
        lines = [*self.last_hand, *self.hand]
        discards = [at for at, each in enumerate(lines) if each["event"] == "discard"]
        return lines[discards[-_FRESH_FOR] :] if len(discards) >= _FRESH_FOR else lines


def _is_notice(line: Json) -> bool:
    if line["event"] == "lost_track":
        return line.get("reason") in (None, "mid_hand")
    return line["event"] in _NOTICES and (line["event"] not in ("win", "draw") or bool(line.get("entry")))
