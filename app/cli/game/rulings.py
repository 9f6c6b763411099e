"""`tilesight ruling`: for a kept game by its players' names, or for any table by seats."""

import re
from typing import Annotated, Any

from typer import Argument, BadParameter, Option

from ...._rules import find_rules
from ....engine.referee.claims import CLAIMS
from ....engine.referee.clocks import Clocks, rule_on_turn
from ....engine.referee.play import Play
from ....engine.referee.rulings import rule, rule_on_pool
from ....engine.referee.scorebook import Scorebook
from ....engine.text import Text
from ....engine.tiles.seats import parse_seat, seat_code
from ...storage.games import GameStore
from .. import flags
from ..output import Output, Styled
from .entries import each_once
from .recording import refusing
from .views import Report, text_of

Rules = Annotated[str | None, Option("--rules", metavar="NAME", help="The rules; players are then E, S, W and N.")]
Game = Annotated[str | None, Option("--game", metavar="NAME", help="A kept game, in place of --rules.")]
By = Annotated[str, Option("--by", metavar="PLAYER", help="Who wants to.")]
From = Annotated[str, Option("--from", metavar="PLAYER", help="Who discarded.")]
Tile = Annotated[str | None, Argument(metavar="[TILE]")]
Held = Annotated[str | None, Option("--hand", metavar="HAND", help="The player's tiles, to check those too.")]
Wall = Annotated[int | None, Option("--wall", metavar="N", help="Tiles left in the wall.")]
Limits = Annotated[
    list[str] | None,
    Option("--clock", metavar="NAME=SECONDS", help="Change first_discard (30), turn (15) or claim (3), or set it off."),
]

_CALL = re.compile(r"(?P<player>.+)[:=：](?P<claim>[^:=：@]+)(?:@(?P<at>[^@]+?)s?)?")


class _Table:
    """The table that a ruling is for."""

    def __init__(self, rules: str | None, game: str | None, option: list[str] | None, players: int | None) -> None:
        if (rules is None) == (game is None) or (game and (option or players)):
            raise BadParameter("give either --rules, with any --option and --players, or else --game.")
        self._by_seats = game is None
        if game is not None:
            with GameStore().reading(game) as book:
                self.play: Play = book.play
            return
        chosen = find_rules(rules or "", flags.named_values(option))
        count = chosen.situation(players=players).players
        self.play = Scorebook(chosen, [seat_code(seat, count) for seat in range(count)]).play

    def player(self, typed: str) -> str:
        players = self.play.table.players
        return players[parse_seat(typed, len(players))] if self._by_seats else typed

    def suppose_ready(self, typed: str) -> None:
        """For this ruling alone: nothing is stored."""
        entry = self.play.table.read({"kind": "ready", "player": self.player(typed)})
        if not self.play.table.has_declared_ready(self.play, entry["player"]):
            self.play.add(entry)


def _show(out: Output, ruling: Report) -> None:
    out.emit(ruling)
    is_no = ruling.get("allowed") is False
    out.say(Styled([Text("No. ", "不可以。") if is_no else "", text_of(ruling)], "bold"))
    for call in ruling.get("refused", ()):
        wording = Text("{player}'s {claim} is refused: {why}", "{player} 的“{claim}”不成立：{why}")
        out.say(wording.format(player=call["player"], claim=CLAIMS[call["claim"]], why=text_of(call)), indent=2)


