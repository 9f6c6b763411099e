"""Put the same deals to PyMahjongGB and to our own rules."""

from collections import Counter

from MahjongGB import MahjongFanCalculator, MahjongShanten

from tilesight.engine.rules import game
from tilesight.engine.scoring.score import score_hand
from tilesight.engine.tiles.hand import Hand

RULES = game("mcr")
OUR_NAMES = {"独听・边张": "边张", "独听・嵌张": "坎张", "独听・单钓": "单钓将"}
HONOUR_CODES = {"1z": "F1", "2z": "F2", "3z": "F3", "4z": "F4", "7z": "J1", "6z": "J2", "5z": "J3"}
SUIT_CODES = {"m": "W", "p": "B", "s": "T"}


def code(tile):
    return HONOUR_CODES.get(tile) or SUIT_CODES[tile[1]] + tile[0]


def pack(tiles, exposed):
    kind = "GANG" if len(tiles) == 4 else "PENG" if tiles[0] == tiles[1] else "CHI"
    return kind, code(tiles[1]), int(exposed)


def oracle_fans(deal):
    """Points by Chinese name of fan."""
    fans = MahjongFanCalculator(
        pack=tuple(pack(*meld) for meld in deal.melds),
        hand=tuple(map(code, deal.standing)),
        winTile=code(deal.winning),
        flowerCount=deal.flowers,
        isSelfDrawn=deal.self_draw,
        is4thTile=deal.last_copy,
        isAboutKong=deal.about_kong,
        isWallLast=deal.last_tile,
        seatWind=deal.seat,
        prevalentWind=deal.round,
        verbose=True,
    )
    return Counter({OUR_NAMES.get(name, name): points * count for points, count, name, _ in fans})


def our_fans(deal):
    """The same from our own rules, whether or not the hand reaches the minimum."""
    about_kong = "kong_bloom" if deal.self_draw else "robbing_kong"
    situation = RULES.situation(
        winner=deal.seat + 1,
        round=deal.round + 1,
        discarder=None if deal.self_draw else (deal.seat + 1) % 4 + 1,
        self_draw=deal.self_draw,
        facts={about_kong: deal.about_kong, "last_copy": deal.last_copy, "last_tile": deal.last_tile},
    )
    verdict = score_hand(RULES, Hand.parse(deal.notation), situation)
    return verdict, Counter({award.name.zh: award.value for award in verdict.trial.score.awards})


def compare(deals):
    """How many hands there were, how many showed each fan, and a line for each disagreement."""
    count, shown, disagreements = 0, Counter(), []
    for deal in deals:
        theirs, (verdict, ours) = oracle_fans(deal), our_fans(deal)
        count += 1
        shown.update(theirs.keys())
        wins = theirs.total() - deal.flowers >= 8  # PyMahjongGB leaves the minimum to its caller
        if (ours, verdict.win, verdict.trial.score.total) != (theirs, wins, theirs.total()):
            disagreements.append(f"{deal}: only theirs {dict(theirs - ours)}, only ours {dict(ours - theirs)}")
    return count, shown, disagreements


def never_shown(shown):
    return [fan.id for fan in RULES.patterns if not shown[fan.name.zh]]


def oracle_distance(deal):
    return MahjongShanten(tuple(pack(*meld) for meld in deal.melds), tuple(map(code, deal.standing)))
