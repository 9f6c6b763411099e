"""What an answer took for granted, each with the flag that says otherwise."""

from collections.abc import Sequence

from ...engine.scoring.assumptions import Assumption
from ...engine.text import Text
from .output import Output, Styled

_WITH_VALUES = {
    "--from": "--from SEAT",
    "--winner": "--winner SEAT",
    "--win-tile": "--win-tile TILE",
    "--melds": '--melds "[...]"',
}


def show_assumed(out: Output, assumed: Sequence[Assumption]) -> None:
    if assumed:
        out.say()
        out.say(Styled(Text("Assumed:"), "bold"), indent=2)
        out.table(([each.text, Styled(_flag(each), "cyan")] for each in assumed), indent=4)


def _flag(assumption: Assumption) -> list[object]:
    """The flag that changes an assumption, written out where there is only one other answer."""
    others = [answer.flag for answer in assumption.answers if not answer.assumed]
    flag = others[0] if len(others) == 1 else _WITH_VALUES.get(assumption.flag, f"{others[0]} ...")
    return [Text("if not: "), flag]
