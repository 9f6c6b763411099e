"""Recording a kong, and asking how and when it was made."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ..options.values import Choice, Flag, Number, OneTile
from ..text import Text
from ..tiles.tile import Tile, tile
from .entries import EntryKind, Judgement, player_field
from .fields import Field, Player
from .log import Entry, Transfer, paid_to
from .play import Play
from .questions import Answer, NeedToKnowError, Question, refusal

if TYPE_CHECKING:
    from .table import Table

KONG = Text("kong", "杠")
WAYS = {
    "claimed": Text("Claimed from a discard", "点杠"),
    "added": Text("Added to a pung", "补杠"),
    "concealed": Text("Concealed", "暗杠"),
    "exposed": Text("Claimed or added", "明杠"),
}
_LINES = {
    "claimed": Text("{player} made a kong{of} from {feeder}'s discard", "{player} 点杠{of}，{feeder} 放杠"),
    "added": Text("{player} added to a pung to make a kong{of}", "{player} 补杠{of}"),
    "concealed": Text("{player} made a concealed kong{of}", "{player} 暗杠{of}"),
    "exposed": Text("{player} made an exposed kong{of}", "{player} 明杠{of}"),
}


def kong_kind(table: "Table") -> EntryKind:
    fields = [
        player_field(table.players, Text("Who made the kong?", "谁开的杠？")),
        Field("how", Text("Kind", "杠法"), Text("How was the kong made?", "是怎么杠的？"), Choice(WAYS)),
        Field("from", Text("Fed by", "放杠者"), Text("Whose discard was it?", "是谁打的？"), Player(table.players)),
        Field(
            "tile",
            Text("Tile", "牌"),
            Text("Which tile? A concealed kong's may be left out.", "杠的是哪张牌？暗杠可以不填。"),
            OneTile(),
            secret=True,
        ),
        *table.own_fields("kong"),
    ]
    if table.big_kongs:
        about = Text("The tile is not one that earns more.", "不是分值更高的那几种牌。")
        fields.append(Field("ordinary", Text("An ordinary tile", "普通牌"), about, Flag(), secret=True, advanced=True))
    if table.shared_discards or table.most_winners > 1:
        about = Text("How many had won before this kong?", "开杠前已有几家和牌？")
        count = Number(0, table.most_winners - 1)
        fields.append(Field("after_wins", Text("Wins before it", "此前和牌人数"), about, count, advanced=True))
    return EntryKind(
        "kong", Text("Kong", "杠"), tuple(fields), _judge, minor=not table.kongs_pay, stored=frozenset({"how"})
    )


def tile_of(entry: Entry) -> Tile | None:
    return tile(entry["tile"]) if "tile" in entry else None


def _judge(play: Play, entry: Entry) -> Judgement:
    if "how" not in entry and "from" not in entry:
        raise NeedToKnowError(_ask_how(play, entry, concealed_too=True))
    entry.setdefault("how", "claimed")
    _check(play, entry)
    if "from" not in entry and entry["how"] in ("claimed", "exposed"):
        if _pay_differently(play, list(_ways(play, entry))):
            raise NeedToKnowError(_ask_how(play, entry))
        entry["how"] = "exposed"
    elif "from" in entry:
        entry["how"] = "claimed"
    if entry["how"] != "concealed" and tile_is_open(play, entry):
        answers = [Answer(each.name, entry | {"tile": str(each)}, str(each)) for each in play.table.big_kongs]
        answers.append(Answer(Text("Another tile", "别的牌"), entry | {"ordinary": True}, "--ordinary"))
        raise NeedToKnowError(Question("tile", Text("Which tile is the kong?", "杠的是哪张牌？"), tuple(answers)))
    masked = _line(entry, None) if entry["how"] == "concealed" else None
    return Judgement(_line(entry, tile_of(entry)), _payments(play, entry), masked)


def _line(entry: Entry, shown: Tile | None) -> Text:
    of = Text(" of {name}", "{name}").format(name=shown.name) if shown else ""
    return _LINES[entry["how"]].format(player=entry["player"], feeder=entry.get("from"), of=of)


def tile_is_open(play: Play, entry: Entry) -> bool:
    """The kong's tile is not known, and could change what it earns."""
    return bool(play.table.big_kongs) and "tile" not in entry and "ordinary" not in entry


def _then_active(play: Play, entry: Entry) -> list[str]:
    return play.active_after(entry.get("after_wins", len(play.winners)))


def _payments(play: Play, entry: Entry) -> list[Transfer]:
    others = [player for player in _then_active(play, entry) if player != entry["player"]]
    return paid_to(entry["player"], play.table.kong_shares(play, entry, tile_of(entry), others), KONG)


