"""Reasons that several games give for a hand that nearly wins."""

from collections.abc import Iterator, Mapping, Sequence

from ..options.values import tidy
from ..scoring.patterns import Award, Reason
from ..scoring.ruleset import RuleSet
from ..scoring.situation import Situation
from ..shapes.usual import Shape
from ..text import Text, listed
from ..tiles.hand import Hand


def itemised(awards: Sequence[Award]) -> Text:
    """Patterns as a sentence lists them: "All Chows 1 and Concealed 1"."""
    each = Text("{name} {value}", context="fan")
    items = [each.format(name=award.name, value=tidy(award.value)) for award in awards]
    return listed(items) if items else Text("no pattern")


def minimum_proviso(least: Text) -> Reason:
    """For a hand that is not ready, whose value cannot be known yet."""
    return Reason("minimum", Text("A win also needs {least}, which this distance does not count.").format(least=least))


def shapes_switched_off(
    rules: RuleSet, optional: Mapping[str, Shape], hand: Hand, situation: Situation
) -> Iterator[Reason]:
    """Names each option for a shape that is off and would make this hand a win."""
    for option, shape in optional.items():
        if rules.option[option] or not shape.fits(hand):
            continue
        if not rules.with_options({option: True}).judge(hand, situation).reasons:
            named = next(each for each in rules.options if each.id == option)
            message = Text("The tiles make {shape}, which would win with the house option {option} on.")
            yield Reason(
                "shape_not_played", message.format(shape=shape.name, option=named), {"options": {option: True}}
            )
