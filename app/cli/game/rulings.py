"""`tilesight ruling`: for a kept game by its players' names, or for any table by seats."""

import re
from collections.abc import Callable
from typing import Annotated, Any

from typer import Argument, BadParameter, Option

from ....engine.referee.procedure.claims import CLAIMS
from ....engine.text import Text
from ....engine.text.stored import text_of
from ...services.games import rulings
from ...services.games.keeping import GameStore
from ...services.games.rulings import Case
from ...services.rules import find_rules
from .. import flags
from ..output import Output, Styled
from .entries import each_once
from .recording import around, refusing
from .views import Report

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


def _at_a_table(ask: Callable[..., Case]) -> Callable[..., None]:
    """A command that takes the flags of `ask` and those that say which table, and rules on the case."""

    def command(
        *,
        rules: Rules = None,
        game: Game = None,
        option: flags.Options = None,
        players: flags.Players = None,
        as_json: flags.Json = False,
        lang: flags.Lang = None,
        **own: Any,
    ) -> None:
        out = Output(as_json, lang)
        if (rules is None) == (game is None) or (game and (option or players)):
            raise BadParameter("give either --rules, with any --option and --players, or else --game.")
        with refusing(out, game or ""):
            if game is not None:
                _show(out, rulings.in_game(GameStore(), game, ask(**own)))
            else:
                _show(out, rulings.by_seats(find_rules(rules or "", flags.named_values(option)), players, ask(**own)))

    return around(ask, command)


def _show(out: Output, ruling: Report) -> None:
    out.emit(ruling)
    is_no = ruling.get("allowed") is False
    out.say(Styled([Text("No. ") if is_no else "", text_of(ruling)], "bold"))
    for call in ruling.get("refused", ()):
        wording = Text("{player}'s {claim} is refused: {why}")
        out.say(wording.format(player=call["player"], claim=CLAIMS[call["claim"]], why=text_of(call)), indent=2)


@_at_a_table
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
) -> Case:
    """Who gets a discard, and why.

    \b
    tilesight ruling claim 5p --rules mcr --from E --call S:chow@1 --call N:pung@2
    """
    calls = []
    for typed in call or ():
        if not (found := _CALL.fullmatch(typed)):
            raise BadParameter("write it like S:pung, or S:pung@1.5 with its time.", param_hint="--call")
        calls.append(found.groupdict())
    if added_kong and concealed_kong:
        raise BadParameter("give only one of --added-kong and --concealed-kong.")
    source = "concealed_kong" if concealed_kong else "added_kong" if added_kong else "discard"
    question = {"ask": "claim", "from": discarder, "tile": tile, "calls": calls, "source": source, "wall": wall}
    timing = {"next_drew_at": drew_at, "clocks": flags.named_values(clock)}
    return Case(question | timing, each_once("--hand", hand), flags.named_values(fact))


@_at_a_table
def chow(by: By, discarder: From, tile: Tile = None, hand: Held = None) -> Case:
    """Whether a player may chow a discard."""
    return Case({"ask": "chow", "player": by, "from": discarder, "tile": tile, "hand": hand})


@_at_a_table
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
) -> Case:
    """Whether a player may make a kong now."""
    if added + concealed + (discarder is not None) != 1:
        raise BadParameter("give one of --from, --added and --concealed.")
    how = {"how": "added" if added else "concealed"} if discarder is None else {"from": discarder}
    question = {"ask": "kong", "player": by, "tile": tile, "after": after, "hand": hand, "wall": wall}
    return Case(question | how, supposed="ready" if ready else None)


@_at_a_table
def may_pass(
    wall: Annotated[int, Option("--wall", metavar="N", help="Tiles left in the wall; before the draw, if it is one.")],
) -> Case:
    """Whether a player who can win may pass."""
    return Case({"ask": "pass", "wall": wall})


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
        _show(out, rulings.on_turn(seconds, first, flags.named_values(clock)))


def pool(
    number: Annotated[str, Argument(metavar="N", help="A player's Nth discard, not counting any that were claimed.")],
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Where a discard lies in the pool."""
    out = Output(as_json, lang)
    with out.usage():
        _show(out, rulings.rule_on_pool(number))
