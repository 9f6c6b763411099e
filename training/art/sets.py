"""A physical set of tiles or deck of cards: its shape, its material and its finished faces."""

import cv2
import numpy as np
from numpy.random import Generator

from ..data.pack import Pack, Pixels
from ..render.placement import Body
from . import characters
from .designs import Design, UnfamiliarDesign
from .ink import (
    HEIGHT,
    WIDTH,
    Colour,
    Ink,
    any_colour,
    blank,
    near,
    patchwork,
    pick,
    stamp,
    stamp_glyph,
    tinted,
    wobbled,
)
from .markings import HONOUR_LETTERS, Markings, aged, in_one_ink, red_faded, repainted

WHITES = [(0.95, 0.95, 0.94), (0.94, 0.93, 0.88), (0.93, 0.9, 0.8), (0.9, 0.92, 0.94)] * 3 + [(0.9, 0.8, 0.52)]
TINTS = [(0.9, 0.68, 0.3), (0.85, 0.76, 0.55), (0.95, 0.8, 0.83), (0.78, 0.9, 0.82), (0.8, 0.86, 0.95)]
BACKS = [(0.1, 0.5, 0.3), (0.15, 0.35, 0.75), (0.9, 0.65, 0.15), (0.75, 0.6, 0.38), (0.8, 0.2, 0.15), (0.5, 0.7, 0.9)]
BORDERS = ["none", "none", "line", "double", "band", "panel", "dashes"]
HELD_BACK_BORDERS = ["beads", "corners"]


class Pieces:
    """What the renderer needs to know of a set."""

    body = Body()
    rounding, corner, gloss, relief, back_share = 0.08, 0.1, 0.5, 0.6, 0.3
    colour: Colour = np.array([0.95, 0.93, 0.87], np.float32)
    back_colour: Colour = np.array([0.08, 0.45, 0.3], np.float32)
    familiar = True

    def __init__(self) -> None:
        self._faces: dict[str, Ink] = {}

    def face(self, tile: str) -> Ink:
        if tile not in self._faces:
            self._faces[tile] = self.draw(tile)
        return self._faces[tile]

    def draw(self, tile: str) -> Ink:
        raise NotImplementedError


