"""The features that say whether an outline is a piece at all, and whether a blank one is a white dragon or a back.

The tiles of one photo come from one set, so each outline is compared with the plainest tiles near it.
"""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..judgement import Features, Floats, beyond, log_odds
from ..labels import BACK_CLASS, NO_CLASS, WHITE_CLASS
from ..pictures.shapes import corners_of, narrowness, offsets_within, places_within, side_by_side, sides_of, sizes_of
from .colours import tint
from .evidence import Evidence

_PLAIN_BELIEF, _PLAIN_NAME = 0.6, 0.85  # of the finder and the namer, in a tile that others are compared with
_BLANK = 0.04  # the share of a face that is inked


class Neighbourhood:
    """How each outline differs from the plain faces near it. Where there are none, it differs in nothing."""

    def __init__(self, evidence: Evidence) -> None:
        self.evidence, shapes = evidence, evidence.found.shapes
        self.sizes = sizes_of(shapes)
        self.plain = (evidence.found.face > _PLAIN_BELIEF) & ~evidence.white_or_back
        self.plain &= evidence.kinds.max(axis=1) * (1 - evidence.chances[:, NO_CLASS]) > _PLAIN_NAME
        self.others = self.plain & ~np.eye(len(shapes), dtype=bool)
        self.apart = np.linalg.norm(shapes[:, None, 0] - shapes[:, 0], axis=2) / self.sizes + 1e-3
        nearness = self.others / (1 + self.apart**3)
        self._shares = nearness / (nearness.sum(axis=1, keepdims=True) + 1e-12)
        self.compared = self.others.any(axis=1)

    def excess(self, values: Floats) -> Floats:
        """Each outline's values, less those of the plain faces near it."""
        return np.asarray(((values - self._shares @ values).T * self.compared).T, np.float32)

    @cached_property
    def colour(self) -> dict[str, Floats]:
        apart = self.excess(self.evidence.papers)
        return {
            "other_colour": beyond(tint(apart), 0.03, 0.3) / 0.3,
            "darker": beyond(-apart.mean(axis=1), 0.1),
            "nothing_to_compare": np.asarray(~self.compared, np.float32),
        }

    @cached_property
    def clear_blanks(self) -> NDArray[np.bool_]:
        evidence, found = self.evidence, self.evidence.found
        return (
            evidence.white_or_back & (found.face + found.back > _PLAIN_BELIEF) & (evidence.chances[:, NO_CLASS] < 0.5)
        )

    @cached_property
    def unlike_backs(self) -> Floats:
        """The share of the other backs in the picture that are of another colour."""
        evidence = self.evidence
        backs = np.nonzero(self.clear_blanks & (evidence.chances[:, BACK_CLASS] > _PLAIN_NAME))[0]
        apart = tint(evidence.papers[:, None] - np.vstack([evidence.wall_papers, evidence.papers[backs]]))
        others = len(evidence.wall_papers) + len(backs) - np.isin(np.arange(len(apart)), backs)
        return np.asarray((apart > 0.2).sum(axis=1) / np.maximum(others, 1), np.float32)

    @cached_property
    def beside(self) -> NDArray[np.bool_]:
        return side_by_side(self.evidence.found.shapes, self.evidence.found.shapes)

    @cached_property
    def rival(self) -> Floats:
        """How clear the best other outline is that lies on half of this one or more, and reads as a face too."""
        evidence, shapes = self.evidence, self.evidence.found.shapes
        places = places_within(shapes, shapes[:, 0])
        reads = evidence.found.face * evidence.kinds.max(axis=1) * (1 - evidence.chances[:, NO_CLASS])
        lies_on = (np.minimum(places, places.T) < 1) & ~np.eye(len(places), dtype=bool)
        return np.asarray((lies_on * reads * ~evidence.white_or_back).max(axis=1) * (1 - evidence.indexed), np.float32)

    @cached_property
    def overlap(self) -> Floats:
        """How far the deepest clear outline reaches into each, as a share of its width."""
        found = self.evidence.found
        offsets = np.abs(offsets_within(found.shapes, found.shapes[:, 0])).max(axis=2) / 2
        depth = np.minimum(1 - offsets, 1 - offsets.T) * (found.belief > 0.5) * ~np.eye(len(offsets), dtype=bool)
        return beyond(depth.max(axis=1), 0.08, 0.5) * (1 - self.evidence.indexed)

    @cached_property
    def outside(self) -> Floats:
        """How much of each outline is over the picture's edge."""
        corners = corners_of(self.evidence.found.shapes)
        low, high = corners.min(axis=1), corners.max(axis=1)
        shown = (np.minimum(high, self.evidence.size) - np.maximum(low, 0)) / (high - low)
        return beyond(1 - shown.prod(axis=1), 0.05)

    @cached_property
    def off_size(self) -> Floats:
        """By the longer side, which is the one that a low view or an overlap leaves whole."""
        return self.excess(np.log(sides_of(self.evidence.found.shapes).max(axis=1)))


