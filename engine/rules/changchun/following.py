"""Following a Changchun table. Eggs can be seen; the declaration and the treasure cannot."""

from collections import Counter
from collections.abc import Iterator

from ...referee.following.dues import Way
from ...referee.following.policy import Following, OwnMove, Possible, Remark, Won
from ...referee.following.story import Laid, Move, Story
from ...referee.judging.played import Played
from ...text import Text
from ...tiles.tile import COPIES, Tile, format_tiles
from .eggs import EGG_SIZE, is_special_egg
from .ready import Ready
from .table import Treasure


class _Following(Following):
    replacements_that_bloom = ("kong", "egg_tile")

    def never_drawn(self, players: int) -> int:
        return int(self.option["dead_wall"])

    def drawn_unseen(self, players: int) -> int:
        return 1  # the treasure

    def own_move(self, story: Story, seat: int, tiles: tuple[Tile, ...]) -> OwnMove | None:
        chick = self.option["flying_chick"]
        if not self.option["special_eggs"]:
            return None
        if len(tiles) >= EGG_SIZE and is_special_egg(tiles, chick):
            egg, text = Laid(seat, tiles, (), egg=True), Text("{player} lays the egg {tiles}.")
            return OwnMove("egg", text, egg, replacements=len(tiles) - EGG_SIZE, needs_turn=False)
        for egg in story.melds_of(seat) if len(tiles) == 1 else ():
            if egg.egg and is_special_egg(egg.tiles + tiles, chick):
                longer, text = egg._replace(tiles=egg.tiles + tiles), Text("{player} adds {tiles} to an egg.")
                return OwnMove("egg_tile", text, longer, egg, replacements=1, can_be_robbed=True)
        return None

    def entries_for(self, move: Move, play: Played) -> list[Way]:
        player = play.deal.players[move.seat]
        if move.kind == "egg":
            return [Way({"kind": "egg", "player": player, "tiles": format_tiles(move.tiles)})]
        if move.kind == "egg_tile":
            return [Way({"kind": "egg_tile", "player": player, "tile": str(move.tile)})]
        return super().entries_for(move, play)

    def facts(self, won: Won) -> Possible:
        """A drawn treasure and a matching one look like any other self-draw, unless the log has the tile."""
        is_known = any(move.entry.tile for move in won.play.of_kind(Treasure)[-1:])
        return {**super().facts(won), "treasure": () if is_known else (None, "drawn", "matched")}

    def remarks(self, story: Story, play: Played) -> Iterator[Remark]:
        """It is said of every tile alike, so that it tells nobody which the treasure is."""
        if not any(isinstance(move.entry, Ready | Treasure) for move in play.moves):
            return
        seen = Counter[Tile]()
        for move in story.of_kind("discard", "chow", "pung", "egg", "egg_tile"):
            new = Counter(move.tiles or [move.tile] if move.tile else move.tiles)
            new.subtract([move.tile] if move.tile and move.kind in ("chow", "pung") else [])
            for tile in +new:
                if seen[tile] < COPIES - 1 == seen[tile] + new[tile]:
                    text = Text("Three {tile} are face up. If that is the treasure, roll for a new one.")
                    yield Remark(("treasure", tile), "treasure", text.format(tile=tile), move)
            seen += new


FOLLOWING = _Following
