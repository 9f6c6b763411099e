"""How far a hand is from ready, what it waits for, and what to discard."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..text import Text
from ..tiles.hand import Hand
from ..tiles.notation import LooseTiles
from ..tiles.seats import seat_code
from ..tiles.tile import COPIES, FIVES, JOKER, Tile
from .arrangements import arrangements, wrong_count
from .assumptions import Assumption
from .goal import Goal
from .patterns import Reason, Score
from .ruleset import RuleSet
from .situation import Situation
from .trials import Judge, ways_to_win
from .wait import Wait, try_wait
from .wait_assumptions import about_the_waits

_CANNOT_WIN = Reason("cannot_win", Text("With these melds the hand can no longer win."))


@dataclass(frozen=True)
class Waits:
    """`away` counts to tiles that the game allows, and is 0 for a ready hand. `useful` tiles bring any other nearer.

    `waits` are the tiles that complete a shape, legal wins first. A hand that is not ready has none that wins.
    A hand of full size has `discards`, best first, and its `away` and `waits` are those after the nearest;
    it is `complete` if it has a winning shape already. Each discard is itself a Waits, with the tile as `discard`.
    """

    rules: RuleSet
    hand: Hand
    away: int
    waits: tuple[Wait, ...] = ()
    useful: tuple[tuple[Tile, int], ...] = ()
    discards: tuple["Waits", ...] = ()
    discard: Tile | None = None
    complete: bool = False
    source: str | None = None
    sure: bool = True
    situation: Situation = field(default_factory=Situation, compare=False)
    sets_missing: int = 0
    """For standing tiles that were given without their melds, whose waits have no score."""

    @property
    def possible(self) -> bool:
        """False where the melds bar any win. `away` is then the size of a full hand."""
        return self.away < self.rules.hand_size

    @property
    def chances(self) -> int:
        """How many unseen tiles would win, or bring the hand nearer."""
        unscored = self.sets_missing and not self.away
        return sum(wait.left for wait in self.waits if wait.win or unscored) + sum(left for _, left in self.useful)

    @property
    def futile(self) -> bool:
        """Whether this discard leaves the hand waiting for nothing but the same tile."""
        return not self.away and [wait.tile for wait in self.waits] == [self.discard]

    @property
    def provisos(self) -> tuple[Reason, ...]:
        """What stands between the hand and a win, and is not counted in `away`."""
        if not self.possible:
            return (_CANNOT_WIN,)
        if self.sets_missing:
            return (_unscored(self.sets_missing),)
        return tuple(self.rules.provisos(self.hand, ready=not self.away))

    @cached_property
    def assumed(self) -> tuple[Assumption, ...]:
        """Everything that was not given and changes a wait."""
        choices = [each.waits for each in self.discards or (self,) if not (each.away or each.sets_missing)]
        return tuple(about_the_waits(Judge(self.rules), choices, self.situation))

    @property
    def notice(self) -> Text | None:
        return self.rules.notice

    def _choice_json(self) -> dict[str, Any]:
        return {
            "away": self.away,
            "waits": [wait.to_json() for wait in self.waits],
            "useful": [{"tile": str(tile), "left": left} for tile, left in self.useful],
            "chances": self.chances,
        }

    def outlook_json(self) -> dict[str, Any]:
        """The part that a verdict has too."""
        discards = [{"tile": str(each.discard), **each._choice_json(), "futile": each.futile} for each in self.discards]
        return {
            **self._choice_json(),
            "possible": self.possible,
            "provisos": [proviso.to_json() for proviso in self.provisos],
            "discards": discards,
        }

    def to_json(self) -> dict[str, Any]:
        situation = self.situation
        return {
            "source": self.source or self.rules.deck.written(self.hand),
            "hand": self.rules.deck.written(self.hand),
            "rules": self.rules.label,
            "unit": self.rules.unit,
            **self.rules.unit_name.to_json("unit_name"),
            **self.outlook_json(),
            "complete": self.complete,
            "sets_missing": self.sets_missing,
            "winner": seat_code(situation.winner, situation.players),
            "dealer": seat_code(situation.dealer, situation.players),
            "assumed": [assumption.to_json() for assumption in self.assumed],
            "sure": self.sure,
            **(self.notice.to_json("notice") if self.notice else {}),
        }

    def __repr__(self) -> str:
        return f"<Waits {self.hand}: {self.away} away, on {[wait.tile for wait in self.waits]}>"


def find_waits(
    rules: RuleSet,
    hand: Hand,
    situation: Situation | None = None,
    visible: Iterable[Tile] = (),
    melds_left_out: bool = False,
) -> Waits:
    """The outlook for a hand that is one tile short, or of full size. `visible` are tiles seen outside the hand.

    With `melds_left_out`, a hand that lacks whole sets is taken for the standing tiles alone.
    """
    situation = situation or rules.situation()
    rules = rules.for_players(situation.players)
    rules.deck.check_tiles(hand, rules.name)
    hand = replace(hand, standing=hand.loose, winning=None)
    full = arrangements(rules, hand, rules.hand_size)
    short = arrangements(rules, hand, rules.hand_size - 1)
    rules.deck.check_melds((full or short or [hand])[0], rules.name)
    sets_missing = 0
    if not (full or short):
        sets_missing, spare = divmod(rules.hand_size - hand.size, 3)
        if not melds_left_out or sets_missing < 1 or spare > 1:
            raise wrong_count(rules, hand)
        (short if spare else full).append(hand)
    # Tiles that a fact names may be among the visible ones too.
    named = Counter(tile for fact in situation.facts.values() if isinstance(fact, LooseTiles) for tile in fact.tiles)
    seen = (Counter(visible) | named) + Counter(map(_as_tile, hand.tiles))
    outlook = _Outlook(Goal(rules, situation, sets_missing), seen)
    # Four alike among 14 tiles are more likely two pairs, or a pung and part of a chow, than a kong not declared.
    if not full:
        return replace(outlook.of(short), hand=hand)
    choices = {
        tile: [each.without(tile) for each in full if tile in each.standing]
        for tile in sorted({tile for each in full for tile in each.standing})
    }
    discards = outlook.best_discards(choices)
    nearest = min(discards, key=lambda after: after.away)
    complete = not sets_missing and any(map(rules.is_complete, full))
    return replace(nearest, hand=hand, discard=None, discards=discards, complete=complete)


def distance(rules: RuleSet, hand: Hand) -> int:
    """Tiles from ready by shape alone: 0 for a ready hand, and -1 for a complete one."""
    return Goal(rules, Situation()).by_shape(hand)


def completing_tiles(rules: RuleSet, hand: Hand) -> list[Tile]:
    """Each tile that gives a hand that is one short a winning shape. A fifth copy is not one."""
    return [tile for tile in _drawable(rules, hand) if rules.is_complete(hand.plus(tile))]


def left_in_the_pool(rules: RuleSet, hand: Hand) -> list[LooseTiles]:
    """Each discard, red or plain, that a hand may have won on without fetching it, where a game allows that."""
    if not rules.winning_discard_stays or hand.winning or hand.size != rules.hand_size - 1:
        return []
    waits = completing_tiles(rules, hand)
    may_be_red = [tile for tile in waits if tile in FIVES and rules.deck.red_fives and tile not in hand.red_fives]
    plain = [tile for tile in waits if tile not in may_be_red or hand.all_counts[tile] < COPIES - 1]
    return [*(LooseTiles((tile,)) for tile in plain), *(LooseTiles((tile,), (tile,)) for tile in may_be_red)]


def _drawable(rules: RuleSet, hand: Hand) -> list[Tile]:
    held = Counter(map(_as_tile, hand.tiles))
    return [tile for tile, copies in rules.deck.copies.items() if held[tile] < copies and not tile.is_flower]


def _as_tile(tile: Tile) -> Tile:
    return JOKER if tile.is_joker else tile


def _unscored(sets_missing: int) -> Reason:
    text = Text(
        "{count} set is missing, so there is no score; add it in brackets, like [777z], to get one.",
        plural="{count} sets are missing, so there is no score; add them in brackets, like [777z], to get one.",
    )
    return Reason("sets_missing", text.format(count=sets_missing))


class _Outlook:
    """Works out the waits of hands that are one tile short, at one table."""

    def __init__(self, goal: Goal, seen: Counter[Tile]) -> None:
        self._goal = goal
        self._rules = goal.rules
        self._judge = Judge(goal.rules)
        self._ways = ways_to_win(goal.rules, goal.situation)
        self._seen = seen

    def best_discards(self, choices: Mapping[Tile, Sequence[Hand]]) -> tuple[Waits, ...]:
        """The discards that leave the hand nearest to ready, given the hands that each leaves."""
        away = {tile: self._away(hands) for tile, hands in choices.items()}
        nearest = min(away.values())
        found = {tile: self.of(choices[tile]) for tile in choices if away[tile] == nearest}
        if not any(map(self._live, found.values())):
            # Every tile that would help is gone: a step back is the better play.
            found |= {tile: self.of(choices[tile]) for tile in choices if away[tile] == nearest + 1}

        def order(tile: Tile) -> tuple[float, ...]:
            after = found[tile]
            live, gain = self._live(after), max((wait.trial.gain for wait in after.waits), default=0)
            return not live, after.away, -after.chances, -gain, -live

        return tuple(replace(found[tile], discard=tile) for tile in sorted(found, key=order))

    def _live(self, after: Waits) -> int:
        """The chances, with those waits that fail only for want of something other than the right tiles."""
        if after.away:
            return after.chances
        return sum(wait.left for wait in after.waits if wait.win or self._any_below(wait.hands, 0))

    def of(self, hands: Sequence[Hand]) -> Waits:
        """The outlook over several arrangements of the same tiles."""
        goal, away = self._goal, self._away(hands)
        tiles = _drawable(self._rules, hands[0])
        ready = [hand for hand in hands if goal.by_shape(hand) <= 0]
        waits, useful = [], []
        for tile in tiles:
            if completed := [full for hand in ready if goal.has_shape(full := hand.plus(tile))]:
                waits.append(self._wait(tile, completed))
        if 0 < away < goal.never:
            nearest = [hand for hand in hands if self._any_below([hand], away + 1)]
            useful = [tile for tile in tiles if self._any_below((hand.plus(tile) for hand in nearest), away)]
        return Waits(
            self._rules,
            (ready or hands)[0],
            away,
            tuple(sorted(waits, key=lambda wait: not wait.win)),
            tuple((tile, self._left(tile)) for tile in useful),
            situation=goal.situation,
            sets_missing=goal.sets_missing,
        )

    def _away(self, hands: Iterable[Hand]) -> int:
        away = self._goal.never
        for hand in hands:
            if (away := self._goal.distance(hand, below=away)) <= 0:
                return 0
        return away

    def _any_below(self, hands: Iterable[Hand], away: int) -> bool:
        return any(self._goal.distance(hand, below=away) < away for hand in hands)

    def _left(self, tile: Tile) -> int:
        return max(0, self._rules.deck.copies[tile] - self._seen[tile])

    def _wait(self, tile: Tile, hands: Sequence[Hand]) -> Wait:
        if missing := self._goal.sets_missing:
            unscored = self._judge.settle(hands[0], self._ways[0], Score(reasons=(_unscored(missing),)))
            return Wait(tile, self._left(tile), (unscored,), hands)
        return Wait(tile, self._left(tile), try_wait(self._judge, hands, self._ways), hands)
