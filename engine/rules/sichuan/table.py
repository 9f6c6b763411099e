"""A Sichuan game: the blood battle, kongs paid as they are made, and the checks when the wall runs out."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...referee.entries import Judgement
from ...referee.fields import Field
from ...referee.log import Deal, Entry, Transfer, net
from ...referee.play import Play
from ...referee.questions import refusal
from ...referee.table import Table
from ...text import Text
from ...tiles import Tile
from .end_of_wall import check_hands, draw_fields
from .game import KongKind, Sichuan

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
        # Only the feeder of the kong that bloomed can change who pays for the win.
        kongs = play.of_kind("kong", entry["winner"])[-1:] if entry.get("facts", {}).get("kong_bloom") else []
        return {
            "already_won": play.winners,
            "kong_fed_by": [kong.entry["from"] for kong in kongs if "from" in kong.entry],
        }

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


TABLE = SichuanTable
