"""A writing brush: a slanted oval tip, swept along a curve while its pressure changes."""

import math
from collections.abc import Iterable
from itertools import pairwise

from .svg import filled

Touch = tuple[float, float, float]  # x, y and the brush's width there
Stroke = list[Touch]

TIP_SLANT = math.radians(48)
TIP_NARROWNESS = 0.62
STEPS = 6


def stroke(*numbers: float) -> Stroke:
    """A stroke through the touches `x, y, width, x, y, width, ...`."""
    return list(zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True))


def _pressed(x0: float, y0: float, x1: float, y1: float, bow: float, widths: list[float]) -> Stroke:
    """A stroke between two points, bowed to the left of its travel by a share of its length."""
    touches = []
    for index, width in enumerate(widths):
        along = index / (len(widths) - 1)
        aside = bow * 4 * along * (1 - along)
        touches.append((x0 + (x1 - x0) * along + (y1 - y0) * aside, y0 + (y1 - y0) * along - (x1 - x0) * aside, width))
    return touches


def across(x0: float, y0: float, x1: float, y1: float, width: float = 7) -> Stroke:
    return _pressed(x0, y0, x1, y1, 0.02, [width * share for share in (1.1, 0.95, 0.8, 0.82, 1.0, 1.25)])


def down(x0: float, y0: float, x1: float, y1: float, width: float = 8) -> Stroke:
    return _pressed(x0, y0, x1, y1, 0.015, [width * share for share in (1.25, 1.0, 0.9, 0.92, 1.0)])


def sweep(x0: float, y0: float, x1: float, y1: float, width: float = 8, bow: float = 0.1) -> Stroke:
    """Starts heavy and lifts to a point: the left-falling stroke, and hooks."""
    return _pressed(x0, y0, x1, y1, bow, [width * share for share in (1.15, 1.0, 0.85, 0.6, 0.15)])


def press(x0: float, y0: float, x1: float, y1: float, width: float = 9) -> Stroke:
    """The right-falling stroke, which swells before it leaves the paper."""
    return _pressed(x0, y0, x1, y1, -0.11, [width * share for share in (0.4, 0.6, 0.85, 1.15, 1.45, 0.25)])


def dot(x0: float, y0: float, x1: float, y1: float, width: float = 9) -> Stroke:
    return _pressed(x0, y0, x1, y1, 0.08, [width * share for share in (0.35, 0.9, 1.2)])


def blade(x0: float, y0: float, x1: float, y1: float, width: float, bow: float = 0.1) -> Stroke:
    """Pointed at both ends: a leaf or a feather."""
    return _pressed(x0, y0, x1, y1, bow, [width * share for share in (0.15, 0.85, 1.0, 0.65, 0.06)])


def _smoothed(touches: Stroke) -> Stroke:
    """The Catmull-Rom spline through the touches."""
    padded = [touches[0], *touches, touches[-1]]
    curve = []
    for index in range(len(touches) - 1):
        for step in range(STEPS):
            t = step / STEPS
            x, y, width = (
                b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                for a, b, c, d in zip(*padded[index : index + 4], strict=True)
            )
            curve.append((x, y, width))
    return [*curve, touches[-1]]


def _tip_edge(touch: Touch, towards: float) -> str:
    """The point of the oval tip that reaches furthest in a direction."""
    x, y, width = touch
    long, short = width * 0.6, width * 0.6 * TIP_NARROWNESS
    cos, sin = math.cos(towards - TIP_SLANT), math.sin(towards - TIP_SLANT)
    reach = math.hypot(long * cos, short * sin)
    u, v = long**2 * cos / reach, short**2 * sin / reach
    slant_cos, slant_sin = math.cos(TIP_SLANT), math.sin(TIP_SLANT)
    return f"{x + u * slant_cos - v * slant_sin:.1f} {y + u * slant_sin + v * slant_cos:.1f}"


def _outline(touches: Stroke) -> str:
    points = []
    curve = _smoothed(touches)
    for side in (curve, curve[::-1]):
        headings = [math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in pairwise(side)]
        points += [_tip_edge(touch, heading - math.pi / 2) for touch, heading in zip(side, headings, strict=False)]
        points += [_tip_edge(side[-1], headings[-1] + math.pi * (step / 8 - 0.5)) for step in range(8)]
    return f"M{' '.join(points)}Z"


def paint(strokes: Iterable[Stroke], colour: str) -> str:
    return filled("".join(map(_outline, strokes)), colour)


def write(strokes: Iterable[Stroke], colour: str, left: float, top: float, width: float, height: float) -> str:
    """Paints a character, drawn on a 100 x 100 square, into a box."""
    weight = math.sqrt(width * height) / 90
    fitted = ([(left + x * width / 100, top + y * height / 100, w * weight) for x, y, w in each] for each in strokes)
    return paint(fitted, colour)
