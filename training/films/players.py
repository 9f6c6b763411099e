"""One bot: its tiles, and what it would do with another."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from tilesight.engine.tiles.hand import Hand, Meld
from tilesight.engine.tiles.tile import Tile

from .aims import Set


@dataclass
class Bot:
    """`aim` holds the sets still to be laid or finished. A bot that fouled is `dead`: it only draws and discards."""

    aim: list[Set]
    standing: list[Tile] = field(default_factory=list)
    melds: list[Meld] = field(default_factory=list)
    flowers: list[Tile] = field(default_factory=list)
    to_add: list[Tile] = field(default_factory=list)
    dead: bool = False

    @property
    def aimed(self) -> Counter[Tile]:
        return Counter([*(tile for each in self.aim for tile in each), *self.to_add])

    @property
    def needs(self) -> list[Tile]:
        return list((self.aimed - Counter(self.standing)).elements())

    @property
    def is_open(self) -> bool:
        return self.dead or any(meld.exposed for meld in self.melds)

    def hand_with(self, winning: Tile, drawn: bool) -> Hand:
        standing = list(self.standing)
        if drawn:
            standing.remove(winning)
        return Hand(tuple(standing), tuple(self.melds), tuple(self.flowers), winning)

    def spare(self, rng: Random, wanted: list[Tile]) -> Tile:
        """A tile to discard. It is often one that another player has `wanted`, so that there are many claims."""
        spare = list((Counter(self.standing) - self.aimed).elements()) or self.standing
        feeding = [tile for tile in spare if tile in wanted]
        return rng.choice(feeding if feeding and rng.random() < 0.5 else spare)

    def claim(self, tile: Tile, chows: bool, kongs: bool) -> Set | None:
        """The set that it would make with a discard."""
        for aimed in self.aim[:-1] if tile in self.needs else ():
            for made in (aimed, aimed[:3]) if kongs else (aimed[:3],):
                if tile in made and self.holds(without(made, tile)) and (chows or len(set(made)) == 1):
                    return made
        return None

    def own_kong(self) -> tuple[Tile, str] | None:
        for tile in self.to_add:
            if tile in self.standing:
                return tile, "added"
        return next(((each[0], "concealed") for each in self.aim if len(each) == 4 and self.holds(each)), None)

    def holds(self, tiles: Set) -> bool:
        return not Counter(tiles) - Counter(self.standing)

    def give_up(self, tiles: Set) -> None:
        for tile in tiles:
            self.standing.remove(tile)

    def lay(self, meld: Meld) -> None:
        for aimed in self.aim:
            if aimed[:3] == meld.tiles[:3]:
                self.aim.remove(aimed)
                self.to_add += aimed[len(meld.tiles) :]
                break
        self.melds.append(meld)

    def add_to_pung(self, tile: Tile) -> None:
        self.to_add.remove(tile)
        self.melds[self.melds.index(Meld((tile,) * 3))] = Meld((tile,) * 4)


def without(tiles: Set, tile: Tile) -> Set:
    place = tiles.index(tile)
    return tiles[:place] + tiles[place + 1 :]
