"""What a command does for each photo besides answering: its annotated copy, and saying what was learnt."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ...engine.errors import TilesightError
from ...engine.scoring.ruleset import RuleSet
from ...engine.text import Text
from ...engine.tiles.hand import Hand
from ..services.hands import Asking, Corrections, Learnt, Look
from ..services.photos import annotated
from .inputs import ANNOTATED, Input
from .lesson_view import show_learnt
from .output import Output, Styled

if TYPE_CHECKING:
    from PIL.Image import Image


class Photos:
    """Holds what is the same for every input: what is being asked, and where copies go."""

    def __init__(
        self,
        out: Output,
        rules: RuleSet | None,
        corrections: Corrections,
        set: str | None,
        learn: str | None,
        folder: Path | None,
    ) -> None:
        self._out, self._rules, self._folder = out, rules, folder
        self.asking = Asking(corrections, set, learn, self._look)
        self._written: dict[str, int] = {}
        # Of the photo being answered.
        self._path = Path()
        self._copy: Path | None = None
        self._learnt: Learnt | None = None
        if folder:
            try:
                folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise _cannot_write(folder, error) from None

    def expect(self, inputs: Sequence[Input], standard_input: bool) -> None:
        self.asking.check(not standard_input and all(each.is_picture or each.error for each in inputs))
        if self.asking.corrections.fix and sum(each.is_picture for each in inputs) > 1:
            message = Text("--fix corrects one photo, since each numbers its own tiles; give that photo alone.")
            raise TilesightError("wrong_value", message)

    def begin(self, given: Input) -> None:
        self._path, self._copy, self._learnt = given.within or Path(Path(given.source).name), None, None

    def report(self, given: Input, answer: dict[str, object]) -> None:
        without_source = {key: value for key, value in answer.items() if key != "source"}
        copy = {"annotated": str(self._copy)} if self._copy else {}
        learnt = {"learnt": self._learnt.to_json()} if self._learnt else {}
        self._out.emit({"source": given.source, **without_source, **copy, **learnt})

    def end(self, answered: bool) -> None:
        if self._learnt and answered:
            show_learnt(self._out, self._learnt, self.asking.corrections)
        elif self._learnt:
            self._out.warn(Text("Nothing was learnt."))
        if self._copy:
            wording = Text("Annotated photo: {path}")
            self._out.say(Styled(wording.format(path=self._copy), "dim"), indent=2)

    def _look(self, look: Look) -> None:
        self._learnt = look.learnt
        if self._folder:
            image = annotated(look, self.asking.corrections, self._rules)
            self._copy = write_copy(self._out, image, self._place(self._folder / self._path))

    def _place(self, path: Path) -> Path:
        """A name that no photo has, and no other copy from this run."""
        key = os.fspath(path.with_name(path.stem)).casefold()
        repeat = self._written[key] = self._written.get(key, 0) + 1
        return path.with_name(f"{path.stem}{ANNOTATED}{f'-{repeat}' * (repeat > 1)}.jpg")


def tiles_of(given: Input) -> str | Hand:
    return given.source if given.is_picture else Hand.parse(given.source)


def write_copy(out: Output, image: "Image", path: Path) -> Path | None:
    """The path, if it could be written. If not, the command goes on, and fails at its end."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        image.save(path, "JPEG", quality=90)
    except OSError as error:
        out.failures += 1
        out.warn(_cannot_write(path, error).text)
        return None
    return path


def _cannot_write(path: Path, error: OSError) -> TilesightError:
    message = Text("{path} cannot be written ({why}); give --annotate a folder that you may write to.")
    return TilesightError("cannot_write", message.format(path=path, why=error.strerror or error))
