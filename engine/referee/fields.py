"""The kinds of value that an entry's fields take, beyond those of facts and options. Each reads to JSON data."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from ..errors import TilesightError, quoted, unknown_name
from ..options.settings import Setting
from ..options.values import Kind, Number, Seat, Seats, WrongValueError, means_nothing, read_value, word
from ..scoring.facts import Fact
from ..scoring.ruleset import RuleSet
from ..text import OR, Text, listed
from ..tiles.hand import Hand
from .questions import refusal

LONGEST_NAME = 40
LONGEST_REMARK = 200
MOST_ITEMS = 50
POINTS = Number(-(10**12), 10**12, whole=False)


@dataclass(frozen=True)
class Field(Setting):
    """One field of an entry. A `secret` is not shown until the hand ends; an `advanced` one mostly holds answers."""

    what = Text("field", "字段")

    default: Any = None
    _: KW_ONLY
    required: bool = False
    secret: bool = False
    advanced: bool = False

    def read(self, typed: object) -> Any:
        # "No" and "None" may be players' names, so only a value that is absent means nothing here.
        return self.kind.dump(read_value(self.kind, typed, self.what, self.id), 0)


def clean_name(typed: object, what: Text) -> str:
    """A player's or a game's name as it is stored."""
    name = " ".join(unicodedata.normalize("NFC", str(typed)[: 10 * LONGEST_NAME]).split())
    if not name or len(name) > LONGEST_NAME or not is_plain_text(name):
        raise refusal(
            "wrong_name",
            "{typed} cannot be {what}; use 1 to {most} ordinary characters.",
            "{typed} 不能作{what}；请用 1 到 {most} 个普通字符。",
            typed=quoted(typed),
            what=what,
            most=LONGEST_NAME,
        )
    return name


def is_plain_text(text: str) -> bool:
    """Free of control codes, and of the broken characters that cannot be stored."""
    return all(unicodedata.category(char) not in ("Cc", "Cs") for char in text)


def name_key(name: object) -> str:
    """Names that differ only in case, width or spacing are the same name."""
    return " ".join(unicodedata.normalize("NFKC", str(name)[: 10 * LONGEST_NAME]).casefold().split())


def split_names(typed: object) -> list[object]:
    if isinstance(typed, list | tuple):
        return list(typed)
    return [name for name in re.split("[,，、]", str(typed)) if name.strip()]


@dataclass(frozen=True)
class Player(Kind):
    """One of the players, by name."""

    names: Sequence[str]
    id = "player"

    def parse(self, typed: object, players: int = 0) -> Any:
        if typed in self.names:
            return typed
        for name in self.names:
            if name_key(name) == name_key(typed):
                return name
        raise refusal(
            "unknown_player",
            "Nobody in this game is called {typed}; use {names}.",
            "这局里没有叫 {typed} 的玩家；请用 {names}。",
            typed=quoted(typed),
            names=listed(self.names, OR),
        )


@dataclass(frozen=True)
class Players(Player):
    """Some of the players, as a list."""

    id = "players"

    def parse(self, typed: object, players: int = 0) -> list[str]:
        if isinstance(typed, str) and means_nothing(typed) and name_key(typed) not in map(name_key, self.names):
            return []
        return [Player.parse(self, name) for name in split_names(typed)[:MOST_ITEMS]]


@dataclass(frozen=True)
class ByPlayer(Kind):
    """A value for any of the players, as a mapping from their names."""

    names: Sequence[str]
    each: Kind
    id = "by_player"

    def parse(self, typed: object, players: int) -> dict[str, Any]:
        given = {}
        for typed_name, value in as_mapping(typed).items():
            if (name := Player(self.names).parse(typed_name)) in given:
                raise refusal(
                    "wrong_value",
                    "{name} is named twice; give one value.",
                    "{name} 出现了两次；请只给一个值。",
                    name=name,
                )
            given[name] = value
        return {
            name: self.each.dump(read_value(self.each, given[name], Text("value for", "填写的内容"), name), players)
            for name in self.names
            if given.get(name) not in (None, "")
        }

    def describe(self) -> dict[str, Any]:
        return {"type": self.id, "each": self.each.describe()}


@dataclass(frozen=True)
class Remark(Kind):
    """A few words of the table's own."""

    id = "text"

    def parse(self, typed: object, players: int) -> str:
        remark = " ".join(str(typed)[: 10 * LONGEST_REMARK].split())
        if not isinstance(typed, str) or not remark or len(remark) > LONGEST_REMARK or not is_plain_text(remark):
            advice = Text("use 1 to {most} ordinary characters.", "请用 1 到 {most} 个普通字符。")
            raise WrongValueError(advice.format(most=LONGEST_REMARK))
        return remark


@dataclass(frozen=True)
class Tiles(Kind):
    """A hand in the notation, with whatever a photo left open."""

    id = "hand"

    def parse(self, typed: object, players: int) -> str:
        return (typed if isinstance(typed, Hand) else Hand.parse(str(typed))).notation(doubts=True)


@dataclass(frozen=True)
class Patterns(Kind):
    """Pattern ids, each as often as it counts."""

    rules: RuleSet
    id = "patterns"

    def parse(self, typed: object, players: int) -> list[str]:
        ids = [word(id) for id in split_names(typed)[: MOST_ITEMS + 1]]
        if len(ids) > MOST_ITEMS:
            raise WrongValueError(Text("give at most {most}.", "最多 {most} 个。").format(most=MOST_ITEMS))
        for id in ids:
            if id not in self.rules.pattern_by_id:
                raise unknown_name("unknown_pattern", Text("pattern", "番种"), id, self.rules.pattern_by_id)
            if ids.count(id) > 1 and not self.rules.pattern_by_id[id].repeats:
                raise WrongValueError(Text("'{id}' counts only once.", "'{id}' 只能算一次。").format(id=id))
        return ids


@dataclass(frozen=True)
class Facts(Kind):
    """The facts of a win, with players' names where a single hand would have seats."""

    rules: RuleSet
    names: Sequence[str]
    id = "facts"

    def parse(self, typed: object, players: int) -> dict[str, Any]:
        facts = {}
        for typed_id, value in as_mapping(typed).items():
            if (id := word(typed_id)) not in self.rules.fact_by_id:
                raise unknown_name("unknown_fact", Fact.what, typed_id, self.rules.fact_by_id)
            fact = self.rules.fact_by_id[id]
            if isinstance(fact.kind, Seat) and value is not None:
                facts[id] = (Players if isinstance(fact.kind, Seats) else Player)(self.names).parse(value)
            else:
                facts[id] = fact.dump(fact.parse(value))
        return facts


@dataclass(frozen=True)
class Entries(Kind):
    """A list of entries of these kinds. Each is read in its turn, when it is judged."""

    kinds: tuple[str, ...]
    id = "entries"

    def parse(self, typed: object, players: int) -> list[dict[str, Any]]:
        if not isinstance(typed, list | tuple) or len(typed) > MOST_ITEMS:
            advice = Text("give a list of at most {most} entries.", "请给出不超过 {most} 条记录的列表。")
            raise WrongValueError(advice.format(most=MOST_ITEMS))
        return [dict(as_mapping(entry)) for entry in typed]

    def describe(self) -> dict[str, Any]:
        return {"type": self.id, "kinds": list(self.kinds)}


def as_mapping(typed: object) -> Mapping[Any, Any]:
    if not isinstance(typed, Mapping):
        message = Text(
            "{typed} should be names with values; check the entry.", "{typed} 应是名称和值；请核对这条记录。"
        )
        raise TilesightError("wrong_value", message.format(typed=quoted(typed)))
    return typed
