"""How a kind of entry is declared, and what judging one gives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from ..errors import unknown_name
from ..text import Text
from .fields import Field, Player
from .log import Entry, Transfer
from .questions import Answer, NeedToKnowError, Question

if TYPE_CHECKING:
    from .play import Play


class Judgement(NamedTuple):
    """What an entry comes to. `masked` is its text for as long as its secret must be kept."""

    text: Text
    transfers: Sequence[Transfer] = ()
    masked: Text | None = None
    notes: Sequence[Text] = ()
    result: Mapping[str, Any] | None = None


@dataclass(frozen=True)
class EntryKind:
    """Something that a table can record. `judge` may complete the entry that it is given, and raises to refuse it.

    An entry that is not `in_play`, such as an adjustment, does not start a hand. A `minor` one is seldom needed.
    """

    id: str
    name: Text
    fields: tuple[Field, ...]
    judge: Callable[["Play", Entry], Judgement]
    _: KW_ONLY
    in_play: bool = True
    minor: bool = False
    stored: frozenset[str] = frozenset()
    """Fields that are not required, but that `judge` always fills in."""

    def read(self, typed: Mapping[str, Any]) -> Entry:
        """The entry in its stored form, without the fields that are empty."""
        fields = {field.id: field for field in self.fields}
        entry: Entry = {"kind": self.id}
        for id, value in typed.items():
            if id != "kind" and id not in fields:
                raise unknown_name("unknown_field", Field.what, id, fields)
            if id != "kind" and not _is_empty(value) and not _is_empty(read := fields[id].read(value)):
                entry[id] = read
        for field in self.fields:
            if field.required and field.id not in entry:
                raise NeedToKnowError(_ask_for(field, entry))
        return entry


def _is_empty(value: object) -> bool:
    return value is None or value is False or value in ("", [], {})


def _ask_for(field: Field, entry: Entry) -> Question:
    names = field.kind.names if isinstance(field.kind, Player) else ()
    flag = "--by" if field.id == "player" else f"--{field.id}"
    answers = tuple(Answer(Text(name, name), entry | {field.id: name}, f"{flag} {name}") for name in names)
    return Question(field.id, field.description, answers, field.id, flag)


def player_field(names: Sequence[str], question: Text) -> Field:
    """The player that an entry is about."""
    return Field("player", Text("Player", "玩家"), question, Player(names), required=True)
