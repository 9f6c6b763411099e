"""Fit what follows the networks: `python -m training.fitting.judgement`. Run it whenever they change.

It reads new renders and the training photos as the product would, and writes the familiar looks and the weights of
each question's features beside the networks.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from tqdm import tqdm

from tilesight.vision import judgement
from tilesight.vision.doubt.features import naming_features
from tilesight.vision.doubt.missing import empty_slots, slot_features
from tilesight.vision.judgement import BUNDLED, Features, Judgement
from tilesight.vision.labels import BACK_CLASS, BONUS, NOT_A_TILE, WHITE_CLASS
from tilesight.vision.layout import Table
from tilesight.vision.naming import likeness
from tilesight.vision.naming.colours import red_features
from tilesight.vision.naming.evidence import Evidence
from tilesight.vision.naming.examiner import IS_FIVE, Examiner
from tilesight.vision.naming.features import Neighbourhood, presence_features, white_features
from tilesight.vision.naming.recall import Recall
from tilesight.vision.networks.finder import Finder
from tilesight.vision.networks.indexer import Indexer
from tilesight.vision.networks.namer import Namer, as_kinds
from tilesight.vision.networks.runtime import Network
from tilesight.vision.networks.votes import Found
from tilesight.vision.pictures.pyramid import Pyramid
from tilesight.vision.pictures.shapes import corners_of, outlines_of, places_within, sides_of
from tilesight.vision.recogniser import without_walls
from tilesight.vision.seen import BACK, SeenTile
from tilesight.vision.taught_set import STORED_REACH, STORED_SIDE, TaughtSet

from ..data import scenes
from ..data.pack import Pack
from ..data.scenes import UNKNOWN, Scene
from ..render.shots import random_pieces
from . import logistic
from .familiar import kind_of, typical_looks

CARD_SHARE = 0.15  # of rendered sets
PALE_BACKS = 0.2  # the share of sets with white backs that is kept: the renderer makes far more than shops do
MISSED, CROPPED = 0.005, 0.1  # the shares of tiles left unread, and of pictures cut short, for the look at empty places
NEEDLESS_DOUBT = 0.002  # the share of plain faces that each limit of likeness may doubt
CLEAR_SIDE = 22  # pixels; smaller faces are unlike anything, for their size alone
Seen = tuple[Scene, Found]


class Examples:
    """Rows of features for each question, with the right answers."""

    def __init__(self) -> None:
        self.rows: dict[str, list[tuple[Features, np.ndarray]]] = defaultdict(list)
        self.likenesses: list[np.ndarray] = []

    def add(self, question: str, features: Features, answers: np.ndarray, which: np.ndarray) -> None:
        self.rows[question].append(({name: values[which] for name, values in features.items()}, answers[which]))

    def fitted(self, question: str) -> dict[str, float]:
        rows = self.rows[question]
        features = {name: np.concatenate([row[name] for row, _ in rows]) for name in rows[0][0]}
        return logistic.fitted(question, features, np.concatenate([answers for _, answers in rows]))

    def weights(self) -> dict[str, dict[str, float]]:
        """With the `limits` of likeness that hardly any plain, rightly read face is under."""
        least = np.quantile(np.concatenate(self.likenesses), NEEDLESS_DOUBT, axis=0).astype(float).round(3).tolist()
        limits = dict(zip(("familiarity", "twin_likeness"), least, strict=True))
        return {question: self.fitted(question) for question in self.rows} | {"limits": limits}


def scenes_by_set(pack: Pack, sets: int, photos: int, seed: int) -> Iterator[list[Scene]]:
    for number in range(sets):
        rng = np.random.default_rng([seed, number])
        pieces = random_pieces(rng, pack, CARD_SHARE)
        if np.abs(pieces.back_colour - pieces.colour).max() < 0.15 and rng.random() > PALE_BACKS:
            continue
        if pieces.familiar and not pieces.dark:  # black tiles are judged in the negative
            yield list(scenes.scenes_of(rng, pack, pieces))
    rng, real = np.random.default_rng(seed), pack.photos()
    for place in rng.permutation(len(real))[:photos]:
        yield [scenes.spoilt(rng, scenes.of_photo(*real[place]))]


def of_outlines(examples: Examples, scene: Scene, evidence: Evidence) -> None:
    names, around = np.array(scene.truth(evidence.found)), Neighbourhood(evidence)
    true, blank = np.array([kind_of(name) for name in names]), evidence.white_or_back
    is_blank, read = np.isin(true, (WHITE_CLASS, BACK_CLASS)), evidence.kinds.argmax(axis=1)
    presence, known = presence_features(around), names != UNKNOWN
    examples.add("face_is_there", presence, names != NOT_A_TILE, known & ~blank)
    examples.add("blank_is_there", presence, names != NOT_A_TILE, known & blank)
    examples.add("blank_is_white", white_features(around), true == WHITE_CLASS, blank & is_blank)
    # Some of a real photo's labels are wrong, so those that the namer plainly denies teach nothing.
    trusted = (true >= 0) & ((scene.shapes is not None) | (read == true) | (evidence.kinds.max(axis=1) < 0.9))
    right = np.where(is_blank, blank, read == true)
    examples.add("name_is_right", naming_features(around), right, trusted & (~blank | (true != BACK_CLASS)))
    plain = right & (true < BONUS.start) & (evidence.kinds.max(axis=1) > 0.9)
    plain &= _is_clear(evidence.found) & (scene.shapes is not None) & (evidence.indexed < 0.1) & (not scene.odd)
    examples.likenesses.append(np.column_stack([evidence.familiarity, evidence.twin_likeness])[plain])


def _is_clear(found: Found) -> np.ndarray:
    return sides_of(found.shapes).min(axis=1) > CLEAR_SIDE


def of_fives(examples: Examples, scene: Scene) -> None:
    kinds = np.array([kind_of(name) for name in scene.names])
    if scene.shapes is not None and (fives := IS_FIVE[kinds]).any():
        red = np.array([name in scene.red for name in scene.names])[fives]
        features = red_features(Pyramid(scene.pixels), scene.shapes, kinds, fives)
        examples.add("five_is_red", features, red, np.ones(len(red), bool))


def of_slots(examples: Examples, scene: Scene, found: Found, rng: np.random.Generator) -> None:
    """As if the reader had now and then missed a tile, or the picture had ended within a row."""
    names = scene.truth(found)
    if scene.shapes is None or UNKNOWN in scene.names:
        return
    width = round(scene.pixels.shape[1] * (rng.uniform(0.6, 0.9) if rng.random() < CROPPED else 1))
    read = (corners_of(found.shapes)[..., 0].max(axis=1) < width) & (rng.random(len(names)) > MISSED)
    outlines = zip(names, outlines_of(found.shapes), read, strict=True)
    table = Table([SeenTile(name, 0.9, corners) for name, corners, kept in outlines if kept and kind_of(name) >= 0])
    if slots := [slot for slot in empty_slots(table, scene.pixels[:, :width]) if slot.shown > 0.15]:
        centres = np.array([(slot.frame.centre.real, slot.frame.centre.imag) for slot in slots])
        places = places_within(scene.shapes[np.array(scene.names) != BACK], centres).min(axis=0, initial=9)
        features = slot_features(np.ascontiguousarray(scene.pixels[:, :width]), table, slots)
        examples.add("slot_holds_a_tile", features, places < 0.7, (places < 0.7) | (places > 1.3))


def of_lessons(
    examples: Examples, namer: Namer, indexer: Indexer, familiar: likeness.Familiar, pair: list[Seen]
) -> None:
    """Each face of one picture as a lesson, for the faces of another picture of the set."""
    (first, taught_names, taught_shapes), (second, names, shapes) = map(_suited_and_honours, pair)
    if not len(taught_names) or not len(names):
        return
    chosen = np.unique(taught_names, return_index=True)[1]
    pictures = first.crops(taught_shapes[chosen], STORED_SIDE, STORED_REACH)
    recall = Recall(namer, indexer, Judgement({}), TaughtSet(tuple(taught_names[chosen]), pictures))
    named = namer.glance(second.crops(shapes))
    familiarity = familiar.likeness(named.looks, as_kinds(named.chances[:, :-1]).argmax(axis=1))
    crops, lessons, features = recall.pairs(second, shapes, named, familiarity)
    if len(crops):
        same = names[crops] == taught_names[chosen][lessons]
        examples.add("lesson_is_same_face", features, same, np.ones(len(same), bool))


def _suited_and_honours(seen: Seen) -> tuple[Pyramid, np.ndarray, np.ndarray]:
    scene, found = seen
    names = np.array(scene.truth(found))
    kept = np.array([0 <= kind_of(name) < BONUS.start for name in names]) & _is_clear(found)
    return Pyramid(scene.pixels), names[kept], found.shapes[kept]


def fit(folder: Path, for_looks: list[list[Seen]], for_weights: list[list[Seen]]) -> None:
    namer, indexer = Namer(Network("namer", folder)), Indexer(Network("indexer", folder))
    looks = typical_looks(namer, tqdm([seen for group in for_looks for seen in group], "looks", mininterval=10))
    np.savez_compressed(folder / likeness.FILE, looks=looks.astype(np.float16))
    familiar, examples = likeness.Familiar(looks), Examples()
    rng = np.random.default_rng(0)
    for scene, found in (seen for group in for_looks + for_weights for seen in group):
        of_fives(examples, scene)
        of_slots(examples, scene, found, rng)
    examiner = Examiner(namer, indexer, familiar, Judgement({"five_is_red": examples.fitted("five_is_red")}))
    for group in tqdm(for_weights, "evidence", mininterval=10):
        for scene, found in group:
            faces, walls = without_walls(found)
            of_outlines(examples, scene, examiner.examine(Pyramid(scene.pixels), faces, walls.shapes))
        if len(group) == 2 and not any(scene.poor for scene, _ in group):
            of_lessons(examples, namer, indexer, familiar, group)
    (folder / judgement.FILE).write_text(json.dumps(examples.weights(), indent=2) + "\n")


def with_outlines(finder: Finder, groups: Iterator[list[Scene]]) -> list[list[Seen]]:
    found = (
        [(scene, finder.find(Pyramid(scene.pixels))) for scene in group]
        for group in tqdm(groups, "scenes", mininterval=10)
    )
    return [[seen for seen in group if len(without_walls(seen[1])[0].shapes)] for group in found]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", type=Path, default=BUNDLED)
    parser.add_argument("--sets", type=int, default=900, help="rendered sets, of two pictures each")
    parser.add_argument("--photos", type=int, default=600)
    parser.add_argument("--seed", type=int, default=21)
    args = parser.parse_args()
    finder = Finder(Network("finder", args.models))
    groups = with_outlines(finder, scenes_by_set(Pack(clutter="unseen"), args.sets, args.photos, args.seed))
    # A face is always like itself, so its strangeness is learnt from other pictures than the looks are.
    fit(args.models, groups[::2], groups[1::2])


if __name__ == "__main__":
    main()
