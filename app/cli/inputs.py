"""Goes through a command's inputs, photos, folders and typed hands, giving each an answer or an error."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ..._finding import is_picture
from ...engine.errors import TilesightError
from ...engine.hand import Hand
from ...engine.text import Text
from .hand_view import spaced
from .output import Output
from .streams import input_lines

ANNOTATED = ".annotated"
"""In the name of each annotated copy, so that a folder's copies are not read as further photos."""

_EMPTY_FOLDER = Text("This folder holds no pictures; check its name.", "这个文件夹里没有图片；请核对名称。")
_CLOSED_FOLDER = Text(
    "This folder cannot be opened; check that you may read it.", "无法打开这个文件夹；请检查读取权限。"
)
_UNREAD = Text("not read", "未能读取")


class Input(NamedTuple):
    """A picture's path or a typed hand. `within` is its path inside the folder that was given."""

    source: str
    is_picture: bool
    within: Path | None = None
    error: TilesightError | None = None


Answer = Callable[[Input], Text]
"""Reports on one input, and returns the heading that it is counted under in a folder's summary."""


def answer_each(out: Output, arguments: Sequence[str], answer: Answer, hand_size: int | None) -> None:
    """One bad input does not stop the others. With no `hand_size`, every input is a picture."""
    hands = hand_size is not None
    if hand_size and _is_one_hand(arguments, hand_size - 1):
        arguments = [" ".join(arguments)]
    tally: Counter[Text] = Counter()
    listed = [list(_expand(argument, hands)) if argument != "-" or not hands else None for argument in arguments]
    pictures = sum(each.is_picture for inputs in listed for each in inputs or ())
    with out.progress(pictures) as advance:
        for inputs in listed:
            for each in (Input(line, False) for line in input_lines()) if inputs is None else inputs:
                out.say()
                tally[_answer_one(out, each, answer)] += 1
                advance(each.is_picture)
    if not tally:
        message = Text("No hands came on standard input; give one a line.", "标准输入里没有牌；请每行给一手牌。")
        out.fail("-", TilesightError("no_input", message))
    if pictures and any(each.within for inputs in listed for each in inputs or ()):
        _summarise(out, tally)
    out.finish()


def _answer_one(out: Output, given: Input, answer: Answer) -> Text:
    try:
        if given.error:
            raise given.error
        return answer(given)
    except TilesightError as error:
        out.fail(given.source, error)
        return _UNREAD


def _is_one_hand(arguments: Sequence[str], smallest: int) -> bool:
    """A hand typed with spaces and no quotes arrives in pieces, none of them large enough to be a hand itself."""
    if len(arguments) < 2 or any(argument == "-" or is_picture(argument) for argument in arguments):
        return False
    return _size(" ".join(arguments)) >= smallest and all(_size(each) < smallest for each in arguments)


def _size(text: str) -> int:
    try:
        return Hand.parse(text).size
    except TilesightError:
        return 0


def _expand(argument: str, hands: bool) -> Iterator[Input]:
    if not os.path.isdir(argument):
        yield Input(argument, not hands or is_picture(argument))
        return
    found = [each for each in _walk(Path(argument), Path(), set()) if ANNOTATED not in Path(each.source).stem]
    yield from found or [Input(argument, False, error=TilesightError("empty_folder", _EMPTY_FOLDER))]


def _walk(root: Path, within: Path, passed: set[str]) -> Iterator[Input]:
    from ...vision.pictures import looks_like_picture

    folder = root / within
    passed.add(os.path.realpath(folder))  # so that a link back up the tree is followed only once
    try:
        names = sorted(os.listdir(folder), key=natural_order)
    except OSError:
        yield Input(str(folder), False, within, TilesightError("unreadable_file", _CLOSED_FOLDER))
        return
    for name in names:
        if not os.path.isdir(folder / name):
            if looks_like_picture(folder / name):
                yield Input(str(folder / name), True, within / name)
        elif not name.startswith(".") and os.path.realpath(folder / name) not in passed:
            yield from _walk(root, within / name, passed)


def natural_order(name: str) -> tuple[list[str | int], str]:
    """Sorts 2.jpg before 10.jpg, whatever the case."""
    parts = re.split(r"(\d+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name


def _summarise(out: Output, tally: Counter[Text]) -> None:
    count = tally.total()
    heading = Text("{count} {photos}: ", "共 {count} 张照片：").format(count=count, photos="photo" + "s" * (count != 1))
    counts = (Text("{n} {what}", "{what} {n} 张").format(n=n, what=what) for what, n in tally.most_common())
    parts = [heading, *spaced(counts, Text(", ", "，")), Text(".", "。")]
    if out.as_json:
        out.warn(*parts)
    else:
        out.say()
        out.say(*parts)
