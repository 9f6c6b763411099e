"""The features that say whether a face was given the right name."""

import numpy as np
from numpy.typing import NDArray

from ..judgement import Features, Judgement, beyond, log_odds
from ..labels import CLASSES, NO_CLASS
from ..naming.evidence import Evidence
from ..naming.features import Neighbourhood
from ..pictures.shapes import narrowness, sides_of

# Every maker draws these in their own way, so a new one is less of a warning.
_PICTORIAL = np.isin(CLASSES, ("1s", "1f", "1j"))
# An outline that is out can take in a neighbour's pips, or leave some out, and still show a perfect face.
_PIPS = np.isin(CLASSES, [f"{rank}{suit}" for suit in "ps" for rank in (2, 3, 4, 5, 6, 7, 9)])
_TELLING_RIVAL = 0.2
_FAR_PLAINER = 0.04  # a face this much more familiar than its unlike twin is not the one at fault


def naming_features(around: Neighbourhood) -> Features:
    evidence = around.evidence
    kind, (second, best) = evidence.kinds.argmax(axis=1), np.sort(evidence.kinds)[:, -2:].T
    pictorial = _PICTORIAL[kind]
    unlike_twin = beyond(-evidence.twin_likeness, -0.95, 0.25) / 0.25 * (1 - evidence.learnt)
    stranger = evidence.familiarity <= evidence.twin_familiarity
    return {
        "margin": log_odds(best / (best + second)),
        "certainty": log_odds(best),
        "may_be_no_tile": log_odds(evidence.chances[:, NO_CLASS]),
        "finder": log_odds(evidence.found.belief.clip(0, 0.97)),
        "strange": evidence.strangeness * ~pictorial,
        "strange_picture": evidence.strangeness * pictorial,
        "pictorial": pictorial,
        "card_index": evidence.indexed,
        "unlike_plainer_twin": unlike_twin * stranger,
        "unlike_stranger_twin": unlike_twin * ~stranger,
        "few_pixels": beyond(np.log(28 / sides_of(evidence.found.shapes).min(axis=1)), 0),
        "off_size": beyond(np.abs(around.off_size), 0.1, 0.5),
        "off_shape": beyond(np.abs(around.excess(np.log(narrowness(evidence.found.shapes)))), 0.1, 0.5),
        "overlap": around.overlap,
        "overlapping_pips": around.overlap * _PIPS[kind],
        "rival_outline": around.rival,
        "rival_for_its_pips": np.minimum(around.rival / _TELLING_RIVAL, 1) * _PIPS[kind],
        "outside": around.outside,
    }


def is_unfamiliar(evidence: Evidence, judgement: Judgement) -> NDArray[np.bool_]:
    """Like nothing that was trained on or taught, or unlike a twin: doubtful, however confident the namer is."""
    strange = evidence.familiarity < judgement.limit("familiarity")
    strange &= ~_PICTORIAL[evidence.kinds.argmax(axis=1)] & ~evidence.white_or_back
    unlike = evidence.twin_likeness < judgement.limit("twin_likeness")
    unlike &= evidence.familiarity < evidence.twin_familiarity + _FAR_PLAINER
    return np.asarray((strange | unlike) & (np.maximum(evidence.learnt, evidence.indexed) < 0.5))
