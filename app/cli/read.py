"""`tilesight read`."""

from typing import Annotated

from typer import Argument, Option

from ...engine.text import Text
from ...engine.tiles.tile import tile
from ...vision.reading import Reading
from ...vision.seen import BACK
from ..services.rules import rules_if_any
from . import flags
from .answering import answer_each
from .hand_view import coloured, show_hand, show_red_fives, spaced
from .inputs import Input
from .output import Output, Styled
from .photos import Photos

_MOST_DOUBTS = 8


def read(
    pictures: Annotated[list[str], Argument(metavar="PHOTO | FOLDER", hidden=True)],
    rules: Annotated[
        str | None, Option("--rules", metavar="NAME", help="The game, which says what tiles there can be.")
    ] = None,
    option: flags.Options = None,
    fix: flags.Fixes = None,
    set: flags.TaughtSet = None,
    learn: flags.Learn = None,
    annotate: flags.Annotate = None,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Name the tiles in photos.

    \b
    tilesight read photo.jpg --annotate marked
    """
    out = Output(as_json, lang)
    with out.usage():
        chosen = rules_if_any(rules, flags.named_values(option))
        photos = Photos(out, chosen, flags.read_corrections(fix), set, learn, annotate)

    def answer(given: Input) -> Text:
        reading = photos.asking.read(given.source, chosen)
        if as_json:
            photos.report(given, reading.to_json())
        else:
            _show(out, given.source, reading)
        if not reading.tiles:
            return Text("with no tiles")
        return Text("sure") if reading.sure else Text("not sure")

    answer_each(out, pictures, answer, photos, hand_size=None)


def _show(out: Output, source: str, reading: Reading) -> None:
    if reading.hand:
        show_hand(out, reading.hand, source, deck=reading.deck)
        if unclear := [str(meld) for meld in reading.hand.melds if meld.exposed and not meld.certain]:
            out.say(Text("Perhaps not claimed: "), spaced(unclear), indent=2)
    else:
        out.say(Styled(source, "bold"))
    in_hand = {index for group in reading.groups for index in group.tiles} if reading.hand else frozenset()
    others = [seen.tile for index, seen in enumerate(reading.tiles) if index not in in_hand]
    if faces := sorted(tile(name) for name in others if name != BACK):
        label = Text("Also in view: ") if reading.hand else Text("In view: ")
        out.say(label, spaced(coloured(faces)), indent=2)
    show_red_fives(out, reading)
    if reading.problem:
        out.say(reading.problem.text, indent=2)
    if not reading.tiles:
        return
    backs = sum(seen.tile == BACK for seen in reading.tiles)
    count = Text("{count} tile", plural="{count} tiles").format(count=len(reading.tiles))
    down = Text(", {backs} face down").format(backs=backs) if backs else ""
    if reading.sure and reading.doubts:
        out.say(
            count,
            down,
            Styled(Text(". Sure of them, but not of the hand:"), "yellow"),
            indent=2,
        )
    elif reading.sure:
        out.say(count, down, Styled(Text(". Sure."), "green"), indent=2)
    else:
        out.say(count, down, Styled(Text(". Not sure:"), "yellow"), indent=2)
    for doubt in reading.doubts[:_MOST_DOUBTS]:
        out.say(doubt.text, indent=4)
    if (more := len(reading.doubts) - _MOST_DOUBTS) > 0:
        wording = Text("and {more} more, which --annotate marks")
        out.say(wording.format(more=more), indent=4)
