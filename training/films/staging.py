"""Act out played hands: arms go out, tiles come and go, and people fidget."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from random import Random

from tilesight.engine.tiles.seats import seat_code
from tilesight.vision.seen import BACK

from ..render.placement import Body, Placement
from .bots import Move, PlayedHand
from .habits import Habits
from .places import Places, spot, wall
from .players import without
from .script import THINGS, Edit, Reach, Script, Stop

Edits = Mapping[int, Placement | None]
Visit = tuple[tuple[float, float], Edits, Placement | None]  # where the fingers go, what they do, what they take away

_SHORTEST_VIEW = 0.5  # seconds for which a discard shows before another arm comes for it


def stage(rng: Random, hands: Sequence[PlayedHand], habits: Habits, body: Body | None = None) -> Script:
    """The first hand is already dealt. Each is mixed at its end."""
    table = _Stage(rng, habits, Script(body or Body(), habits.edge, habits.wall))
    for hand in hands:
        table.act(hand)
    table.script.edits.sort(key=lambda edit: edit.time)
    table.script.seconds = table.now + 1.5
    return table.script


def _middle(pieces: Sequence[Placement]) -> tuple[float, float]:
    return sum(piece.x for piece in pieces) / len(pieces), sum(piece.y for piece in pieces) / len(pieces)


class _Stage:
    def __init__(self, rng: Random, habits: Habits, script: Script) -> None:
        self.rng, self.habits, self.script, self.now = rng, habits, script, 0.0
        self.numbers, self.lying, self.things = count(), dict[int, Placement](), dict[int, int]()
        self.busy_until: dict[tuple[int, int], float] = {}

    def act(self, hand: PlayedHand) -> None:
        self._deal(hand)
        acts = {"draw": self._draw, "discard": self._discard, "flower": self._flower}
        acts |= {"win": self._win, "false_win": self._win, "indicator": self._indicator, "ura": self._indicator}
        for move, following in zip(hand.moves, [*hand.moves[1:], None], strict=True):
            acts.get(move.kind, self._meld)(move)
            if move.kind == "discard" and following and following.kind == "draw":
                self._fidget(move.seat)
        self.now += self.rng.uniform(1.0, 2.0)
        for seat in self.rng.sample(range(4), 4):
            if self.standing[seat] and self.rng.random() < self.habits.losers_show:
                self._show(seat, self.places[seat].shown([str(tile) for tile in hand.left[seat]]), 1)
        self.now += self.rng.uniform(0.5, 2.0)
        self._stir(dict.fromkeys(self._tiles()), mixing=True)
        self.script.truth.append({"event": "hand_ended", "time": self.now})

    def _tiles(self) -> list[int]:
        return [number for number, piece in self.lying.items() if piece.tile not in THINGS]

    def _new(self, pieces: Sequence[Placement]) -> dict[int, Placement]:
        return {next(self.numbers): piece for piece in pieces}

    def _edit(self, time: float, edits: Edits) -> None:
        for number, piece in edits.items():
            if piece != self.lying.get(number):
                self.script.edits.append(Edit(time, number, piece))
                self.lying.pop(number, None)
                self.lying.update({number: piece} if piece else {})

    def _reach(self, seat: int, visits: Sequence[Visit], other_arm: bool = False, stay: float = 0.0) -> float:
        """Gives the time at which the arm is back."""
        rng, side = self.rng, -1 if self.habits.left_handed[seat] != other_arm else 1
        home = spot(seat, side * rng.uniform(3, 6), -self.habits.edge - 3.5)
        time = max(self.now, self.busy_until.get((seat, side), 0))
        seconds, stops = self.habits.reach_seconds * rng.uniform(0.85, 1.25), [Stop(time, time, *home)]
        for place, edits, taken in [*visits, (home, {}, None)]:
            time += seconds * (0.2 + math.dist(place, (stops[-1].x, stops[-1].y)) / 90)
            dwell = 0 if place is home else stay or seconds * rng.uniform(0.15, 0.3)
            self._edit(time + dwell / 2, edits)
            stops.append(Stop(time, time + dwell, *place, taken))
            time += dwell
        self.script.reaches.append(Reach(seat, side, tuple(stops)))
        self.busy_until[seat, side] = time
        return time

    def _do(self, seat: int, *visits: Visit) -> float:
        if self.habits.abrupt:
            place = min((place for place, _, _ in visits), key=lambda place: max(map(abs, place)))
            visits = ((place, {number: piece for _, edits, _ in visits for number, piece in edits.items()}, None),)
        end = self._reach(seat, visits)
        self.now = end + self.habits.pause + self.rng.uniform(0, 0.25)
        return end

    def _tell(self, time: float, move: Move, **fields: object) -> None:
        seat = seat_code(move.seat)
        if move.kind != "false_win":
            event = {"event": move.kind, "time": time, "seat": seat, "tile": str(move.tile), **fields}
            self.script.truth.append(event | ({"foul": move.foul} if move.foul else {}))
        if move.foul:
            self.script.truth.append({"event": "foul", "time": time, "seat": seat, "reason": move.foul})

    def _deal(self, hand: PlayedHand) -> None:
        self.places = [Places(self.rng, self.habits, self.script.body, seat) for seat in range(4)]
        walls = self._new(wall(self.script.body, hand.wall, self.rng.randrange(72), self.habits.wall))
        hands = [self._new(self.places[seat].standing(list(map(str, each)))) for seat, each in enumerate(hand.dealt)]
        self.wall, self.standing = list(walls), [list(each) for each in hands]
        self.pool: list[tuple[int, int]] = []
        self.indicators: list[Placement] = []
        self.dead_wall = [number for number in reversed(walls) if walls[number].lift][2:7]
        self.pungs: dict[str, list[int]] = {}
        self.offered = -1
        dealt = walls | {number: piece for each in hands for number, piece in each.items()}
        if self.lying:
            self._stir(dict.fromkeys(self._tiles()) | dealt, mixing=False)
        else:
            self._edit(self.now, dealt)
        self.now += 2.0

    def _hold(self, seat: int, tiles: Sequence[object]) -> tuple[tuple[float, float], Edits]:
        """The standing tiles become these. Gives the place at their end."""
        pieces, old = self.places[seat].standing(list(map(str, tiles))), self.standing[seat]
        self.standing[seat] = (old + [next(self.numbers) for _ in pieces[len(old) :]])[: len(pieces)]
        place = _middle(pieces[-3:] or [self.lying[old[0]]])
        return place, dict.fromkeys(old) | dict(zip(self.standing[seat], pieces, strict=True))

    def _draw(self, move: Move) -> None:
        on_top = len(self.wall) > 1 and self.lying[self.wall[-2]].lift > 0
        number = self.wall.pop(-1 - on_top if move.how else 0)
        piece = self.lying[number]
        self._do(move.seat, ((piece.x, piece.y), {number: None}, piece), (*self._hold(move.seat, move.standing), None))

    def _put(self, seat: int, standing: Sequence[object], piece: Placement) -> tuple[int, float]:
        number = next(self.numbers)
        return number, self._do(seat, (*self._hold(seat, standing), piece), ((piece.x, piece.y), {number: piece}, None))

    def _discard(self, move: Move) -> None:
        seat, pool = move.seat, [self.lying[number] for _, number in self.pool]
        if self.habits.discards == "loose":
            pool += [self.lying[number] for number in self.things.values()]
        others = [tile for tile in move.standing if tile != move.tile]
        if others and not move.foul and self.rng.random() < self.habits.takes_back:
            wrong = self.rng.choice(others)
            piece = self.places[seat].discard(str(wrong), pool)
            number, _ = self._put(seat, [*without(move.standing, wrong), move.tile], piece)
            self.now += self.rng.uniform(0.4, 1.0)
            back = (*self._hold(seat, [*move.standing, move.tile]), None)
            self._do(seat, ((piece.x, piece.y), {number: None}, piece), back)
        piece = self.places[seat].discard(str(move.tile), pool)
        piece = replace(piece, turn=piece.turn + 90) if move.how in ("riichi", "sideways") else piece
        self.offered, end = self._put(seat, move.standing, piece)
        self.pool.append((seat, self.offered))
        self.seen_by = end - 0.3 * self.habits.reach_seconds + _SHORTEST_VIEW
        self._tell(end, move)
        if move.how == "riichi":
            self.script.truth.append({"event": "riichi", "time": end, "seat": seat_code(seat)})

    def _indicator(self, move: Move) -> None:
        """It is turned over on the wall. The tile from beneath it is laid before it, on the outside."""
        if move.kind == "ura":
            number, above = next(self.numbers), self.indicators.pop(0)
            x, y = (1.5 * math.copysign(abs(along) > self.habits.wall - 0.1, along) for along in (above.x, above.y))
            piece = replace(above, tile=str(move.tile), x=above.x + x, y=above.y + y, lift=0.0)
        else:
            piece = replace(self.lying[number := self.dead_wall.pop(0)], tile=str(move.tile))
            self.indicators.append(piece)
        self._do(move.seat, ((piece.x, piece.y), {number: piece}, None))

    def _flower(self, move: Move) -> None:
        self._tell(self._put(move.seat, move.standing, self.places[move.seat].flower(str(move.tile)))[1], move)

    def _fetch(self, move: Move) -> Visit:
        number = self.offered
        if move.foul == "not_last_discard":
            number = next(n for seat, n in self.pool if (seat, self.lying[n].tile) == (move.source, str(move.tile)))
        self.pool = [each for each in self.pool if each[1] != number]
        self.now = max(self.now, self.seen_by - 0.2 * self.habits.reach_seconds)
        piece = self.lying[number]
        return (piece.x, piece.y), {number: None}, piece

    def _meld(self, move: Move) -> None:
        seat, tile, places = move.seat, str(move.tile), self.places[move.seat]
        source = None if move.source is None else seat_code(move.source)
        told = {"from": source} | ({"how": move.how} if move.how else {"tiles": sorted(map(str, move.tiles))})
        if move.how == "added":
            piece = places.added(tile, [self.lying[number] for number in self.pungs[tile]])
            self.offered, end = self._put(seat, move.standing, piece)
            self.seen_by = end + _SHORTEST_VIEW
        elif move.source is None:
            faces = {0: (), 1: (1,), 2: (1, 2)}[self.habits.kong_faces]
            laid = places.meld([tile if n in faces else BACK for n in range(4)], None)
            end = self._do(seat, (*self._hold(seat, move.standing), None), (_middle(laid), self._new(laid), None))
            told |= {} if faces else {"tile": None}
        else:
            end = self._claim(move, move.source)
        self._tell(end, move, **told)

    def _claim(self, move: Move, source: int) -> float:
        seat, tiles = move.seat, [str(each) for each in without(move.tiles, move.tile)]
        place = {3: 0, 2: 1, 1: len(tiles)}[(source - seat) % 4] if self.habits.sideways else self.rng.randrange(3)
        tiles.insert(place, str(move.tile))
        laid = self._new(self.places[seat].meld(tiles, place if self.habits.sideways else None))
        if move.kind == "pung":
            self.pungs[str(move.tile)] = list(laid)
        middle, hold = _middle(list(laid.values())), (*self._hold(seat, move.standing), None)
        if not self.habits.lays_first[seat]:
            return self._do(seat, self._fetch(move), hold, (middle, laid, None))
        claimed = list(laid)[place]
        self._do(seat, hold, (middle, {number: piece for number, piece in laid.items() if number != claimed}, None))
        return self._do(seat, self._fetch(move), (middle, {claimed: laid[claimed]}, None))

    def _win(self, move: Move) -> None:
        seat, drawn = move.seat, move.source is None
        tiles = without(move.standing, move.tile) if drawn else move.standing
        *row, winning = self.places[seat].shown([str(tile) for tile in tiles], str(move.tile))
        fetched, early = not drawn and self.habits.fetches_win, self.rng.random() < 0.5
        self.now += self.rng.uniform(0.2, 0.8)

        def fetch() -> float:
            return self._do(seat, self._fetch(move), ((winning.x, winning.y), self._new([winning]), None))

        if drawn and early:
            self._put(seat, tiles, winning)
        elif fetched and early:
            fetch()
        end = self._show(seat, row + [winning] * (drawn and not early), self.habits.lays_win_in)
        if fetched and not early:
            end = fetch()
        told = move.verdict.to_json() if move.verdict else {}
        source = None if move.source is None else seat_code(move.source)
        self._tell(end, move, **{"from": source, "hand": told.get("hand"), "payments": told.get("payments")})
        self.now += self.rng.uniform(1.0, 2.0)

    def _show(self, seat: int, row: Sequence[Placement], parts: int) -> float:
        """Both hands tip the standing tiles over."""
        size, end = math.ceil(len(row) / parts), self.now
        for first in range(0, len(row), size):
            part, last = row[first : first + size], first + size >= len(row)
            gone = self.standing[seat][first : None if last else first + size]
            self.now = max(self.now, *(self.busy_until.get((seat, side), 0) for side in (1, -1)))
            self._reach(seat, [(_middle(part[:2]), {}, None)], other_arm=True)
            end = self._do(seat, (_middle(part[-2:]), dict.fromkeys(gone) | self._new(part), None))
        self.standing[seat] = []
        return end

    def _fidget(self, discarder: int) -> None:
        rng, habits, seat = self.rng, self.habits, self.rng.randrange(4)
        if rng.random() < habits.nudges:
            self._nudge(seat)
        idle = 1 if habits.left_handed[discarder] else -1
        if rng.random() < habits.rests and self.busy_until.get((discarder, idle), 0) < self.now:
            place = spot(discarder, idle * rng.uniform(4, 11), rng.uniform(-15, -11))
            self._reach(discarder, [(place, {}, None)], other_arm=True, stay=rng.uniform(2, 6))
        if rng.random() < habits.puts_down:
            self._put_down(seat)

    def _nudge(self, seat: int) -> None:
        """A few discards are pushed a little, all one way."""
        rng, pool = self.rng, {number: self.lying[number] for _, number in self.pool}
        first, far = rng.choice(list(pool.values())), 0.25 if self.habits.discards == "rows" else 0.9
        x, y = rng.uniform(-far, far), rng.uniform(-far, far)
        edits = {
            number: replace(piece, x=piece.x + x, y=piece.y + y, turn=piece.turn + rng.gauss(0, 15 * far))
            for number, piece in pool.items()
            if math.hypot(piece.x - first.x, piece.y - first.y) < 2.6
        }
        others = [piece for number, piece in pool.items() if number not in edits]
        if all(math.hypot(a.x - b.x, a.y - b.y) > 1 + far / 2 for a in edits.values() for b in others):
            self._do(seat, ((first.x, first.y), edits, None))

    def _put_down(self, seat: int) -> None:
        """Something is put by the player's side, or taken away again."""
        if seat in self.things:
            piece = self.lying[number := self.things.pop(seat)]
            self._do(seat, ((piece.x, piece.y), {number: None}, piece))
            return
        kind = self.rng.choice(THINGS)
        x, y = spot(seat, *{"die": (0.7, -1.0), "chip": (-7.6, -8.0)}.get(kind, (7.0, -7.4)))
        if all(math.hypot(x - piece.x, y - piece.y) > 2.6 for piece in self.lying.values()):
            self.things[seat] = number = next(self.numbers)
            piece = Placement(kind, x, y, 90 * seat + self.rng.uniform(-15, 15))
            self._do(seat, ((x, y), {number: piece}, None))

    def _stir(self, edits: Edits, mixing: bool) -> None:
        """Every arm sweeps about for some seconds, while the tiles are mixed, or built into walls and dealt."""
        rng, start = self.rng, max(self.now, *self.busy_until.values())
        self.now, ends = start, []
        for seat in range(4):
            for other_arm in (False, True):
                stops = [spot(seat, rng.uniform(-8, 8), rng.uniform(-13, -2)) for _ in range(6)]
                ends.append(self._reach(seat, [(place, {}, None) for place in stops], other_arm))
        steps = [start + (min(ends) - start) * share for share in (0.2, 0.4, 0.6, 0.8)]
        for number, piece in edits.items():
            first = rng.randrange(3)
            if not mixing:
                self._edit(steps[first], {number: piece})
            for step in (first, 3) if mixing else ():
                tile = BACK if step == 3 or rng.random() < 0.5 else self.lying[number].tile
                heaped = Placement(tile, rng.uniform(-10, 10), rng.uniform(-10, 10), rng.uniform(0, 360))
                self._edit(steps[step], {number: heaped})
        self.now = max(ends)
        self.script.stirrings.append((start, self.now))
