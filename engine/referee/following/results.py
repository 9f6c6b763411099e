"""What a win or a draw comes to, with seats that stay the same from hand to hand."""

from dataclasses import replace

from ...options.values import Seat, Seats
from ...scoring.score import score_hand
from ...scoring.situation import Situation
from ...text import Text
from ..entries.moves import Win
from ..entries.questions import Json, NeedToKnowError
from ..judging.play import Play
from ..judging.records import as_number, net
from ..judging.valuing import situation_of
from .dues import with_entry
from .events import code


def result_of(before: Play, entry: Json) -> tuple[Text, Json]:
    """`gains` is all that the entry moves, where a win's `payments` are for the win alone, as `score` has them."""
    players = before.deal.players
    try:
        after = with_entry(before, entry)
    except NeedToKnowError:
        after, text = before, Text("{player} has won.").format(player=entry.get("winner"))
    else:
        text = after.records[-1].text
    gains = net(after.records, less=before.records)
    fields: Json = {
        "gains": {code(seat, len(players)): as_number(gains.get(name, 0)) for seat, name in enumerate(players)}
    }
    if not isinstance(win := before.forms.read(entry), Win) or win.hand is None:
        return (text if after is not before else Text("The wall ran out")), fields
    try:
        situation = situation_of(before, win, win.facts)
    except NeedToKnowError:
        situation = before.situation(win.winner, win.discarder, win.facts)
    if "kong_fed_by" in win.facts:  # a log pays kongs by itself, and so leaves this out
        fed_by = before.situation(win.winner, win.discarder, win.facts).facts["kong_fed_by"]
        situation = situation.with_fact("kong_fed_by", fed_by)
    verdict = score_hand(before.rules, win.hand, _as_seated(before, situation)).to_json()
    return text, {
        "seat": verdict["winner"],
        "from": verdict["discarder"],
        "tile": str(win.hand.winning),
    } | verdict | fields


def _as_seated(play: Play, situation: Situation) -> Situation:
    """A log counts seats from the dealer."""
    dealer = play.deal.players.index(play.dealer)

    def turned(seat: int) -> int:
        return (seat + dealer) % situation.players

    facts = dict(situation.facts)
    for id, value in situation.facts.items():
        if isinstance(kind := play.rules.fact_by_id[id].kind, Seat) and value is not None:
            facts[id] = tuple(map(turned, value)) if isinstance(kind, Seats) else turned(value)
    discarder = None if situation.discarder is None else turned(situation.discarder)
    return replace(situation, winner=turned(situation.winner), dealer=dealer, discarder=discarder, facts=facts)
