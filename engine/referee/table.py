"""What a game does across players and hands. The defaults suit a plain game; a game overrides what differs.

A game's own table is the `TABLE` in `rules/NAME/table.py`, or in `rules/NAME.py` if it is a single module.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from ..errors import unknown_name
from ..options.values import word
from ..scoring.patterns import Reason, Score
from ..scoring.ruleset import RuleSet
from ..scoring.situation import Situation
from ..text import Text
from ..tiles.hand import Hand
from ..tiles.tile import Tile
from .entries import EntryKind, Judgement
from .fields import Field, as_mapping
from .housekeeping import housekeeping_kinds
from .kongs import kong_kind
from .log import Deal, Entry, Record, Transfer
from .no_wins import draw_kind, false_win_kind
from .play import Play
from .wins import win_kind

WHOLE_HAND = "hand"


class Table:
    """The table rules of one game, for these players in turn order.

    The options `target`, `hands`, `rounds` and `chow_from` are obeyed wherever a rule set declares them.
    """

    rounds: int | None = None
    """The length of a match, unless an option sets it."""
    kongs_pay = False
    kongs_can_be_robbed = True
    shared_discards = False
    """Whether several players may win on one discard."""
    false_win_ends_hand = False
    last_meld_needs_no_chow = False
    """Whether a fourth meld, which leaves one tile in hand, is barred when one of the four is a chow."""
    ready_hands_claim = True
    """Whether a player who has declared ready may still chow or pung."""
    exclusive_patterns: tuple[tuple[str, ...], ...] = ()
    """For a win without tiles: groups of patterns of which no hand has two."""
    self_draw_patterns: tuple[str, ...] = ("self_draw",)
    discard_patterns: tuple[str, ...] = ("discard",)

    def __init__(self, rules: RuleSet, players: Sequence[str]) -> None:
        self.rules = rules
        self.option = rules.option
        self.players = tuple(players)

    # Entries

    def own_kinds(self) -> Iterable[EntryKind]:
        """Kinds of entry that only this game has."""
        return ()

    def own_fields(self, kind: str) -> tuple[Field, ...]:
        """Fields that this game adds to a win, a kong or a draw."""
        return ()

    @cached_property
    def kinds(self) -> dict[str, EntryKind]:
        kongs = [kong_kind(self)] if self.rules.deck.kongs else []
        in_play = [win_kind(self), *kongs, *self.own_kinds(), draw_kind(self), false_win_kind(self)]
        return {kind.id: kind for kind in (*in_play, *housekeeping_kinds(self))}

    def read(self, typed: object) -> Entry:
        """Check an entry's fields, and give it in its stored form."""
        entry = as_mapping(typed)
        kind = word(entry.get("kind", ""))
        if kind not in self.kinds:
            what = Text("kind of entry in {game} called", "{game}记录类型").format(game=self.rules.name)
            raise unknown_name("unknown_entry", what, kind, [*self.kinds, *{WHOLE_HAND} - {kind}])
        return self.kinds[kind].read(entry)

    # Wins

    @property
    def most_winners(self) -> int:
        """The hand ends when so many have won."""
        return 1

    @property
    def losers_pay(self) -> bool:
        return True

    def log_what_hand_shows(self, play: Play, player: str, hand: Hand) -> Sequence[Text]:
        """Add what a shown hand proves and the log lacks, besides its kongs. Returns any notes."""
        return ()

    def fits_log(self, play: Play, player: str, hand: Hand) -> bool:
        """Whether this reading of a photo agrees with what the log knows, besides the player's kongs."""
        return True

    def complete_win(self, play: Play, entry: Entry) -> None:
        """Add to a win's entry what the log knows of its tiles."""

    def counted_patterns(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, int]:
        """The patterns picked for a win without tiles, plus those that they imply, less those that they include."""
        return picked

    def possible_totals(self, situation: Situation) -> set[float] | None:
        """Every total that this win could have, in a game that has only a few."""
        return None

    def against_win(self, score: Score, situation: Situation) -> Text | None:
        """Why a win without tiles cannot stand, for a reason other than the minimum."""
        return None

    def is_enough(self, score: Score) -> bool:
        """Whether a win that was entered by its total alone reaches this game's minimum."""
        return True

    def known_facts(self, play: Play, entry: Entry) -> dict[str, Any]:
        """The facts of a win that the log knows. They stand over what was given; raise if the two cannot agree."""
        return {}

    def robbable(self, play: Play) -> list[Record]:
        """The records whose tile a win could rob."""
        kongs = play.of_kind("kong") if self.kongs_can_be_robbed else []
        return [kong for kong in kongs if kong.entry["how"] == "added"]

    def with_win(self, play: Play, entry: Entry) -> tuple[Sequence[Transfer], Sequence[Text]]:
        """What else is paid because of a win, and any notes."""
        return (), ()

    # Kongs

    def kong_shares(self, play: Play, kong: Entry, tile: Tile | None, others: Sequence[str]) -> Mapping[str, float]:
        """What each player pays for a kong at once. `others` were in the hand then; no `tile` means an ordinary one."""
        return {}

    @property
    def big_kongs(self) -> tuple[Tile, ...]:
        """The tiles whose kong earns more than another's."""
        return ()

    def kongs_count(self, ending: Entry) -> bool:
        """Whether kongs are worth anything in a hand that ends this way."""
        return True

    # The end of a hand

    def draw(self, play: Play, entry: Entry) -> Judgement:
        return Judgement(Text("The hand was drawn", "流局"))

    def false_win_penalty(self, play: Play, player: str) -> Sequence[Transfer]:
        return ()

    def ends_hand(self, entries: Sequence[Entry]) -> bool:
        kinds = [entry["kind"] for entry in entries]
        return (
            "draw" in kinds
            or kinds.count("win") >= self.most_winners
            or (self.false_win_ends_hand and "false_win" in kinds)
        )

    def settle_hand(self, play: Play) -> tuple[Sequence[Transfer], Sequence[Text]]:
        """What is paid only when the hand ends, and any notes."""
        return (), ()

    def dealer_stays(self, play: Play) -> bool:
        return False

    def next_deal(self, play: Play) -> Deal:
        """The deal passes on, and a round is over when it comes back to the first dealer."""
        if self.dealer_stays(play):
            return play.deal
        dealer = self.in_turn_from(play.dealer)[1]
        return Deal(dealer, play.deal.round + (dealer == self.players[0]))

    @property
    def match_rounds(self) -> int | None:
        rounds = self.option.get("rounds", self.rounds)
        return None if rounds is None else int(rounds)

    def match_over(self, totals: Mapping[str, float], hands: int, deal: Deal) -> Text | None:
        """Why no more hands are played, if that is so."""
        target, leader = self.option.get("target"), max(totals, key=totals.__getitem__)
        if target is not None and totals[leader] >= target:
            return Text("{name} has reached {target}", "{name} 达到了 {target} 分").format(name=leader, target=target)
        if self.option.get("hands") is not None and hands >= self.option["hands"]:
            return Text("the last hand has been played", "约定的盘数已经打完")
        if self.match_rounds is not None and deal.round >= self.match_rounds:
            return Text("the last round has been played", "约定的圈数已经打完")
        return None

    # Rulings

    @property
    def anyone_may_chow(self) -> bool:
        return self.option.get("chow_from") == "anyone"

    @property
    def wall_kept_from_kongs(self) -> int:
        """No kong may be made with so few tiles left in the wall."""
        return 0

    def against_kong(self, play: Play, player: str, tile: Tile, hand: Hand) -> Reason | None:
        """Why this game bars a kong for which the hand has the tiles."""
        return None

    def must_win(self, wall: int) -> bool:
        """Whether a player who can win may not pass, with so many tiles left in the wall."""
        return False

    def after_passing(self) -> Text | None:
        """What it costs to pass up a win."""
        return None

    def has_declared_ready(self, play: Play, player: str) -> bool:
        return False

    def in_turn_from(self, player: str) -> list[str]:
        first = self.players.index(player)
        return [*self.players[first:], *self.players[:first]]


def table_for(rules: RuleSet, players: Sequence[str]) -> Table:
    """The game's own table if it has one, and otherwise the plain one."""
    module = import_module(f"..rules.{rules.id}", __package__)
    if hasattr(module, "__path__") and find_spec(f"{module.__name__}.table"):
        module = import_module(f"{module.__name__}.table")
    table: type[Table] = getattr(module, "TABLE", Table)
    return table(rules, players)
