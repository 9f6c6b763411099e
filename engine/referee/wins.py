"""Recording a win: who may win now, on whose tile, and what it pays."""

from typing import TYPE_CHECKING, Any

from ..options.values import Flag, Number, tidy
from ..scoring.facts import FIRST_TURN_FACTS
from ..scoring.situation import Payments
from ..text import Text
from ..tiles.hand import Hand
from .entries import EntryKind, Judgement
from .fields import Entries, Facts, Field, Patterns, Player, Tiles
from .log import Entry, Record, Transfer, paid_back, paid_to
from .play import Play, how_won
from .questions import Answer, NeedToKnowError, Question, refusal
from .reveals import shown_field
from .shown_kongs import fifth_copies
from .valuing import Valued, value_win
from .without_tiles import facts_of_patterns

if TYPE_CHECKING:
    from .table import Table

WIN = Text("win", "和牌")
ROBBING, KONG_DISCARD = "robbing_kong", "kong_discard"
_MARKS = {
    None: Text("", ""),
    "no_tiles": Text(", entered without tiles", "（未录入牌面）"),
    "overruled": Text(", by the table's own ruling", "（牌桌改判）"),
}


def kongs_field() -> Field:
    about = Text("How the kongs that the log lacks were made.", "记录里还没有的杠是怎么开的。")
    return Field("kongs", Text("Kongs", "杠"), about, Entries(("kong",)), advanced=True)


def win_kind(table: "Table") -> EntryKind:
    rules, player = table.rules, Player(table.players)
    unit = rules.unit_name
    fields = (
        Field("winner", Text("Winner", "和牌者"), Text("Who won?", "谁和牌？"), player, required=True),
        Field("from", Text("Discarder", "点炮者"), Text("Whose tile won?", "是谁点的炮？"), player),
        Field("self_draw", Text("Self-draw", "自摸"), Text("The winner drew the tile.", "和的是自己摸的牌。")),
        Field(
            "same_discard",
            Text("Same discard", "一炮多响"),
            Text("The last win was on this same tile.", "和上一家和的是同一张牌。"),
            advanced=not table.shared_discards,
        ),
        Field("hand", Text("Hand", "手牌"), Text("The winning hand.", "和牌的牌面。"), Tiles()),
        Field(
            "facts",
            Text("Facts", "情况"),
            Text("What the tiles do not show.", "牌面看不出的情况。"),
            Facts(rules, table.players),
        ),
        Field(
            "patterns",
            Text("Patterns", "番种"),
            Text("For a win without tiles.", "不录入牌面时填写。"),
            Patterns(rules),
        ),
        Field(
            "total",
            Text("Total ({unit})", "合计（{unit}）").format(unit=unit),
            Text("For a win without tiles or patterns.", "不录入牌面和番种时填写。"),
            Number(0, 10_000, whole=False),
        ),
        Field(
            "overrule",
            Text("Overrule", "改判"),
            Text(
                "The table allows the win, or sets its value, whatever the tiles say.",
                "不管牌面如何，由牌桌认定和牌或番数。",
            ),
            Flag(),
            advanced=True,
        ),
        kongs_field(),
        *shown_field(table),
        *table.own_fields("win"),
    )
    return EntryKind("win", Text("Win", "和牌"), fields, _judge)


def _judge(play: Play, entry: Entry) -> Judgement:
    winner = entry["winner"]
    if entry.get("same_discard"):
        _check_same_discard(play, entry)
    play.require_active(winner, entry.get("from"))
    _check_source(play, entry)
    play.table.complete_win(play, entry)
    hand = Hand.parse(entry["hand"]) if "hand" in entry else None
    facts = facts_of_patterns(play.rules, entry) | entry.get("facts", {})
    robbed = _robbed(play, entry, hand, facts.get(ROBBING, False))
    if robbed and ROBBING in play.rules.fact_by_id:
        facts[ROBBING] = True
    _check_first_turn(play, facts)
    valued = value_win(play, entry, hand, facts)
    transfers = _win_transfers(play, winner, play.rules.pay(valued.score, valued.situation))
    if robbed:
        transfers += paid_back(robbed.transfers, Text("robbed kong", "被抢的杠"))
    more, notes = play.table.with_win(play, entry | {"facts": facts})
    if facts.get(KONG_DISCARD) and play.table.kongs_pay and not play.of_kind("kong", entry.get("from")):
        unpaid = Text(
            "The kong that {name} made before discarding is not in the log; add it to this hand to have it paid.",
            "{name} 出牌前的那个杠还没有记录；补记到这一盘才会计分。",
        )
        notes = [*notes, unpaid.format(name=entry["from"])]
    if hand and not robbed:
        notes = [*notes, *fifth_copies(play, winner, hand)]
    result = _result(play, valued) | {"robbed": robbed.id if robbed else None}
    return Judgement(_line(play, entry, valued), [*transfers, *more], None, [*valued.notes, *notes], result)


def _check_source(play: Play, entry: Entry) -> None:
    winner, discarder = entry["winner"], entry.get("from")
    if discarder and entry.get("self_draw"):
        raise refusal(
            "contradiction",
            "A win is either self-drawn or on a discard; give only one.",
            "和牌要么是自摸，要么是点炮；请只给出一种。",
        )
    if discarder == winner:
        raise refusal(
            "contradiction",
            "{name} cannot win on their own discard; name the player who discarded, or say self-draw.",
            "{name} 不能和自己打出的牌；请给出点炮者，或改为自摸。",
            name=winner,
        )
    if not discarder and not entry.get("self_draw"):
        answers = [Answer(how_won(None), entry | {"self_draw": True}, "--self-draw")]
        answers += [
            Answer(how_won(name), entry | {"from": name}, f"--from {name}") for name in play.active if name != winner
        ]
        question = Text("How did {name} win?", "{name} 是怎么和的？").format(name=winner)
        raise NeedToKnowError(Question("from", question, tuple(answers)))


