"""Acts out the bots' hands on a made-up table."""

from tests.engine.referee.following.table import Ways
from tilesight.engine.tiles.seats import seat_code
from training.films.players import without


def any_ways(rng):
    return Ways(
        wall=rng.choice([8.5, 9.5, 10.5, 12, 13.5]),
        off_centre=complex(rng.uniform(-0.8, 0.8), rng.uniform(-0.8, 0.8)),
        loose=rng.random() < 0.5,
        melds=rng.choice(["right", "left", "front", "stacked", "pushed"]),
        sideways=rng.random() < 0.5,
        kong_faces=rng.choice([1, 2, 4]),
        claim=rng.choice(["fetch", "at_once", "lay_first", "lay_all"]),
        shows_discard=rng.random() < 0.15,
        winning_tile=rng.choice(["apart", "apart", "end"]),
        fetches_win=rng.random() < 0.5,
        arms=rng.choice([1, 0.9, 0.7]),
        pace=rng.choice([0.6, 1.0, 1.6]),
        mixing=rng.choice(["stirred", "swept", "scattered"]),
    )


def act_out(table, hand):
    """Gives the events that are true."""
    truth = []
    for move in hand.moves:
        _act(table, move)
        event = {"event": move.kind, "time": table.time, "seat": seat_code(move.seat), "tile": str(move.tile)}
        if move.kind == "win":
            source = None if move.source is None else seat_code(move.source)
            event |= {"from": source, "payments": move.verdict.payments, "hand": str(move.verdict.hand)}
        if move.how == "concealed" and not table.ways.kong_faces:
            event["tile"] = None
        truth += [event | {"foul": move.foul}] * (move.kind not in ("draw", "false_win"))
        truth += [event | {"event": "foul", "reason": move.foul}] * bool(move.foul)
        table.wait(table.rng.uniform(0.5, 2) if move.kind in ("win", "false_win") else table.rng.uniform(0, 0.4))
    shown = {move.seat for move in hand.moves if move.kind in ("win", "false_win")}
    for seat in range(4):
        if seat not in shown and table.rng.random() < 0.5:
            table.show(seat, hand.left[seat])
    table.wait(table.rng.uniform(0, 2))
    truth.append({"event": "hand_ended", "time": table.time})
    table.mix()
    return truth


def _act(table, move):
    seat, tile = move.seat, [move.tile]
    if move.kind == "draw":
        table.draw(seat)
    elif move.kind in ("discard", "flower"):
        getattr(table, move.kind)(seat, tile)
    elif move.kind in ("win", "false_win") and move.source is None:
        table.show(seat, without(move.standing, move.tile), tile)
    elif move.kind in ("win", "false_win"):
        table.win_on_discard(seat, move.standing)
    elif move.source is None:
        (table.add_to_pung if move.how == "added" else table.concealed_kong)(seat, tile)
    else:
        taken = next(each for each in reversed(table.pool) if each.tile is move.tile)
        table.claim(seat, without(move.tiles, move.tile), taken)
