"""Cards' index corners for the indexer to learn from, and what it costs to get them wrong."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from tilesight.vision.labels import CROP_REACH, INDEX_HEIGHT, INDEX_SIDE, INDEX_WIDTH

from ..data.pool import BACK, LABEL, NAME, NOT_A_TILE, Pool
from ..data.spoil import between, spoiled
from .finder_lesson import rotation
from .namer_lesson import UNFAMILIAR, look_loss, name_loss, twins
from .networks import run

SMALLEST_CARD = 45  # its height in pixels, below which no index can be read


def _corners(shapes: Tensor, aside: Tensor) -> Tensor:
    """As vision's `index_corners`, from outlines that are a little out, and moved `aside` by half widths."""
    centre, across, down = shapes.unbind(1)
    width = INDEX_WIDTH * down.norm(dim=1, keepdim=True) * between(-0.2, 0.2, shapes, 1).exp()
    edges = torch.stack([functional.normalize(across) * width, down * INDEX_HEIGHT], 1)
    slip = between(0.2, 1, shapes, 1, 1)
    steps = 1 + slip * between(-0.45, 0.45, shapes, 1, 2) + functional.pad(aside[:, None, None], (0, 1))
    wrong = torch.eye(2, device=slip.device) + slip * between(-0.1, 0.1, shapes, 2, 2)
    wrong = wrong @ rotation(between(-1, 1, shapes) ** 3 * 0.1)
    return torch.cat([(centre - across - down)[:, None] + steps @ edges, wrong @ edges * CROP_REACH], 1)


def _cut(pool: Pool, pictures: Tensor, pieces: Tensor, astray: float) -> tuple[Tensor, Tensor]:
    """Corners and their classes. A share `astray` is taken from a place where the card has no index."""
    shapes, labels = pool.shapes[pictures, pieces], pool.notes[pictures, pieces, LABEL].long()
    indexed, sides = pool.indexed[pictures] > 0, shapes[:, 1:].norm(dim=2)
    width = sides[:, 0] / sides[:, 1]
    # A whole card may have a second index at its other end, and beside a narrow strip lies the next card's.
    strays = (between(0, 1, labels) < astray) | ~indexed
    other_end = strays & ((width < 0.45) | ~indexed) & (between(0, 1, labels) < 0.6)
    beside = strays & ~other_end & (width > 0.4) & indexed
    aside = torch.lerp(torch.full_like(width, 1.7), width * (2 / INDEX_WIDTH) - 1.7, between(0, 1, width)) * beside
    shapes = torch.cat([shapes[:, :1], shapes[:, 1:] * torch.where(other_end, -1, 1)[:, None, None]], 1)
    labels = labels.where((pool.familiar[pictures] > 0) | (labels >= BACK), UNFAMILIAR)
    labels = labels.masked_fill(other_end | beside | ~indexed | (labels == BACK), NOT_A_TILE)
    return pool.cut(pictures, _corners(shapes, aside), INDEX_SIDE), labels


def _any(pool: Pool, count: int, often: Tensor) -> tuple[Tensor, Tensor]:
    large = 2 * pool.shapes[:, :, 2].norm(dim=2) > SMALLEST_CARD * pool.indexed[:, None]
    chances = pool.notes[..., NAME] * large * (pool.notes[..., LABEL] != NOT_A_TILE)
    pictures = torch.multinomial(chances.sum(dim=1) * often, count, replacement=True)
    return _cut(pool, pictures, torch.multinomial(chances[pictures], 1)[:, 0], 0.2)


def indexer_losses(indexer: nn.Module, rendered: Pool, real: Pool, size: int) -> dict[str, Tensor]:
    pairs = twins(rendered, 4 * size, rendered.indexed * (12 - 11 * rendered.familiar))
    first, second = (_cut(rendered, *places, 0) for places in pairs[:2])
    cards = _any(rendered, 96 * size, rendered.indexed * (0.4 + rendered.familiar) + 1e-9)
    tiles = _any(rendered, 16 * size, 1 - rendered.indexed + 1e-9), _any(real, 12 * size, real.familiar)
    pixels, labels = map(torch.cat, zip(first, second, cards, *tiles, strict=True))
    classes, looks = run(indexer, spoiled(pixels, 1.6))
    look = look_loss(*looks[: 2 * len(pairs.identities)].chunk(2), pairs.identities, first[1])
    return {"index": name_loss(classes, labels), "index look": 0.4 * look}
