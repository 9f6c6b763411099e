"""How the people at one table lay their tiles and move their arms."""

from dataclasses import dataclass, replace
from random import Random

EDGE, WALL = 16.5, 10.5  # tile widths from the middle of a usual table


@dataclass(frozen=True)
class Habits:
    """Shares are chances for each move. Whatever is a tuple is by seat."""

    discards: str = "rows"  # or loose
    melds: tuple[str, ...] = ("right",) * 4  # or left, front, stacked
    flowers: str = "other_end"  # or front
    sideways: bool = True
    kong_faces: int = 2  # of a concealed kong
    lays_first: tuple[bool, ...] = (False,) * 4  # shows two tiles, and then fetches the discard
    fetches_win: bool = True
    win_gap: float = 0.7  # between the winning tile and the others, in tile widths
    lays_win_in: int = 1  # parts
    losers_show: float = 0.5
    left_handed: tuple[bool, ...] = (False,) * 4
    reach_seconds: float = 0.9  # out and back
    pause: float = 0.4  # between one arm and the next; they overlap where this is below 0
    untidy: float = 0.05  # tile widths
    nudges: float = 0.0
    takes_back: float = 0.0
    rests: float = 0.0
    puts_down: float = 0.0
    room: float = 0.95  # between loose discards, as a share of a tile's diagonal
    edge: float = EDGE
    wall: float = WALL
    abrupt: bool = False  # an arm goes to one place only, and the rest of its move happens by itself


def any_habits(rng: Random, held_back: bool = False) -> Habits:
    """Stacked melds, kongs with one face, wins laid in three parts and the quickest arms are only for `held_back`."""
    end = rng.choice(["right", "left", *["stacked"] * held_back])
    return Habits(
        discards=rng.choice(["rows", "loose"]),
        melds=tuple(rng.choice([end, end, "front"]) for _ in range(4)),
        flowers=rng.choice(["other_end", "front"]),
        sideways=rng.random() < 0.5,
        kong_faces=rng.choice([0, 2, 2, *[1] * held_back]),
        lays_first=tuple(rng.random() < 0.4 for _ in range(4)),
        fetches_win=rng.random() < 0.6,
        win_gap=rng.choice([0, 0.5, 0.7, 1.0]),
        lays_win_in=rng.choice([1, 1, 2, *[3] * held_back]),
        losers_show=rng.choice([0, 0.5, 0.9]),
        left_handed=tuple(rng.random() < 0.15 for _ in range(4)),
        reach_seconds=rng.uniform(0.6 if held_back else 0.7, 1.2),
        pause=rng.uniform(-0.1, 0.5),
        untidy=rng.uniform(0.02, 0.1),
        nudges=rng.choice([0, 0.05, 0.12]),
        takes_back=rng.choice([0, 0, 0.04]),
        rests=rng.choice([0, 0.1, 0.2]),
        puts_down=rng.choice([0, 0.04, 0.08]),
    )


def any_collage_habits(rng: Random, held_back: bool = False) -> Habits:
    """Tables of other sizes, and moves as a simple animation would show them."""
    edge = rng.uniform(16, 20 if held_back else 19)
    wall = rng.uniform(9.9, edge - 5.8)
    return replace(
        any_habits(rng, held_back), edge=edge, wall=wall, abrupt=rng.random() < 0.7, room=rng.uniform(0.78, 1)
    )