def presence_features(around: Neighbourhood) -> Features:
    evidence, shapes = around.evidence, around.evidence.found.shapes
    found = evidence.found
    # Over a blank the finder splits its belief between face and back, so there the two add up.
    belief = np.where(evidence.white_or_back, found.face + found.back, found.face)
    belief **= 1 - 0.7 * evidence.learnt  # the finder knows no more of a taught face than the namer did
    far = beyond(np.log(np.where(around.others, around.apart, np.inf).min(axis=1)), 0.5, 1.2) * around.compared
    beside_a_tile, colour = (around.beside & around.others).any(axis=1), around.colour
    beside_a_piece = (around.beside & (around.clear_blanks | around.plain)).any(axis=1)
    plain = np.minimum(log_odds(1 - evidence.chances[:, NO_CLASS]), log_odds(evidence.kinds.max(axis=1)))
    plain = beyond(plain, 2, 2) / 2 * (1 - colour["other_colour"]) * (around.overlap + around.outside < 0.15)
    larger, smaller = beyond(around.off_size, 0.15), beyond(-around.off_size, 0.25)
    return {
        "finder": log_odds(belief.clip(0, 0.97)),
        "namer": log_odds(1 - evidence.chances[:, NO_CLASS]),
        "nameable": log_odds(evidence.kinds.max(axis=1).clip(0, 0.98)),
        "strange": evidence.strangeness,
        "card_index": evidence.indexed,
        "larger": larger,
        "smaller": smaller,
        "narrow": beyond(-narrowness(shapes), -0.5) * (1 - evidence.indexed),
        "beside_a_tile": beside_a_tile,
        "beside_a_piece": beside_a_piece & ~beside_a_tile,
        "plain_and_in_line": beside_a_piece * plain,
        "no_edge": evidence.edgeless * ~beside_a_piece,
        "neither_face_nor_back": colour["other_colour"] * around.unlike_backs,
        "far_from_tiles": far,
        "far_and_of_another_size": far * np.minimum(3 * (larger + smaller), 1),
        "far_and_of_another_colour": far * np.minimum(2 * (colour["other_colour"] + colour["darker"]), 1),
        "far_and_strange": far * evidence.strangeness,
        "overlap": around.overlap,
        # A tile that is mostly behind a standing one reads strangely, and runs into that one's white top.
        "strange_and_edgeless": beyond(evidence.strangeness, 0.3, 0.4) / 0.4 * evidence.edgeless,
        "strange_and_off_size": beyond(evidence.strangeness, 0.3, 0.4)
        / 0.4
        * np.minimum(4 * np.abs(around.off_size), 1),
        "outside": around.outside,
        "darker_middle": beyond(-around.excess(evidence.middling), 0.4),
        **colour,
    }


def white_features(around: Neighbourhood) -> Features:
    """A blank white dragon and a pale back make the same crop, so the rest of the picture has to tell."""
    evidence, found = around.evidence, around.evidence.found
    white, back = evidence.chances[:, WHITE_CLASS], evidence.chances[:, BACK_CLASS]
    clear, blank = around.clear_blanks, evidence.inked < _BLANK
    pieces = np.vstack([evidence.wall_papers, evidence.papers[clear & blank]])
    alike = (tint(evidence.papers[:, None] - pieces) < 0.08).sum(axis=1)
    coloured = beyond(tint(evidence.papers), 0.15, 0.3) / 0.3 * ~around.compared
    same_colour = 1 - np.minimum(2 * (around.colour["other_colour"] + coloured), 1)
    beside_a_face = (around.beside & around.others).any(axis=1)
    backs = np.vstack([evidence.walls[:, 0], found.shapes[clear & (back > white), 0]])
    offsets = np.sort(np.abs(offsets_within(found.shapes, backs)))
    in_line = ((offsets[..., 0] < 0.7) & (offsets[..., 1] > 1) & (offsets[..., 1] < 7)).sum(axis=1)
    finder = log_odds((found.face + 0.02) / (found.face + found.back + 0.04))
    return {
        "namer": log_odds(white / (white + back + 1e-9)),
        "finder": finder,
        "finder_sees_a_back": beyond(-finder, 0.6, 2),
        "framed": ~blank & (white > _PLAIN_NAME),
        "framed_elsewhere": blank & (clear & ~blank & (white > _PLAIN_NAME)).any(),
        "more_than_four": blank * beyond(np.log(np.maximum(alike, 1) / 4), 0),
        "backs_of_another_colour": around.unlike_backs,
        "colour_of_the_faces": same_colour,
        "beside_a_face_of_its_colour": beside_a_face * same_colour,
        # A glossy wall can shine as white as any tile.
        "in_a_wall": np.minimum(in_line, 2) / 2 * around.compared * ~beside_a_face,
        "glaring": beyond(around.excess(evidence.papers).mean(axis=1), 0.15, 0.4) / 0.4 * ~beside_a_face,
        "coloured": coloured,
        **around.colour,
    }
