"""A made-up table that tells a follower what a camera would. It shares no layout with the film maker."""

import cmath
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from tilesight.engine.referee.following.follower import Follower
from tilesight.engine.referee.following.logs import Log
from tilesight.engine.scoring.games import game_class
from tilesight.engine.tiles.notation import parse_tiles
from tilesight.engine.tiles.sights import OUTWARDS, Change, Look, Lying, Reach

E, S, W, N = range(4)
MOVES = ("discard", "chow", "pung", "kong", "flower")
_STEP, _ROW = 0.2, 1.45


@dataclass(frozen=True)
class Ways:
    """How one table does things. Distances are in tile widths from the middle."""

    wall: float = 10.5
    off_centre: complex = 0j
    loose: bool = False
    melds: str = "right"  # or left, front, stacked, or pushed (each new one moves the others along)
    sideways: bool = True
    kong_faces: int = 2
    claim: str = "fetch"  # or at_once, lay_first, or lay_all (and then the discard is seen to have gone)
    shows_discard: bool = False  # before the player, on its way to the pool
    winning_tile: str = "apart"  # or end, or sorted
    fetches_win: bool = True
    arms: float = 1.0  # the share that are known
    pace: float = 1.0  # seconds a reach
    mixing: str = "stirred"  # or swept, or scattered: tiles jump about, with no word that they are being mixed


def tiles(written):
    return list(parse_tiles(written)) if isinstance(written, str) else list(written)


