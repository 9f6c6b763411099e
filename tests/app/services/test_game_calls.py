import pytest

from tilesight.app.services.games.calls import CallBoard
from tilesight.engine.errors import TilesightError
from tilesight.engine.referee.ledger.planning import Action, plan
from tilesight.engine.referee.ledger.scorebook import Scorebook
from tilesight.engine.rules import game


class Table:
    """A call board whose clock the test moves."""

    def __init__(self):
        self.time = 0.0
        self.book = Scorebook(game("mcr"), ["Ann", "Bo", "Cy", "Di"])
        self.board = CallBoard(lambda: self.time)

    def discard(self, at, player, after=None):
        self.time = at
        self.board.discard(self.book, player, "discard", after)

    def call(self, at, player, claim):
        self.time = at
        self.board.call(self.book, self.board.view(self.book)["turn"], player, claim)

    def running(self, at):
        self.time = at
        return self.board.view(self.book)["running"]


@pytest.fixture
def table():
    return Table()


def test_a_chow_is_held_until_a_pung_could_no_longer_come(table):
    table.discard(0, "Ann")
    table.call(1, "Bo", "chow")
    assert not table.running(1.5)["ruling"]["final"]
    table.call(2, "Di", "pung")
    ruling = table.running(3)["ruling"]
    assert (ruling["final"], ruling["players"], ruling["draws_next"]) == (True, ["Di"], "Ann")


def test_a_late_pung_loses_and_a_second_tap_keeps_its_first_time(table):
    table.discard(0, "Ann")
    table.call(2, "Bo", "chow")
    table.call(3.5, "Di", "pung")
    table.call(4, "Bo", "chow")
    ruling = table.running(5)["ruling"]
    assert (ruling["players"], ruling["refused"][0]["id"]) == (["Bo"], "late")


def test_a_slow_turn_is_warned_and_the_dealer_has_longer(table):
    table.board.deal(table.book)
    table.discard(28, "Ann")
    assert table.running(28)["warning"] is None
    table.discard(44, "Bo")
    assert table.running(44)["warning"]["player"] == "Bo"


def test_the_same_discard_from_two_phones_starts_one_clock(table):
    table.discard(0, "Ann", after=0)
    table.discard(2, "Ann", after=0)
    assert table.running(2)["seconds"] == 2


def test_only_the_latest_discard_can_be_claimed(table):
    table.discard(0, "Ann")
    table.discard(1, "Bo")
    with pytest.raises(TilesightError, match="no longer on offer"):
        table.board.call(table.book, 1, "Cy", "pung")
    table.book.apply(plan(table.book, Action(entry={"kind": "draw"})).change)
    assert table.running(2) is None


@pytest.mark.parametrize("after", [None, 1])
def test_the_discarder_tapped_again_leaves_the_calls_until_somebody_has_drawn(table, after):
    table.discard(0, "Ann")
    table.call(1, "Di", "pass")
    table.discard(2, "Ann", after)
    assert table.running(2)["calls"] == [{"player": "Di", "claim": "pass", "at": 1}]
    table.board.next_drew(table.book, 1)
    table.discard(40, "Ann", after)
    assert table.running(40)["calls"] == []


@pytest.mark.parametrize(("meant", "gets_it"), [("kong", "Di"), ("win", "Bo")])
def test_a_pung_mended_to_a_kong_keeps_its_time_but_a_win_is_a_new_call(table, meant, gets_it):
    table.discard(0, "Ann")
    table.call(1, "Bo", "chow")
    table.call(2, "Di", "pung")
    table.call(5, "Di", meant)
    assert table.running(5)["ruling"]["players"] == [gets_it]


@pytest.mark.parametrize("event", ["close", "next_drew"])
def test_with_the_clock_off_the_table_says_when_the_ruling_is_final(table, event):
    table.board.set_clocks(table.book, {"claim": None})
    table.discard(0, "Ann")
    table.call(10, "Di", "pung")
    assert not table.running(60)["ruling"]["final"]
    getattr(table.board, event)(table.book, 1)
    ruling = table.running(60)["ruling"]
    assert (ruling["final"], ruling["players"]) == (True, ["Di"])


def test_nothing_runs_once_the_game_is_over(table):
    table.discard(0, "Ann")
    table.book.apply(plan(table.book, Action(entry={"kind": "end"})).change)
    assert table.running(1) is None
    for start in (lambda: table.discard(2, "Bo"), lambda: table.board.deal(table.book)):
        with pytest.raises(TilesightError, match="game is over"):
            start()
