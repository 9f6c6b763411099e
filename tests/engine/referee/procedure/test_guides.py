"""Every game's guide goes from the deal to the payment, and follows the table's options."""

import pytest

from tilesight import Hand
from tilesight.engine.referee.procedure.guide import guide_to
from tilesight.engine.rules import game, game_names


def said(name, options=None, section=None):
    sections = [each for each in guide_to(game(name, options))["sections"] if section in (None, each["id"])]
    return " ".join(point["text"] for each in sections for point in each["points"])


@pytest.mark.parametrize("name", game_names())
def test_each_game_is_taught_with_a_worked_example_and_with_its_own_tiles(name):
    sections = {each["id"]: each["points"] for each in guide_to(game(name))["sections"]}
    assert {"tiles", "deal", "turn", "claims", "winning", "scoring", "payment", "next_hand"} <= sections.keys()
    assert "Self-drawn, it comes to" in said(name, section="payment")
    assert "rows of six" in said(name)
    del sections["tiles"]
    for row in (row for points in sections.values() for point in points for row in point["tiles"]):
        assert not game(name).deck.strangers(Hand.parse(row))


@pytest.mark.parametrize("name", game_names())
def test_no_choice_of_an_option_breaks_a_guide(name):
    for option in game(name).options:
        described = option.kind.describe()
        choices = [each["id"] for each in described["choices"]] if described["type"] == "choice" else []
        for value in [True, False] if described["type"] == "flag" else choices:
            assert "{" not in said(name, {option.id: value})


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("sichuan", {}, "with four or fewer left in the wall, a player who can win must"),
        ("sichuan", {"base": 5}, "(All pungs): South +10, West -10."),
        ("jinzhou", {}, "The last 16 tiles of the wall are never drawn."),
        ("changchun", {}, "counts round in turn order from themself as 1"),
        ("hongkong", {}, "East -32, South +128, West -64, North -32."),
        ("mhing", {}, "There are 150 cards"),
        ("mhing", {"preset": "classic"}, "The first to reach 500 points wins"),
        ("red", {"jokers": True}, "There are 148 tiles"),
        ("red", {"bonuses.Lucky": 2}, "when the winner ticks them: Lucky."),
    ],
)
def test_a_guide_says_what_holds_at_this_table(name, options, words):
    assert words in said(name, options)


def test_a_rule_that_is_switched_off_is_not_taught():
    assert "last four" not in said("sichuan", {"last_four": False})
    assert "For example" not in said("hongkong", {"min_faan": 13})
