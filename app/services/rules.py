"""The games and house rules: finding, listing, describing and teaching them."""

from collections.abc import Iterator
from typing import Any

from ..._finding import rules_if_any as rules_if_any
from ..._rules import find_named_rules as find_named_rules
from ..._rules import find_rules as find_rules
from ..._rules import rule_names
from ...engine.errors import TilesightError
from ...engine.scoring.describe import describe as describe
from ...engine.scoring.describe import summarise as summarise
from ...engine.scoring.ruleset import RuleSet


def list_rules() -> Iterator[tuple[str, RuleSet | TilesightError]]:
    """Each game and each of the house rules by name. A file with a mistake in it hides no other."""
    for name in rule_names():
        try:
            yield name, find_named_rules(name)
        except TilesightError as error:
            yield name, error


def most_players(rules: RuleSet) -> int:
    """Who may begin a game, with those who wait for a turn."""
    from ...engine.referee.judging.seating import most_at_a_table
    from ...engine.referee.judging.tables import table_for

    return most_at_a_table(table_for(rules))


def guide(rules: RuleSet) -> dict[str, Any]:
    from ...engine.referee.procedure.guide import guide_to  # scoring a hand needs no referee

    return guide_to(rules)