def last_win(play: Play) -> Record | None:
    """The latest win, if nothing has happened since that its own tiles did not show."""
    moves = [record for record in play.moves if record.implied_by is None]
    return moves[-1] if moves and moves[-1].kind == "win" else None


def _check_same_discard(play: Play, entry: Entry) -> None:
    first = last_win(play)
    discarder = first.entry.get("from") if first else None
    if not first or not discarder or entry.get("self_draw") or entry.setdefault("from", discarder) != discarder:
        raise refusal(
            "not_same_discard",
            "The last entry is not a win on that player's discard, so this is not the same one; check who discarded.",
            "上一条记录不是和这位玩家打出的牌，不可能是同一张；请核对点炮者。",
        )
    if not play.table.shared_discards:
        order = play.table.in_turn_from(discarder)
        nearest = min(first.entry["winner"], entry["winner"], key=order.index)
        stands = Text("so that win stands alone", "所以只有这一家和牌")
        undo = Text("so undo the last win and record this one", "请撤销上一条，改记这一家")
        raise refusal(
            "one_winner",
            "In {game} only one player wins on a discard: {name} is first in turn after {discarder}, {then}.",
            "{game}一张牌只能一家和（截和）：{discarder} 之后先轮到 {name}，{then}。",
            game=play.rules.name,
            name=nearest,
            discarder=discarder,
            then=stands if nearest == first.entry["winner"] else undo,
        )
    if "hand" in entry and "hand" in first.entry and (tile := Hand.parse(first.entry["hand"]).winning):
        hand = Hand.parse(entry["hand"])
        if hand.winning not in (None, tile) or tile not in hand.tiles:
            raise refusal(
                "not_same_discard",
                "{name} won on {tile}, and this hand does not; check the winning tile.",
                "{name} 和的是{tile}，这手牌不是；请核对和的那张牌。",
                name=first.entry["winner"],
                tile=tile.name,
            )
        entry["hand"] = hand.with_winning(tile).notation(doubts=True)
    # How the tile came is true for everyone who wins on it.
    facts = facts_of_patterns(play.rules, first.entry) | first.entry.get("facts", {})
    shared = {id: True for id in (ROBBING, KONG_DISCARD) if facts.get(id)}
    if first.result and first.result["robbed"]:
        shared[ROBBING] = True
    if shared:
        entry["facts"] = entry.get("facts", {}) | shared


def _robbed(play: Play, entry: Entry, hand: Hand | None, said: bool) -> Record | None:
    """The record that this win undoes. Nobody else can hold a kong's tile, so winning on it is robbing it."""
    moves = [record for record in play.moves if record.implied_by is None]
    if not moves or moves[-1] not in play.table.robbable(play) or moves[-1].entry["player"] != entry.get("from"):
        return None
    last = moves[-1]
    if hand and hand.winning and "tile" in last.entry:
        is_same = str(hand.winning) == last.entry["tile"]
        return last if is_same and (said or last.kind == "kong") else None
    return last if said else None


def _check_first_turn(play: Play, facts: dict[str, Any]) -> None:
    earlier = [record for record in play.moves if record.kind == "kong" and record.entry["how"] != "concealed"]
    for id in FIRST_TURN_FACTS:
        too_late = earlier or (
            id == "heavenly_win" and (play.winners or play.of_kind("kong") or play.of_kind("follow"))
        )
        if facts.get(id) and too_late:
            raise refusal(
                "contradiction",
                "The fact '{id}' cannot be true after what has already happened in this hand; drop it or correct that.",
                "这一盘已经有别的记录，情况 '{id}' 不可能成立；请去掉它或更正记录。",
                id=id,
            )


def _win_transfers(play: Play, winner: str, payments: Payments) -> list[Transfer]:
    gains = play.by_name(payments)
    transfers = paid_to(winner, {name: -gain for name, gain in gains.items() if name != winner}, WIN)
    unpaid = tidy(sum(gains.values()))
    return [*transfers, Transfer(None, winner, unpaid, WIN)] if unpaid else transfers


def _result(play: Play, valued: Valued) -> dict[str, Any]:
    patterns = [
        {"id": award.id, **award.name.to_json("name"), "value": tidy(award.value), "op": award.op, "times": award.times}
        | {"players": [play.seats[seat] for seat in award.seats]}
        for award in valued.score.awards
    ]
    return {
        "hand": str(valued.hand) if valued.hand else None,
        "patterns": patterns,
        "total": tidy(valued.score.total),
        "unit": play.rules.unit,
        "marked": valued.marked,
    }


def _line(play: Play, entry: Entry, valued: Valued) -> Text:
    how = how_won(entry.get("from"))
    if entry.get("same_discard"):
        how = Text("on the same discard by {name}", "{name} 一炮多响").format(name=entry["from"])
    return Text("{winner} won {how}: {amount}{mark}", "{winner} 和牌，{how}：{amount}{mark}").format(
        winner=entry["winner"],
        how=how,
        amount=play.rules.amount(valued.score.total),
        mark=_MARKS[valued.marked],
    )
