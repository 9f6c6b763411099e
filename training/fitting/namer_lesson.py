"""Crops for the namer to learn from, and what it costs to get them wrong."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from tilesight.vision.labels import BONUS, CROP_REACH, CROP_SIDE, FACES, MIRRORED_SHARE

from ..data.pool import BACK, LABEL, MOST_PIECES, NAME, NOT_A_TILE, ODD, PLAIN, UNREADABLE, Pool
from ..data.spoil import between, spoiled
from .finder_lesson import rotation
from .networks import run

UNFAMILIAR = UNKNOWN_TURN = -1
TILES_COMPARED = 16  # from each picture whose faces are compared


class Crops(NamedTuple):
    pixels: Tensor
    labels: Tensor
    turns: Tensor


def _cut(pool: Pool, pictures: Tensor, pieces: Tensor, quarters: Tensor, rendered: bool, astray: float) -> Crops:
    """Crops as a slightly wrong outline gives them. A share `astray` lies across an edge, and is no tile."""
    shapes, labels = pool.shapes[pictures, pieces], pool.notes[pictures, pieces, LABEL].long()
    slip = between(0.3, 1.3, labels, 1, 1)
    wrong = torch.eye(2, device=slip.device) + slip * (between(-0.08, 0.08, labels, 2, 2))
    wrong = wrong @ rotation(quarters * (math.pi / 2) + between(-1, 1, labels) ** 3 * 0.2)
    shift = slip * between(-0.15, 0.15, labels, 1, 2)
    strays = between(0, 1, labels) < astray
    stray_shift = rotation(between(0, 8, labels).floor() * (math.pi / 4))[:, :1].round() * between(
        0.85, 1.15, labels, 1, 1
    )
    shift = shift + stray_shift * strays[:, None, None]
    edges = shapes[:, 1:]
    reach = CROP_REACH * between(-0.1, 0.1, labels, 1, 1).exp()
    pixels = pool.cut(
        pictures,
        torch.cat([shapes[:, :1] + shift @ edges, wrong @ edges * reach], 1),
        CROP_SIDE,
        0.0 if rendered else 0.06,
    )
    readable = (pool.familiar[pictures] > 0) & (pool.notes[pictures, pieces, ODD] != UNREADABLE)
    labels = labels.where(readable | (labels >= BACK), UNFAMILIAR).masked_fill(strays, NOT_A_TILE)
    known_turn = (labels >= 0) & (labels < BACK) & rendered
    return Crops(pixels, labels, ((4 - quarters) % 4).where(known_turn, UNKNOWN_TURN))


def some_mirrored(batch: Crops) -> Crops:
    mirrored = between(0, 1, batch.labels) < MIRRORED_SHARE
    turns = torch.where(mirrored & (batch.turns != UNKNOWN_TURN), 4 + (4 - batch.turns) % 4, batch.turns)
    return Crops(torch.where(mirrored[:, None, None, None], batch.pixels.flip(3), batch.pixels), batch.labels, turns)


def _quarters(like: Tensor) -> Tensor:
    return between(0, 4, like).long().clamp(max=3) * (between(0, 1, like) < 0.8)


def crops(pool: Pool, count: int, rendered: bool) -> Crops:
    often = pool.notes[..., NAME]
    pictures = torch.multinomial(often.sum(dim=1), count, replacement=True)
    return _cut(pool, pictures, torch.multinomial(often[pictures], 1)[:, 0], _quarters(pictures), rendered, 0.04)


class Twins(NamedTuple):
    """Faces and the same faces elsewhere in the same set, each as pictures and pieces, and which face of which set."""

    first: tuple[Tensor, Tensor]
    second: tuple[Tensor, Tensor]
    identities: Tensor


def twins(pool: Pool, pictures_count: int, often: Tensor) -> Twins:
    """`often` is how often each picture is to be chosen."""
    faces = pool.notes[..., NAME] * (pool.notes[..., LABEL] < BACK)
    chances = faces.sum(dim=1).clamp(max=TILES_COMPARED) * often
    pictures = torch.multinomial(chances + 1e-12, pictures_count, replacement=True).repeat_interleave(TILES_COMPARED)
    pieces = torch.multinomial(faces[pictures], 1)[:, 0]
    labels = pool.notes[pictures, pieces, LABEL]
    both = torch.stack([pictures, pictures ^ 1], 1)  # a set's two pictures are neighbours in the pool
    alike = (pool.notes[both][..., LABEL] == labels[:, None, None]) * faces[both]
    alike[:, 1] *= 20
    twin = torch.multinomial(alike.flatten(1), 1)
    second = both.gather(1, twin // MOST_PIECES)[:, 0], twin[:, 0] % MOST_PIECES
    return Twins((pictures, pieces), second, pictures // 2 * 64 + labels.long())


def namer_losses(namer: nn.Module, rendered: Pool, real: Pool, size: int) -> dict[str, Tensor]:
    pairs = twins(rendered, 2 * size, 4 - 3 * rendered.familiar)
    quarters = _quarters(pairs.identities)
    first, second = (_cut(rendered, *places, quarters, True, 0) for places in pairs[:2])
    others = map(some_mirrored, (crops(rendered, 72 * size, True), crops(real, 36 * size, False)))
    batch = Crops(*map(torch.cat, zip(first, second, *others, strict=True)))
    classes, turns, looks = run(namer, spoiled(batch.pixels, 3.0))
    turn = functional.cross_entropy(turns.float(), batch.turns, ignore_index=UNKNOWN_TURN)
    plain = first.labels.where(rendered.notes[(*pairs.first, ODD)] == PLAIN, UNFAMILIAR)
    look = look_loss(*looks[: 2 * len(quarters)].chunk(2), pairs.identities, plain)
    return {"name": name_loss(classes, batch.labels), "turn": 0.15 * turn, "look": 0.2 * look}


def name_loss(classes: Tensor, labels: Tensor) -> Tensor:
    """An unfamiliar face should be any face, with no favourite."""
    log_chances = classes.float().log_softmax(dim=1)
    wrong = functional.cross_entropy(log_chances, labels.clamp(min=0), reduction="none", label_smoothing=0.01)
    # Sets number their flowers differently, so being a flower counts for more than which.
    is_bonus = (labels >= BONUS.start) & (labels < BONUS.stop)
    wrong = torch.where(is_bonus, 0.4 * wrong - 0.6 * log_chances[:, BONUS].logsumexp(dim=1), wrong)
    no_favourite = -log_chances[:, : len(FACES)].mean(dim=1) - math.log(len(FACES))
    return torch.where(labels == UNFAMILIAR, 0.4 * no_favourite, wrong).mean()


def look_loss(first: Tensor, second: Tensor, identities: Tensor, labels: Tensor) -> Tensor:
    """Each face should look most like its twin. The same familiar face in another set counts neither way."""
    same = identities[:, None] == identities
    excused = (labels[:, None] == labels) & (labels != UNFAMILIAR) & ~same
    likeness = (first @ second.T / 0.08).masked_fill(excused, -1e4)
    return sum(-(likeness.log_softmax(dim) * same).sum() / same.sum() for dim in (0, 1)) / 2