def claim(
    discarder: From,
    tile: Tile = None,
    call: Annotated[
        list[str] | None,
        Option("--call", metavar="PLAYER:CLAIM[@SECONDS]", help="A chow, pung, kong, win or pass. May be repeated."),
    ] = None,
    hand: Annotated[
        list[str] | None, Option("--hand", metavar="PLAYER=HAND", help="A caller's tiles, to check their call.")
    ] = None,
    fact: flags.Facts = None,
    added_kong: Annotated[bool, Option("--added-kong", help="The tile is being added to a pung.")] = False,
    concealed_kong: Annotated[bool, Option("--concealed-kong", help="The tile is in a concealed kong.")] = False,
    drew_at: Annotated[float | None, Option("--drew-at", metavar="SECONDS", help="When the next player drew.")] = None,
    wall: Wall = None,
    clock: Limits = None,
    rules: Rules = None,
    game: Game = None,
    option: flags.Options = None,
    players: flags.Players = None,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Who gets a discard, and why.

    \b
    tilesight ruling claim 5p --rules mcr --from E --call S:chow@1 --call N:pung@2
    """
    out = Output(as_json, lang)
    with refusing(out, game or ""):
        table = _Table(rules, game, option, players)
        hands = {table.player(player).casefold(): tiles for player, tiles in each_once("--hand", hand).items()}
        calls: list[dict[str, Any]] = []
        for typed in call or ():
            if not (found := _CALL.fullmatch(typed)):
                raise BadParameter("write it like S:pung, or S:pung@1.5 with its time.", param_hint="--call")
            player = table.player(found["player"])
            known = {"player": player, "hand": hands.get(player.casefold()), "facts": flags.named_values(fact)}
            calls.append(found.groupdict() | known)
        # Saying nothing is passing, which Sichuan's last four tiles forbid to a hand that wins.
        spoke = {each["player"].casefold() for each in calls}
        calls += [
            {"player": player, "claim": "pass", "hand": tiles, "facts": flags.named_values(fact)}
            for player, tiles in hands.items()
            if player not in spoke
        ]
        if added_kong and concealed_kong:
            raise BadParameter("give only one of --added-kong and --concealed-kong.")
        source = "concealed_kong" if concealed_kong else "added_kong" if added_kong else "discard"
        question = {"ask": "claim", "from": table.player(discarder), "tile": tile, "calls": calls, "source": source}
        _show(
            out,
            rule(table.play, question | {"wall": wall, "next_drew_at": drew_at, "clocks": flags.named_values(clock)}),
        )


def chow(
    by: By,
    discarder: From,
    tile: Tile = None,
    hand: Held = None,
    rules: Rules = None,
    game: Game = None,
    option: flags.Options = None,
    players: flags.Players = None,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Whether a player may chow a discard."""
    out = Output(as_json, lang)
    with refusing(out, game or ""):
        table = _Table(rules, game, option, players)
        who = {"player": table.player(by), "from": table.player(discarder)}
        _show(out, rule(table.play, {"ask": "chow", **who, "tile": tile, "hand": hand}))


def kong(
    by: By,
    tile: Tile = None,
    discarder: Annotated[str | None, Option("--from", metavar="PLAYER", help="Whose discard it would take.")] = None,
    added: Annotated[bool, Option("--added", help="It would add a tile to a pung.")] = False,
    concealed: Annotated[bool, Option("--concealed", help="It would be four from the hand.")] = False,
    after: Annotated[
        str, Option("--after", metavar="WHAT", help="What the player has just done: draw, chow, pung or kong.")
    ] = "draw",
    ready: Annotated[bool, Option("--ready", help="Changchun: the player has declared ready.")] = False,
    hand: Held = None,
    wall: Wall = None,
    rules: Rules = None,
    game: Game = None,
    option: flags.Options = None,
    players: flags.Players = None,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Whether a player may make a kong now."""
    out = Output(as_json, lang)
    if added + concealed + (discarder is not None) != 1:
        raise BadParameter("give one of --from, --added and --concealed.")
    with refusing(out, game or ""):
        table = _Table(rules, game, option, players)
        if ready:
            table.suppose_ready(by)
        how = {"how": "added" if added else "concealed"} if discarder is None else {"from": table.player(discarder)}
        question = {"ask": "kong", "player": table.player(by), "tile": tile, "after": after, "hand": hand, "wall": wall}
        _show(out, rule(table.play, question | how))


def may_pass(
    wall: Annotated[int, Option("--wall", metavar="N", help="Tiles left in the wall; before the draw, if it is one.")],
    rules: Rules = None,
    game: Game = None,
    option: flags.Options = None,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Whether a player who can win may pass."""
    out = Output(as_json, lang)
    with refusing(out, game or ""):
        _show(out, rule(_Table(rules, game, option, None).play, {"ask": "pass", "wall": wall}))


def clock(
    seconds: Annotated[str, Argument(metavar="SECONDS", help="From the previous discard to this one.")],
    first: Annotated[bool, Option("--first", help="It was the dealer's first discard.")] = False,
    clock: Limits = None,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Whether a turn was in time."""
    out = Output(as_json, lang)
    with out.usage():
        _show(out, rule_on_turn(Clocks.parse(flags.named_values(clock)), seconds, first))


def pool(
    number: Annotated[str, Argument(metavar="N", help="A player's Nth discard, not counting any that were claimed.")],
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Where a discard lies in the pool."""
    out = Output(as_json, lang)
    with out.usage():
        _show(out, rule_on_pool(number))
