"""Finds a game's table: the `TABLE` in `rules/NAME/table.py`, or in `rules/NAME.py` if it is a single module."""

from importlib import import_module
from importlib.util import find_spec

from ...scoring.ruleset import RuleSet
from ..entries.moves import DeadHand, Draw, FalseWin, Kong, Win
from .housekeeping import HOUSEKEEPING
from .kongs import judge_kong
from .no_wins import judge_dead_hand, judge_draw, judge_false_win
from .play import Judges, Policies, Table
from .seating import SEATING
from .wins import judge_win


def policies_of(game: str) -> Policies:
    module = import_module(f"...rules.{game}", __package__)
    if hasattr(module, "__path__") and find_spec(f"{module.__name__}.table"):
        module = import_module(f"{module.__name__}.table")
    return getattr(module, "TABLE", Policies())


def table_for(rules: RuleSet) -> Table:
    policies = policies_of(rules.id)
    own = {kind.kind: (kind, judge) for kind, judge in policies.entries.items()}
    first: Judges = {Win: judge_win, Kong: judge_kong}
    last: Judges = {Draw: judge_draw, FalseWin: judge_false_win, DeadHand: judge_dead_hand, **HOUSEKEEPING, **SEATING}
    in_order = {kind.kind: (kind, judge) for part in (first, policies.entries, last) for kind, judge in part.items()}
    return Table(rules, policies, dict((in_order | own).values()))
