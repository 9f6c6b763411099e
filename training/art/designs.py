"""Whole designs of faces: from artwork, from photos, invented in the traditional manner, or wholly unfamiliar."""

import cv2
import numpy as np
from numpy.random import Generator

from tilesight.vision.labels import FACES

from ..data.pack import Pack, Pixels
from . import characters
from .ink import (
    Ink,
    Palette,
    any_colour,
    blank,
    bolder,
    from_photo,
    from_rgba,
    patchwork,
    pick,
    stamp,
    stamp_glyph,
    tinted,
    wobbled,
)
from .pips import DOTS, Pips

# Never drawn for training, so that figures for cards and teaching come from styles that the models have not seen.
HELD_BACK = {"shizhao", "zh-ming", "en-times", *characters.THINGS[::4]}


class Design:
    """The pictures of one set, before indices and borders."""

    def __init__(self, rng: Generator, pack: Pack, held_back: bool = False) -> None:
        self.rng, self.pack, self.held_back = rng, pack, held_back
        self.palette = Palette(rng)
        self.pips = Pips(rng, self.palette)
        self.chinese, self.latin = (self.choose([f for f in pack.glyphs if f[:2] == kind]) for kind in ("zh", "en"))
        self.artist = self.choose(list(pack.art))
        self.source = pick(rng, ["art", "invented"] + ([] if held_back else ["art", "photo", "photo", "invented"]))
        self.weight = int(rng.integers(1, 8))
        self.myriad = pick(rng, "萬萬萬萬万")
        self.numeral_colour = pick(rng, [self.palette.blue] * 8 + [self.palette.red, self.palette.green])
        self.pictorial_dragons = rng.random() < 0.15

    def choose(self, names: list[str]) -> str:
        return pick(self.rng, [name for name in names if (name in HELD_BACK) == self.held_back])

    def glyph(self, character: str) -> Pixels:
        for font in (self.chinese, self.latin, "symbols", "zh-sans"):
            if character in self.pack.glyphs[font]:
                return bolder(self.pack.glyphs[font][character], self.weight if font[:2] == "zh" else self.weight // 2)
        raise KeyError(character)

    def symbol(self, choices: str) -> Pixels:
        mask = self.glyph(pick(self.rng, [each for each in choices if each in self.pack.glyphs["symbols"]]))
        return mask[:, :: pick(self.rng, [1, -1])]

    def picture(self, tile: str) -> tuple[Ink, bool]:
        """The face's picture, and whether it is a photo, which has its own margins and may have an index."""
        rng = self.rng
        source = self.source
        if tile == "1s" and not self.held_back:  # birds differ most between sets, so use every one that there is
            source = pick(rng, ["photo", "photo", "art", "art", "invented"])
        if source == "photo" and tile in self.pack.singles:
            return wobbled(rng, from_photo(pick(rng, self.pack.singles[tile])), 1.2), True
        if source == "art" and tile in self.pack.art[self.artist]:
            return wobbled(rng, self._artwork(tile), rng.uniform(0, 3.5 if tile == "1s" else 2)), False
        return wobbled(rng, self._invented(tile), rng.uniform(0, 2)), False

    def _artwork(self, tile: str) -> Ink:
        rng, palette, pixels = self.rng, self.palette, self.pack.art[self.artist][tile]
        if not self.artist.startswith("mono") and rng.random() < 0.6:
            return from_rgba(pixels)
        dark = (pixels[..., 3] * (pixels[..., :3].min(axis=2) < 170)).astype(np.uint8)
        mask = bolder(dark, self.weight // 4)
        if tile[1] == "m":
            lower = np.arange(len(mask))[:, None, None] > len(mask) * 0.44
            return tinted(mask, np.where(lower, palette.red, self.numeral_colour))
        if tile[1] == "z":
            return tinted(mask, {"6z": palette.green, "7z": palette.red}.get(tile, palette.blue))
        main = palette.green if tile[1] == "s" else palette.blue
        return patchwork(rng, mask, [main, main, main, *palette.all[: int(rng.integers(4))]])

    def _invented(self, tile: str) -> Ink:
        rank, suit = int(tile[0]), tile[1]
        if suit == "p":
            return self.pips.dots(rank)
        if suit == "s" and rank > 1:
            return self.pips.bamboo(rank)
        face = blank()
        {"m": self._numeral, "s": self._bird, "z": self._honour, "f": self._bonus, "j": self._joker}[suit](face, rank)
        return face

    def _numeral(self, face: Ink, rank: int) -> None:
        rng, palette = self.rng, self.palette
        numeral = "伍" if rank == 5 and rng.random() < 0.7 else characters.NUMERALS[rank - 1]
        split = rng.uniform(0.36, 0.48)
        width, height = rng.uniform(0.55, 0.95), split * rng.uniform(0.7, 0.95)
        stamp_glyph(face, self.glyph(numeral), self.numeral_colour, 0.5, split / 2, width, height)
        stamp_glyph(
            face, self.glyph(self.myriad), palette.red, 0.5, 0.51 + split / 2, rng.uniform(0.7, 1), 0.97 - split
        )

    def _bird(self, face: Ink, _: int) -> None:
        rng = self.rng
        if rng.random() < 0.08:  # some sets show one stick or shoot in place of the bird
            stamp(face, tinted(self.pips.stick, self.palette.green), 0.5, 0.5, rng.uniform(0.25, 0.45), 0.85)
            return
        if rng.random() < 0.4:
            stamp(face, tinted(self.pips.stick, self.palette.green), 0.5, 0.8, 0.12, 0.5, rng.uniform(-90, 90))
        ink = patchwork(rng, self.symbol(characters.BIRDS), [*self.palette.all, self.palette.green])
        stamp(face, ink, 0.5, 0.48, rng.uniform(0.7, 0.95), rng.uniform(0.65, 0.9), rng.uniform(-25, 25))

    def _honour(self, face: Ink, rank: int) -> None:
        rng, palette = self.rng, self.palette
        colour = {6: palette.green, 7: palette.red}.get(rank, palette.blue)
        if rank > 5 and self.pictorial_dragons:
            stamp(face, tinted(self.symbol(characters.DRAGONS), colour), 0.5, 0.5, 0.95, 0.85)
        elif rank != 5 or rng.random() < 0.08:
            character = characters.HONOURS[f"{rank}z"]
            if rng.random() < 0.25:
                character = pick(rng, characters.OTHER_WRITINGS.get(f"{rank}z", character))
            stamp_glyph(face, self.glyph(character), colour, 0.5, 0.5, rng.uniform(0.8, 1), rng.uniform(0.62, 0.92))
        elif rng.random() < 0.6:
            frame = np.zeros((160, 120), np.uint8)
            inset = int(rng.integers(5, 16))
            for _ in range(rng.integers(1, 4)):
                cv2.rectangle(frame, (inset, inset), (119 - inset, 159 - inset), 255, int(rng.integers(2, 9)))
                inset += int(rng.integers(6, 13))
            if rng.random() < 0.4:  # a chain of beads or loops
                radius, thickness = int(rng.integers(3, 7)), pick(rng, [-1, 2])
                for along in range(inset, 80, radius * 3):
                    for place in ((inset - 6, along), (min(along, 60), inset - 6)):
                        cv2.circle(frame, place, radius, 255, thickness)
            if rng.random() < 0.6:
                cv2.line(frame, (inset - 12, inset + 8), (inset + 8, inset - 12), 255, 4)
            stamp(face, tinted(frame | frame[::-1] | frame[:, ::-1] | frame[::-1, ::-1], colour), 0.5, 0.5, 1, 1)

    def _bonus(self, face: Ink, rank: int) -> None:
        rng, palette = self.rng, self.palette
        for _ in range(rng.integers(1, 3)):
            ink = patchwork(rng, self.symbol(characters.PLANTS), [*palette.all, palette.green])
            stamp(
                face, ink, rng.uniform(0.4, 0.6), rng.uniform(0.55, 0.7), rng.uniform(0.6, 0.9), rng.uniform(0.5, 0.65)
            )
        side, number = pick(rng, [0.18, 0.82]), (rank - 1) % 4
        colours = (palette.red, palette.blue)[:: pick(rng, [1, -1])]
        stamp_glyph(face, self.glyph(characters.BONUS[rank - 1]), colours[0], side, 0.14, 0.36, 0.26)
        if rng.random() < 0.85:
            digit = pick(rng, ["1234", "1234", characters.NUMERALS])[number]
            stamp_glyph(face, self.glyph(digit), colours[1], 1 - side, 0.13, 0.26, 0.22)

    def _joker(self, face: Ink, _: int) -> None:
        rng, colour = self.rng, pick(self.rng, self.palette.all)
        if rng.random() < 0.35:
            word = pick(rng, characters.JOKER_WORDS)
            for place, character in enumerate(word):
                stamp_glyph(face, self.glyph(character), colour, 0.5, (place + 0.5) / len(word), 0.8, 0.85 / len(word))
            return
        figure = self.symbol(pick(rng, [characters.CLOWNS, characters.CLOWNS + characters.DRAGONS]))
        stamp(face, patchwork(rng, figure, self.palette.all), 0.5, 0.6, 0.85, 0.62)
        for place, letter in enumerate(pick(rng, ["JOKER", "JOKER", "MHING"])):
            stamp_glyph(face, self.glyph(letter), colour, 0.1 + place * 0.2, 0.12, 0.18, 0.18)


class UnfamiliarDesign(Design):
    """Art like no mahjong set's: each suit counts some object, and every other face is an object of its own."""

    def __init__(self, rng: Generator, pack: Pack, held_back: bool = False) -> None:
        super().__init__(rng, pack, held_back)
        things = [c for c in characters.THINGS if c in pack.glyphs["symbols"] and (c in HELD_BACK) == held_back]
        self.things = dict(zip([*"mps", *FACES], rng.permutation(things), strict=False))
        self.colours = {suit: any_colour(rng, 0.65) for suit in "mpszfj"}
        self.counts = rng.random() < 0.6
        self.weight = int(rng.integers(5, 12))  # the symbols are drawn in hairlines

    def picture(self, tile: str) -> tuple[Ink, bool]:
        face, rank, suit = blank(), int(tile[0]), tile[1]
        if self.counts and suit in "mps":
            size, places, _ = DOTS.get(rank, (0.8, [(0.5, 0.5)], []))
            for x, y in places:
                stamp(face, tinted(self.glyph(self.things[suit]), self.colours[suit]), x, y, size, size * 0.78)
        else:
            colours = [self.colours[suit], any_colour(self.rng, 0.65)]
            stamp(face, patchwork(self.rng, self.glyph(self.things[tile]), colours), 0.5, 0.5, 0.95, 0.8)
        return face, False
