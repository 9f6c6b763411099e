"""`game roll`."""

from typing import Annotated

from typer import Argument, Option

from ....engine.referee.entries.questions import refusal
from ....engine.text import Text, listed
from ....engine.text.stored import text_of
from ...services.games import rulings
from ...services.games.keeping import GameStore
from ...services.games.recording import Action
from .. import flags
from ..output import Output, Styled
from .recording import Name, refusing, submit


def roll(
    name: Name,
    what: Annotated[str, Argument(metavar="[FOR]", help="wall, dealer, or in Changchun treasure.")] = "wall",
    total: Annotated[str | None, Option("--total", metavar="N", help="Read your own dice, and roll none.")] = None,
    record: Annotated[bool, Option("--record", help="Record the outcome, where the score depends on it.")] = False,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Roll the dice for the hand in play, and say what they mean."""
    out = Output(as_json, lang)
    with refusing(out, name):
        rolled = rulings.roll(GameStore(), name, what, total)
        if record and not rolled.get("entry"):
            raise refusal("wrong_value", Text("This roll changes no score, so leave out --record."))
        out.emit(rolled)
        if rolled.get("dice"):
            out.say(Text("The dice show {dice}.").format(dice=listed(rolled["dice"])))
        out.say(Styled(text_of(rolled), "bold"))
        if record:
            submit(out, name, Action("record", rolled["entry"]))
        elif rolled.get("entry"):
            hint = Text("To record it, give this command again with --total {total} --record")
            out.say(Styled(hint.format(total=rolled["total"]), "dim"))
