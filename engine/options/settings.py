"""How a game declares a named value, such as a house option."""

from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Any, ClassVar

from ..text import Term, TermKind, Text
from .values import Choices, Flag, Kind, Seats, means_nothing, mention, read_value


@dataclass(frozen=True)
class Setting:
    """A named value. It may be None ("none") where that is its default, or where it is `optional`."""

    what: ClassVar[Text]
    term_kind: ClassVar[TermKind]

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

    @cached_property
    def term(self) -> Term:
        return mention(self.term_kind, self.id, self.name)

    def __str__(self) -> str:
        return str(self.term)

    def parse(self, typed: object, players: int = 4) -> Any:
        # For a list or a flag, "none" and "off" are values in their own right.
        is_nothing = typed is None or (means_nothing(typed) and not isinstance(self.kind, Choices | Seats | Flag))
        if self.may_be_none and is_nothing:
            return None
        return read_value(self.kind, typed, self.what, self.term, players)

    def dump(self, value: Any, players: int = 4) -> Any:
        return None if value is None else self.kind.dump(value, players)


@dataclass(frozen=True)
class Option(Setting):
    """A house rule, fixed for a whole game."""

    what = Text("option")
    term_kind = "option"


def option_set_to(id: str, name: Text, value: str = "on", value_name: Text | None = None) -> Term:
    """For a sentence that says what an option must be. `value_name` is for a value other than on or off."""
    said = value_name or (Text("on") if value == "on" else Text("off"))
    return Term("option", f"{id}={value}", name=Text("{name}: {value}").format(name=name, value=said))
