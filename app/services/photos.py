"""Reading a photo, laying its tiles out again after a correction, and drawing on it."""

import base64
import io
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from ..._asking import Asking, Look
from ..._finding import Corrections, fixed
from ...engine.errors import TilesightError
from ...engine.scoring.ruleset import RuleSet
from ...engine.text import Text
from ...vision.doubt.reasons import Flaw as Flaw
from ...vision.doubt.reasons import doubt
from ...vision.reading import Reading
from ...vision.seen import SeenTile
from .sets import TableSet, set_name, table_set

if TYPE_CHECKING:
    from PIL.Image import Image

_PREVIEW_SIDE = 1600
_FROM_SCORING = ("second_choice_wins", "which_flower")


def load_models() -> None:
    from ...vision.reader import default_recogniser

    default_recogniser()


def looks_like_picture(path: Path) -> bool:
    from ...vision.pictures import loading

    return loading.looks_like_picture(path)


def read_photo(
    file: bytes, rules: RuleSet | None, set: str | None, corrections: Corrections, learn: str | None
) -> dict[str, object]:
    """With the table's set, unless one is named. The picture goes back with the answer, so the server keeps nothing."""
    from PIL import Image

    looks: list[Look] = []
    used = table_set(set) if learn is None else TableSet(set_name(learn))
    reading = Asking(corrections, used.name if used.taught else set, learn, looks.append).read(file, rules)
    picture, _, learnt = looks[0]
    image = Image.fromarray(picture.pixels)
    image.thumbnail((_PREVIEW_SIDE, _PREVIEW_SIDE), Image.Resampling.BILINEAR)
    report = reading_report(reading, rules) | used.to_json() | {"picture": picture_uri(image)}
    return report | ({"learnt": learnt.to_json()} if learnt else {})


def lay_out(tiles: Sequence[SeenTile], size: tuple[int, int], flaws: Sequence[Flaw], rules: RuleSet) -> Reading:
    """Find the hand afresh among a reading's tiles. What was amiss in the picture itself still holds."""
    try:
        for flaw in flaws:
            doubt(flaw.id)
    except KeyError:
        message = Text("This is not a reading that Tilesight gave; take the photo again.")
        raise TilesightError("wrong_value", message) from None
    return fixed(Reading(tuple(tiles), size, flaws=tuple(flaws)), {}, rules)


def reading_report(reading: Reading, rules: RuleSet | None) -> dict[str, object]:
    """The reading, with `second_choices`: tiles, otherwise clear, whose next likeliest name would change the result."""
    second_choices = []
    if rules:
        # A hand that cannot be scored is still shown, so that the player can mend it.
        with suppress(TilesightError):
            doubts = Asking().score(reading, rules).doubts
            second_choices = [each.to_json() for each in doubts if each.id in _FROM_SCORING]
    return reading.to_json() | {"second_choices": second_choices, "flaws": list(map(asdict, reading.flaws))}


def annotated(look: Look, corrections: Corrections, rules: RuleSet | None) -> "Image":
    """Tiles are renamed but not removed, so that the numbers drawn stay those that a fix takes."""
    from ...vision.annotate import annotate

    renames = {number: name for number, name in corrections.fix.items() if name}
    return annotate(look.picture, fixed(look.reading, renames, rules))


def picture_uri(image: "Image") -> str:
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=82)
    return jpeg_uri(jpeg.getvalue())


def jpeg_uri(jpeg: bytes) -> str:
    return "data:image/jpeg;base64," + base64.b64encode(jpeg).decode()