class Table:
    """Seats are also sides, unless `sides` says otherwise. `events` are as `--json` prints them."""

    def __init__(self, log="hongkong", ways=None, sides=(0, 1, 2, 3), seed=0, **options):
        if isinstance(log, str):
            log = Log.for_rules(game_class(log)(options), len(sides))
        self.follower, self.ways, self.sides = Follower(log, sides.index(0)), ways or Ways(), sides
        self.rng, self.keys, self.time, self.events = Random(seed), count(), 0.0, []
        self.unseen, self.trouble = None, None
        self._clear()
        self.wait(1)

    def _clear(self):
        self.lying, self.pool, self.offered = {}, [], None
        self.sets, self.flowers = [[] for _ in self.sides], [0] * len(self.sides)

    def said(self, *kinds):
        """The events of those kinds that were not taken back."""
        retracted = {event["of"] for event in self.events if event["event"] == "retract"}
        return [event for event in self.events if event["event"] in kinds and event["id"] not in retracted]

    def moves(self):
        return [f"{event['seat']} {event['event']} {event['tile']}" for event in self.said(*MOVES)]

    def hear(self, events):
        self.events += [event.to_json() for event in events]

    def answer(self, label):
        question = self.said("question")[-1]
        self.hear(self.follower.answer(question["id"], question["answers"].index(label))[0])

    def restart(self, log):
        """A new follower finds the tiles lying there."""
        self.follower, self.events = Follower(log, self.sides.index(0)), []
        self.look([Change("came", each, self.time) for each in self.lying.values()])

    def look(self, changes=(), reaches=(), **more):
        self.time += _STEP
        if self.unseen is not None:
            self.unseen += changes
            changes = reaches = ()
        self.hear(self.follower.take(Look(self.time, tuple(changes), tuple(reaches), trouble=self.trouble, **more)))

    def wait(self, seconds):
        for _ in range(round(seconds / _STEP)):
            self.look()

    def lose_sight(self, trouble="covered"):
        self.unseen, self.trouble = [], trouble

    def regain_sight(self):
        """All that differs is told at once, with no arm."""
        keys = [change.lying.key for change in self.unseen]
        changes = [replace(each, time=self.time, side=None) for each in self.unseen if keys.count(each.lying.key) == 1]
        self.unseen = self.trouble = None
        self.look(changes)

    def place(self, seat, along, out):
        return OUTWARDS[self.sides[seat]] * complex(out, -along) + self.ways.off_centre

    def new(self, seat, tile, along, out, sideways=False, **more):
        upright = OUTWARDS[self.sides[seat]] * (1j if sideways else 1)
        return Lying(next(self.keys), tile, self.place(seat, along, out), upright, **more)

    def reach(self, seat, came=(), went=(), moved=(), stop=None):
        side = self.sides[seat] if self.rng.random() < self.ways.arms else None
        start = self.time
        self.wait(self.ways.pace / 2)
        told = [("went", went), ("moved", moved), ("came", came)]
        changes = [Change(kind, each, self.time, side) for kind, some in told for each in some]
        self.lying |= {each.key: each for each in (*came, *moved)}
        for each in went:
            del self.lying[each.key]
        self.look(changes)
        self.wait(self.ways.pace / 2 - 2 * _STEP)
        stops = (stop,) if stop else tuple(each.place for each in (*went[:1], *came[:1], *moved[:1]))
        self.look(reaches=[Reach(side, start, self.time, stops)])

    def draw(self, seat):
        self.reach(seat, stop=self.place(self.rng.randrange(len(self.sides)), self.rng.uniform(-8, 8), self.ways.wall))

    def discard(self, seat, tile, **more):
        [tile] = tiles(tile)
        shown = [self.new(seat, tile, 1, self.ways.wall + 1.8, **more)] * self.ways.shows_discard
        if shown:
            self.reach(seat, shown)
        self.offered = self._free_place(seat, tile, **more)
        self.pool.append(self.offered)
        self.reach(seat, [self.offered], shown)

    def _free_place(self, seat, tile, **more):
        for tries in range(10_000):
            if self.ways.loose:
                spread = min(self.ways.wall - 1.6, self.ways.wall * (0.55 + tries / 50))
                new = self.new(seat, tile, *(self.rng.uniform(-spread, spread) for _ in "xy"), **more)
                new = replace(new, upright=cmath.rect(1, self.rng.uniform(0, 7)))
            else:
                row = min(tries // 6, 3 if self.ways.wall > 10 else 2)
                first = max(3.8, self.ways.wall - 7)
                new = self.new(seat, tile, (tries - 6 * row - 2.5) * 1.05, first + row * _ROW, **more)
            clear = 1.4 * 0.999**tries if self.ways.loose else 0.8
            if all(abs(new.place - each.place) > clear for each in self.pool):
                break
        return new

    def turn(self, seat, tile, **more):
        self.draw(seat)
        self.discard(seat, tile, **more)

    def play(self, discards, first=E):
        """Each in turn draws and discards."""
        for number, tile in enumerate(tiles(discards)):
            self.turn((first + number) % len(self.sides), [tile])

    def take_back(self, seat):
        self.reach(seat, went=[self.pool.pop()])

    def flower(self, seat, tile):
        end, number = 1 if self.ways.melds == "left" else -1, self.flowers[seat]
        self.flowers[seat] += 1
        along, out = end * (self.ways.wall - 1 + number % 2 * 1.05), self.ways.wall + 1.6 + number // 2 * _ROW
        self.reach(seat, [self.new(seat, *tiles(tile), along, out)])

    def _next_set(self, seat, faces, turned=None):
        """Its tiles, and those that must make room."""
        ways, earlier = self.ways, self.sets[seat]
        used, width = sum(len(each) * 1.05 + 0.5 for each in earlier), len(faces) * 1.05 + 0.5
        corner, out, moved = ways.wall + 3.4, ways.wall + 4.2, []
        left = {"right": corner - used - width, "left": used - corner, "front": used - 7}.get(
            ways.melds, corner - width
        )
        out -= {"front": 2.2, "stacked": len(earlier) * _ROW}.get(ways.melds, 0)
        if ways.melds == "pushed":
            step = self.place(seat, -width, 0) - ways.off_centre
            earlier[:] = [[replace(each, place=each.place + step) for each in meld] for meld in earlier]
            moved = [each for meld in earlier for each in meld]
        turned = turned if ways.sideways else None
        shift = [0 if turned is None or n < turned else 0.2 if n == turned else 0.4 for n in range(len(faces))]
        laid = [self.new(seat, tile, left + n * 1.05 + shift[n], out, n == turned) for n, tile in enumerate(faces)]
        again = [replace(each, key=next(self.keys)) for each in moved]
        went = [self.lying[each.key] for each in moved if each.key in self.lying]
        if moved:
            fresh = iter(again)
            earlier[:] = [[next(fresh) for _ in meld] for meld in earlier]
        earlier.append(laid)
        return laid, again, went

    def claim(self, seat, own, taken=None):
        """The last discard, or the one that is `taken`, is laid with tiles from the hand."""
        taken = taken or self.offered
        self.pool.remove(taken)
        faces = sorted([*tiles(own), taken.tile])
        turned = faces.index(taken.tile)
        laid, again, went = self._next_set(seat, faces, turned)
        if self.ways.claim == "at_once":
            self.reach(seat, laid + again, [taken, *went])
        elif self.ways.claim == "lay_all":
            self.reach(seat, laid + again, went)
            self.reach(seat, went=[taken])
        else:
            first = [each for each in laid if each is not laid[turned]] * (self.ways.claim == "lay_first")
            if first or went:
                self.reach(seat, first + again, went)
            self.reach(seat, went=[taken])
            self.reach(seat, [each for each in laid if each not in first])

    def lay(self, seat, faces):
        laid, again, went = self._next_set(seat, tiles(faces))
        self.reach(seat, laid + again, went)

    def concealed_kong(self, seat, tile):
        [tile], shown = tiles(tile), {0: (), 1: (0,), 2: (1, 2), 4: range(4)}[self.ways.kong_faces]
        self.lay(seat, [tile if n in shown else None for n in range(4)])

    def add_to_pung(self, seat, tile):
        [tile] = tiles(tile)
        pung = next(meld for meld in self.sets[seat] if {each.tile for each in meld} == {tile})
        beside = pung[0].place - 1.1 * (pung[2].place - pung[1].place)
        above = pung[1].place - OUTWARDS[self.sides[seat]] * 1.3
        self.offered = replace(pung[1], key=next(self.keys), place=beside if self.ways.melds == "stacked" else above)
        pung.append(self.offered)
        self.reach(seat, [self.offered])

    def show(self, seat, standing, last=None, went=(), doubtful=None):
        """`last` is the winning tile, if it is laid with the rest. `doubtful` gives some tiles' other readings."""
        row, ways = sorted(tiles(standing)), self.ways
        row = sorted(row + tiles(last)) if last and ways.winning_tile == "sorted" else row + tiles(last or "")
        start = ways.wall - 2 - len(row) * 1.02 if ways.melds == "left" else 2 - ways.wall
        alongs = [start + n * 1.02 for n in range(len(row))]
        alongs[-1] += 0.6 * bool(last and ways.winning_tile == "apart")
        laid = [self.new(seat, tile, along, ways.wall + 4) for tile, along in zip(row, alongs, strict=True)]
        for read, other in (doubtful or {}).items():
            number = row.index(*tiles(read))
            laid[number] = replace(laid[number], sure=False, others=tuple(tiles(other)))
        self.reach(seat, laid, went)

    def win_on_discard(self, seat, standing, **more):
        won = self.offered
        if not self.ways.fetches_win or won.key not in self.lying:
            return self.show(seat, standing, **more)
        if won in self.pool:
            self.pool.remove(won)
        if self.ways.claim == "at_once":
            return self.show(seat, standing, [won.tile], [won], **more)
        self.reach(seat, went=[won])
        return self.show(seat, standing, [won.tile], **more)

    def self_draw(self, seat, standing, drawn, **more):
        self.draw(seat)
        self.show(seat, standing, drawn, **more)

    def mix(self):
        faces = [each.tile for each in self.lying.values() if each.tile]
        for round in range(12 * (self.ways.mixing == "scattered")):
            went = self.rng.sample(list(self.lying.values()), len(self.lying) // 3)
            shown = self.rng.sample(faces, min(len(faces), self.rng.randint(0, 8 - round // 2)))
            came = [self.new(E, tile, self.rng.uniform(-10, 10), self.rng.uniform(-10, 10)) for tile in shown]
            self.reach(self.rng.randrange(len(self.sides)), came, went)
        for _ in range(20 * (self.ways.mixing == "stirred")):
            self.look(mixing=True)
        self.look([Change("went", each, self.time) for each in self.lying.values()])
        self._clear()
        self.wait(4)
