"""A player's tiles: those standing, the melds, the flowers and the winning tile."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from ..errors import TilesightError
from ..text import Term, Text
from .grammar import read_hand
from .groups import Group, GroupKind, group, sets_holding
from .tile import COPIES, FACES, FIVES, JOKER, Tile, count_faces, format_tiles

MOST_TILES = 60
"""More than any game's hand with its kongs, eggs and flowers."""
_NO_SUIT = bytes(9)


@dataclass(frozen=True, slots=True)
class Meld:
    """Tiles laid on the table: `[123m]` claimed, `(1111p)` a concealed kong, `{567z}` an egg.

    `certain=False` is for a photo, where a group that lies apart may only have been pushed aside, and a face-up
    kong may have been concealed. `groups` holds each set that the meld can be: more than one only with jokers.
    `red` says where one of its hand's red fives lies, for writing it.
    """

    tiles: tuple[Tile, ...]
    concealed: bool = False
    egg: bool = False
    certain: bool = True
    red: bool = field(default=False, compare=False, repr=False)
    groups: tuple[Group, ...] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "tiles", tuple(sorted(self.tiles)))
        object.__setattr__(self, "groups", self._find_groups())
        if not self.groups:
            raise TilesightError("not_a_set", self._complaint().format(meld=self))

    def _find_groups(self) -> tuple[Group, ...]:
        if self.egg:
            is_egg = len(self.tiles) >= 3 and all(tile < len(FACES) for tile in self.tiles)
            return (Group("egg", self.tiles, laid=True),) if is_egg else ()
        if len(self.tiles) not in ((4,) if self.concealed else (3, 4)):
            return ()
        faces = tuple(tile.face for tile in self.tiles if tile is not JOKER)
        return tuple(group(each.kind, each.tile, True, self.exposed) for each in sets_holding(faces, len(self.tiles)))

    def _complaint(self) -> Text:
        if self.egg:
            return Text("{meld} is not an egg; an egg has three tiles or more, like {567z}.")
        if self.concealed:
            return Text(
                "{meld} is not a concealed kong; round brackets hold four alike, and a claimed set goes in [ ]."
            )
        return Text("{meld} is not a set; square brackets hold one chow, pung or kong, like [123m] or [777z].")

    @property
    def kind(self) -> GroupKind:
        return self.groups[0].kind

    @property
    def exposed(self) -> bool:
        """Made with another player's discard."""
        return not (self.concealed or self.egg)

    @property
    def term(self) -> Term:
        return Term("hand", str(self))

    def __str__(self) -> str:
        opening, closing = "{}" if self.egg else "()" if self.concealed else "[]"
        return opening + format_tiles(self.tiles) + closing


