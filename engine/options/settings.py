"""How a game declares a named value, such as a house option."""

from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar

from ..text import Text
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
