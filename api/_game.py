"""The public Game: the referee, joined to photos and to the user's house rules."""

import os
from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import TYPE_CHECKING, Any, Self

from ._doubts import Doubt
from ._finding import Corrections, Source, find_hand
from ._judging import judge
from ._rules import find_rules
from .engine.errors import TilesightError
from .engine.referee import export, reports
from .engine.referee.planning import plan
from .engine.referee.play import Play
from .engine.referee.scorebook import Scorebook
from .engine.referee.valuing import situation_now
from .engine.text import Text
from .engine.tiles.hand import Hand

if TYPE_CHECKING:
    from .vision.teaching.taught_set import TaughtSet


class DoubtError(TilesightError):
    """A photo's tiles are in doubt in a way that changes the score, so nothing was recorded."""

    def __init__(self, hand: Hand, doubts: tuple[Doubt, ...]) -> None:
        self.doubts = doubts
        message = Text(
            "The photo was read as {hand}, but not for certain, so nothing was recorded. {doubt}",
            "照片读作 {hand}，但没有把握，所以未作记录。{doubt}",
        )
        super().__init__("doubt", message.format(hand=hand, doubt=doubts[0].text))


def sure_hand(
    play: Play,
    source: Source,
    win: Mapping[str, Any] | None,
    corrections: Corrections | None = None,
    taught: "TaughtSet | None" = None,
) -> Hand:
    """The hand in a photo or in the notation, for the entry `win`, or with None for a hand that did not win."""
    found = find_hand(source, play.rules, corrections, taught)
    if found.reading is not None:
        situation = situation_now(play, win) if win else None
        if doubts := tuple(doubt for doubt in judge(found, play.rules, situation).doubts if doubt.matters or not win):
            raise DoubtError(found.hand, doubts)
    return found.hand


class Game:
    """An evening's game, kept in memory. Players are in turn order, and the first deals.

    >>> game = Game("sichuan", ["Ann", "Bo", "Cy", "Di"])
    >>> game.win("123m456m789m23p55p+4p", winner="Bo", discarder="Cy")["payments"]
    {'Ann': 0, 'Bo': 1, 'Cy': -1, 'Di': 0}

    Every method that changes the game returns its effects as JSON data. An impossible entry raises a ValueError
    that says why, and changes nothing.
    """

    def __init__(
        self,
        rules: str | os.PathLike[str],
        players: str | Sequence[str],
        *,
        options: Mapping[str, object] | None = None,
        starting_points: float | Mapping[str, float] = 0,
    ) -> None:
        self._book = Scorebook(find_rules(rules, options), players, starting_points)

    @property
    def totals(self) -> dict[str, float]:
        return dict(self._book.totals)

    @property
    def dealer(self) -> str:
        """Who deals the hand in play, or the next one."""
        return self._book.play.dealer

    def win(
        self,
        hand: "Source | None" = None,
        *,
        winner: str,
        discarder: str | None = None,
        self_draw: bool = False,
        same_discard: bool = False,
        facts: Mapping[str, object] | None = None,
        patterns: Sequence[str] | None = None,
        total: float | None = None,
        overrule: bool = False,
    ) -> dict[str, Any]:
        """Record a win from a photo or typed tiles, or from `patterns` or a `total`."""
        entry = {
            "kind": "win",
            "winner": winner,
            "from": discarder,
            "self_draw": self_draw,
            "same_discard": same_discard,
            "facts": facts,
            "patterns": patterns,
            "total": total,
            "overrule": overrule,
        }
        return self.record(entry if hand is None else entry | {"hand": sure_hand(self._book.play, hand, entry)})

    def kong(
        self, tile: str | None = None, *, by: str, discarder: str | None = None, how: str | None = None
    ) -> dict[str, Any]:
        """Record a kong that was claimed from `discarder`, or whose `how` is "added" or "concealed"."""
        return self.record({"kind": "kong", "tile": tile, "player": by, "from": discarder, "how": how})

    def draw(self, hands: Mapping[str, Hand | str] | None = None) -> dict[str, Any]:
        """Record that the wall ran out. `hands` are for Sichuan's checks."""
        return self.record({"kind": "draw", **({"hands": hands} if hands else {})})

    def record(self, entry: Mapping[str, Any], *, hand: int | None = None, preview: bool = False) -> dict[str, Any]:
        """Record any entry, in the hand in play or in an earlier `hand`. A `preview` changes nothing."""
        return self._do({"do": "record", "entry": entry, "hand": hand}, preview)

    def correct(self, id: int, entry: Mapping[str, Any], *, preview: bool = False) -> dict[str, Any]:
        """Put `entry` in the place of an earlier one. Later hands stay as they were played."""
        return self._do({"do": "correct", "id": id, "entry": entry}, preview)

    def delete(self, id: int, *, preview: bool = False) -> dict[str, Any]:
        return self._do({"do": "delete", "id": id}, preview)

    def undo(self) -> dict[str, Any]:
        """Take back the last entry, correction or deletion that still stands."""
        return self._do({"do": "undo"}, preview=False)

    def show(self) -> dict[str, Any]:
        """What `tilesight game show --json` prints: totals, dealer, standings, settling up and the history."""
        return deepcopy(reports.state(self._book) | {"history": reports.history(self._book)})

    def to_json(self) -> dict[str, Any]:
        """The whole game as data for `json.dump`, and for `from_json` or `tilesight game import`."""
        return deepcopy(export.to_json(self._book))

    @classmethod
    def from_json(cls, data: Mapping[str, Any] | str | bytes) -> Self:
        game = cls.__new__(cls)
        game._book, _ = export.from_json(data)
        return game

    def _do(self, action: Mapping[str, Any], preview: bool) -> dict[str, Any]:
        planned = plan(self._book, action)
        effects = deepcopy(reports.effects(self._book, planned))
        if not preview:
            self._book.apply(planned.change)
        return effects

    def __repr__(self) -> str:
        return f"<Game {self._book.rules.label}: {self.totals}>"
