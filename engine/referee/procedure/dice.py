"""Dice for the first dealer, and for whatever else a game settles by them."""

from collections.abc import Sequence
from random import Random

from ...errors import unknown_name
from ...options.values import Number, mention, read_value, word
from ...text import Text
from ..entries.questions import Json
from ..entries.values import FIELD
from ..judging.play import Play
from ..judging.policies import Dice, counted_round

_DEALER = "dealer"
_SIDES = 6


def _thrown(count: int, random: Random) -> list[int]:
    return [random.randint(1, _SIDES) for _ in range(count)]


def roll_for_dealer(players: Sequence[str], dice: Dice | None = None, random: Random | None = None) -> Json:
    """In the game's own way, or with no game by the highest roll. `players` comes back dealer first."""
    random, count = random or Random(), (dice or Dice).count
    if dice and dice.counted_round_for_dealer:
        rounds = [{players[0]: _thrown(count, random)}]
        total = sum(rounds[0][players[0]])
        dealer = counted_round(total, players)
        text = Text("{player} rolled {roll}. Counted round from {player} as 1, that makes {dealer} the first dealer.")
        text = text.format(player=players[0], roll=total, dealer=dealer)
    else:
        rounds, leaders = [], list(players)
        while len(leaders) > 1 or not rounds:
            rounds.append(rolls := {name: _thrown(count, random) for name in leaders})
            leaders = [name for name in leaders if sum(rolls[name]) == max(map(sum, rolls.values()))]
        dealer = leaders[0]
        text = Text("{player} rolled highest, {roll}, and deals first.")
        text = text.format(player=dealer, roll=sum(rounds[-1][dealer]))
    first = players.index(dealer)
    return {"dealer": dealer, "players": [*players[first:], *players[:first]], "rolls": rounds, **text.to_json()}


def rolls_in(play: Play) -> list[Json]:
    """What the dice settle in a hand, each with the totals that they can show."""
    dice = play.table.dice
    totals = {"least": dice.count, "most": dice.count * _SIDES}
    return [{"id": each.id, **each.name.to_json("name"), **totals} for each in dice.rolls()]


def roll(play: Play, what: str, total: object = None, random: Random | None = None) -> Json:
    """Roll for one of `rolls_in`, or read the `total` of the table's own dice; or roll for the `dealer`."""
    dice = play.table.dice
    rolls = {each.id: each for each in dice.rolls()}
    if word(what) == _DEALER and total is None:
        return {"roll": _DEALER, **roll_for_dealer(play.deal.players, dice, random)}
    if word(what) not in rolls:
        known = [*rolls, *[_DEALER] * (total is None)]
        raise unknown_name("unknown_roll", Text("roll in {game} called").format(game=play.rules.name), what, known)
    thrown = _thrown(dice.count, random or Random()) if total is None else []
    totals, name = Number(dice.count, dice.count * _SIDES), mention("setting", "total", Text("Total of the dice"))
    number = sum(thrown) or read_value(totals, total, FIELD, name)
    id, _, reading, entry = rolls[word(what)]
    to_record = entry(number, play.seats) if entry else None
    return {"roll": id, "dice": thrown, "total": number, "entry": to_record, **reading(number, play.seats).to_json()}
