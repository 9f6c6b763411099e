"""What a game does across players and hands. Each policy suits a plain game, which overrides only what differs.

The options `target`, `hands`, `rounds` and `chow_from` are obeyed wherever a rule set declares them.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import inf
from typing import NamedTuple

from ...scoring.demands import Demand
from ...scoring.patterns import Reason, Score
from ...scoring.ruleset import RuleSet
from ...scoring.situation import Situation
from ...text import Text
from ...tiles.hand import Hand
from ...tiles.tile import Tile
from ..entries.entry import Entry
from ..entries.moves import DeadHand, Draw, FalseWin, Kong, Win
from ..entries.questions import Question
from ..entries.values import FactValues
from .played import Move, Played, Totals
from .records import Deal, HandLog, Points, Transfer, as_number


class Paid(NamedTuple):
    transfers: Sequence[Transfer] = ()
    notes: Sequence[Text] = ()


class _Policy:
    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.option = rules.option


class Dealing(_Policy):
    """What the next hand starts from."""

    counts_repeats = False

    def dealer_stays(self, play: Played) -> bool:
        return False

    def next_deal(self, play: Played) -> Deal:
        """The deal passes on, and a round is over when it comes back to the first seat."""
        deal = play.deal
        if self.dealer_stays(play):
            return deal._replace(repeats=deal.repeats + self.counts_repeats)
        dealer = play.seats[1]
        return deal._replace(dealer=dealer, round=deal.round + (dealer == deal.players[0]), repeats=0)


class Roll(NamedTuple):
    """Something that dice settle in a hand. `reading` says what a total means, given the players from the dealer on.

    Where the score depends on it, `entry` gives what to record from the same two.
    """

    id: str
    name: Text
    reading: Callable[[int, Sequence[str]], Text]
    entry: Callable[[int, Sequence[str]], Mapping[str, object]] | None = None


def counted_round(total: int, players: Sequence[str]) -> str:
    """The first is 1."""
    return players[(total - 1) % len(players)]


def _wall_broken(total: int, players: Sequence[str]) -> Text:
    text = Text("{player}'s wall, after {total} stacks from its right end.")
    return text.format(player=counted_round(total, players), total=total)


class Dice(_Policy):
    """What the dice decide. The first dealer is the highest roller, unless one roll is `counted_round_for_dealer`."""

    count = 2
    counted_round_for_dealer = False
    has_wall = True
    """False where everyone draws from a pile."""

    def rolls(self) -> Sequence[Roll]:
        return [Roll("wall", Text("Break the wall"), _wall_broken)] * self.has_wall


class NoWall(Dice):
    has_wall = False


class SidePayments(_Policy):
    """What is paid besides a win itself."""

    kongs_pay = False

    def losers_pay(self) -> bool:
        """False where only winners score."""
        return True

    def big_kongs(self) -> tuple[Tile, ...]:
        """The tiles whose kong earns more than another's."""
        return ()

    def for_kong(self, play: Played, kong: Kong, others: Sequence[str]) -> Mapping[str, float]:
        """What each player pays at once. `others` were in the hand then; a kong with no tile is an ordinary one."""
        return {}

    def kongs_count(self, ending: Entry) -> bool:
        """Whether kongs are worth anything in a hand that ends this way."""
        return True

    def with_win(self, play: Played, win: Win) -> Paid:
        return Paid()

    def for_false_win(self, play: Played, player: str) -> Sequence[Transfer]:
        return ()

    def at_end_of_hand(self, play: Played) -> Paid:
        return Paid()


class Outcome(NamedTuple):
    """How a game finished: the `final` points, once any pot is handed out, and the `results` that rank its players.

    `winnings` are the points that are settled up, where those are not simply the points won.
    """

    final: Totals
    results: Totals
    winnings: Totals | None = None


class Ending(_Policy):
    """When a hand ends, and when and how the game does."""

    usual_rounds: int | None = None
    false_win_ends_hand = False
    for_places = False
    """Whether the seats play for places. The gaps between them are then shown, and points stay with a seat."""

    def starting_points(self, players: int) -> float:
        """What each player has at first, unless the table says otherwise."""
        return 0

    def most_winners(self, players: int) -> int:
        return 1

    def ends_hand(self, entries: Sequence[Entry], players: int) -> bool:
        endings = (Draw, FalseWin) if self.false_win_ends_hand else Draw
        wins = sum(isinstance(entry, Win) for entry in entries)
        return wins >= self.most_winners(players) or any(isinstance(entry, endings) for entry in entries)

    def rounds(self) -> int | None:
        rounds = self.option.get("rounds", self.usual_rounds)
        return None if rounds is None else int(rounds)

    def outcome(self, totals: Totals, pot: Points, began_with: Totals, hands: Sequence[HandLog]) -> Outcome | None:
        """For a finished game, where the totals are not the last word."""
        return None

    def game_over(self, totals: Totals, hands: int, deal: Deal, last: HandLog) -> Text | None:
        """Why no more hands are played, if that is so. `deal` would follow the `last` hand."""
        target, leader = self.option.get("target"), max(totals, key=totals.__getitem__)
        if target is not None and totals[leader] >= target:
            return Text("{player} has reached {target}").format(player=leader, target=target)
        if self.option.get("hands") is not None and hands >= self.option["hands"]:
            return Text("the last hand has been played")
        if (rounds := self.rounds()) is not None and deal.round >= rounds:
            return Text("the last round has been played")
        return None


