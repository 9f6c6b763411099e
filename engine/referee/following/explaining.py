"""Keeps the few best explanations of a hand open, until later moves settle between them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import permutations

from ...tiles.sights import SIDES
from . import layings, turns
from .acts import Act, Step
from .story import Key, Story
from .turns import Setting

IN_DOUBT = 2.4
"""An explanation that costs less than this much more than the best one still has to be reckoned with."""
_WIDEST, _MOST_STORIES = 9.0, 14
_RECENT = 3
_HOPELESS = 90.0

_EXPLAIN: Mapping[str, Callable[[Story, Act, Setting], Iterator[Story]]] = {
    "put": turns.put,
    "gone": turns.gone,
    "flower": layings.flower,
    "laid": layings.laid,
}


def seatings(players: int, near: int, may_be_clockwise: bool) -> dict[tuple[int, ...], float]:
    """Each way that the seats may lie on the sides, with its cost. Play shows which side is empty."""
    ways = {}
    for others in permutations(range(1, SIDES), players - 1):
        if list(others) in (sorted(others), sorted(others, reverse=True) * may_be_clockwise):
            sides = (0, *others)
            ways[tuple(sides[(seat - near) % players] for seat in range(players))] = 1.0 * (others[0] != 1)
    return ways


class Explainer:
    """Give it all the steps of a hand each time. It works out only what follows the first that has changed."""

    def __init__(self, setting: Setting, openings: Sequence[Story]) -> None:
        self.setting = setting
        self._steps: list[Step] = []
        self._stories = [list(openings)]
        self.version = 0
        """Goes up whenever the stories may have changed."""

    @property
    def stories(self) -> list[Story]:
        """The best first."""
        return self._stories[-1]

    @property
    def is_hopeless(self) -> bool:
        """Whether even the best explanation takes so many slips that this cannot be play."""
        return self.stories[0].cost > _HOPELESS

    def within(self, cost: float = IN_DOUBT) -> list[Story]:
        return [story for story in self.stories if story.cost < self.stories[0].cost + cost]

    def explain(self, steps: Sequence[Step]) -> None:
        pairs = enumerate(zip(self._steps, steps, strict=False))
        kept = next((place for place, (old, new) in pairs if old != new), min(len(self._steps), len(steps)))
        self._steps = list(steps)
        self._explain_from(kept)

    def rule_out(self, win: object) -> None:
        """A hand that was laid down is no win, and play may go on."""
        self.setting = self.setting._replace(no_wins=self.setting.no_wins | {win})
        shown = (place for place, stories in enumerate(self._stories) if any(s.of_kind("shown") for s in stories))
        self._explain_from(next(shown, len(self._stories)) - 1)

    def _explain_from(self, first: int) -> None:
        self.version += first < max(len(self._steps), len(self._stories) - 1)
        del self._stories[first + 1 :]
        for step in self._steps[first:]:
            found = []
            for order in permutations(step):
                stories = self.stories
                for act in order:
                    explain = _EXPLAIN[act.kind]
                    stories = _best([new for old in stories for new in explain(old, act, self.setting)] or stories)
                found += stories
            self._stories.append(_best(found))


def _best(stories: Sequence[Story]) -> list[Story]:
    """Of stories that leave the table alike and differ in nothing that is still to be announced, one is enough."""
    ranked = sorted(stories, key=lambda story: story.cost)
    kept: dict[Key, Story] = {}
    for story in ranked:
        if story.cost > ranked[0].cost + _WIDEST or len(kept) == _MOST_STORIES:
            break
        recent = tuple(move.said for move in story.moves[-_RECENT:])
        fouls = tuple(move.key for move in story.moves if move.foul)
        melds = tuple((meld.seat, meld.tiles, meld.feeder) for meld in story.melds)
        flowers = tuple(move.seat for move in story.flowers)
        kept.setdefault(
            (story.sides, story.dealer, story.turn, story.out, len(story.strays), recent, fouls, melds, flowers), story
        )
    return list(kept.values())
