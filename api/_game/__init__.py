"""The public Game: the referee, joined to photos and to the user's house rules."""

import json
import os
from collections.abc import Mapping, Sequence
from typing import Any, Self

from .._finding import Source, is_picture
from .._rules import find_rules
from ..engine.referee.ledger import reports
from ..engine.referee.ledger.planning import Action, plan
from ..engine.referee.ledger.scorebook import Scorebook
from ..engine.referee.ledger.stored import dump_points
from ..engine.referee.procedure import dice
from ..engine.tiles.hand import Hand
from ..vision.reading import Reading
from . import album
from .answers import effects
from .exports import from_json, to_json
from .photos import sure_hand


def _detached(report: dict[str, Any]) -> dict[str, Any]:
    """A copy that shares nothing with the game, so that a caller may change it."""
    return dict(json.loads(json.dumps(report)))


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
        stake: float | None = None,
    ) -> None:
        self._book = Scorebook(find_rules(rules, options), players, starting_points, stake=stake)
        self._photos: dict[album.Place, bytes] = {}

    @property
    def totals(self) -> dict[str, float]:
        return dump_points(self._book.totals)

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
        if hand is None:
            return self.record(entry)
        tiles = sure_hand(self._book.play, hand, entry)
        photo = None if isinstance(hand, Hand | Reading) or not is_picture(hand) else album.small_jpeg(hand)
        effects = self.record(entry | {"hand": tiles})
        if photo:
            self._photos[album.Place(self._book.revision, effects["added"][-1]["id"])] = photo
        return effects

    def photo(self, id: int) -> bytes | None:
        """A small JPEG, with no place or camera in it, of the photo that a win was read from. Exports leave it out."""
        place = album.shown(self._book, self._photos).get(id)
        return self._photos[place] if place else None

    def roll(self, what: str = "wall", total: int | None = None) -> dict[str, Any]:
        """Roll for the `wall`, the `dealer` or Changchun's `treasure`, or read the `total` of the table's own dice.

        Nothing is recorded: pass a dealer's `players` to `reseat`, and any `entry` to `record`.
        """
        return _detached(dice.roll(self._book.play, what, total))

    def kong(
        self, tile: str | None = None, *, by: str, discarder: str | None = None, how: str | None = None
    ) -> dict[str, Any]:
        """Record a kong that was claimed from `discarder`, or whose `how` is "added" or "concealed"."""
        return self.record({"kind": "kong", "tile": tile, "player": by, "from": discarder, "how": how})

    def draw(self, hands: Mapping[str, Hand | str] | None = None) -> dict[str, Any]:
        """Record that the wall ran out. `hands` are for Sichuan's checks."""
        return self.record({"kind": "draw", **({"hands": hands} if hands else {})})

    def stake(self, money: float) -> dict[str, Any]:
        """Say how much money one point is worth, for the whole game."""
        return self.record({"kind": "stake", "stake": money})

    def rename(self, old: str, new: str) -> dict[str, Any]:
        """Change a player's name, in the hands already played too."""
        return self.record({"kind": "rename", "player": old, "name": new})

    def substitute(self, leaver: str, newcomer: str, *, take_over: bool = False) -> dict[str, Any]:
        """Give a seat to someone else, between hands. The leaver keeps their points, unless they are taken over."""
        return self.record({"kind": "substitute", "player": leaver, "newcomer": newcomer, "take_over": take_over})

    def reseat(self, players: str | Sequence[str]) -> dict[str, Any]:
        """Sit in this order from the coming hand, which the first named deals."""
        return self.record({"kind": "reseat", "players": players})

    def join(self, newcomer: str) -> dict[str, Any]:
        """Let in someone who comes late, to an empty seat or to wait for a turn."""
        return self.record({"kind": "join", "newcomer": newcomer})

    def leave(self, player: str) -> dict[str, Any]:
        """Let someone go early. Whoever has waited longest takes the seat, or it stays empty."""
        return self.record({"kind": "leave", "player": player})

    def record(self, entry: Mapping[str, Any], *, hand: int | None = None, preview: bool = False) -> dict[str, Any]:
        """Record any entry, in the hand in play or in an earlier `hand`. A `preview` changes nothing."""
        return self._do(Action("record", entry, hand=hand), preview)

    def correct(self, id: int, entry: Mapping[str, Any], *, preview: bool = False) -> dict[str, Any]:
        """Put `entry` in the place of an earlier one. Later hands stay as they were played."""
        return self._do(Action("correct", entry, id), preview)

    def delete(self, id: int, *, preview: bool = False) -> dict[str, Any]:
        return self._do(Action("delete", id=id), preview)

    def undo(self) -> dict[str, Any]:
        """Take back the last change that still stands."""
        return self._do(Action("undo"), preview=False)

    def show(self) -> dict[str, Any]:
        """What `tilesight game show --json` prints: totals, dealer, standings, settling up and the history."""
        return _detached(reports.state(self._book) | {"history": reports.history(self._book)})

    def to_json(self) -> dict[str, Any]:
        """The whole game as data for `json.dump`, and for `from_json` or `tilesight game import`."""
        return _detached(to_json(self._book))

    @classmethod
    def from_json(cls, data: Mapping[str, Any] | str | bytes) -> Self:
        game = cls.__new__(cls)
        game._book, game._photos = from_json(data)[0], {}
        return game

    def _do(self, action: Action, preview: bool) -> dict[str, Any]:
        planned = plan(self._book, action)
        report = _detached(effects(self._book, planned))
        if not preview:
            self._book.apply(planned.change)
        return report

    def __repr__(self) -> str:
        return f"<Game {self._book.rules.label}: {self.totals}>"
