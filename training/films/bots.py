"""Bots play one hand of any tile game. The wall favours them, so that hands are short and full of claims."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Any

from tilesight.engine.errors import TilesightError
from tilesight.engine.scoring.ruleset import RuleSet
from tilesight.engine.scoring.score import score_hand
from tilesight.engine.scoring.verdict import Verdict
from tilesight.engine.tiles.hand import Meld
from tilesight.engine.tiles.seats import seat_code
from tilesight.engine.tiles.tile import COPIES, FACES, FLOWERS, RED, Tile

from .aims import Set, choose_aim
from .players import Bot, without

FOULS = ("out_of_turn", "wrong_chow", "not_a_set", "not_last_discard", "kong_after_claim", "false_win")
_NEVER_DRAWN = {"jinzhou": 16, "riichi": 14, "taiwan": 16}
_SHARED_OUT = {"jinzhou": 4}  # the last tiles, each drawn with no discard after it
_FLOWERS_BLOOM = ("hongkong", "taiwan")


@dataclass(frozen=True)
class Move:
    """`kind` is an event's, or `draw` or `false_win`. `standing` is the mover's hidden tiles afterwards.

    A meld's `tiles` include the claimed `tile`. A replacement is a draw whose `how` says so.
    """

    kind: str
    seat: int
    tile: Tile
    standing: Set
    source: int | None = None
    tiles: Set = ()
    how: str | None = None
    foul: str | None = None
    verdict: Verdict | None = None


@dataclass(frozen=True)
class PlayedHand:
    """`wall` is the number of tiles left after the deal, and `left` everyone's hidden tiles at the end."""

    rules: RuleSet
    dealer: int
    round: int
    dealt: tuple[Set, ...]
    wall: int
    moves: tuple[Move, ...]
    left: tuple[Set, ...]


def play_hand(
    rng: Random, rules: RuleSet, dealer: int = 0, round: int = 0, luck: float = 0.7, foul: str | None = None
) -> PlayedHand:
    """`luck` is the share of draws that bring a needed tile. A `foul` is made once, at an early chance."""
    for _ in range(200):
        hand = Table(rng, rules, dealer, round, luck, foul).play()
        if not foul or any(move.foul for move in hand.moves):
            return hand
    raise ValueError(f"{rules.id} gives no chance of the foul {foul}")


