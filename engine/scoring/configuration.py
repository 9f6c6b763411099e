"""A game's declarations, and one table's choice of options, pattern values, point tables and bonuses."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import Any, ClassVar, Self

from ..errors import TilesightError, unknown_name
from ..options.settings import Option
from ..options.values import Choice, Kind, Number, WrongValueError, entries, read_value, word
from ..text import Joined, Text, listed
from ..tiles.seats import parse_seat
from .bonuses import fact_for, read_bonuses
from .facts import Fact
from .patterns import Award, Pattern, PointTable, Score
from .situation import Situation

_PATTERN_VALUE = Number(0, 10_000, whole=False)
MOST_ROWS = 100


class Configuration:
    """The half of a rule set that reads and checks what users give it."""

    id: ClassVar[str]
    name: ClassVar[Text]
    summary: ClassVar[Text]
    players = range(4, 5)
    """How many may sit. A table of three has no North seat."""
    patterns: ClassVar[tuple[Pattern, ...]] = ()
    facts: tuple[Fact, ...] = ()
    """The game's own, to which a table's bonuses are added."""
    options: ClassVar[tuple[Option, ...]] = ()
    presets: ClassVar[Mapping[str, Mapping[str, object]]] = {}
    preset_names: ClassVar[Mapping[str, Text]] = {}
    """For a preset whose id is not its name in every language."""
    point_tables: ClassVar[tuple[PointTable, ...]] = ()

    def __init__(
        self,
        options: Mapping[str, object] | None = None,
        values: Mapping[str, object] | None = None,
        tables: Mapping[str, object] | None = None,
        label: str | None = None,
        bonuses: Mapping[str, object] | None = None,
    ) -> None:
        """`options` may also hold `preset`, `values.PATTERN`, `tables.TABLE` and `bonuses.NAME`, as flags give them."""
        options, more_bonuses = _bonuses_apart(options or {})
        self.label = label or self.id
        self.pattern_by_id = {pattern.id: pattern for pattern in self.patterns}
        self.option: dict[str, Any] = {option.id: option.default for option in self.options}
        self.replaced_values: dict[str, float] = {}
        self.replaced_tables: dict[str, dict[int, float]] = {}
        self._choose(
            {f"values.{id}": value for id, value in (values or {}).items()}
            | {f"tables.{id}": rows for id, rows in (tables or {}).items()}
            | options
        )
        self.values = self.pattern_values() | self.replaced_values
        self.tables = {table.id: dict(table.rows) for table in self.point_tables} | self.replaced_tables
        taken = {*self.pattern_by_id, *(fact.id for fact in self.facts)}
        named = read_bonuses({**(bonuses or {}), **more_bonuses}, taken)
        self.bonuses = {id: self.as_bonus(pattern) for id, pattern in named.items()}
        self.facts = (*map(fact_for, self.bonuses.values()), *self.facts)
        self.fact_by_id = {fact.id: fact for fact in self.facts}
        self.pattern_by_id |= self.bonuses
        self.values |= {id: bonus.value for id, bonus in self.bonuses.items()}
        self.awards = {id: Award(pattern, self.values[id]) for id, pattern in self.pattern_by_id.items()}
        self._made: dict[tuple[str, int, tuple[int, ...]], Award] = {}
        self.known_scores: dict[Hashable, Score] = {}
        """For a game to remember what each list of patterns comes to, since most hands show one of a few."""

    def pattern_values(self) -> dict[str, float]:
        """Each pattern's value under the chosen options. A game overrides this where an option changes one."""
        return {pattern.id: pattern.value for pattern in self.patterns}

    def as_bonus(self, pattern: Pattern) -> Pattern:
        """How a family's own pattern counts here: it adds to the total, unless every pattern multiplies."""
        return replace(pattern, op="multiply") if all(each.op == "multiply" for each in self.patterns) else pattern

    def chosen_bonuses(self) -> dict[str, float]:
        """Each one's value, by its name."""
        return {bonus.name.en: bonus.value for bonus in self.bonuses.values()}

    def with_options(self, options: Mapping[str, object]) -> Self:
        """These rules with some options changed."""
        if not options:
            return self
        changes, bonuses = _bonuses_apart(options)
        preset = self._preset(changes.pop("preset")) if "preset" in changes else {}
        chosen, all_bonuses = self.chosen_options() | preset | changes, self.chosen_bonuses() | bonuses
        return type(self)(chosen, self.replaced_values, self.replaced_tables, self.label, all_bonuses)

    def chosen_options(self) -> dict[str, object]:
        """Every option's value as plain data."""
        return {option.id: option.dump(self.option[option.id]) for option in self.options}

    def _choose(self, options: Mapping[str, object]) -> None:
        chosen = {word(id): value for id, value in options.items()}
        if "preset" in chosen:
            chosen = self._preset(chosen.pop("preset")) | chosen
        declared = {option.id: option for option in self.options}
        for id, typed in chosen.items():
            section, _, key = id.partition(".")
            if id in declared:
                self.option[id] = declared[id].parse(typed)
            elif section == "values" and key:
                if key not in self.pattern_by_id:
                    raise unknown_name("unknown_pattern", Text("pattern"), key, self.pattern_by_id)
                self.replaced_values[key] = read_value(_PATTERN_VALUE, typed, Text("value of"), key)
            elif section == "tables" and key:
                known = [table.id for table in self.point_tables]
                if key not in known:
                    raise unknown_name("unknown_table", Text("point table"), key, known)
                self.replaced_tables[key] = read_value(_Rows(), typed, Text("point table"), key)
            else:
                names = [*declared, *["preset"] * bool(self.presets)]
                if id in self.pattern_by_id:
                    names = [f"values.{id}"]
                raise unknown_name("unknown_option", Option.what, id, names)

    def _preset(self, typed: object) -> dict[str, object]:
        names = Choice({name: Joined(name) for name in ("default", *self.presets)})
        name = read_value(names, typed, Option.what, "preset")
        changed = {id for preset in self.presets.values() for id in preset}
        defaults = {option.id: option.dump(option.default) for option in self.options if option.id in changed}
        return defaults | dict(self.presets.get(name, {}))

    def situation(
        self,
        *,
        players: int | None = None,
        winner: str | int | None = None,
        dealer: str | int | None = None,
        round: str | int | None = None,
        discarder: str | int | None = None,
        self_draw: bool = False,
        facts: Mapping[str, object] | None = None,
    ) -> Situation:
        """Check what a user said about a win. Seats are as users write them: `"S"`, or numbers from 1."""
        count = min(4, self.players[-1]) if players is None else players
        self.check_players(count)
        winning_seat = 1 if winner is None else parse_seat(winner, count)
        source = None if discarder is None else parse_seat(discarder, count)
        if source is not None and self_draw:
            message = Text("A win is either self-drawn or on a discard; give only one.")
            raise TilesightError("contradiction", message)
        if source == winning_seat:
            message = Text(
                "The winner cannot win on their own discard; name another discarder or winner (South unless you say)."
            )
            raise TilesightError("contradiction", message)
        given = {}
        for typed_id, typed in (facts or {}).items():
            if (id := word(typed_id)) not in self.fact_by_id:
                raise unknown_name("unknown_fact", Fact.what, typed_id, self.fact_by_id)
            given[id] = self.fact_by_id[id].parse(typed, count)
        return Situation(
            players=count,
            winner=winning_seat,
            dealer=0 if dealer is None else parse_seat(dealer, count),
            round=0 if round is None else parse_seat(round),
            discarder=source,
            facts={fact.id: fact.default for fact in self.facts} | given,
            given=frozenset(given),
            how_given=self_draw or source is not None,
            winner_given=winner is not None,
        )

    def check_players(self, count: int) -> None:
        if count not in self.players:
            allowed = listed(self.players, Text(" or ", context="between typed words"))
            message = Text("{game} is for {allowed} players, not {count}; change the number or the rules.")
            raise TilesightError("player_count", message.format(game=self.name, allowed=allowed, count=count))


