"""The kinds of value that an entry's fields take, beyond those of facts and options."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ...errors import TilesightError, quoted, suggestion, unknown_name
from ...options.values import Kind, Number, Seat, Seats, WrongValueError, means_nothing, mention, read_value, word
from ...scoring.facts import Fact
from ...scoring.ruleset import RuleSet
from ...text import OR, Text, listed
from ...tiles.hand import Hand
from .questions import Json, refusal

LONGEST_NAME = 40
LONGEST_REMARK = 200
MOST_ITEMS = 50
POINTS = Number(-(10**12), 10**12, whole=False)
FIELD = Text("field")
PLAYERS_NAME = Text("a player's name")
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
"""Letters and signs that show as nothing."""

FactValues = Mapping[str, Any]
"""Facts by their ids. A game declares each one's kind of value; players' names stand where a lone hand has seats."""


def clean_name(typed: object, what: Text) -> str:
    """A player's or a game's name as it is stored."""
    name = " ".join(unicodedata.normalize("NFC", str(typed)[: 10 * LONGEST_NAME]).split())
    if not any(map(_is_visible, name)) or len(name) > LONGEST_NAME or not is_plain_text(name):
        raise refusal(
            "wrong_name",
            Text("{typed} cannot be {what}; use 1 to {most} ordinary characters."),
            typed=quoted(typed),
            what=what,
            most=LONGEST_NAME,
        )
    return name


def _is_visible(char: str) -> bool:
    return unicodedata.category(char)[0] not in "ZM" and unicodedata.category(char) != "Cf" and char not in _BLANKS


def is_plain_text(text: str) -> bool:
    """Free of control codes, and of the broken characters that cannot be stored."""
    return all(unicodedata.category(char) not in ("Cc", "Cs") for char in text)


def name_key(name: object) -> str:
    """Names that differ only in case, width or spacing are the same name."""
    return " ".join(unicodedata.normalize("NFKC", str(name)[: 10 * LONGEST_NAME]).casefold().split())


def check_distinct(players: Sequence[str]) -> None:
    keys = list(map(name_key, players))
    for name, key in zip(players, keys, strict=True):
        if keys.count(key) > 1:
            raise refusal(
                "wrong_name", Text("Two players are called {name}; give each a name of their own."), name=name
            )


def name_in_use(name: str) -> TilesightError:
    text = Text("{player} is already in this game; choose another name, such as one with an initial.")
    return refusal("wrong_name", text, player=name)


def unknown_game(name: str, known: Sequence[str]) -> TilesightError:
    advice = suggestion(name, known) if known else Text("start one first.")
    return refusal("unknown_game", Text("There is no game called {name}; {advice}"), name=quoted(name), advice=advice)


def split_names(typed: object) -> list[object]:
    if isinstance(typed, list | tuple):
        return list(typed)
    return [name for name in re.split("[,，、]", str(typed)) if name.strip()]


class Naming(Kind):
    """A value that holds players' names: as itself, as a list's items or as a mapping's keys, unless it says how."""

    def renamed(self, stored: Any, rename: Callable[[Any], Any]) -> Any:
        if isinstance(stored, Mapping):
            return {rename(name): value for name, value in stored.items()}
        return list(map(rename, stored)) if isinstance(stored, list) else rename(stored)


@dataclass(frozen=True)
class Player(Naming):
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
            Text("Nobody in this game is called {typed}; use {names}."),
            typed=quoted(typed),
            names=listed(self.names, OR),
        )


@dataclass(frozen=True)
class Players(Naming):
    """Some of the players, in the order given."""

    names: Sequence[str]
    id = "players"

    def parse(self, typed: object, players: int) -> tuple[str, ...]:
        names = tuple(map(Player(self.names).parse, split_names(typed)[:MOST_ITEMS]))
        if twice := [name for name in names if names.count(name) > 1]:
            raise WrongValueError(Text("{player} is named twice; name each player once.").format(player=twice[0]))
        return names


class Newcomer(Naming):
    """The name of someone who is not playing."""

    id = "text"

    def parse(self, typed: object, players: int) -> str:
        return clean_name(typed, PLAYERS_NAME)


@dataclass(frozen=True)
class ByPlayer(Naming):
    """A value for any of the players, as a mapping from their names."""

    names: Sequence[str]
    each: Kind
    id = "by_player"

    def parse(self, typed: object, players: int) -> Mapping[str, Any]:
        given = {}
        for typed_name, value in as_mapping(typed).items():
            if (name := Player(self.names).parse(typed_name)) in given:
                raise refusal("wrong_value", Text("{name} is named twice; give one value."), name=name)
            given[name] = value
        return {
            name: read_value(self.each, given[name], Text("value for"), name)
            for name in self.names
            if given.get(name) not in (None, "")
        }

    def describe(self) -> Json:
        return {"type": self.id, "each": self.each.describe()}


