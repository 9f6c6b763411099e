"""How a game is played, from the deal to the payment, with one table's options. A game overrides what differs."""

from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import Any, ClassVar, NamedTuple

from ...errors import TilesightError
from ...options.values import tidy
from ...scoring.ruleset import RuleSet
from ...scoring.score import score_hand
from ...text import COMMA, OR, Joined, Text, joined, listed
from ...tiles.hand import Hand
from ...tiles.seats import seat_name
from ..entries.questions import Json
from ..judging.tables import table_for
from .clocks import Clocks


class Pictured(NamedTuple):
    """A sentence with rows of tiles under it, each in the notation and in the order to be drawn."""

    text: Text
    rows: tuple[str, ...]


Points = Iterable[Text | Pictured]


class Guide:
    """Each method that `to_json` lists gives one section's sentences. Found as `GUIDE` in a game's `guide.py`."""

    example: ClassVar[str] = ""
    """A hand that wins for South, else the first pattern's. It is scored afresh, so it is true of any house rules."""
    example_facts: ClassVar[Mapping[str, object]] = {}

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.option = rules.option
        self.table = table_for(rules)

    def tiles(self) -> Points:
        deck = self.rules.deck
        rows = ("".join(str(tile) for tile in deck.copies if tile.suit in suits) for suits in (*"mpsz", "fj"))
        count = sum(deck.copies[face] for face in deck.faces) + deck.flowers + deck.jokers
        yield Pictured(self.deck_of(count), tuple(filter(None, rows)))
        if deck.flowers:
            yield Text("A flower is laid aside as soon as you get it, and you draw again in its place.")
        if deck.jokers:
            yield Text("A joker stands for anything but a flower. In a set that is shown, it keeps its meaning.")

    def deck_of(self, count: int) -> Text:
        return Text("There are {count} tiles, with four of each suit tile and honour shown here.").format(count=count)

    def deal(self) -> Points:
        yield from self.first_dealer()
        if self.table.dice.has_wall:
            yield Text("Shuffle the tiles face down. Each player builds a wall of them, two high.")
            yield Text(
                "The dealer rolls, and counts the total round the table from themself as 1. That player's wall is"
                " broken after as many stacks from its right end."
            )
        yield from self.dealing_out()

    def first_dealer(self) -> Points:
        if self.table.dice.counted_round_for_dealer:
            yield Text("One player rolls, and counts round in turn order from themself as 1 to find the first dealer.")
        else:
            yield Text("Everyone rolls the dice, and the highest deals first. Tied leaders roll again.")

    def dealing_out(self) -> Points:
        text = Text("Everyone takes {count} tiles. The dealer, who is East, takes one more and discards first.")
        yield text.format(count=self.rules.hand_size - 1)

    def turn(self) -> Points:
        if self.rules.clockwise:
            yield Text("Play goes clockwise. In your turn draw one, and then discard one face up unless you have won.")
        else:
            yield Text("Play goes to the right. In your turn draw one, and then discard one unless you have won.")
        yield Pictured(
            Text("Discards lie in front of you, from left to right in rows of six. One that is claimed leaves them."),
            ("9m1p8s2m9p1s", "7p3s"),
        )
        yield Text(
            "By the clock, the dealer has {first_discard} seconds for the first discard, each later turn has {turn},"
            " and a call has {claim}."
        ).format(**Clocks().to_json())

    def claims(self) -> Points:
        deck, claims = self.rules.deck, self.table.claims
        yield Text("Only the latest discard can be claimed. Lay the set face up and discard; play goes on from you.")
        if not deck.chows:
            yield Text("There are no chows: a run counts only if you drew it, or win on it.")
        elif claims.anyone_may_chow():
            yield Pictured(Text("Chow: three in a row of one suit. Anyone may claim it."), ("345s",))
        else:
            yield Pictured(Text("Chow: three in a row of one suit. Only the next player may claim it."), ("345s",))
        yield Pictured(Text("Pung: three alike. Anyone may claim it, and it comes before a chow."), ("777p",))
        yield from self.kongs() if deck.kongs else [Text("There are no kongs.")]
        if claims.last_meld_needs_no_chow:
            yield Text("A fourth set may be laid down only if none of the four is a chow.")
        if claims.shared_discards:
            yield Text("A win comes before any other claim, and several players may win on one discard.")
        else:
            yield Text("A win comes before any other claim. Of two winners, the first after the discarder has it.")

    def kongs(self) -> Points:
        text = Text("Kong: four alike, claimed, added to your own pung, or all drawn. Draw a replacement for it.")
        yield Pictured(text, ("[2222m](8888s)",))
        if self.table.claims.kongs_can_be_robbed:
            yield Text("A tile that is being added to a pung may be robbed by a player who wins on it.")

    def winning(self) -> Points:
        shapes = listed((shape.name for shape in self.rules.shapes), OR)
        yield Pictured(Text("A winning hand is {shapes}.").format(shapes=shapes), (self._example,))
        yield from self.conditions()

    def conditions(self) -> Points:
        """What a win needs besides its shape."""
        return ()

    def scoring(self) -> Points:
        yield Text("Add up the patterns that the hand shows.")

    def payment(self) -> Points:
        """Who pays for a win. A worked example follows it."""
        return ()

    def side_payments(self) -> Points:
        return ()

    def no_winner(self) -> Points:
        yield Text("If nobody has won when there is nothing left to draw, nobody pays.")

    def mishaps(self) -> Points:
        yield Text(
            "A hand with too many or too few tiles, or a wrong set, is dead: its player draws, discards and pays as"
            " usual, but cannot win."
        )
        yield from self.false_win()

    def false_win(self) -> Points:
        yield Text("A false win costs nothing, unless the table agrees on a penalty.")

    def next_hand(self) -> Points:
        yield Text("The deal passes to the next player after every hand.")

    def length(self) -> Points:
        if (target := self.option.get("target")) is not None:
            yield Text("The first to reach {target} points wins the game.").format(target=target)
        if (hands := self.option.get("hands")) is not None:
            yield Text("A game is {count} hand.", plural="A game is {count} hands.").format(count=hands)
        if (rounds := self.table.ending.rounds()) is not None:
            yield Text(
                "A game is {count} round, in which everyone deals.",
                plural="A game is {count} rounds, in each of which everyone deals.",
            ).format(count=rounds)

    def to_json(self) -> list[Json]:
        sections = {
            "tiles": (Text("What you play with"), self.tiles()),
            "deal": (Text("The deal"), self.deal()),
            "turn": (Text("A turn"), self.turn()),
            "claims": (Text("Claiming a discard"), self.claims()),
            "winning": (Text("Winning"), self.winning()),
            "scoring": (Text("Scoring"), (*self.scoring(), *self._bonuses())),
            "payment": (Text("Payment"), (*self.payment(), *self._worked_example(), *self.side_payments())),
            "no_winner": (Text("When nobody wins"), self.no_winner()),
            "mishaps": (Text("Mishaps"), self.mishaps()),
            "next_hand": (Text("The next hand"), (*self.next_hand(), *self.length())),
        }
        return [
            {"id": id, **title.to_json("title"), "points": points}
            for id, (title, said) in sections.items()
            if (points := list(map(_point_json, said)))
        ]

    @property
    def _example(self) -> str:
        return self.example or self.rules.patterns[0].example

    def _bonuses(self) -> Iterator[Text]:
        if bonuses := self.rules.bonuses:
            text = Text("This table's own patterns count too, when the winner ticks them: {names}.")
            yield text.format(names=listed(bonus.name for bonus in bonuses.values()))

    def _worked_example(self) -> Iterator[Text | Pictured]:
        """Left out where house rules make the hand no win."""
        rules, hand = self.rules, Hand.parse(self._example)
        sources: list[tuple[Text, dict[str, Any]]] = [
            (Text("Won on West's discard, it comes to {total} ({patterns}): {payments}."), {"discarder": "W"}),
            (Text("Self-drawn, it comes to {total} ({patterns}): {payments}."), {"self_draw": True}),
        ]
        lines = []
        for text, source in sources:
            try:
                verdict = score_hand(rules, hand, rules.situation(facts=self.example_facts, **source))
            except TilesightError:
                continue
            if verdict.win:
                gains = enumerate(verdict.payments.values())
                paid = joined((Joined(seat_name(seat), f" {tidy(gain):+}") for seat, gain in gains if gain), COMMA)
                names = listed(award.name for award in verdict.patterns) if verdict.patterns else Text("no pattern")
                lines.append(text.format(total=rules.amount(verdict.total), patterns=names, payments=paid))
        if lines:
            yield Pictured(Text("For example, East deals and South wins this hand."), (self._example,))
        yield from lines


def _point_json(point: Text | Pictured) -> Json:
    text, rows = point if isinstance(point, Pictured) else (point, ())
    return {**text.to_json(), "tiles": list(rows)}


def guide_to(rules: RuleSet) -> Json:
    """The game's own guide, or else the plain one."""
    game = import_module(f"...rules.{rules.id}", __package__)
    has_own = hasattr(game, "__path__") and find_spec(f"{game.__name__}.guide")
    guide: type[Guide] = import_module(f"{game.__name__}.guide").GUIDE if has_own else Guide
    return {"rules": rules.label, **rules.name.to_json("name"), "sections": guide(rules).to_json()}
