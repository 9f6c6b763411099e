"""How a game declares its house options and the facts of a win."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar, Literal

from ..scoring.situation import Situation
from ..text import Text
from ..tiles.hand import Hand
from .values import Choices, Flag, Kind, Seats, means_nothing, read_value


@dataclass(frozen=True)
class Setting:
    """A named value. It may be None ("none") where that is its default, or where it is `optional`."""

    what: ClassVar[Text]

    id: str
    name: Text
    description: Text
    kind: Kind = Flag()  # noqa: RUF009 (frozen)
    default: Any = False
    _: KW_ONLY
    optional: bool = False

    @property
    def may_be_none(self) -> bool:
        return self.optional or self.default is None

    def parse(self, typed: object, players: int = 4) -> Any:
        # For a list or a flag, "none" and "off" are values in their own right.
        is_nothing = typed is None or (means_nothing(typed) and not isinstance(self.kind, Choices | Seats | Flag))
        if self.may_be_none and is_nothing:
            return None
        return read_value(self.kind, typed, self.what, self.id, players)

    def dump(self, value: Any, players: int = 4) -> Any:
        return None if value is None else self.kind.dump(value, players)


@dataclass(frozen=True)
class Option(Setting):
    """A house rule, fixed for a whole game."""

    what = Text("option", "选项")


@dataclass(frozen=True)
class Fact(Setting):
    """Something about one win that the tiles do not show.

    A rare fact is only offered. An ordinary one has an `assumption`, the sentence shown when the fact was not given
    and another value would change the result; `tries` are those other values, where the kind does not make them plain.
    The rest applies when the fact is given and is not its default: `how` the tile must have come, the facts that it
    `excludes`, and `check`, which says why the hand contradicts it. `from_log` marks what a kept game already knows.
    """

    what = Text("fact", "情况")

    _: KW_ONLY
    assumption: Text | None = None
    tries: tuple[Any, ...] = ()
    how: Literal["self_draw", "discard"] | None = None
    excludes: tuple[str, ...] = ()
    check: Callable[[Hand, Situation], Text | None] | None = None
    from_log: bool = False

    @property
    def rare(self) -> bool:
        return self.assumption is None