class TileSet(Pieces):
    def __init__(self, rng: Generator, pack: Pack, familiar: bool = True, held_back: bool = False) -> None:
        super().__init__()
        self.rng, self.familiar = rng, familiar
        self.design = (Design if familiar else UnfamiliarDesign)(rng, pack, held_back)
        self.body = Body(rng.uniform(1.25, 1.45), rng.uniform(0.45, 0.85))
        self.rounding = pick(rng, [rng.uniform(0.012, 0.04), rng.uniform(0.03, 0.13)])
        self.corner = self.rounding + rng.uniform(0, 0.04)
        self.gloss, self.relief, self.back_share = rng.uniform(0, 1), rng.uniform(0, 1.2), rng.uniform(0.12, 0.5)
        self.colour = near(rng, pick(rng, WHITES if rng.random() < 0.9 else TINTS), 0.015)
        self.back_colour = pick(rng, [near(rng, pick(rng, BACKS), 0.08)] * 5 + [any_colour(rng)] * 3 + [self.colour])
        self.span = rng.uniform(0.66, 0.93) * np.array([1, rng.uniform(0.97, 1.05)])
        self.markings = Markings(rng, self.design)
        self.indexed = self.markings.indexed
        self.blank_white = rng.random() < (0.2 if self.indexed else 0.6)
        self.paint = pick(rng, [0, 0, 0, 0, 1, 2, 2, 3, 4])
        self.fading = pick(rng, [0, 0, rng.uniform(0.2, 0.7)])
        self.red_fives = rng.random() < 0.3
        self.grime = pick(rng, [0, 0, 0, rng.uniform(0.05, 0.35)])
        self.wear = pick(rng, [0, 0, 0, rng.uniform(0.2, 0.8)])
        self.dark = rng.random() < 0.025
        if self.dark:
            self.colour = near(rng, (0.1, 0.1, 0.11), 0.02)

    def draw(self, tile: str) -> Ink:
        face = blank()
        if tile == "back":
            if self.rng.random() < 0.12:
                stamp(face, tinted(self.design.symbol(characters.SYMBOLS), self.back_colour * 0.6), 0.5, 0.5, 0.6, 0.5)
            return face
        if tile == "5z" and self.blank_white and self.familiar:
            return face
        picture, is_photo = self.design.picture(tile)
        if tile[1] in "mz" and tile != "5z":
            picture = repainted(wobbled(self.rng, picture, self.rng.uniform(0, 2.2)), self.paint)
            if tile[1] == "z" and tile < "5z" and self.rng.random() < 0.4:
                picture = in_one_ink(picture, self.design.palette.blue)
        else:
            picture = repainted(picture, self.paint // 2)
        if self.is_red(tile):
            picture = in_one_ink(picture, self.design.palette.red)
        picture = red_faded(picture, self.fading)
        indexed = self.familiar and self.markings.shows_index(tile) and (not is_photo or self.rng.random() < 0.6)
        size = np.full(2, 0.93) if is_photo else self.span
        shrink = (
            self.rng.uniform(0.72 if tile[1] == "z" else 0.8, 1) if indexed else 1
        )  # the picture gives way to the index, or does not
        aside = (0.5 - np.array(self.markings.corner)) * (1 - shrink) * self.rng.random(2)
        stamp(face, picture, *(0.5 + aside + self.rng.normal(0, 0.012, 2)), *(size * shrink))
        if indexed:
            self.markings.add_index(face, tile)
        self.markings.add_trim(face)
        face = aged(self.rng, face, self.wear, self.grime)
        if self.dark:  # black tiles have pale ink
            face[..., :3] += 0.85 * (face[..., 3:] - face[..., :3].max(axis=2, keepdims=True))
        return face

    def is_red(self, tile: str) -> bool:
        return self.red_fives and tile in ("5m", "5p", "5s")


class CardDeck(TileSet):
    """An invented deck. Its indices, where it has them, show both rank and suit, so that cards may overlap."""

    def __init__(self, rng: Generator, pack: Pack, familiar: bool = True, held_back: bool = False) -> None:
        super().__init__(rng, pack, familiar, held_back)
        self.body = Body(rng.uniform(1.35, 1.65), 0.008)
        self.rounding, self.corner, self.relief, self.back_share = 0.003, rng.uniform(0.04, 0.1), 0, 0.5
        self.colour = near(rng, pick(rng, WHITES), 0.015)
        self.red_fives = False
        self.border = pick(rng, HELD_BACK_BORDERS if held_back else BORDERS)
        self.trim, self.edge_shade = any_colour(rng, 0.85), rng.uniform(0.2, 0.7)
        self.indexed, self.mirrored_index = rng.random() < 0.8, rng.random() < 0.6
        self.index_size = rng.uniform(0.13, 0.19)
        self.lettering_width, self.lettering_bend = (1, 0) if held_back else rng.uniform([0.7, 0], [1.1, 0.05])
        self.span = np.array(
            [rng.uniform(0.48, 0.6) if self.indexed else rng.uniform(0.6, 0.78), rng.uniform(0.5, 0.74)]
        )
        if self.design.source == "photo":
            self.design.source = "invented"

    def draw(self, tile: str) -> Ink:
        face = blank()
        if tile == "back":
            motif = tinted(self.design.pips.dot, any_colour(self.rng))
            repeats = int(self.rng.integers(3, 9))
            stamp(face, np.tile(motif, (repeats * 3 // 2, repeats, 1)), 0.5, 0.5, 0.88, 0.92)
            return face
        stamp(face, tinted(self._border(), self.trim), 0.5, 0.5, 1, 1)
        for edge in (face[:, 0], face[:, -1], face[0], face[-1]):  # stands in for the hairline shadow of a card's edge
            edge[:] = edge * (1 - self.edge_shade) + np.array([0, 0, 0, self.edge_shade])
        stamp(face, self.design.picture(tile)[0], 0.5, 0.5, *self.span)
        if self.indexed:
            index = self._corner_index(tile)
            stamp(face, index, 0.5, 0.5, 1, 1)
            if self.mirrored_index:
                stamp(face, index[::-1, ::-1], 0.5, 0.5, 1, 1)
        return face

    def _border(self) -> np.ndarray:
        mask = np.zeros((HEIGHT, WIDTH), np.uint8)
        lines = {
            "line": [(3, 1)],
            "double": [(2, 1), (5, 1)],
            "band": [(0, 8)],
            "panel": [(24, 1)],
            "dashes": [(3, 2)],
            "corners": [(3, 3)],
        }
        for inset, thickness in lines.get(self.border, []):
            cv2.rectangle(mask, (inset, inset), (WIDTH - 1 - inset, HEIGHT - 1 - inset), 255, thickness)
        if self.border == "dashes":
            mask[np.add.outer(np.arange(HEIGHT), np.arange(WIDTH)) % 13 < 5] = 0
        if self.border == "corners":
            mask[30:-30] = mask[:, 30:-30] = 0
        if self.border == "beads":
            for along in range(4, HEIGHT, 8):
                for place in ((3, along), (WIDTH - 4, along), (along, 3), (along, HEIGHT - 4)):
                    cv2.circle(mask, place, 2, 255, -1)
        return mask

    def _lettered(self, character: str) -> Pixels:
        """Bent a little, so that a few fonts stand for many."""
        mask = self.design.glyph(character)
        if not self.lettering_bend:
            return mask
        return wobbled(self.rng, np.pad(mask, round(len(mask) * self.lettering_bend)), len(mask) * self.lettering_bend)

    def _corner_index(self, tile: str) -> Ink:
        index, design, size = blank(), self.design, self.index_size
        rank, suit, palette = int(tile[0]), tile[1], design.palette
        x, first, second = 0.05 + size / 2, 0.05 + size * 0.42, 0.07 + size * 1.3
        if not self.familiar:
            stamp(index, design.picture(tile)[0], x, second, size * 1.1, size * 1.1)
            return index
        colour = {"m": palette.red, "s": palette.green}.get(suit, palette.blue)
        colour = {"6z": palette.green, "7z": palette.red}.get(tile, colour)
        letter = pick(self.rng, HONOUR_LETTERS[:2])[rank - 1] if suit == "z" else ""
        top = {"z": letter, "f": "1234"[(rank - 1) % 4], "j": "J"}.get(suit, tile[0])
        stamp_glyph(index, self._lettered(top), colour, x, first, size * self.lettering_width, size * 0.84)
        if suit == "p":
            stamp(index, tinted(design.pips.dot, colour), x, second, size, size * 0.7)
        elif suit == "s":
            stamp(index, tinted(design.pips.stick, colour), x, second + 0.02, size * 0.5, size)
        elif suit in "mz":
            stamp_glyph(
                index, design.glyph(characters.HONOURS.get(tile, design.myriad)), colour, x, second, size, size * 0.75
            )
        else:
            symbol = design.symbol(characters.PLANTS if suit == "f" else characters.CLOWNS)
            stamp(index, patchwork(self.rng, symbol, palette.all), x, second, size, size * 0.8)
        return index