def _bonuses_apart(options: Mapping[str, object]) -> tuple[dict[str, object], dict[str, object]]:
    """The other options by their ids, and the bonuses by their names as typed."""
    others, bonuses = {}, {}
    for id, value in options.items():
        section, dot, name = str(id).partition(".")
        if dot and word(section) == "bonuses":
            bonuses[name] = value
        else:
            others[word(id)] = value
    return others, bonuses


class _Rows(Kind):
    """A point table's rows: a mapping, `0:1,1:2`, a list of pairs, or a list of points that starts at a total of 0."""

    def parse(self, typed: object, players: int) -> dict[int, float]:
        if isinstance(typed, list):
            typed = [row if isinstance(row, list) and len(row) == 2 else (at, row) for at, row in enumerate(typed)]
        rows = typed if isinstance(typed, list) else entries(typed)
        if not 1 <= len(rows) <= MOST_ROWS:
            raise WrongValueError(Text("give 1 to {most} rows, like 0:1,3:8.").format(most=MOST_ROWS))
        totals, points = Number(0, 10_000), Number(0, 10**12, whole=False)
        table: dict[int, float] = {}
        for typed_total, each in rows:
            total, worth = int(totals.parse(typed_total, players)), points.parse(each, players)
            if table.setdefault(total, worth) != worth:
                raise WrongValueError(Text("keep one row for a total of {total}.").format(total=total))
        return dict(sorted(table.items()))