class Table:
    def __init__(self, rng: Random, rules: RuleSet, dealer: int, round: int, luck: float, foul: str | None) -> None:
        self.rng, self.rules, self.dealer, self.round, self.luck, self.foul = rng, rules, dealer, round, luck, foul
        self.wall = [*rules.deck.faces * COPIES, *FLOWERS[: rules.deck.flowers]]
        self.bots, self.moves, self.pool = list[Bot](), list[Move](), list[tuple[int, Tile]]()
        self.winners: list[int] = []
        self.over, self.calm_for = False, rng.randint(4, 9)

    def play(self) -> PlayedHand:
        self._deal()
        dealt, wall, seat = self._standing(), len(self.wall), self.dealer
        for each in [seat, *self._after(seat)]:
            self._lay_flowers(each)
        seat = self._discard_and_go_on(seat)
        while not self.over and self._left > 0:
            if self._left <= _SHARED_OUT.get(self.rules.id, 0):
                self._try_win(seat, self._draw(seat), None)
                seat = self._after(seat)[0]
            else:
                skips = len(self._after(seat)) == 3 and self.moves[-1].kind == "discard" and self._fouls("out_of_turn")
                seat = self._turn(self._after(seat)[0], foul="out_of_turn") if skips else self._turn(seat)
        return PlayedHand(self.rules, self.dealer, self.round, dealt, wall, tuple(self.moves), self._standing())

    def _deal(self) -> None:
        rng, stock = self.rng, Counter(self.wall)
        for _ in range(4):
            self.bots.append(Bot(choose_aim(rng, self.rules, stock)))
            stock -= self.bots[-1].aimed
        for bot in self.bots:
            aimed = list(bot.aimed.elements())
            held = self.rules.hand_size - rng.randint(3, 6) if self.luck else 3
            bot.standing = [self._take(tile) for tile in rng.sample(aimed, min(len(aimed), held))]
        for seat, bot in enumerate(self.bots):
            while len(bot.standing) < self.rules.hand_size - (seat != self.dealer):
                aimed = bot.aimed
                bot.standing.append(self._take(rng.choice([tile for tile in self.wall if tile not in aimed])))

    @property
    def _left(self) -> int:
        return len(self.wall) - _NEVER_DRAWN.get(self.rules.id, 0)

    @property
    def _may_kong(self) -> bool:
        return self.rules.deck.kongs and self._left > 5

    def _standing(self) -> tuple[Set, ...]:
        return tuple(tuple(sorted(bot.standing)) for bot in self.bots)

    def _take(self, tile: Tile) -> Tile:
        self.wall.remove(tile)
        return tile

    def _after(self, seat: int) -> list[int]:
        """The others who still play, in turn."""
        return [each % 4 for each in range(seat + 1, seat + 4) if each % 4 not in self.winners]

    def _note(self, kind: str, seat: int, tile: Tile, **more: Any) -> None:
        self.moves.append(Move(kind, seat, tile, tuple(sorted(self.bots[seat].standing)), **more))

    def _fouls(self, kind: str) -> bool:
        """Whether to make that foul now."""
        if self.foul != kind or self.calm_for > 0:
            return False
        self.foul = None
        return True

    def _draw(self, seat: int, how: str | None = None) -> Tile:
        bot, tile = self.bots[seat], self._take(self.rng.choice(self._likely_draws(seat)))
        bot.standing.append(tile)
        self._note("draw", seat, tile, how=how)
        return self._lay_flowers(seat) or tile

    def _likely_draws(self, seat: int) -> list[Tile]:
        """With luck, what this player needs or another could claim. Otherwise what nobody is waiting for."""
        if self._left < 20 and (flowers := [tile for tile in self.wall if tile.is_flower]):
            return flowers  # none is left to be the last tile
        wanted, after = self.bots[seat].needs, self._after(seat)
        if self.rng.random() < 0.45:
            others = ((self.bots[other], other == after[0] and self.rules.deck.chows) for other in after)
            wanted = [tile for bot, chows in others for tile in bot.needs if bot.claim(tile, chows, True)] or wanted
        if self.rng.random() < self.luck and (found := [tile for tile in wanted if tile in self.wall]):
            return found
        needs = Counter(tile for bot in self.bots for tile in bot.needs)
        return list((Counter(self.wall) - needs).elements()) or self.wall

    def _lay_flowers(self, seat: int) -> Tile | None:
        """Gives the last replacement."""
        bot, drawn = self.bots[seat], None
        while flower := next((tile for tile in bot.standing if tile.is_flower), None):
            bot.give_up((flower,))
            bot.flowers.append(flower)
            self._note("flower", seat, flower)
            drawn = self._draw(seat, "replacement")
        return drawn

    def _turn(self, seat: int, how: str | None = None, foul: str | None = None) -> int:
        """From a draw to the end of any claims. Gives the seat that draws next."""
        drawn = self._draw(seat, how)
        if foul:
            return self._discard_and_go_on(seat, foul)
        if self._try_win(seat, drawn, None):
            return (self._after(seat) or [seat])[0]
        if self._may_kong and not self.bots[seat].dead and (kong := self.bots[seat].own_kong()):
            return self._own_kong(seat, *kong)
        return self._discard_and_go_on(seat)

    def _own_kong(self, seat: int, tile: Tile, how: str, foul: str | None = None) -> int:
        bot = self.bots[seat]
        bot.give_up((tile,) * (1 if how == "added" else 4))
        self._note("kong", seat, tile, tiles=(tile,) * 4, how=how, foul=foul)
        if how == "concealed":
            bot.lay(Meld((tile,) * 4, concealed=True))
        elif (following := self._offer_to_win(seat, tile)) is not None:
            bot.to_add.remove(tile)
            return following
        else:
            bot.add_to_pung(tile)
        bot.dead |= bool(foul)
        return self._turn(seat, "replacement")

    def _offer_to_win(self, seat: int, tile: Tile) -> int | None:
        winner = next((other for other in self._after(seat) if self._try_win(other, tile, seat)), None)
        return None if winner is None else (self._after(winner) or [seat])[0]

    def _discard(self, seat: int, foul: str | None) -> Tile:
        bot = self.bots[seat]
        tile = bot.spare(self.rng, [tile for other in self._after(seat) for tile in self.bots[other].needs])
        bot.give_up((tile,))
        self._note("discard", seat, tile, foul=foul)
        return tile

    def _may_claim(self, seat: int) -> bool:
        return True

    def _discard_and_go_on(self, seat: int, foul: str | None = None) -> int:
        others, tile = self._after(seat), self._discard(seat, foul)
        self.calm_for -= 1
        if (following := self._offer_to_win(seat, tile)) is not None:
            return following
        self.pool.append((seat, tile))
        if self._left <= _SHARED_OUT.get(self.rules.id, 0) or foul:
            return others[0]
        if wrong := self._wrong_claim(seat, tile):
            return self._claim(*wrong)
        for chows, claimants in ((False, others), (True, others[: self.rules.deck.chows])):
            for other in filter(self._may_claim, claimants):
                claimant = self.bots[other]
                made = claimant.claim(tile, chows, self._may_kong)
                if made and self.luck and not claimant.dead and len(claimant.melds) < self.rules.sets - 1:
                    return self._claim(other, seat, tile, made)
        return others[0]

    def _wrong_claim(self, seat: int, tile: Tile) -> tuple[int, int, Tile, Set, str] | None:
        others = self._after(seat)
        for other in self.rng.sample(others, len(others)) if self.foul else ():
            bot = self.bots[other]
            if len(bot.melds) >= self.rules.sets - 1:
                continue
            runs = [FACES[low : low + 3] for low in range(tile - 2, tile + 1) if 0 <= low < 27 and low % 9 < 7]
            for run in runs if other != others[0] or not self.rules.deck.chows else ():
                if bot.holds(without(run, tile)) and self._fouls("wrong_chow"):
                    return other, seat, tile, run, "wrong_chow"
            odd = [each for each in bot.standing if each.suit != tile.suit]
            if len(odd) > 1 and self._fouls("not_a_set"):
                return other, seat, tile, (tile, *self.rng.sample(odd, 2)), "not_a_set"
            for source, older in self.pool[:-1]:
                if source != other and older != tile and bot.holds((older,) * 2) and self._fouls("not_last_discard"):
                    return other, source, older, (older,) * 3, "not_last_discard"
        return None

    def _claim(self, seat: int, source: int, tile: Tile, made: Set, foul: str | None = None) -> int:
        bot = self.bots[seat]
        bot.give_up(without(made, tile))
        self.pool.remove((source, tile))
        kind = "kong" if len(made) == 4 else "pung" if len(set(made)) == 1 else "chow"
        self._note(kind, seat, tile, source=source, tiles=made, how="claimed" if kind == "kong" else None, foul=foul)
        bot.dead |= bool(foul)
        if foul != "not_a_set":
            bot.lay(Meld(made))
        if kind == "kong":
            return self._turn(seat, "replacement")
        if self.foul == "kong_after_claim" and self._may_kong:
            for face in (face for face in bot.standing if face != tile):
                lacking = 4 - bot.standing.count(face)
                if lacking == self.wall.count(face) and self._swap_in(seat, face, lacking):
                    return self._own_kong(seat, face, "concealed", "kong_after_claim")
        return self._discard_and_go_on(seat)

    def _swap_in(self, seat: int, face: Tile, count: int) -> bool:
        """Nobody has seen the hidden tiles, so they may as well have been a kong all along."""
        bot = self.bots[seat]
        others = [tile for tile in bot.standing if tile != face]
        if len(others) < count + 1 or not self._fouls("kong_after_claim"):
            return False
        bot.give_up(tuple(others[:count]))
        bot.standing += [self._take(face) for _ in range(count)]
        self.wall += others[:count]
        return True

    def _try_win(self, seat: int, tile: Tile, source: int | None) -> bool:
        bot = self.bots[seat]
        if bot.dead or (self.foul and self.foul != "false_win") or not self.luck:
            return False
        hand = bot.hand_with(tile, drawn=source is None)
        if not self.rules.is_complete(hand):
            if len(bot.needs) > 3 or self.moves[-1].kind == "kong" or not self._fouls("false_win"):
                return False
            self._note("false_win", seat, tile, source=source, foul="false_win")
            self.over = True
            return True
        situation = self.rules.situation(
            winner=seat_code(seat),
            dealer=seat_code(self.dealer),
            round=seat_code(self.round),
            discarder=None if source is None else seat_code(source),
            self_draw=source is None,
            facts=self._facts(seat, tile, source),
        )
        try:
            verdict = score_hand(self.rules, hand, situation)
        except TilesightError:
            return False
        if verdict.win and not self.foul:
            robbed = self.moves[-1].kind == "kong"
            self._note("win", seat, tile, source=source, how="robbed" if robbed else None, verdict=verdict)
            self.winners.append(seat)
            self.over = len(self.winners) == (3 if self.rules.chosen_options().get("blood_battle") else 1)
        return seat in self.winners

    def _facts(self, seat: int, tile: Tile, source: int | None) -> dict[str, object]:
        """Worked out from the bots' own record, with none of the product's following."""
        turn = []
        for move in reversed(self.moves):
            if move.seat != self.moves[-1].seat or (turn and move.kind == "discard"):
                break
            turn.append(move)
        kongs, drawn = [move for move in turn if move.kind == "kong"], source is None
        replaced = [move.kind for move in turn if move.kind in ("kong", "flower")][:1]
        robbed, flowers_bloom = turn[0].kind == "kong", self.rules.id in _FLOWERS_BLOOM
        shown = [each for bot in self.bots for meld in bot.melds if meld.exposed for each in meld.tiles]
        facts: dict[str, object] = {
            "kong_bloom": drawn and (replaced == ["kong"] or (flowers_bloom and bool(replaced))),
            "double_kong": drawn and len(kongs) > 1,
            "kong_discard": not drawn and not robbed and bool(kongs),
            "robbing_kong": robbed,
            "last_tile": self._left < max(1, _SHARED_OUT.get(self.rules.id, 0)),
            "last_copy": not robbed and [*shown, *(each for _, each in self.pool)].count(tile) == 3,
            "already_won": [seat_code(each) for each in self.winners],
            "closed": [seat_code(each) for each, bot in enumerate(self.bots) if not bot.is_open],
        }
        facts["red_kong"] = (facts["kong_bloom"] or facts["kong_discard"]) and bool(kongs) and kongs[0].tile is RED
        known, wrong_way = self.rules.fact_by_id, "discard" if drawn else "self_draw"
        return {id: value for id, value in facts.items() if value and id in known and known[id].how != wrong_way}
