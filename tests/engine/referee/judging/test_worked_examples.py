"""The worked examples that span players or hands, entered event by event and again as one whole hand."""

import pytest

from tests.engine.referee.playing import NORTHEAST, SICHUAN, draw, kong, play, refused, start, totals, win

CHANGCHUN = "[234m]555p789s11z67p+8p"
BLOOM, TEARS, ROBBING = {"kong_bloom": True}, {"kong_discard": True}, {"robbing_kong": True}
FOLLOW = {"kind": "follow"}


def egg(player, tiles):
    return {"kind": "egg", "player": player, "tiles": tiles}


# Each is its entries, the net for East, South, West and North, and who deals once the hand has ended.
EXAMPLES = {
    "sichuan 10": ([kong("S", "W", "2m"), win("S", "N", "[2222m][555m][888s][222s]5s+5s")], (0, 34, -2, -32), None),
    "sichuan 11": ([win("E", None, "(3333p)456p789p12s55s+3s", facts=BLOOM)], (21, -7, -7, -7), None),
    "sichuan 12": ([kong("N", "added", "9s"), win("W", "N", "234m567m11s456s78s+9s")], (0, 0, 2, -2), None),
    "sichuan 13": ([kong("W", "E"), win("S", "W", SICHUAN, facts=TEARS)], (-2, 2, 0, 0), None),
    "sichuan 14": (
        [win("S", "N", "123m456m789m46s99s+5s"), win("W", "N", "[111p][333p]777p88s55s+5s", same_discard=True), draw()],
        (0, 1, 2, -3),
        "N",
    ),
    "sichuan 15": (
        [
            win("S", "W", SICHUAN),
            kong("N", "concealed"),
            win("N", None, "(9999s)123s456s22m67m+8m"),
            win("E", "W", "[111p][777p]888p33s77s+7s"),
        ],
        (-3, 1, -8, 10),
        "S",
    ),
    "sichuan 16": (
        [
            kong("E", "concealed", "1m"),
            draw(E="(1111m)2589m123579s", S="123p345p678p99p56p", W="123m456p789s1199s", N="2468m23579s1188s"),
        ],
        (12, 24, -48, 12),
        "E",
    ),
    "changchun 12": (
        [{"kind": "treasure", "tile": "2p"}, win("S", None, "[777z]123m456p99s46s+2p")],
        (-16, 32, -8, -8),
        "S",
    ),
    "changchun 13": (
        [{"kind": "treasure", "tile": "5s"}, win("E", None, "[777z]123m456p99s46s+5s")],
        (48, -16, -16, -16),
        "E",
    ),
    "changchun 6": (
        [{"kind": "ready", "player": "S", "declared": "plain"}, win("S", "W", "[777z]123m456p99s46s+5s")],
        (0, 5, -5, 0),
        "S",
    ),
    "changchun 14": ([win("S", "N", "{567z}[1111p]345m22s67s+8s")], (-6, 17, -3, -8), "S"),
    "changchun 15": ([kong("E", "concealed"), win("E", "S", "(8888m)[123p]456s77z34s+2s")], (104, -40, -32, -32), "E"),
    "changchun 16": ([egg("W", "1234z"), win("S", None, CHANGCHUN)], (-8, 6, 6, -4), "S"),
    "changchun 18": ([win("N", "W", CHANGCHUN)], (0, 0, -5, 5), "S"),
    "changchun 19": ([kong("S", "concealed"), draw()], (0, 0, 0, 0), "S"),
    "jinzhou 4": ([win("N", "E", "[234m]345p678s77z45s+3s", facts={"closed": ["S"]})], (-14, 0, 0, 14), "S"),
    "jinzhou 9": ([win("S", None, "[123m](5555p)789s44s67m+8m", facts=BLOOM)], (-24, 56, -16, -16), "S"),
    "jinzhou 10": (
        [kong("E", "added", "7z"), win("E", None, "[7777z]123m456p88s23s+4s", facts=BLOOM)],
        (120, -40, -40, -40),
        "E",
    ),
    "jinzhou 11": ([kong("W", "N", "1p"), win("S", "W", NORTHEAST, facts=TEARS)], (0, 20, -8, -12), "S"),
    "jinzhou 12": ([kong("W", "concealed", "7z"), win("S", "W", NORTHEAST, facts=TEARS)], (-16, 24, 8, -16), "S"),
    "jinzhou 13": ([kong("N", "added", "8p"), win("S", "N", NORTHEAST, facts=ROBBING)], (0, 20, 0, -20), "S"),
    "jinzhou 15": (
        [win("E", None, "111m456p789s22s34m+5m", facts={"heavenly_win": True})],
        (600, -200, -200, -200),
        "E",
    ),
    "jinzhou 16": ([kong("S", "added", "3p"), draw()], (-16, 16, 0, 0), "E"),
    "jinzhou 17": ([FOLLOW, FOLLOW | {"red": True}], (-60, 20, 20, 20), None),
    "hongkong 7": ([win("S", "W", "[555z][666z]123m456p7z1f+7z")], (-24, 96, -48, -24), "S"),
    "hongkong false_win": ([{"kind": "false_win", "player": "W"}], (1536, 1536, -4608, 1536), "E"),
    "mhing 2": ([win("S", "W", "[456m]456p123s78s55p+9s")], (-16, 48, -16, -16), "S"),
}


