"""The hands on offer, from a feed that is handed its frames and a recogniser that is told what it sees."""

from dataclasses import replace
from datetime import timedelta

import pytest

from tests.made_up_table import ToldRecogniser
from tests.vision.made_up import painted, row
from tilesight.app.camera.feed import TableFeed
from tilesight.app.camera.frames import Frame
from tilesight.app.services.games import keeping, recording
from tilesight.app.services.rules import find_rules
from tilesight.app.services.sets import TableSet
from tilesight.app.services.table_camera import follow_table, offered_hand
from tilesight.vision.recogniser import Sight
from tilesight.vision.taught_set import TaughtSet

WINNER, SHORT, LOSER, SECOND = "123456789m23455p", "123456789m2355p", "1112223334569s", "45699p111222333s"
SICHUAN = find_rules("sichuan")


class Table:
    def __init__(self, folder):
        self.recogniser, self.store, self.time = ToldRecogniser(), keeping.GameStore(folder), 0
        self.feed = TableFeed(folder / "unused.avi", recogniser=self.recogniser)

    def lay(self, *hands):
        for hand in hands:
            for tiles in ([], row(hand, 150, 100)):
                self.recogniser.tiles = tiles
                for _ in range(10):
                    self.time += 0.25
                    self.feed._take(Frame(painted(tiles, size=(1200, 300)), self.time))
        return self

    def look(self, rules=SICHUAN, set=None):
        return follow_table(self.feed, self.store, rules, set)()

    @property
    def offered(self):
        return [each["hand"] for each in self.look()["hands"]]


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path))
    return Table(tmp_path)


def test_the_winners_hand_stays_first_when_a_loser_shows_theirs(table):
    assert table.lay(WINNER, LOSER).offered == [WINNER, LOSER]
    assert [offered_hand(table.feed, table.store, SICHUAN, None, each)["hand"] for each in (1, None)] == [WINNER, LOSER]


def test_a_hand_that_grew_is_offered_once_and_a_win_outlasts_the_loan_of_its_last_tile(table):
    assert table.lay(SHORT, WINNER).offered == [WINNER]
    assert table.lay(SHORT).offered == [WINNER, SHORT]


def test_a_recorded_hand_is_not_offered_again_until_that_is_undone(table):
    keeping.keep(table.store, "g", keeping.set_up(SICHUAN, "A,B,C,D", 0, {})[0])
    table.lay(WINNER, SECOND)
    corrected = {"kind": "win", "winner": "B", "from": "A", "hand": "123456789m23466p"}
    recording.act(table.store, "g", recording.Action("record", entry=corrected))
    assert table.offered == [SECOND]
    assert offered_hand(table.feed, table.store, SICHUAN, None, 1) is None
    assert table.lay(WINNER).offered == [SECOND]
    recording.act(table.store, "g", recording.Action("undo"))
    assert table.offered == [WINNER, SECOND]


def test_the_hands_of_an_earlier_deal_are_let_go(table):
    (old,) = table.lay(WINNER).feed.state.hands
    table.feed.state = replace(table.feed.state, hands=(replace(old, at=old.at - timedelta(minutes=10)),))
    assert table.lay(LOSER).offered == [LOSER]


def test_one_phones_set_and_rules_change_nothing_for_the_others(table, monkeypatch):
    theirs, usual = TaughtSet.empty(), table.recogniser.see
    monkeypatch.setattr("tilesight.app.services.table_camera.table_set", lambda name=None: TableSet(name, theirs))
    table.recogniser.see = lambda pixels, taught: (
        Sight(tuple(row("123456789m23466p", 150, 100))) if taught is theirs else usual(pixels)
    )
    table.look()
    table.look(find_rules("mhing"), "theirs")
    (laid,) = table.lay(WINNER).feed.state.hands
    assert (laid.reader.deck, laid.reader.taught) == (SICHUAN.deck, None)
    assert table.look(set="theirs")["verdict"]["hand"] == "123456789m23466p"
    assert table.look()["verdict"]["hand"] == WINNER
