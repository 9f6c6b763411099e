"""A taught set's lessons as players see them."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from ...engine.text import Text, listed
from ...engine.tiles.tile import tile
from ...vision.seen import BACK
from ..services.hands import Corrections, Learnt
from ..services.lessons import Lesson
from .flags import quoting
from .hand_view import coloured, spaced, tile_label
from .output import Output, Styled


def faces(names: Iterable[str]) -> list[object]:
    names = list(names)
    return spaced([*coloured(tile(name) for name in names if name != BACK), *[Text("back")] * (BACK in names)])


def _label(name: str) -> list[object]:
    return faces([name]) if name == BACK else tile_label(tile(name))


def show_learnt(out: Output, learnt: Learnt, corrections: Corrections) -> None:
    heading = Text("Learnt for {name}:") if learnt.tiles else Text("Nothing was learnt.")
    out.say()
    out.say(Styled(heading.format(name=quoting(learnt.set)), "bold green" if learnt.tiles else "bold"), indent=2)
    for number, name, read_as in learnt.tiles:
        was = Text(", as it was read") if name == read_as else Text(", not {old}")
        start = Text("Tile {number} is ").format(number=number)
        out.say(start, _label(name), was.format(old=read_as), Text("."), indent=4)
    for number, name, read_as in learnt.followed:
        wording = Text("Tile {number} looks the same, and is now read as {name}, not {old}.")
        out.say(wording.format(number=number, name=name, old=read_as), indent=4)
    if idle := sorted(corrections.fix.keys() - {each.number for each in learnt.tiles}):
        wording = Text("A tile that is removed or face down teaches nothing: {numbers}.")
        out.say(wording.format(numbers=listed(idle)), indent=4)
    if learnt.replaced:
        out.say(Text("This replaces earlier lessons: "), faces(learnt.replaced), indent=4)
    if learnt.tiles:
        wording = Text("Read with it by adding --set {name}. To see or mend its lessons: tilesight sets {name}")
        out.say(Styled(wording.format(name=quoting(learnt.set)), "dim"), indent=4)


def show_lessons(out: Output, name: str, lessons: Sequence[Lesson], sheet: Path | None) -> None:
    numbered = list(enumerate(lessons, 1))
    listing = [{"number": number, "tile": each.tile, "corrected": each.corrected} for number, each in numbered]
    out.emit({"name": name, "lessons": listing} | ({"annotated": str(sheet)} if sheet else {}))
    origins = {True: Text("corrected"), False: Text("taught")}
    out.table(([number, _label(each.tile), origins[each.corrected]] for number, each in numbered), right=[0])
    if not lessons:
        out.say(Text("The set has no lessons."))
    elif sheet:
        out.say(Text("Their pictures: {path}").format(path=sheet))
    else:
        hint = Text("--annotate FOLDER shows their pictures; --fix N=TILE renames one, and --fix N=none removes it.")
        out.say(Styled(hint, "dim"))
