"""All that is known of each outline in a picture, before anything is decided."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..judgement import Floats
from ..labels import BACK_CLASS, NO_CLASS, WHITE_CLASS
from ..networks.namer import as_kinds
from ..networks.votes import Found


@dataclass(frozen=True)
class Evidence:
    """Arrays with a row for each outline, which is upright where it shows a face."""

    size: tuple[int, int]
    found: Found
    chances: Floats  # of each class, `none` included
    red: Floats  # the chance that it is a red five
    papers: Floats  # see `colours.papers_and_inks`
    middling: Floats
    inked: Floats
    edgeless: Floats
    indexed: Floats  # the chance that it is a card with a legible index
    learnt: Floats  # the chance that it is a face of the owner's lessons
    familiarity: Floats  # see `naming.likeness`
    twin_likeness: Floats
    twin_familiarity: Floats
    walls: Floats  # the plain backs, which are not among the outlines
    wall_papers: Floats
    mirrored: bool = False

    @cached_property
    def kinds(self) -> Floats:
        """The chance of each kind if this is a piece at all. A white dragon and a back are told apart later."""
        kinds = as_kinds(self.chances[:, :NO_CLASS])
        kinds[:, WHITE_CLASS] += kinds[:, BACK_CLASS]
        kinds[:, BACK_CLASS] = 0
        return np.asarray(kinds / (kinds.sum(axis=1, keepdims=True) + 1e-9), np.float32)

    @cached_property
    def white_or_back(self) -> NDArray[np.bool_]:
        return np.asarray(self.kinds.argmax(axis=1) == WHITE_CLASS)

    @cached_property
    def strangeness(self) -> Floats:
        """0 for a face just like one that was trained on or taught, and 1 for one like none."""
        unlike = np.log(np.clip(1 - self.familiarity, 0.02, 0.4) / 0.02) / np.log(20)
        return np.asarray(unlike * (1 - self.learnt) * (1 - self.indexed), np.float32)
