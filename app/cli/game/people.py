"""The commands that change who plays, under what name and for how much. Each gives an entry."""

from typing import Annotated

from typer import Argument, Option

from ....engine.referee.entries.questions import Json

Player = Annotated[str, Argument(metavar="PLAYER")]


def stake(money: Annotated[str, Argument(metavar="X", help="Like 0.5, or 0 to play for points alone.")]) -> Json:
    """Say how much money one point is worth, for the whole game."""
    return {"kind": "stake", "stake": money}


def rename(old: Annotated[str, Argument(metavar="OLD")], new: Annotated[str, Argument(metavar="NEW")]) -> Json:
    """Change a player's name, in the hands already played too."""
    return {"kind": "rename", "player": old, "name": new}


def substitute(
    leaver: Annotated[str, Option("--out", metavar="PLAYER", help="Who gives up the seat.")],
    newcomer: Annotated[str, Option("--in", metavar="PLAYER", help="Who takes it.")],
    take_over: Annotated[bool, Option("--take-over", help="The seat's points pass to the newcomer.")] = False,
) -> Json:
    """Give a player's seat to someone else, between hands."""
    return {"kind": "substitute", "player": leaver, "newcomer": newcomer, "take_over": take_over}


def reseat(
    players: Annotated[str, Option("--players", metavar="A,B,C,D", help="In turn order; the first deals.")],
) -> Json:
    """Sit in another order, between hands. The round goes on."""
    return {"kind": "reseat", "players": players}


def join(player: Player) -> Json:
    """Let in someone who comes late, to an empty seat or to wait for a turn."""
    return {"kind": "join", "newcomer": player}


def leave(player: Player) -> Json:
    """Let someone go early. Whoever has waited longest takes the seat, or it stays empty."""
    return {"kind": "leave", "player": player}


BUILDERS = (stake, rename, substitute, reseat, join, leave)
