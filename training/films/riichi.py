"""Bots that play riichi: they declare, keep clear of furiten, and turn up the indicators."""

from collections import Counter
from dataclasses import replace
from random import Random

from tilesight.engine.rules import game
from tilesight.engine.tiles.hand import Hand
from tilesight.engine.tiles.tile import FACES, Tile, format_tiles

from .bots import Move, PlayedHand, Table
from .habits import any_habits
from .plots import FOUL_EVERY, Plot
from .staging import stage

_STAYS_CLOSED, _DECLARES = 0.6, 0.75


def riichi_plot(number: int, discards: str = "rows") -> Plot:
    """In every fourth, someone wins on a discard while furiten. The sets that films use have no red fives."""
    rng, rules = Random(f"riichi {number}"), game("riichi", {"has_aka_dora": False})
    foul = "furiten" if number % FOUL_EVERY == FOUL_EVERY - 1 else None
    while True:
        hand = _RiichiTable(rng, rules, rng.randrange(4), rng.randrange(2), 0.6, foul).play()
        if not foul or any(move.foul for move in hand.moves):
            habits = replace(any_habits(rng), discards=discards, kong_faces=2, takes_back=0.0)
            return Plot(hand, habits, stage(rng, [hand], habits))


class _RiichiTable(Table):
    def play(self) -> PlayedHand:
        self.declared: dict[int, int] = {}  # each seat's place among the moves
        self.closed = {seat for seat in range(4) if self.rng.random() < _STAYS_CLOSED}
        self.indicators: list[Tile] = []
        self.beneath: list[Tile] = []
        return super().play()

    def _deal(self) -> None:
        super()._deal()
        self._turn_up(self.dealer)

    def _turn_up(self, seat: int) -> None:
        """They are taken from the wall here, though they count among its last 14."""
        for tiles in (self.indicators, self.beneath):
            needed = Counter(tile for bot in self.bots for tile in bot.needs)
            tiles.append(self._take(self.rng.choice([*(Counter(self.wall) - needed).elements()] or self.wall)))
        self._note("indicator", seat, self.indicators[-1])

    @property
    def _left(self) -> int:
        return super()._left + 2 * len(self.indicators)

    @property
    def _may_kong(self) -> bool:
        return super()._may_kong and not self.declared and len(self.indicators) < 4

    def _draw(self, seat: int, how: str | None = None) -> Tile:
        if how:
            self._turn_up(seat)
        return super()._draw(seat, how)

    def _may_claim(self, seat: int) -> bool:
        return seat not in self.closed and seat not in self.declared

    def _discard(self, seat: int, foul: str | None) -> Tile:
        bot = self.bots[seat]
        if seat in self.declared:
            bot.give_up((tile := bot.standing[-1],))
            was_claimed = (seat, self.moves[self.declared[seat]].tile) not in self.pool
            is_next = len(self._discards(seat, self.declared[seat])) == 1
            self._note("discard", seat, tile, how="sideways" if was_claimed and is_next else None)
            return tile
        tile = super()._discard(seat, foul)
        if not bot.is_open and self._left > 4 and self._waits(seat) and self.rng.random() < _DECLARES:
            self.declared[seat] = len(self.moves) - 1
            self.moves[-1] = replace(self.moves[-1], how="riichi")
        return tile

    def _discards(self, seat: int, since: int = 0) -> list[Move]:
        return [move for move in self.moves[since:] if (move.kind, move.seat) == ("discard", seat)]

    def _waits(self, seat: int) -> set[Tile]:
        hand = Hand(tuple(self.bots[seat].standing), tuple(self.bots[seat].melds))
        return {face for face in FACES if hand.all_counts[face] < 4 and self.rules.is_complete(hand.plus(face))}

    def _is_furiten(self, seat: int) -> bool:
        own = [place for place, move in enumerate(self.moves) if (move.kind, move.seat) == ("discard", seat)]
        since = self.declared.get(seat, max(own, default=0))
        passed = [move for move in self.moves[since:-1] if move.kind == "discard" or move.how == "added"]
        return not self._waits(seat).isdisjoint(move.tile for move in (*passed, *self._discards(seat)))

    def _try_win(self, seat: int, tile: Tile, source: int | None) -> bool:
        if source is not None and self._is_furiten(seat):
            if not (self.foul and tile in self._waits(seat)):
                return False
            self._note("false_win", seat, tile, source=source, foul="false_win")
            self.over = True
            return True
        has_won = super()._try_win(seat, tile, source)
        for beneath in self.beneath if has_won and seat in self.declared else ():
            self._note("ura", seat, beneath)
        return has_won

    def _facts(self, seat: int, tile: Tile, source: int | None) -> dict[str, object]:
        facts = super()._facts(seat, tile, source) | {"dora": format_tiles(self.indicators)}
        if facts.get("kong_bloom"):
            facts.pop("last_tile", None)
        if seat not in self.declared:
            return facts
        before, after = self.moves[: self.declared[seat]], self.moves[self.declared[seat] + 1 : -1]
        is_first, is_at_once = (
            not any(move.tiles or (move.kind, move.seat) == ("discard", seat) for move in some)
            for some in (before, after)
        )
        ura_dora = format_tiles(self.beneath)
        return facts | {"riichi": True, "double_riichi": is_first, "ippatsu": is_at_once, "ura_dora": ura_dora}
