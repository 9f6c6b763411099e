"""`tilesight waits`."""

from typing import Annotated

from typer import Argument, Option

from ...engine.text import Text
from ...engine.tiles.notation import parse_tiles
from ..services.rules import find_rules
from . import flags
from .answering import answer_each
from .assumed_view import show_assumed
from .hand_view import show_doubts, show_hand, show_notice, show_red_fives
from .inputs import Input
from .output import Output
from .photos import Photos, tiles_of
from .waits_view import show_outlook


def waits(
    hands: Annotated[list[str], Argument(metavar="PHOTO | HAND | -", hidden=True)],
    rules: flags.Rules,
    visible: Annotated[
        str, Option("--visible", metavar="TILES", help="Tiles that are gone, besides the discards in the photo.")
    ] = "",
    players: flags.Players = None,
    winner: flags.Winner = None,
    dealer: flags.Dealer = None,
    round: flags.Round = None,
    fact: flags.Facts = None,
    option: flags.Options = None,
    melds: flags.Melds = None,
    fix: flags.Fixes = None,
    add: flags.Added = None,
    set: flags.TaughtSet = None,
    learn: flags.Learn = None,
    annotate: flags.Annotate = None,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Show what a hand waits for, and what to discard.

    Give photos or typed hands; - reads hands from standard input, one a line.

    \b
    tilesight waits 123m456m789m23p55p --rules sichuan
    """
    out = Output(as_json, lang)
    with out.usage():
        chosen = find_rules(rules, flags.named_values(option))
        facts = flags.named_values(fact)
        situation = chosen.situation(players=players, winner=winner, dealer=dealer, round=round, facts=facts)
        gone = parse_tiles(visible)
        photos = Photos(out, chosen, flags.read_corrections(fix, add, melds), set, learn, annotate)

    def answer(given: Input) -> Text:
        found = photos.asking.waits(tiles_of(given), chosen, situation, gone)
        if as_json:
            photos.report(given, found.to_json())
        else:
            show_hand(out, found.hand, given.source if given.is_picture else None, deck=found.rules.deck)
            show_red_fives(out, found.reading)
            out.say()
            show_outlook(out, found)
            show_assumed(out, found.assumed)
            show_doubts(out, found.doubts)
            show_notice(out, found.notice)
        return Text("not ready") if found.away else Text("ready")

    answer_each(out, hands, answer, photos, chosen.hand_size)