@pytest.mark.parametrize("in_one_go", [False, True])
@pytest.mark.parametrize("name", EXAMPLES)
def test_example(name, in_one_go):
    entries, net, next_dealer = EXAMPLES[name]
    game = play(start(name.split()[0]), *([{"kind": "hand", "entries": entries}] if in_one_go else entries))
    assert totals(game) == net
    assert (game.show()["hand"], game.dealer) == ((2, next_dealer) if next_dealer else (1, "E"))


def test_changchun_17_the_table_multiplies_wins_and_eggs():
    assert totals(play(start("changchun", table=25), win("S", "W", CHANGCHUN))) == (0, 15, -15, 0)
    assert totals(play(start("changchun", table=100), egg("N", "567z"), win("S", "W", CHANGCHUN))) == (
        -40,
        80,
        -120,
        80,
    )


@pytest.mark.parametrize(("first", "second", "advice"), [("N", "S", "stands alone"), ("S", "N", "undo the last win")])
def test_changchun_18_only_the_nearest_wins(first, second, advice):
    game = play(start("changchun"), win(first, "W", CHANGCHUN))
    error = refused(game, win(second, "W", CHANGCHUN, same_discard=True), "one_winner")
    assert "N is first in turn after W" in str(error)
    assert advice in str(error)


def test_sichuan_21_a_passed_win():
    refused(start("sichuan"), win("S", "N", "123m456m789m23p55p+1p", facts={"passed_win": 0}), "no_win")


@pytest.mark.parametrize(
    ("payment", "net"), [("discarder_double", (-16, 64, -32, -16)), ("winner_only", (0, 16, 0, 0))]
)
def test_mhing_payments(payment, net):
    assert totals(play(start("mhing", payment=payment), win("S", "W", "[456m]456p123s78s55p+9s"))) == net


def red_at_270_and_290():
    game = start("red", ["A", "B", "C"])
    return play(game, {"kind": "adjust", "points": {"A": 270, "B": 290}, "reason": "the score so far"})


def test_red_passing_the_target_wins():
    game = play(red_at_270_and_290(), win("A", None, "123456789p234s9s2f+9s"))
    assert (totals(game), game.show()["over"]) == ((302, 290, 0), True)


def test_red_reaching_the_target_exactly_wins():
    game = play(red_at_270_and_290(), win("B", "A", "[234m]567m345p67p88p+8p"))
    assert (totals(game), game.show()["over"]) == ((270, 298, 0), False)
    game.record(win("B", "C", "123m456p[777z]99s78s+9s"))
    assert (totals(game), game.show()["over"]) == ((270, 300, 0), True)
