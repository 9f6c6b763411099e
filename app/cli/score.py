"""`tilesight score`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ...engine.text import Text
from ..services.many_hands import OUTCOMES, Scored
from ..services.rules import find_rules
from . import flags
from .answering import answer_each
from .inputs import Input
from .output import Output
from .photos import Photos, tiles_of
from .score_sheet import ScoreSheet
from .verdict_view import show_verdict


def score(
    hands: Annotated[
        list[str],
        Argument(metavar="PHOTO | FOLDER | HAND | -", hidden=True),
    ],
    rules: flags.Rules,
    players: flags.Players = None,
    winner: flags.Winner = None,
    dealer: flags.Dealer = None,
    round: flags.Round = None,
    discarder: flags.Discarder = None,
    self_draw: flags.SelfDraw = False,
    fact: flags.Facts = None,
    option: flags.Options = None,
    win_tile: flags.WinTile = None,
    melds: flags.Melds = None,
    fix: flags.Fixes = None,
    add: flags.Added = None,
    set: flags.TaughtSet = None,
    learn: flags.Learn = None,
    annotate: flags.Annotate = None,
    csv: Annotated[
        Path | None, Option("--csv", metavar="FILE", help="Also write a spreadsheet, with a row for each input.")
    ] = None,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Say whether a hand wins, and who pays what.

    Give photos, folders of photos or typed hands; - reads hands from standard input, one a line.

    \b
    tilesight score photo.jpg --rules sichuan
    tilesight score "123m456p[777z]99s78s+9s" --rules hongkong --from W
    """
    out = Output(as_json, lang)
    with out.usage():
        chosen = find_rules(rules, flags.named_values(option))
        situation = chosen.situation(
            players=players,
            winner=winner,
            dealer=dealer,
            round=round,
            discarder=discarder,
            self_draw=self_draw,
            facts=flags.named_values(fact),
        )
        sheet = ScoreSheet(csv, out.language) if csv else None
        photos = Photos(out, chosen, flags.read_corrections(fix, add, melds, win_tile), set, learn, annotate)

    def answer(given: Input) -> Text:
        verdict = photos.asking.score(tiles_of(given), chosen, situation)
        if as_json:
            photos.report(given, verdict.to_json())
        else:
            show_verdict(out, verdict, given.source if given.is_picture else None)
        if sheet:
            sheet.add(given.source, Scored(verdict))
        return OUTCOMES[Scored(verdict).outcome]

    answer_each(out, hands, answer, photos, chosen.hand_size, sheet)
