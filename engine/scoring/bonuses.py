"""A family's own patterns. No test can find one in the tiles, so each is a fact that the winner ticks."""

import re
from collections.abc import Collection, Mapping

from ..errors import TilesightError, quoted
from ..options.values import Number, means_nothing, mention, read_value, word
from ..text import Joined, Text
from .facts import Fact
from .patterns import Pattern

MOST_BONUSES = 20

_VALUE = Number(0.01, 10_000, whole=False)
_NAME = re.compile(r"\w[^=,;:+*×、]{0,39}")  # those signs part the items of a flag
_ABOUT = Text("Your own pattern, which the winner ticks.")


def read_bonuses(typed: Mapping[str, object], taken: Collection[str]) -> dict[str, Pattern]:
    """By id, from each one's name and value. A later one replaces its namesake, and `none` takes it off."""
    bonuses: dict[str, Pattern] = {}
    for written, value in typed.items():
        name, id = " ".join(written.split()), word(written)
        if not (name.isprintable() and _NAME.fullmatch(name) and _NAME.fullmatch(id)):
            message = Text("A bonus cannot be called {name}; use up to 40 letters, digits and spaces.")
            raise TilesightError("wrong_value", message.format(name=quoted(name)))
        if id in taken:
            message = Text("This game already has a pattern or a fact called {name}; give the bonus another name.")
            raise TilesightError("wrong_value", message.format(name=quoted(name)))
        if value != "" and means_nothing(value):
            bonuses.pop(id, None)
        else:
            worth = read_value(_VALUE, value, Text("value of"), mention("setting", f"bonuses.{id}", Joined(name)))
            bonuses[id] = Pattern(id, Joined(name), worth, _ABOUT, "", given={"facts": {id: True}})
    if len(bonuses) > MOST_BONUSES:
        message = Text("House rules hold at most {most} bonuses; take one off.")
        raise TilesightError("wrong_value", message.format(most=MOST_BONUSES))
    return bonuses


def fact_for(bonus: Pattern) -> Fact:
    return Fact(bonus.id, bonus.name, bonus.description)
