"""Reads each photo of a command, and writes its annotated copy."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from ..._finding import Corrections, Found, find_hand, fixed, see
from ..._sets import find_set
from ...engine.errors import TilesightError
from ...engine.scoring.ruleset import RuleSet
from ...engine.text import Text
from ...engine.tiles.hand import Hand
from ...vision.reading import Reading
from .inputs import ANNOTATED, Input
from .output import Output, Styled

if TYPE_CHECKING:
    from ...vision.pictures.loading import Picture


class Photos:
    """Holds what is the same for every input: the rules, the taught set, the corrections and where copies go."""

    def __init__(
        self, out: Output, rules: RuleSet | None, set: str | None, corrections: Corrections, folder: Path | None = None
    ) -> None:
        self._out, self._rules, self._corrections, self._folder = out, rules, corrections, folder
        self._taught = find_set(set)
        self._written: dict[str, int] = {}
        self._copy: Path | None = None  # of the photo being answered
        if folder:
            try:
                folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise _cannot_write(folder, error) from None

    def expect(self, pictures: int) -> None:
        if self._corrections.fix and pictures > 1:
            message = Text(
                "--fix corrects one photo, since each numbers its own tiles; give that photo alone.",
                "每张照片的牌各有编号，--fix 只能改一张照片；请只给出那一张。",
            )
            raise TilesightError("wrong_value", message)

    def read(self, given: Input) -> Reading:
        return fixed(self._see(given), self._corrections.fix, self._rules)

    def find_hand(self, given: Input, rules: RuleSet) -> Found:
        source = self._see(given) if given.is_picture else Hand.parse(given.source)
        return find_hand(source, rules, self._corrections).named(given.source)

    def extra_json(self) -> dict[str, str]:
        return {"annotated": str(self._copy)} if self._copy else {}

    def mention_copy(self) -> None:
        if self._copy:
            wording = Text("Annotated photo: {path}", "标注后的照片：{path}")
            self._out.say(Styled(wording.format(path=self._copy), "dim"), indent=2)
        self._copy = None

    def _see(self, given: Input) -> Reading:
        from ...vision.pictures.loading import load_picture

        picture = load_picture(given.source)
        reading = see(picture, self._rules, self._taught)
        if self._folder:
            # Tiles are renamed but not removed, so that the numbers on the copy stay those that --fix takes.
            renames = {number: name for number, name in self._corrections.fix.items() if name}
            self._write(self._folder, given, picture, fixed(reading, renames, self._rules))
        return reading

    def _write(self, folder: Path, given: Input, picture: "Picture", reading: Reading) -> None:
        from ...vision.annotate import annotate

        path = self._place(folder / (given.within or Path(given.source).name))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            annotate(picture, reading).save(path, "JPEG", quality=90)
            self._copy = path
        except OSError as error:
            self._out.failures += 1
            self._out.warn(_cannot_write(path, error).text)

    def _place(self, path: Path) -> Path:
        """A name that no photo has, and no other copy from this run."""
        key = os.fspath(path.with_name(path.stem)).casefold()
        repeat = self._written[key] = self._written.get(key, 0) + 1
        return path.with_name(f"{path.stem}{ANNOTATED}{f'-{repeat}' * (repeat > 1)}.jpg")


def _cannot_write(path: Path, error: OSError) -> TilesightError:
    message = Text(
        "{path} cannot be written ({why}); give --annotate a folder that you may write to.",
        "无法写入 {path}（{why}）；请给 --annotate 指定一个可写的文件夹。",
    )
    return TilesightError("cannot_write", message.format(path=path, why=error.strerror or error))
