"""Questions of table procedure, asked and answered as JSON data. No ruling changes a game."""

from collections.abc import Callable, Mapping
from typing import Any

from ...errors import unknown_name
from ...options.values import Choice, Flag, Kind, Number, OneTile, read_value, word
from ...scoring.patterns import Reason
from ...text import Text
from ...tiles.hand import Hand
from ...tiles.tile import Tile
from ..entries.moves import WAYS
from ..entries.questions import Json, refusal
from ..entries.values import FIELD, Entries, Facts, Player, as_mapping
from ..judging.play import Play
from . import legality
from .claims import CLAIMS, SOURCES, Call, Discard, Ruling, rule_on_claims
from .clocks import SECONDS, Clocks, rule_on_turn

_WALL = Number(0, 200)
_POOL_ROW = 6
_TURN_BEGAN = Choice({"draw": Text("A draw"), **{id: CLAIMS[id] for id in ("chow", "pung", "kong")}})
_CLAIM = Choice(CLAIMS)
_OTHER_SPELLINGS = {
    "胡": "win",
    "糊": "win",
    "hu": "win",
    "chi": "chow",
    "peng": "pung",
    "pong": "pung",
    "叉": "pung",
    "gang": "kong",
}


class _Asked:
    """Reads the fields of a question, each by its kind."""

    def __init__(self, play: Play, typed: object) -> None:
        self.play, self.typed = play, as_mapping(typed)

    def get(self, id: str, kind: Kind, default: Any = None) -> Any:
        return default if self.typed.get(id) is None else read_value(kind, self.typed[id], FIELD, id)

    def need(self, id: str, kind: Kind) -> Any:
        if (value := self.get(id, kind)) is None:
            raise refusal("wrong_value", Text("The ruling needs '{id}'; give it."), id=id)
        return value

    def player(self, id: str = "player") -> str:
        return str(self.need(id, Player(self.play.deal.players)))

    @property
    def hand(self) -> Hand | None:
        return Hand.parse(str(self.typed["hand"])) if self.typed.get("hand") else None

    @property
    def tile(self) -> Tile | None:
        tile: Tile | None = self.get("tile", OneTile())
        if tile and (tile.is_flower or tile not in self.play.rules.deck.copies):
            raise refusal(
                "tile_not_in_game",
                Text("{tile} cannot be claimed or melded in {game}; check the tile."),
                tile=tile,
                game=self.play.rules.name,
            )
        return tile

    @property
    def clocks(self) -> Clocks:
        return Clocks.parse(as_mapping(self.typed.get("clocks") or {}))


def _call(play: Play, typed: Mapping[str, object]) -> Call:
    claim = typed.get("claim")
    asked = _Asked(play, {**typed, "claim": _OTHER_SPELLINGS.get(word(claim), claim)})
    facts = asked.get("facts", Facts(play.rules, play.deal.players), {})
    return Call(asked.player(), asked.need("claim", _CLAIM), asked.get("at", SECONDS), asked.hand, facts)


def _on_calls(asked: _Asked, calls: object) -> tuple[Discard, Ruling]:
    source, drew = asked.get("source", Choice(SOURCES), "discard"), asked.get("next_drew_at", SECONDS)
    discard = Discard(asked.player("from"), asked.tile, source, asked.get("wall", _WALL), drew)
    typed = read_value(Entries(()), [] if calls is None else calls, FIELD, "calls")
    made = [_call(asked.play, call) for call in typed]
    return discard, rule_on_claims(asked.play, discard, made, asked.clocks, asked.get("now", SECONDS))


def _claim(asked: _Asked) -> Json:
    discard, (granted, refused, text, draws_next, final) = _on_calls(asked, asked.typed.get("calls"))
    return {
        "claim": granted[0].claim if granted else None,
        "players": [call.player for call in granted],
        **text.to_json(),
        "draws_next": draws_next,
        "kong_void": bool(granted) and discard.source != "discard",
        "final": final,
        "refused": [{"player": call.player, "claim": call.claim, **reason.to_json()} for call, reason in refused],
    }


def _answer(reason: Reason | None, yes: Text) -> Json:
    return {"allowed": reason is None, **(reason.to_json() if reason else {"id": "allowed", **yes.to_json()})}


def _refusal_of(asked: _Asked, claim: str) -> Reason | None:
    _, ruling = _on_calls(asked, [{"player": asked.player(), "claim": claim, "hand": asked.typed.get("hand")}])
    return next((reason for _, reason in ruling.refused), None)


def _chow(asked: _Asked) -> Json:
    yes = Text("The chow is allowed, unless someone calls a pung, a kong or a win in time.")
    return _answer(_refusal_of(asked, "chow"), yes)


def _kong(asked: _Asked) -> Json:
    play, player = asked.play, asked.player()
    how = asked.get("how", Choice(WAYS), "claimed" if asked.typed.get("from") else "concealed")
    if how in ("added", "concealed"):
        reason = (
            legality.has_left(play, player)
            or legality.against_any_kong(play, asked.get("wall", _WALL))
            or legality.against_own_kong(
                play, player, how, asked.get("after", _TURN_BEGAN, "draw"), asked.tile, asked.hand
            )
        )
    else:
        reason = _refusal_of(asked, "kong")
    yes = Text("The kong is allowed; take a replacement from the back of the wall.")
    if not (asked.tile and asked.hand) and (proviso := play.table.claims.kong_proviso(play, player)):
        yes = Text("{yes} {proviso}").format(yes=yes, proviso=proviso)
    return _answer(reason, yes)


def _pass(asked: _Asked) -> Json:
    cost = asked.play.table.claims.after_passing()
    yes = Text("A player may pass up a win.")
    yes = Text("{yes} {cost}").format(yes=yes, cost=cost) if cost else yes
    return _answer(legality.against_passing(asked.play, asked.get("wall", _WALL)), yes)


def _turn(asked: _Asked) -> Json:
    return rule_on_turn(asked.clocks, asked.need("seconds", SECONDS), asked.get("first_discard", Flag(), False))


def rule_on_pool(number: object) -> Json:
    """Where a player's nth unclaimed discard lies."""
    row, column = divmod(read_value(Number(1, _WALL.most), number, FIELD, "number") - 1, _POOL_ROW)
    text = Text("It goes in row {row}, place {column}.").format(row=row + 1, column=column + 1)
    return {"row": row + 1, "column": column + 1, **text.to_json()}


_RULINGS: Mapping[str, Callable[[_Asked], Json]] = {
    "claim": _claim,
    "chow": _chow,
    "kong": _kong,
    "pass": _pass,
    "turn": _turn,
    "pool": lambda asked: rule_on_pool(asked.typed.get("number")),
}


def rule(play: Play, question: Mapping[str, object]) -> Json:
    """Answer `{"ask": "claim" | "chow" | "kong" | "pass" | "turn" | "pool", ...}` for the hand in play."""
    asked = _Asked(play, question)
    ask = word(asked.typed.get("ask"))
    if ask not in _RULINGS:
        raise unknown_name("unknown_ruling", Text("ruling"), ask, _RULINGS)
    return _RULINGS[ask](asked)


def claims_in(play: Play) -> list[dict[str, str]]:
    """The calls that this game has, for a claim screen."""
    absent = {"chow": not play.rules.deck.chows, "kong": not play.rules.deck.kongs}
    return [{"id": id, **name.to_json("name")} for id, name in CLAIMS.items() if not absent.get(id)]