class FourRounds(Ending):
    usual_rounds = 4


class Scoreboard(_Policy):
    """What a screen shows besides the totals."""

    def counters(self, play: Played) -> Sequence[Text]:
        """What lies on the table from hand to hand."""
        repeats = Text("{count} repeat", plural="{count} repeats").format(count=play.deal.repeats)
        pot = Text("In the pot: {points}").format(points=as_number(play.pot))
        return [text for text, count in ((repeats, play.deal.repeats), (pot, play.pot)) if count]

    def east(self, play: Played) -> str:
        """Who has the East wind in this hand. The other winds follow in turn."""
        return play.dealer

    def mark(self, play: Played, player: str) -> Text | None:
        """What a player has declared, or been ruled, for all to see."""
        return DeadHand.title if play.dead_by(player) else None


class Claims(_Policy):
    """Who may take a tile."""

    kongs_can_be_robbed = True
    last_meld_needs_no_chow = False
    """Whether a fourth meld, which leaves one tile in hand, is barred when one of the four is a chow."""

    @property
    def shared_discards(self) -> bool:
        """Whether several players may win on one discard."""
        return any(self.wins_that_stand(claimed) > 1 for claimed in (2, 3))

    def wins_that_stand(self, claimed: int) -> int:
        """How many of so many wins on one discard are paid, counting from the first in turn."""
        return 1

    def anyone_may_chow(self) -> bool:
        return self.option.get("chow_from") == "anyone"

    def robbable(self, entry: Entry) -> tuple[str, Tile | None] | None:
        """Who put out which tile, if a win could rob it."""
        can_be = self.kongs_can_be_robbed
        return (entry.player, entry.tile) if can_be and isinstance(entry, Kong) and entry.how == "added" else None

    def wall_kept_from_kongs(self, players: int) -> int:
        """No kong may be made with so few tiles left in the wall."""
        return 0

    def against_chow_or_pung(self, play: Played, player: str) -> Reason | None:
        return None

    def against_kong(self, play: Played, player: str, tile: Tile, hand: Hand) -> Reason | None:
        """Why this game bars a kong for which the hand has the tiles."""
        return None

    def kong_proviso(self, play: Played, player: str) -> Text | None:
        """What `against_kong` would check, for a player whose tiles were not given."""
        return None

    def must_win(self, wall: int) -> bool:
        """Whether a player who can win may not pass, with so many tiles left in the wall."""
        return False

    def after_passing(self) -> Text | None:
        """What it costs to pass up a win."""
        return None


class Evidence(_Policy):
    """What the log says of a win, and what a hand that is shown says of the log."""

    def completed(self, play: Played, win: Win) -> Win:
        """The win with what the log knows of its tiles."""
        return win

    def known_facts(self, play: Played, win: Win) -> FactValues:
        """These stand over the facts that were given; raise if the two cannot agree."""
        return {}

    def unrecorded(self, play: Played, win: Win) -> Question | None:
        """About a fact, by its id, that the win needs and that the log should have shown. It is assumed meanwhile."""
        return None

    def kong_told_by(self, play: Played, win: Win) -> Move[Kong] | None:
        """A logged kong, with what the win's facts add to it."""
        return None

    def fits_log(self, play: Played, player: str, hand: Hand) -> bool:
        """Whether this reading of a photo agrees with the log, besides the player's kongs."""
        return True

    def implied_by(self, play: Played, player: str, hand: Hand, editing: bool) -> Iterable[Entry]:
        """What the hand proves and the log lacks, besides kongs. Unless `editing`, raise if it does not fit."""
        return ()

    def notes_on(self, play: Played, player: str, hand: Hand) -> Sequence[Text]:
        return ()


class WithoutTiles(_Policy):
    """What can be checked of a win that is entered by its patterns or its total."""

    exclusive_patterns: tuple[tuple[str, ...], ...] = ()
    """Groups of patterns of which no hand has two, for a reason that their `demands` do not show."""
    self_draw_patterns: tuple[str, ...] = ("self_draw",)
    discard_patterns: tuple[str, ...] = ("discard",)
    minimum_option: str | None = None
    """The option that holds the least total of a win."""
    most_total: float = inf
    """That of the richest hand, at the patterns' usual values."""

    def demands(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, Demand]:
        """What this game's patterns ask of the tiles, by their ids."""
        return {}

    def counted(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, int]:
        """The patterns that were picked, plus those that they imply, less those that they include."""
        return picked

    def possible_totals(self, situation: Situation) -> set[float] | None:
        """Every total that this win could have, in a game that has only a few."""
        return None

    def against(self, score: Score, situation: Situation) -> Text | None:
        """Why it cannot stand, for a reason other than the minimum."""
        return None

    def is_enough(self, score: Score) -> bool:
        return self.minimum_option is None or score.total >= self.option[self.minimum_option]
