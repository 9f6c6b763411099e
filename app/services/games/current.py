"""Which of the kept games a phone or a big screen should show."""

from typing import NamedTuple

from ....engine.errors import TilesightError
from ....engine.referee.entries.questions import Json
from ....engine.referee.entries.values import name_key
from .keeping import GameStore


class _Game(NamedTuple):
    """`played` is its last recorded entry, or else its start. Mending an old game is not playing it."""

    name: str
    id: int
    started: str
    played: str
    is_new: bool
    over: bool

    def follows(self, other: "_Game") -> bool:
        """Times are in whole seconds, and an imported copy has those of its original."""
        is_tied = self.started == other.played and self.id > other.id and (self.is_new or self.played > other.played)
        return self.started > other.played or is_tied


def current_game(store: GameStore, own: str | None) -> Json | None:
    """The screen's `own` game, unless it is over or another was begun after it was last played: then the latest.

    So two tables that share a computer each keep their own, and an old game that is imported moves nobody.
    """
    briefs = store.games()
    mine = next(
        (_looked_at(store, brief) for brief in briefs if own and name_key(brief["name"]) == name_key(own)), None
    )
    best = None
    for brief in briefs:
        known = best or mine
        if known and brief["updated"] < known.played:
            break
        game = _looked_at(store, brief)
        if not game or (mine and not (game.follows(mine) or (mine.over and game.played > mine.played))):
            continue
        if not best or game.played > best.played or game.follows(best) or _is_original(game, best):
            best = game
    chosen = best or mine
    return {"name": chosen.name, "played": chosen.played, "over": chosen.over} if chosen else None


def _is_original(game: _Game, other: _Game) -> bool:
    return game.played == other.played and game.id < other.id and not other.follows(game)


def _looked_at(store: GameStore, brief: Json) -> _Game | None:
    """A game that cannot be opened is passed over here, and says why when it is chosen from the list."""
    name, started = brief["name"], brief["started"]
    try:
        with store.reading(name) as book:
            played = next((change.at for change in reversed(book.changes) if change.action == "record"), started)
            is_new, over = not book.changes, bool(book.over)
        return _Game(name, store.find(name).id, started, played, is_new, over)
    except TilesightError:
        return None
