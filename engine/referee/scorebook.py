"""A game's log, and the totals and deal that follow from replaying it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..options.values import read_value, tidy
from ..scoring.games import freeze
from ..scoring.ruleset import RuleSet
from ..text import Text
from .fields import POINTS, ByPlayer, clean_name, name_key, split_names
from .housekeeping import END, PLAY_ON
from .log import Change, Deal, HandLog, Record, net
from .play import Play
from .questions import refusal
from .table import table_for

_STARTING_POINTS = Text("setting", "设置")


class _Step(NamedTuple):
    """What is needed to take back one change."""

    change: Change
    before: HandLog
    next_id: int


class Scorebook:
    """Applying a change costs the same however long the game is, and judges nothing: see `planning` for that."""

    def __init__(
        self,
        rules: RuleSet,
        players: str | Sequence[str],
        starting_points: float | Mapping[str, object] = 0,
        frozen_rules: Mapping[str, Any] | None = None,
    ) -> None:
        self.rules = rules
        self.frozen_rules = frozen_rules or freeze(rules)
        self.players = _read_players(rules, players)
        self.table = table_for(rules, self.players)
        given = (
            starting_points if isinstance(starting_points, Mapping) else dict.fromkeys(self.players, starting_points)
        )
        self.starting_points: dict[str, float] = dict.fromkeys(self.players, 0)
        self.starting_points |= read_value(ByPlayer(self.players, POINTS), given, _STARTING_POINTS, "starting_points")
        self.totals = dict(self.starting_points)
        self.hands: list[HandLog] = []
        self.hands_played = 0
        self.changes: list[Change] = []
        self.replaced: list[HandLog] = []
        """For each change, the hand as it was before."""
        self.requests: dict[str, int] = {}
        self.next_id = 1
        self._steps: list[_Step] = []
        self._stops: dict[int, str] = {}

    @property
    def revision(self) -> int:
        return len(self.changes)

    @property
    def number(self) -> int:
        """The hand in play, or the next one to be dealt, counting from 1."""
        return len(self.hands) + (not self.hands or self.hands[-1].ended)

    def hand(self, number: int) -> HandLog:
        """A hand keeps the dealer that it really had. One in which nothing has been played follows the last."""
        hand = self.hands[number - 1] if number <= len(self.hands) else None
        if hand and any(record.kind not in ("adjust", END, PLAY_ON) for record in hand.records):
            return hand
        return HandLog(self.deal_passed_to(number), hand.records if hand else ())

    def deal_passed_to(self, number: int) -> Deal:
        if number == 1:
            return Deal(self.players[0])
        previous = self.hands[number - 2]
        return previous.next_deal or previous.deal

    @property
    def play(self) -> Play:
        """The hand in play."""
        hand = self.hand(self.number)
        return Play(self.table, hand.deal, hand.records, self.next_id)

    @property
    def over(self) -> Text | None:
        """Why the game is over, if it is."""
        stop = self._stops[max(self._stops)] if self._stops else None
        if stop == END:
            return Text("the table ended it", "大家已决定结束")
        play = self.play
        if stop == PLAY_ON or play.moves or not self.hands_played:
            return None
        return self.table.match_over(self.totals, self.hands_played, play.deal)

    @property
    def last_step(self) -> _Step | None:
        """The change that an undo would take back."""
        return self._steps[-1] if self._steps else None

    def find(self, id: object) -> tuple[int, Record]:
        """An entry by its id, with the number of its hand."""
        for number in range(len(self.hands), 0, -1):
            for record in self.hands[number - 1].records:
                if record.id == id:
                    return number, record
        raise refusal(
            "unknown_entry",
            "This game has no entry {id}; its history shows the number of each.",
            "这局里没有第 {id} 条记录；每条记录的编号见历史。",
            id=id,
        )

    def apply(self, change: Change) -> None:
        while len(self.hands) < change.number:
            self.hands.append(HandLog(self.deal_passed_to(len(self.hands) + 1)))
        before = self.hands[change.number - 1]
        if change.action == "undo":
            self.next_id = self._steps.pop().next_id
        else:
            self._steps.append(_Step(change, before, self.next_id))
            self.next_id = max([self.next_id, *(record.id + 1 for record in change.hand.records)])
        self._replace_hand(change.number, change.hand)
        self.changes.append(change)
        self.replaced.append(before)
        if change.request:
            self.requests[change.request] = self.revision

    def after(self, change: Change) -> "Scorebook":
        """The hands and totals as a change would leave them, for a preview. This book is not touched."""
        book = Scorebook(self.rules, self.players, self.starting_points, self.frozen_rules)
        book.table, book.hands_played = self.table, self.hands_played
        book.hands, book.totals, book._stops = list(self.hands), dict(self.totals), dict(self._stops)
        book._steps = self._steps[-1:]
        book.apply(change)
        return book

    def _replace_hand(self, number: int, hand: HandLog) -> None:
        before = self.hands[number - 1]
        lost, gained = net(self.players, before.transfers), net(self.players, hand.transfers)
        self.totals = {name: tidy(total - lost[name] + gained[name]) for name, total in self.totals.items()}
        self.hands_played += hand.ended - before.ended
        self.hands[number - 1] = hand
        self._stops.pop(number, None)
        for record in hand.records:
            if record.kind in (END, PLAY_ON):
                self._stops[number] = record.kind
        while self.hands and not self.hands[-1].records:
            self.hands.pop()


def _read_players(rules: RuleSet, typed: str | Sequence[str]) -> tuple[str, ...]:
    given = split_names(typed)
    rules.check_players(len(given))
    players = tuple(clean_name(name, Text("a player's name", "玩家的名字")) for name in given)
    keys = list(map(name_key, players))
    for name, key in zip(players, keys, strict=True):
        if keys.count(key) > 1:
            raise refusal(
                "wrong_name",
                "Two players are called {name}; give each a name of their own.",
                "有两位玩家都叫 {name}；请给每人起不同的名字。",
                name=name,
            )
    return players