def _check(play: Play, entry: Entry) -> None:
    player, feeder, face = entry["player"], entry.get("from"), tile_of(entry)
    if entry.get("after_wins", 0) > len(play.winners):
        raise refusal(
            "contradiction",
            "Fewer than {count} have won in this hand so far; record the kong after those wins.",
            "这一盘还没有 {count} 家和牌；请先记和牌，再记这个杠。",
            count=entry["after_wins"],
        )
    play.require_active(*(name for name in (player, feeder) if name not in _then_active(play, entry)))
    if feeder == player or (feeder and entry["how"] in ("added", "concealed")):
        raise refusal(
            "contradiction",
            "A kong is claimed from another player, added or concealed; give just one of these.",
            "杠只能是别人点的、补杠或暗杠中的一种；请只给出一种。",
        )
    if face and face not in play.rules.deck.faces:
        raise refusal(
            "tile_not_in_game",
            "There is no kong of {tile} in {game}; check the tile.",
            "{game}里没有{tile}的杠；请核对这张牌。",
            tile=face.name,
            game=play.rules.name,
        )
    if face and not play.rules.deck.jokers and face in (tile_of(kong.entry) for kong in play.of_kind("kong")):
        raise refusal(
            "kong_twice",
            "This hand already has a kong of {tile}; check the tile, or correct the earlier entry.",
            "这一盘已经记过{tile}的杠；请核对这张牌，或更正先前的记录。",
            tile=face.name,
        )
    if len(play.of_kind("kong", player)) >= play.rules.sets:
        raise refusal(
            "too_many_kongs",
            "{player} already has {count} kongs in this hand; check who made this one.",
            "{player} 这一盘已经有 {count} 个杠了；请核对是谁开的杠。",
            player=player,
            count=play.rules.sets,
        )


def _ways(play: Play, entry: Entry) -> Iterator[Entry]:
    """Each way that an exposed kong could have been made."""
    for feeder in _then_active(play, entry):
        if feeder != entry["player"]:
            yield entry | {"how": "claimed", "from": feeder}
    if entry.get("how") != "claimed":
        yield entry | {"how": "added"}


def _pay_differently(play: Play, entries: Sequence[Entry]) -> bool:
    return len({tuple(_payments(play, entry)) for entry in entries}) > 1


def _ask_how(play: Play, entry: Entry, concealed_too: bool = False) -> Question:
    answers = [
        Answer(Text(way["from"], way["from"]), way, f"--from {way['from']}")
        if "from" in way
        else Answer(Text("nobody: it was added to a pung", "没有人，是补杠"), way, "--added")
        for way in _ways(play, entry)
    ]
    if concealed_too:
        label = Text("nobody: it is concealed", "没有人，是暗杠")
        answers.append(Answer(label, entry | {"how": "concealed"}, "--concealed"))
    return Question("feeder", Text("Who fed {kong}?", "{kong}是谁点的？").format(kong=_name(entry)), tuple(answers))


def _name(entry: Entry) -> Text:
    face = tile_of(entry)
    name = (
        Text("{player}'s kong of {tile}", "{player} 的{tile}杠") if face else Text("{player}'s kong", "{player} 的杠")
    )
    return name.format(player=entry["player"], tile=face and face.name)


def ask_feeder(play: Play, entry: Entry) -> None:
    """For an exposed kong that is entered late: ask who fed it, of all who were in the hand at any time."""
    earliest = {"after_wins": 0} | entry
    if entry["how"] == "exposed" and "from" not in entry and _pay_differently(play, list(_ways(play, earliest))):
        question = _ask_how(play, earliest)
        raise NeedToKnowError(question.within(lambda way: entry | {id: way[id] for id in ("how", "from") if id in way}))


def ask_when(play: Play, entry: Entry, wins_since: int = 0) -> None:
    """For a kong that is entered late: ask which wins came before it, if that changes who pays.

    The last `wins_since` wins are known to have come after it.
    """
    if "after_wins" in entry or not play.winners:
        return
    involved = {entry["player"], entry.get("from", entry["player"])}
    times = [
        entry | {"after_wins": wins}
        for wins in range(min(len(play.winners) - wins_since + 1, play.table.most_winners))
        if involved <= set(play.active_after(wins))
    ]
    if not _pay_differently(play, times):
        entry.update(times[-1] if times else {})
        return
    answers = []
    for wins, timed in enumerate(times):
        label = Text("after {name} won", "{name} 和牌之后") if wins else Text("before {name} won", "{name} 和牌之前")
        answers.append(Answer(label.format(name=play.winners[max(wins - 1, 0)]), timed, f"--after-wins {wins}"))
    question = Text("When was {kong} made?", "{kong}是什么时候开的？").format(kong=_name(entry))
    raise NeedToKnowError(Question("kong_time", question, tuple(answers)))
