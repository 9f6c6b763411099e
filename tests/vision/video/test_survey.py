from dataclasses import replace

import numpy as np
import pytest

from tests.samples import SAMPLES
from tests.vision.video.filming import FLAT, Table, scenery
from tilesight.app.camera.video import video_frames
from tilesight.vision.reader import default_recogniser
from tilesight.vision.video.plane import as_complex, through
from tilesight.vision.video.survey import fault_of_view, survey
from training.films.scenery import View


def surveyed(bgr):
    return survey(np.ascontiguousarray(bgr[..., ::-1]), default_recogniser().finder)


@pytest.mark.parametrize(
    ("view", "cutouts", "edge", "walls"),
    [
        (View(tilt=35, bearing=90, skew=10), None, 16.5, 60),
        (View(tilt=15, skew=-8, aspect=16 / 9, aside=0.6), FLAT, 19, 60),
        (View(), replace(FLAT, standing=0.5), 16.5, 0),
    ],
    ids=["from one side", "a large table on an endless cloth", "only thin standing tiles"],
)
def test_places_are_tile_widths_from_the_middle(view, cutouts, edge, walls):
    plane = surveyed(next(Table(edge, walls).frames(scenery(view=view, cutouts=cutouts))).bgr)
    pixels = view.camera(edge=edge).project(np.array([[0, 0, 0], [10, 0, 0], [0, -10, 0.0]]))
    assert plane.trusted
    assert abs(through(plane.matrix, as_complex(pixels)) - [0, 10, 10j]).max() < 0.7
    assert plane.edge == pytest.approx(edge, abs=1.2)


def test_three_players_leave_a_side_empty():
    view = View(aspect=16 / 9, aside=0.8)
    plane = surveyed(next(Table(walls=110, players=3).frames(scenery(view=view, cutouts=FLAT))).bgr)
    assert abs(through(plane.matrix, as_complex(view.camera().project(np.zeros(3))))) < 0.7


@pytest.mark.parametrize(
    ("face", "part", "fault"),
    [(28, np.s_[:], None), (17, np.s_[:], "too_small"), (28, np.s_[300:-300], "out_of_view")],
)
def test_a_poor_view_is_named(face, part, fault):
    bgr = next(Table().frames(scenery(view=View(face=face)))).bgr[part]
    assert fault_of_view(surveyed(bgr), *bgr.shape[1::-1]) == fault


def test_a_player_who_is_out_of_view_is_missed():
    bgr = next(video_frames(SAMPLES / "table.mp4")).bgr[:1000]
    assert fault_of_view(surveyed(bgr), *bgr.shape[1::-1]) == "out_of_view"


def test_a_blank_wall_is_no_table():
    assert surveyed(np.full((720, 1280, 3), 150, np.uint8)) is None
