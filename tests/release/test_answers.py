"""A program written against the release keeps working. Never record again to make this pass: see README.md."""

import pytest

from tests.release.comparing import breaks
from tests.release.corrected import CORRECTED
from tests.release.scenes import SCENES, played, released


@pytest.mark.parametrize("scene", SCENES)
def test_the_released_answers_still_hold(scene):
    found = breaks(released(scene), played(scene), CORRECTED)
    if found:
        pytest.fail("\n".join([f"{len(found)} released answers changed:", *found[:40]]), pytrace=False)
