"""A Sichuan game: the blood battle, kongs paid as they are made, and the checks when the wall runs out."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...referee.entries import Judgement
from ...referee.fields import Field
from ...referee.log import Deal, Entry, Transfer, net
from ...referee.play import Play
from ...referee.questions import Answer, NeedToKnowError, Question, refusal
from ...referee.table import Table
from ...scoring.patterns import Score
from ...scoring.situation import Situation
from ...text import Text
from ...tiles.tile import Tile
from .end_of_wall import check_hands, draw_fields
from .game import FLUSH_FORMS, KongKind, Sichuan, against_passed_win
from .patterns import EXTRAS, HANDS

_HAND_IDS = [pattern.id for pattern in HANDS]
_LAST_FOUR = 4
_TRANSFER = Text("kong transfer", "呼叫转移")


class SichuanTable(Table):
    rules: Sichuan
    kongs_pay = True
    shared_discards = True

    @property
    def most_winners(self) -> int:
        return len(self.players) - 1 if self.option["blood_battle"] else 1

    def own_fields(self, kind: str) -> tuple[Field, ...]:
        if kind == "kong" and self.option["late_added_kong"] == "unpaid":
            about = Text("The fourth tile of an added kong was not drawn this turn.", "补杠的第四张不是这一巡摸到的。")
            return (Field("late", Text("Added late", "过手补杠"), about),)
        return draw_fields(self) if kind == "draw" else ()

    def kong_shares(self, play: Play, kong: Entry, tile: Tile | None, others: Sequence[str]) -> Mapping[str, float]:
        if kong.get("late") and kong["how"] == "added":
            return {}
        seats = play.seats
        feeder = seats.index(kong["from"]) if "from" in kong else None
        how: KongKind = "claimed" if feeder is not None else "concealed" if kong["how"] == "concealed" else "added"
        return play.by_name(self.rules.kong_shares(how, feeder, map(seats.index, others)))

    def known_facts(self, play: Play, entry: Entry) -> dict[str, Any]:
        known = {"already_won": play.winners, "kong_fed_by": []}
        if not self.rules.bloom_may_be_discard(entry.get("facts", {})):
            return known
        return known | {"bloom_fed_by": entry["facts"].get("bloom_fed_by") or _feeder_of_bloom(play, entry)}

    def counted_patterns(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, int]:
        hands = [id for id in _HAND_IDS if id in picked or id == "plain"]
        if "full_flush" in picked:
            hands += [FLUSH_FORMS[id] for id in hands if id in FLUSH_FORMS]
        played = {pattern.id for pattern in self.rules.patterns if self.rules.plays(pattern)}
        highest = max((id for id in reversed(hands) if id in played), key=self.rules.values.__getitem__)
        return {highest: 1} | {id: times for id, times in picked.items() if id in played and id not in _HAND_IDS}

    def against_win(self, score: Score, situation: Situation) -> Text | None:
        values = self.rules.values
        extras = sum(values[extra.id] * (self.rules.sets if extra.repeats else 1) for extra in EXTRAS)
        if score.total > max(values[id] for id in _HAND_IDS) + extras:
            too_much = Text(
                "No hand has {total} fan; give the fan, not the points or the multiplier.",
                "没有 {total} 番的牌；请填番数，而不是分数或倍数。",
            )
            return too_much.format(total=score.total)
        passed = against_passed_win(score, situation)
        return passed.text if passed else None

    def with_win(self, play: Play, entry: Entry) -> tuple[Sequence[Transfer], Sequence[Text]]:
        if not (self.option["kong_transfer"] and entry.get("facts", {}).get("kong_discard")):
            return (), ()
        discarder, winner = entry["from"], entry["winner"]
        if not (kongs := play.of_kind("kong", discarder)):
            raise refusal(
                "kong_not_in_log",
                "That kong's income passes to the winner, so record {name}'s kong first.",
                "这个杠的收入要转给和牌者；请先记下 {name} 的杠。",
                name=discarder,
            )
        kong = kongs[-1]
        moves = [each for win in play.of_kind("win") for each in win.transfers if each.about == kong.id]
        holder = moves[-1].payee if moves else discarder
        order = self.in_turn_from(discarder)
        if holder != discarder and not (entry.get("same_discard") and order.index(winner) < order.index(str(holder))):
            return (), ()
        income = net(self.players, kong.transfers)[discarder]
        return ([Transfer(holder, winner, income, _TRANSFER, kong.id)] if income else []), ()

    def draw(self, play: Play, entry: Entry) -> Judgement:
        return check_hands(play, entry)

    def next_deal(self, play: Play) -> Deal:
        shared = [win.entry["from"] for win in play.of_kind("win") if win.entry.get("same_discard")]
        return Deal([*shared, *play.winners, play.dealer][0])

    def must_win(self, wall: int) -> bool:
        return bool(self.option["last_four"]) and wall <= _LAST_FOUR

    def after_passing(self) -> Text:
        return Text(
            "Until their next draw they may then win on a discard only for more fan.",
            "但在再次摸牌之前，只有番数更高才能和别人打出的牌。",
        )


def _feeder_of_bloom(play: Play, entry: Entry) -> str:
    """Who fed the winner's last kong, or the winner if nobody did. Kongs that only the hand showed have no order."""
    winner = entry["winner"]
    kongs = play.of_kind("kong", winner)
    if all(kong.implied_by is None for kong in kongs):
        kongs = kongs[-1:]
    feeders = [name for name in play.active if name in (kong.entry.get("from", winner) for kong in kongs)]
    if len(feeders) < 2:
        return feeders[0] if feeders else str(winner)
    answers = tuple(
        Answer(
            Text("nobody", "没有人") if name == winner else Text(name, name),
            entry | {"facts": entry["facts"] | {"bloom_fed_by": name}},
            f"--fact bloom_fed_by={name}",
        )
        for name in feeders
    )
    raise NeedToKnowError(
        Question("bloom_fed_by", Text("Who fed the kong that bloomed?", "开花的杠是谁点的？"), answers)
    )


TABLE = SichuanTable
