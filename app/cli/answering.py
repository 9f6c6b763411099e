"""Goes through a command's inputs, giving each an answer or an error, and sums up a folder."""

from collections import Counter
from collections.abc import Callable, Sequence

from ...engine.errors import TilesightError
from ...engine.text import Text
from ..services.many_hands import OUTCOMES, Scored
from .hand_view import spaced
from .inputs import Input, list_inputs
from .output import Output
from .photos import Photos
from .score_sheet import ScoreSheet
from .streams import input_lines

_UNREAD = OUTCOMES["not_read"]

Answer = Callable[[Input], Text]
"""Reports on one input, and returns the heading that it is counted under in a folder's summary."""


def answer_each(
    out: Output,
    arguments: Sequence[str],
    answer: Answer,
    photos: Photos,
    hand_size: int | None,
    sheet: ScoreSheet | None = None,
) -> None:
    """One bad input does not stop the others. With no `hand_size`, every input is a picture."""
    listed = list_inputs(arguments, hand_size)
    known = [each for inputs in listed for each in inputs or ()]
    pictures = sum(each.is_picture for each in known)
    with out.usage():
        photos.expect(known, None in listed)
    tally: Counter[Text] = Counter()
    with out.progress(pictures) as advance:
        for inputs in listed:
            for each in (Input(line, False) for line in input_lines()) if inputs is None else inputs:
                out.say()
                photos.begin(each)
                tally[heading := _answer_one(out, each, answer, sheet)] += 1
                photos.end(answered=heading is not _UNREAD)
                advance(each.is_picture)
    if not tally:
        message = Text("No hands came on standard input; give one a line.")
        out.fail("-", TilesightError("no_input", message))
    if pictures and any(each.within for each in known):
        _summarise(out, tally)
    if sheet and tally:
        with out.refusing(str(sheet.path)):
            sheet.write()
        out.say(Text("Written to {path}").format(path=sheet.path))
    out.finish()


def _answer_one(out: Output, given: Input, answer: Answer, sheet: ScoreSheet | None) -> Text:
    try:
        if given.error:
            raise given.error
        return answer(given)
    except TilesightError as error:
        out.fail(given.source, error)
        if sheet:
            sheet.add(given.source, Scored(error))
        return _UNREAD


def _summarise(out: Output, tally: Counter[Text]) -> None:
    count = tally.total()
    heading = Text("{count} photo: ", plural="{count} photos: ").format(count=count)
    counts = (Text("{n} {what}").format(n=n, what=what) for what, n in tally.most_common())
    parts = [heading, *spaced(counts, Text(", ", context="between clauses")), Text(".")]
    if out.as_json:
        out.warn(*parts)
    else:
        out.say()
        out.say(*parts)
