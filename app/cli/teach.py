"""`tilesight teach` and `tilesight sets`."""

import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ...engine.errors import TilesightError, quoted
from ...engine.text import Text
from ...vision.seen import Point
from ..services.lessons import fix_lessons, lesson_sheet, list_lessons
from ..services.sets import forget_set, lesson_names, set_name, set_names, summarise_set, teach_set
from . import flags
from .inputs import ANNOTATED
from .lesson_view import faces, show_lessons
from .output import Output, Styled
from .photos import write_copy

_WAYS_ON = {
    "lesson_count": Text("Nothing was stored. To mark the corners, add --corners X,Y,X,Y,X,Y,X,Y."),
    "lesson_empty": Text("Nothing was stored. If the tiles are there, add --force."),
    "lesson_slip": Text("Nothing was stored. If the list is right, add --force."),
}


def teach(
    name: Annotated[str, Argument(metavar="NAME", hidden=True)],
    photo: Annotated[str, Argument(metavar="PHOTO", hidden=True)],
    tiles: Annotated[
        str, Option("--tiles", metavar="TILES", help="What it shows, left to right and top row first; back is a back.")
    ],
    corners: Annotated[
        str | None,
        Option("--corners", metavar="X,Y,X,Y,X,Y,X,Y", help="One row's corners in pixels, if its tiles are not found."),
    ] = None,
    force: Annotated[bool, Option("--force", help="Store a lesson that looks like a slip.")] = False,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Teach it your own tiles or cards. Run it again to add photos, then read with --set NAME.

    \b
    tilesight teach grandma characters.jpg --tiles 123456789m
    """
    out = Output(as_json, lang)
    with out.usage():
        is_new = set_name(name) not in set_names()
        names, marks = lesson_names(tiles), None if corners is None else _points(corners)
    with out.refusing(photo):
        try:
            summary = teach_set(name, photo, names, marks, insist=force)
        except TilesightError as error:
            if error.id not in _WAYS_ON:
                raise
            both = Text("{problem} {way_on}").format(problem=error.text, way_on=_WAYS_ON[error.id])
            raise TilesightError(error.id, both) from None
    out.emit({"source": photo, "learnt": names, **summary._asdict()})
    out.say(Styled(Text("Learnt: "), "bold green"), faces(names))
    if not is_new:
        out.say(
            Text("They were added to your set {name}. Give another set another name.").format(name=quoted(summary.name))
        )
    if summary.missing:
        out.say(Text("Not taught yet, and read as usual: "), faces(summary.missing))
    out.say(Text("Read with it by adding --set {name}").format(name=flags.quoting(summary.name)))


def sets(
    name: Annotated[str | None, Argument(metavar="NAME", hidden=True)] = None,
    fix: Annotated[
        list[str] | None, Option("--fix", metavar="N=TILE", help="Lesson N shows this tile; none removes it.")
    ] = None,
    annotate: Annotated[
        Path | None, Option("--annotate", metavar="FOLDER", help="Write the lessons' pictures there, numbered.")
    ] = None,
    forget: Annotated[str | None, Option("--forget", metavar="NAME", help="Delete this set for good.")] = None,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """List the sets that you have taught, see or mend one's lessons, or forget one.

    \b
    tilesight sets grandma --annotate marked
    tilesight sets grandma --fix 2=4p --fix 5=none
    """
    out = Output(as_json, lang)
    with out.usage():
        fixes = flags.read_corrections(fix).fix
        if (name is None and (fixes or annotate)) or (name is not None and forget is not None):
            message = Text(
                "Give one set, like: tilesight sets grandma --fix 2=4p, or: tilesight sets --forget grandma."
            )
            raise TilesightError("wrong_value", message)
    if name is not None:
        with out.refusing(name):
            lessons = fix_lessons(name, fixes) if fixes else list_lessons(name)
        path = annotate / f"{set_name(name)}{ANNOTATED}.jpg" if annotate and lessons else None
        show_lessons(out, set_name(name), lessons, path and write_copy(out, lesson_sheet(lessons), path))
    elif forget is not None:
        with out.refusing(forget):
            forget_set(forget)
        out.emit({"forgotten": forget})
        out.say(Text("The set {name} is forgotten.").format(name=quoted(forget)))
    else:
        _list_sets(out)
    out.finish()


def _list_sets(out: Output) -> None:
    rows = []
    for name in (names := set_names()):
        try:
            summary = summarise_set(name)
        except TilesightError as error:
            out.fail(name, error)
            continue
        out.emit(summary._asdict())
        rows.append([Styled(name, "bold"), faces(summary.faces)])
    out.table(rows)
    if not names:
        out.say(Text("No sets have been taught; see `tilesight teach --help`."))


def _points(typed: str) -> list[Point]:
    numbers = [float(number) for number in re.findall(r"-?\d{1,6}(?:\.\d+)?", typed)]
    if len(numbers) != 8:
        message = Text("--corners needs the x and y of four corners, in pixels, like 100,80,900,80,900,200,100,200.")
        raise TilesightError("wrong_value", message)
    return list(zip(numbers[::2], numbers[1::2], strict=True))