class Remark(Kind):
    """A few words of the table's own."""

    id = "text"

    def parse(self, typed: object, players: int) -> str:
        remark = " ".join(str(typed)[: 10 * LONGEST_REMARK].split())
        if not isinstance(typed, str) or not remark or len(remark) > LONGEST_REMARK or not is_plain_text(remark):
            raise WrongValueError(Text("use 1 to {most} ordinary characters.").format(most=LONGEST_REMARK))
        return remark


@dataclass(frozen=True)
class Tiles(Kind):
    """A hand in the notation, with whatever a photo left open. It keeps its `red_fives` only where they count."""

    red_fives: bool = False
    id = "hand"

    def parse(self, typed: object, players: int) -> Hand:
        hand = typed if isinstance(typed, Hand) else Hand.parse(str(typed))
        return replace(hand, red_fives=()) if hand.red_fives and not self.red_fives else hand


class Rulebound(Kind):
    """A value that is checked against the rules. `restore` takes one that was stored, whatever they say today."""

    def restore(self, stored: object) -> Any:
        raise NotImplementedError


@dataclass(frozen=True)
class Patterns(Rulebound):
    """Pattern ids, each as often as it counts."""

    rules: RuleSet
    id = "patterns"

    def restore(self, stored: object) -> tuple[str, ...]:
        return tuple(map(word, split_names(stored)[: MOST_ITEMS + 1]))

    def parse(self, typed: object, players: int) -> tuple[str, ...]:
        if len(ids := self.restore(typed)) > MOST_ITEMS:
            raise WrongValueError(Text("give at most {most}.").format(most=MOST_ITEMS))
        for id in ids:
            if id not in self.rules.pattern_by_id:
                raise unknown_name("unknown_pattern", Text("pattern"), id, self.rules.pattern_by_id)
            if ids.count(id) > 1 and not self.rules.pattern_by_id[id].repeats:
                pattern = mention("setting", id, self.rules.pattern_by_id[id].name)
                raise WrongValueError(Text("{pattern} counts only once.").format(pattern=pattern))
        return ids


@dataclass(frozen=True)
class Facts(Rulebound, Naming):
    """The facts of a win."""

    rules: RuleSet
    names: Sequence[str]
    id = "facts"

    def restore(self, stored: object) -> FactValues:
        return as_mapping(stored)

    def parse(self, typed: object, players: int) -> FactValues:
        facts = {}
        for typed_id, value in as_mapping(typed).items():
            if (id := word(typed_id)) not in self.rules.fact_by_id:
                raise unknown_name("unknown_fact", Fact.what, typed_id, self.rules.fact_by_id)
            fact = self.rules.fact_by_id[id]
            if isinstance(fact.kind, Seat) and value is not None:
                facts[id] = self._players(value) if isinstance(fact.kind, Seats) else Player(self.names).parse(value)
            else:
                facts[id] = fact.dump(fact.parse(value))
        return facts

    def renamed(self, stored: Any, rename: Callable[[Any], Any]) -> Any:
        about_seats = [fact.id for fact in self.rules.facts if isinstance(fact.kind, Seat) and fact.id in stored]
        return stored | {id: Naming.renamed(self, stored[id], rename) for id in about_seats}

    def _players(self, typed: object) -> list[str]:
        if isinstance(typed, str) and means_nothing(typed) and name_key(typed) not in map(name_key, self.names):
            return []
        return list(map(Player(self.names).parse, split_names(typed)[:MOST_ITEMS]))


@dataclass(frozen=True)
class Entries(Rulebound):
    """A list of entries of these kinds, not yet read. They get records of their own, so a stored list is dropped."""

    kinds: tuple[str, ...]
    id = "entries"

    def restore(self, stored: object) -> tuple[()]:
        return ()

    def parse(self, typed: object, players: int) -> tuple[Mapping[str, object], ...]:
        if not isinstance(typed, list | tuple) or len(typed) > MOST_ITEMS:
            raise WrongValueError(Text("give a list of at most {most} entries.").format(most=MOST_ITEMS))
        return tuple(map(as_mapping, typed))

    def describe(self) -> Json:
        return {"type": self.id, "kinds": list(self.kinds)}


def as_mapping(typed: object) -> Mapping[Any, Any]:
    if not isinstance(typed, Mapping):
        raise refusal("wrong_value", Text("{typed} should be names with values; check the entry."), typed=quoted(typed))
    return typed
