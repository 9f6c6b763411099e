"""`read`, `score` and `waits`. Their arguments are the command line's flags, and are kept for good."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING

from ._asking import Asking
from ._finding import Corrections, Source, rules_if_any
from ._judging import Judged, Outlook
from ._rules import find_rules
from .engine.tiles.notation import parse_tiles
from .vision.reading import Reading

if TYPE_CHECKING:
    from .vision.pictures.loading import PictureSource

Seat = str | int


def read(
    photo: "PictureSource",
    rules: str | os.PathLike[str] | None = None,
    *,
    options: Mapping[str, object] | None = None,
    set: str | None = None,
    fix: Mapping[int, str | None] | None = None,
    learn: str | None = None,
) -> Reading:
    """Find and name the tiles in a path, a file's bytes, a Pillow image or an RGB array.

    `rules` says which tiles there can be, `set` names a taught set, and `learn` one that remembers the fixes.
    A file that cannot be read raises TilesightError; a picture without tiles gives an empty Reading.
    """
    chosen = rules_if_any(rules, options)
    return Asking(Corrections.parse(fix), set, learn).read(photo, chosen)


def score(
    hand: Source,
    rules: str | os.PathLike[str],
    *,
    players: int | None = None,
    winner: Seat | None = None,
    dealer: Seat | None = None,
    round: Seat | None = None,
    discarder: Seat | None = None,
    self_draw: bool = False,
    facts: Mapping[str, object] | None = None,
    options: Mapping[str, object] | None = None,
    win_tile: str | None = None,
    melds: str | None = None,
    fix: Mapping[int, str | None] | None = None,
    add: str = "",
    set: str | None = None,
    learn: str | None = None,
) -> Judged:
    """Judge a hand: its notation, a Hand, a Reading, or anything that `read` takes.

    No win is a Verdict like any other. Check `sure` before trusting one that came from a picture.
    """
    chosen = find_rules(rules, options)
    situation = chosen.situation(
        players=players,
        winner=winner,
        dealer=dealer,
        round=round,
        discarder=discarder,
        self_draw=self_draw,
        facts=facts,
    )
    return Asking(Corrections.parse(fix, [add], melds, win_tile), set, learn).score(hand, chosen, situation)


def waits(
    hand: Source,
    rules: str | os.PathLike[str],
    *,
    visible: str = "",
    players: int | None = None,
    winner: Seat | None = None,
    dealer: Seat | None = None,
    round: Seat | None = None,
    facts: Mapping[str, object] | None = None,
    options: Mapping[str, object] | None = None,
    melds: str | None = None,
    fix: Mapping[int, str | None] | None = None,
    add: str = "",
    set: str | None = None,
    learn: str | None = None,
) -> Outlook:
    """How far a hand is from ready, which tiles win it, and for a full hand what to discard.

    `visible` lists tiles that are gone. Discards in the same picture are counted without being listed.
    """
    chosen = find_rules(rules, options)
    situation = chosen.situation(players=players, winner=winner, dealer=dealer, round=round, facts=facts)
    asking = Asking(Corrections.parse(fix, [add], melds), set, learn)
    return asking.waits(hand, chosen, situation, parse_tiles(visible))
