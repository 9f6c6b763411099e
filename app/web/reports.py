"""A reading as the page needs it."""

import base64
import io
from contextlib import suppress
from typing import Any

from PIL import Image

from ..._finding import find_hand
from ..._judging import judge
from ...engine.errors import TilesightError
from ...engine.scoring.ruleset import RuleSet
from ...vision.pictures.loading import Picture
from ...vision.reading import Reading

_PREVIEW_SIDE = 1600
_FROM_SCORING = ("second_choice_wins", "which_flower")


def reading_report(reading: Reading, rules: RuleSet | None) -> dict[str, Any]:
    """The reading, with `second_choices`: tiles, otherwise clear, whose next likeliest name would change the result."""
    second_choices = []
    if rules:
        # A hand that cannot be scored is still shown, so that the player can mend it.
        with suppress(TilesightError):
            doubts = judge(find_hand(reading, rules), rules).doubts
            second_choices = [doubt.to_json() for doubt in doubts if doubt.id in _FROM_SCORING]
    return reading.to_json() | {"second_choices": second_choices}


def jpeg_uri(jpeg: bytes) -> str:
    return "data:image/jpeg;base64," + base64.b64encode(jpeg).decode()


def preview(picture: Picture) -> str:
    """The upright picture as any browser can show it. It goes back with the answer, so the server keeps nothing."""
    image = Image.fromarray(picture.pixels)
    image.thumbnail((_PREVIEW_SIDE, _PREVIEW_SIDE), Image.Resampling.BILINEAR)
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=82)
    return jpeg_uri(jpeg.getvalue())