@dataclass(frozen=True, slots=True)
class Hand:
    """A hand, finished or not. `Hand.parse("123m456p[777z]99s78s+9s")` reads the notation and `str()` writes it.

    `standing` leaves out the winning tile when that is known, and holds it when `winning` is None.
    `melds_known=False` is for a photo, where any set among the standing tiles may have been claimed.
    `red_fives` has a plain five for each red copy held. It is left out of equality and of `str()`.
    `red_winning` says that the winning tile is one of them.
    """

    standing: tuple[Tile, ...]
    melds: tuple[Meld, ...] = ()
    flowers: tuple[Tile, ...] = ()
    winning: Tile | None = None
    melds_known: bool = True
    red_fives: tuple[Tile, ...] = field(default=(), compare=False)
    red_winning: bool = field(default=False, compare=False, repr=False)

    tiles: tuple[Tile, ...] = field(init=False, compare=False, repr=False)
    """Every tile but the flowers."""
    counts: bytes = field(init=False, compare=False, repr=False)
    """Copies of each face outside the melds, the winning tile and jokers of stated meaning included."""
    all_counts: bytes = field(init=False, compare=False, repr=False)
    """The same with the melds."""
    wild: int = field(init=False, compare=False, repr=False)
    """Jokers outside the melds whose meaning is open."""
    size: int = field(init=False, compare=False, repr=False)
    """The number of tiles, counting three for each meld and leaving out flowers."""

    def __post_init__(self) -> None:
        def store(name: str, value: object) -> None:
            object.__setattr__(self, name, value)

        store("flowers", tuple(sorted([*self.flowers, *(tile for tile in self.standing if tile.is_flower)])))
        store("standing", tuple(sorted(tile for tile in self.standing if not tile.is_flower)))
        store("melds", tuple(sorted(self.melds, key=lambda meld: (meld.tiles, meld.concealed))))
        loose = self.loose
        store("tiles", loose + tuple(tile for meld in self.melds for tile in meld.tiles))
        self._check_tiles()
        store("counts", count_faces(loose))
        store("all_counts", count_faces(self.tiles) if self.melds else self.counts)
        store("wild", loose.count(JOKER))
        store("size", len(loose) + 3 * len(self.melds))
        if self.red_fives:  # a five that is given up is a plain one, while there is one
            store("red_fives", tuple(sorted((Counter(self.red_fives) & Counter(self.tiles)).elements())))
        if max(self.all_counts) > COPIES:
            self._check_copies()

    def _check_tiles(self) -> None:
        if (total := len(self.tiles) + len(self.flowers)) > MOST_TILES:
            message = Text("{total} tiles are too many for one hand; give one player's tiles only.")
            raise TilesightError("tile_count", message.format(total=total))
        if self.winning and self.winning.is_flower:
            message = Text("A flower cannot be the winning tile; name the tile that completed the hand.")
            raise TilesightError("winning_tile", message)

    def _check_copies(self) -> None:
        for face in FACES:
            if (copies := self.tiles.count(face)) > COPIES:
                message = Text("The hand has {copies} of {tile} but a set has only four; check those tiles.")
                raise TilesightError("too_many_copies", message.format(copies=copies, tile=face.spelt_out))

    @staticmethod
    def parse(text: str) -> "Hand":
        """Read a hand as people type it."""
        standing, melds, winning, melds_known, red_fives, red_winning = read_hand(text)
        return Hand(standing, tuple(Meld(*meld) for meld in melds), (), winning, melds_known, red_fives, red_winning)

    @property
    def loose(self) -> tuple[Tile, ...]:
        """The tiles outside the melds, the winning tile included."""
        return (*self.standing, self.winning) if self.winning else self.standing

    @property
    def is_open(self) -> bool:
        """A set was claimed. Concealed kongs and eggs do not open a hand."""
        for meld in self.melds:  # noqa: SIM110 (any() takes three times as long, and every game asks)
            if meld.groups[0].exposed:
                return True
        return False

    @property
    def kongs(self) -> tuple[Meld, ...]:
        if len(self.tiles) == self.size:
            return ()
        return tuple([meld for meld in self.melds if meld.groups[0].is_kong])

    @property
    def suits(self) -> str:
        """The letters of the suits in use, such as "ms". Honours are not a suit."""
        counts = self.all_counts
        return "m" * (counts[:9] != _NO_SUIT) + "p" * (counts[9:18] != _NO_SUIT) + "s" * (counts[18:27] != _NO_SUIT)

    @property
    def has_honours(self) -> bool:
        return any(self.all_counts[27:])

    def plus(self, tile: Tile) -> "Hand":
        """This hand with one more tile, as its winning tile."""
        return replace(self, standing=self.loose, winning=tile, red_winning=False)

    def without(self, tile: Tile) -> "Hand":
        """This hand after giving up one tile from outside the melds."""
        return replace(self, standing=_take(self.loose, [tile]), winning=None)

    def with_winning(self, tile: Tile) -> "Hand":
        """The same tiles, with this one as the winning tile."""
        hand = self
        if tile not in self.loose:
            # In a photo the winning tile may lie in a group that only looked claimed.
            home = next((meld for meld in self.melds if not meld.certain and tile in meld.tiles), None)
            if home:
                others = tuple(meld for meld in self.melds if meld is not home)
                hand = replace(self, standing=self.standing + home.tiles, melds=others)
        red = self.red_winning and tile is self.winning
        return replace(hand, standing=_take(hand.loose, [tile]), winning=tile, red_winning=red)

    def with_melds(self, melds: Iterable[Meld]) -> "Hand":
        """The same tiles, with exactly these melds and no doubt about them."""
        melds = tuple(replace(meld, certain=True) for meld in melds)
        rest = _take(self.tiles, [tile for meld in melds for tile in meld.tiles])
        said_red = {tile for meld in melds if meld.red for tile in meld.tiles if tile in FIVES}
        red = Counter(self.red_fives) | Counter(said_red)
        hand = Hand(rest, melds, self.flowers, red_fives=tuple(red.elements()))
        return hand.with_winning(self.winning) if self.winning and self.winning in rest else hand

    def notation(self, doubts: bool = False, red: bool = False) -> str:
        """The hand as text. With `doubts`, `?` follows an uncertain meld and opens a hand whose melds are unknown.

        With `red`, a red five is written as 0.
        """
        parts = [f"{meld}?" if doubts and not meld.certain else str(meld) for meld in self.melds]
        parts += [format_tiles(self.standing + self.flowers), f"+{self.winning}" if self.winning else ""]
        if red and self.red_fives:
            parts = with_red_fives(parts, self.red_fives, [*(meld.red for meld in self.melds), False, self.red_winning])
        return ("?" if doubts and not self.melds_known else "") + "".join(parts)

    def __hash__(self) -> int:
        return hash((self.counts, self.winning))

    @property
    def term(self) -> Term:
        return Term("hand", str(self))

    def __str__(self) -> str:
        return self.notation()

    def __repr__(self) -> str:
        return f"Hand.parse({self.notation(doubts=True)!r})"


def with_red_fives(parts: Sequence[str], red_fives: Iterable[Tile], marked: Sequence[bool] = ()) -> list[str]:
    """Pieces of the notation with a 0 for each red five: in those that are `marked` first, then among loose tiles."""
    written, unused = list(parts), {at for at, mark in enumerate(marked) if mark}
    for five in red_fives:
        plain = re.compile(rf"(?<!=)5(?=\d*{five.suit})")
        homes = [at for at, part in enumerate(written) if plain.search(part)]
        home = min(homes, key=lambda at: (at not in unused, not written[at][0].isdigit()))
        written[home] = plain.sub("0", written[home], count=1)
        unused.discard(home)
    return written


def _take(tiles: Iterable[Tile], taken: Iterable[Tile]) -> tuple[Tile, ...]:
    rest = list(tiles)
    for tile in taken:
        if tile in rest:
            rest.remove(tile)
        elif tile.is_joker and (joker := next((each for each in rest if each.is_joker), None)):
            rest.remove(joker)
        else:
            message = Text("The hand has no {tile} left to use for that; check the tiles, and which are in melds.")
            raise TilesightError("tile_not_in_hand", message.format(tile=tile.spelt_out))
    return tuple(rest)
