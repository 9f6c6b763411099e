"""How a kind of entry is declared, and how one is read and written by its fields."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields, replace
from functools import cache
from typing import Any, ClassVar, NamedTuple, TypeVar, get_args

from ...errors import unknown_name
from ...options.values import Flag, Kind, Number, mention, read_value, word
from ...scoring.ruleset import RuleSet
from ...text import Term, Text
from ...tiles.hand import Hand
from ...tiles.tile import Tile
from .questions import Answer, Json, NeedToKnowError, Question
from .values import FIELD, POINTS, Player, Rulebound, as_mapping

WHOLE_HAND = "hand"


class Field(NamedTuple):
    """Annotates an entry's attribute. Its `id` in JSON is the attribute's name, unless one is given.

    A table has it only `when` that holds. A `secret` is not shown until the hand ends, and an `advanced` field
    mostly holds answers. One whose attribute has no default is `required`.
    """

    name: Text
    description: Text
    kind: Kind | Callable[["Forms"], Kind] = Flag()
    id: str = ""
    when: Callable[["Forms"], object] | None = None
    secret: bool = False
    advanced: bool = False
    required: bool = False

    def kind_in(self, forms: "Forms") -> Kind:
        return self.kind if isinstance(self.kind, Kind) else self.kind(forms)


def a_player(forms: "Forms") -> Kind:
    return Player(forms.players)


def player_field(question: Text) -> Field:
    """For the attribute `player`: whom an entry is about."""
    return Field(Text("Player"), question, a_player)


class Entry:
    """Something that a table can record. A kind is a frozen dataclass, each attribute annotated with its `Field`.

    Its form, flags and JSON follow from those, and its docstring is its command's help.
    """

    kind: ClassVar[str]
    title: ClassVar[Text]
    in_play: ClassVar[bool] = True
    """False for one that does not start a hand, such as an adjustment."""
    minor: ClassVar[bool] = False
    """Seldom needed."""
    listed: ClassVar[bool] = True
    """Whether the forms offer it."""
    one_tap: ClassVar[bool] = False
    """Whether its `player` is all that it says, once in a hand, so that each may have a button for it."""
    redeals: ClassVar[bool] = False
    """Whether it changes who deals or plays."""
    settled: ClassVar[bool] = True
    """False where its points are not paid in money, such as a penalty that nobody collects."""
    bars_heavenly_win: ClassVar[bool] = False

    @classmethod
    def is_played(cls, rules: RuleSet) -> bool:
        return True

    @classmethod
    def adapted(cls, field: Field, forms: "Forms") -> Field:
        """A field as this table's form shows it."""
        return field

    @classmethod
    @cache
    def fields(cls: Any) -> dict[str, Field]:
        """All of them, by their attributes."""
        found = {}
        for each in fields(cls):
            field: Field = get_args(each.type)[1]
            required = each.default is MISSING and each.default_factory is MISSING
            found[each.name] = field._replace(id=field.id or each.name, required=required)
        return found

    @classmethod
    def secrets(cls) -> list[str]:
        return [field.id for field in cls.fields().values() if field.secret]

    @property
    def involved(self) -> tuple[str | None, ...]:
        """Who did it, and then anyone else who had to be still in the hand."""
        return (getattr(self, "player", None),)

    def leaves_hand_dead(self, rules: RuleSet) -> bool:
        """Whether its player plays on and pays, but can no longer win."""
        return False

    def to_json(self) -> Json:
        """Without the fields that are empty."""
        values = ((field.id, getattr(self, name)) for name, field in self.fields().items())
        return {"kind": self.kind} | {id: _plain(value) for id, value in values if not _is_empty(value)}

    def as_answer(self, label: Text, given: Mapping[str, object]) -> Answer:
        return Answer(label, self.to_json(), given)


E = TypeVar("E", bound=Entry)


def _is_empty(value: object) -> bool:
    return value is None or value is False or value in ("", (), [], {})


def _plain(value: object) -> object:
    if isinstance(value, Hand):
        return value.notation(doubts=True, red=True)
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return str(value) if isinstance(value, Tile) else value


@dataclass(frozen=True)
class Forms:
    """The kinds of entry that one table takes, and what decides their fields. `left` have points but no seat."""

    rules: RuleSet
    kinds: Mapping[str, type[Entry]]
    players: tuple[str, ...]
    left: tuple[str, ...]
    most_winners: int
    shared_discards: bool
    has_big_kongs: bool
    has_rounds: bool

    def fields(self, kind: type[Entry]) -> dict[str, Field]:
        return {name: field for name, field in kind.fields().items() if not field.when or field.when(self)}

    def read(self, typed: object) -> Entry:
        """Check an entry of any kind, as a user or a program wrote it."""
        entry = as_mapping(typed)
        if (kind := word(entry.get("kind", ""))) not in self.kinds:
            what = Text("kind of entry in {game} called").format(game=self.rules.name)
            known = [id for id, each in self.kinds.items() if each.listed]
            raise unknown_name("unknown_entry", what, kind, [*known, *{WHOLE_HAND} - {kind}])
        return self.read_as(self.kinds[kind], entry)

    def read_as(self, kind: type[E], typed: Mapping[str, object]) -> E:
        """The same for a known kind, or for this game's own version of it."""
        chosen: Any = self.kinds.get(kind.kind, kind)
        offered = self.fields(chosen)
        names = {field.id: name for name, field in offered.items()}
        values = {}
        for id, value in typed.items():
            if id != "kind" and id not in names:
                raise unknown_name("unknown_field", FIELD, id, names)
            # "No" and "None" may be players' names, so only a value that is absent means nothing here.
            if id == "kind" or _is_empty(value):
                continue
            field = offered[names[id]]
            if not _is_empty(read := read_value(field.kind_in(self), value, FIELD, mention("setting", id, field.name))):
                values[names[id]] = read
        for name, field in offered.items():
            if field.required and name not in values:
                so_far = {offered[name].id: _plain(value) for name, value in values.items()}
                raise NeedToKnowError(self._ask_for(field, {"kind": kind.kind} | so_far))
        entry: E = chosen(**values)
        return entry

    def restore(self, said: Json) -> Entry:
        """An entry that was judged before. Its structure must hold, but not today's limits, patterns or facts."""
        chosen, values = self.kinds[said["kind"]], {}
        for name, field in chosen.fields().items():
            if field.id in said:
                kind, value = field.kind_in(self), said[field.id]
                kind = replace(POINTS, whole=kind.whole) if isinstance(kind, Number) else kind
                if isinstance(kind, Rulebound):
                    values[name] = kind.restore(value)
                else:
                    values[name] = read_value(kind, value, FIELD, field.id)
        return chosen(**values)

    def _ask_for(self, field: Field, so_far: Json) -> Question:
        names = self.players if isinstance(field.kind_in(self), Player) else ()
        answers = tuple(Answer(Term("player", name), so_far | {field.id: name}, {field.id: name}) for name in names)
        return Question(field.id, field.description, answers, field.id)
