"""Paint arms, what they carry, and the heads of those who lean in."""

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

import numpy as np

from ..data.pack import Pixels
from ..render.placement import Floats, Placement
from .habits import EDGE
from .painting import Painter, box_around, darken, fill, hull, shadow_of
from .places import spot
from .scenery import Person, Rgb
from .script import Reach

Part = tuple[Floats, Rgb | Floats]  # points whose hull is painted, and its colour

_DISC = np.array([[math.cos(step * math.pi / 6), math.sin(step * math.pi / 6), 0] for step in range(12)])
_UP = np.array([0.0, 0.0, 1.0])


class Studio(Painter):
    """Solid tiles, and people with elbows, fingers and shadows."""

    def add_people(self, canvas: Pixels, reaches: Iterable[Reach], time: float) -> None:
        for reach in reaches:
            _paint_arm(canvas, self, reach, time)
        for seat, person in enumerate(self.scenery.people):
            if person.leans_in:
                _paint_head(canvas, self, seat, time)


def _paint_arm(canvas: Pixels, painter: Painter, reach: Reach, time: float) -> None:
    fingers, carried = _fingers(reach, time)
    parts = _arm(painter.scenery.people[reach.seat], reach, fingers)
    project = painter.camera.project
    shadows = [hull(project(shadow_of(points, painter.scenery.sun))) for points, _ in parts[:4]]
    left, top, right, bottom = box_around(np.vstack(shadows), 12, painter.camera.size)
    if left < right and top < bottom:
        darken(canvas[top:bottom, left:right], [shadow - (left, top) for shadow in shadows], 10)
    if carried:
        painter.paint(canvas, replace(carried, x=fingers[0], y=fingers[1], lift=fingers[2] - 0.9), np.zeros(2))
    for points, colour in parts:
        fill(canvas, hull(project(points)), colour)


def _paint_head(canvas: Pixels, painter: Painter, seat: int, time: float) -> None:
    """It sways, and never keeps quite still."""
    middle = np.array([*spot(seat, math.sin(time * 0.7 + seat), -EDGE - 7 + 0.8 * math.sin(time * 0.45 + seat)), 4])
    across = np.array([*spot(seat, 5, 0), 0])
    sleeve = painter.scenery.people[seat].sleeve
    for points, colour in (
        (_limb(middle - across, 2.8, middle + across, 2.8), sleeve),
        (middle + 3.4 * _DISC, (35,) * 3),
    ):
        fill(canvas, hull(painter.camera.project(points)), colour)


def _fingers(reach: Reach, time: float) -> tuple[Floats, Placement | None]:
    here, there = next(pair for pair in pairwise(reach.stops) if time <= pair[1].arrive)
    share = max(0.0, (time - here.leave) / (there.arrive - here.leave))
    eased = share * share * (3 - 2 * share)
    place = np.array([here.x, here.y, 1.0]) * (1 - eased) + np.array([there.x, there.y, 1.0]) * eased
    return place + _UP * 1.5 * math.sin(math.pi * share), here.taken if share else None


def _limb(start: Floats, start_radius: float, end: Floats, end_radius: float) -> Floats:
    return np.vstack([start + start_radius * _DISC, end + end_radius * _DISC])


def _arm(person: Person, reach: Reach, fingers: Floats) -> list[Part]:
    """The first parts are the large ones, which cast the shadow."""
    shoulder = np.array([*spot(reach.seat, 5.5 * reach.side, -EDGE - 13), 6.0])
    ahead = (fingers - shoulder) / np.linalg.norm(fingers - shoulder)
    elbow = (shoulder + fingers) / 2
    if person.arm != "straight":
        elbow = (1.3 * shoulder + 0.7 * fingers) / 2 + np.cross(ahead, _UP) * 3.5 * reach.side
    ahead = (fingers - elbow) / np.linalg.norm(fingers - elbow)
    aside, girth = np.cross(ahead, _UP), person.girth
    palm, wrist = fingers - 2.8 * ahead + 0.5 * _UP, fingers - 5.2 * ahead + 0.7 * _UP
    forearm = person.skin if person.arm == "bare" else person.sleeve
    parts: list[Part] = [
        (_limb(wrist, 0.75 * girth, palm, 1.1 * girth), person.skin),
        (_limb(elbow, 1.15 * girth, wrist - 0.6 * ahead, 0.9 * girth), forearm),
        (_limb(shoulder, 1.4 * girth, elbow, 1.25 * girth), person.sleeve),
        (_limb(palm, girth, fingers - 1.4 * ahead, 0.7 * girth), person.skin),
        (_limb(elbow + 0.6 * aside, 0.3, wrist - ahead + 0.4 * aside, 0.2), np.multiply(forearm, 0.85)),
    ]
    if person.arm == "mitten":
        return [*parts, (_limb(palm, 1.1 * girth, fingers + 0.2 * ahead, 1.2), person.skin)]
    for offset, length in ((-1.0, 0.7), (-0.35, 0.1), (0.35, 0.0), (1.0, 0.5)):
        start, end = palm + offset * aside, fingers - length * ahead + 0.7 * offset * aside
        parts.append((_limb(start, 0.36, end, 0.3), np.multiply(person.skin, 0.95 - 0.05 * offset)))
    for share in np.arange(0.1, 0.9, 0.13) if person.arm == "striped" else ():
        middle = elbow + share * (wrist - elbow)
        parts.append((_limb(middle - 0.8 * girth * aside, 0.3, middle + 0.8 * girth * aside, 0.3), (235, 235, 230)))
    return parts
