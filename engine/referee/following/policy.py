"""What following a table needs to know of a game. One that differs has `FOLLOWING` in `rules/NAME/following.py`."""

from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from ...scoring.patterns import Reason
from ...scoring.ruleset import RuleSet
from ...text import Text
from ...tiles.hand import Hand
from ...tiles.tile import COPIES, Tile
from ..entries.questions import Json
from ..judging.played import Played
from .dues import Due, Unseen, Way
from .story import CLAIMS, Key, Laid, Move, Story

NO, YES, EITHER = (False,), (True,), (False, True)

Possible = Mapping[str, Sequence[object]]
"""For each fact, every value that it may have, the likeliest first. Seats are players' names."""


class Won(NamedTuple):
    """A win as it was seen. `story` is the hand up to it, and `source` the move whose tile won, if that was seen.

    It is `blind` if moves just before it may have gone unseen. `play` has what the table entered by hand.
    """

    story: Story
    play: Played
    seat: int
    hand: Hand
    discarder: int | None
    source: Move | None
    blind: bool
    later: Sequence[Move] = ()
    """What was seen after the hand was laid down."""

    def name(self, seat: int) -> str:
        return self.play.deal.players[seat]


class OwnMove(NamedTuple):
    """What tiles from a player's own hand are, where they are no kong.

    They become the set `meld`, in the place of any that it `replaces`. With no set, they lie aside like flowers.
    """

    kind: str
    text: Text
    """Has the fields `player` and `tiles`."""
    meld: Laid | None = None
    replaces: Laid | None = None
    replacements: int = 0
    needs_turn: bool = True
    can_be_robbed: bool = False


class Remark(NamedTuple):
    """An event of the game's own that changes no score."""

    key: Key
    kind: str
    text: Text
    move: Move


class Following:
    replacements_that_bloom: tuple[str, ...] = ("kong",)
    """The kinds of move whose replacement tile gives the fact `kong_bloom`."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.option = rules.option

    def tiles_in_play(self, players: int) -> int:
        deck = self.rules.deck
        return COPIES * len(deck.faces) + deck.flowers + deck.jokers

    def never_drawn(self, players: int) -> int:
        """How many tiles are left in the wall when ordinary turns end."""
        return 0

    def drawn_unseen(self, players: int) -> int:
        """How many of the last draws have no discard after them."""
        return 0

    def indicators(self, story: Story) -> int:
        """How many tiles of the wall lie face up by now."""
        return 0

    def own_move(self, story: Story, seat: int, tiles: tuple[Tile, ...]) -> OwnMove | None:
        return None

    def may_draw(self, story: Story, seat: int) -> bool:
        """Whether this seat may be holding a tile from the wall."""
        return story.turn == seat

    def wall_left(self, story: Story) -> int:
        """How many more ordinary draws there are, before the player in turn draws."""
        held = story.players * (self.rules.hand_size - 1) + story.extra_tiles
        return self.tiles_in_play(story.players) - self.never_drawn(story.players) - held - len(story.pool)

    def flowers_unproven(self, story: Story) -> int:
        """A table at which no flower has shown may have left them in the box."""
        return 0 if story.flowers else self.rules.deck.flowers

    def was_last_tile(self, won: Won, left: int) -> Sequence[bool]:
        """`left` is how many ordinary draws the count leaves after the winning tile."""
        if won.story.slack or won.blind or not won.story.from_the_start:
            return EITHER if left <= won.story.slack + won.blind + (not won.story.from_the_start) else NO
        return YES if left == 0 else EITHER if left < 0 or left == self.flowers_unproven(won.story) else NO

    def facts(self, won: Won) -> Possible:
        """Those that the game lacks, or that the source of the tile rules out, are dropped afterwards."""
        story, source, is_drawn = won.story, won.source, won.discarder is None
        is_unbroken = story.from_the_start and not story.of_kind(*CLAIMS, "missed")
        earthly = self.rules.fact_by_id.get("earthly_win")
        if earthly and earthly.how == "discard":
            is_earthly = story.discards == 1 and won.discarder == story.dealer
        else:
            is_earthly = is_drawn and won.seat != story.dealer and self.is_first_turn(won)
        seen = {
            "kong_bloom": is_drawn and story.turn == won.seat and story.began in self.replacements_that_bloom,
            "kong_discard": bool(source and source.kind == "discard" and source.before.began == "kong"),
            "robbing_kong": bool(source and source.kind != "discard"),
        }
        return {id: (value, not value) if won.blind else (value,) for id, value in seen.items()} | {
            "heavenly_win": (is_unbroken and not story.discards and won.seat == story.dealer and not won.hand.melds,),
            "earthly_win": (is_earthly and is_unbroken and not won.hand.melds,),
            "kong_fed_by": (self._kong_feeders(won),),
            "last_tile": self.was_last_tile(won, self.wall_left(story) - is_drawn),
        }

    def _kong_feeders(self, won: Won) -> list[str]:
        kongs = [meld for meld in won.story.melds_of(won.seat) if meld.is_claimed and len(meld.tiles) == COPIES]
        feeders = (None if kong.added else kong.feeder for kong in sorted(kongs, key=lambda kong: kong.tiles))
        return [won.name(won.seat if feeder is None else feeder) for feeder in feeders]

    def is_first_turn(self, won: Won) -> bool:
        """Whether the winner has not yet discarded, and nobody has claimed a tile or made a kong."""
        story = won.story
        return story.from_the_start and not story.of_kind(*CLAIMS, "missed") + story.of_kind("discard", seat=won.seat)

    def unseen(self, won: Won, facts: Json) -> Iterable[Unseen]:
        """Tiles that belong in these facts and were not seen."""
        return ()

    def may_show(self, story: Story, move: Move) -> bool:
        """Whether a hand that is no win may be laid down by now, with the wall not yet out."""
        return False

    def against_win(self, won: Won) -> Reason | None:
        """Why the play before it bars a win that the tiles would allow. Only for what was plainly seen."""
        return None

    def entries_for(self, move: Move, play: Played) -> list[Way]:
        """Each entry that a move may be. None is needed for most."""
        if move.kind != "kong":
            return []
        names, tile = play.deal.players, move.tile and str(move.tile)
        feeder = None if move.feeder is None else names[move.feeder]
        entry: Json = {"kind": "kong", "player": names[move.seat], "how": move.how, "from": feeder, "tile": tile}
        return [Way({field: value for field, value in entry.items() if value})]

    def dues(self, story: Story, play: Played) -> Iterable[Due]:
        """Entries that several moves amount to."""
        return ()

    def remarks(self, story: Story, play: Played) -> Iterable[Remark]:
        return ()

    def draw(self, story: Story, play: Played, shown: Mapping[str, Hand]) -> Json:
        """The entry for a hand whose wall ran out. `shown` has the hands that were laid down and read for sure."""
        return {"kind": "draw"}


def following_for(rules: RuleSet) -> Following:
    package = import_module(f"...rules.{rules.id}", __package__)
    name = f"{package.__name__}.following"
    chosen: type[Following] = (
        import_module(name).FOLLOWING if hasattr(package, "__path__") and find_spec(name) else Following
    )
    return chosen(rules)
