"""A family's own pattern counts in every game, as that game counts its own."""

import pytest

import tilesight
from tilesight import Game, TilesightError
from tilesight.engine.rules import game, game_names

BONUS = {"bonuses.Grandma's Hand": 2}
TICKED = {"grandma's hand": True}
PLAYERS = ["Ann", "Bo", "Cy", "Di"]


@pytest.mark.parametrize("name", game_names())
def test_every_game_pays_more_for_a_ticked_bonus_and_only_then(name):
    pattern = game(name).patterns[0]
    given = dict(pattern.given)
    options, facts = given.pop("options", {}), given.pop("facts", {})

    def scored(more_options, more_facts):
        return tilesight.score(pattern.example, name, options=options | more_options, facts=facts | more_facts, **given)

    plain, ticked, unticked = scored({}, {}), scored(BONUS, TICKED), scored(BONUS, {})
    assert unticked.payments == plain.payments
    assert ticked.payments[ticked.to_json()["winner"]] > plain.payments[plain.to_json()["winner"]]
    assert [award.name.zh for award in ticked.patterns].count("Grandma's Hand") == 1


@pytest.mark.parametrize(
    ("rules", "hand", "total", "gain"),
    [
        ("sichuan", "123m456m789m23p55p+4p", 2, 4),
        ("changchun", "[777z]123m456p99s45s+6s", 2, 10),
        ("jinzhou", "[234m]555p789s11m67p+8p", 2, 20),
        ("red", "[123m]567p999s34s44z+5s", 2, 4),
        ("hongkong", "[123m]567p999s34s44z+5s", 3, 32),  # it reaches the minimum only with the bonus
    ],
)
def test_it_adds_or_doubles_as_the_games_own_patterns_do(rules, hand, total, gain):
    verdict = tilesight.score(hand, rules, options=BONUS, facts=TICKED, discarder="W")
    assert (verdict.total, verdict.payments["S"]) == (total, gain)


def test_a_kept_game_takes_it_with_or_without_tiles_and_keeps_it_through_an_export():
    played = Game("sichuan", PLAYERS, options=BONUS)
    assert played.win(winner="Bo", discarder="Cy", patterns=["all_pungs", "grandma's hand"])["payments"]["Bo"] == 8
    again = Game.from_json(played.to_json())
    assert again.win("123m456m789m23p55p+4p", winner="Di", discarder="Cy", facts=TICKED)["payments"]["Di"] == 4


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("All pungs", 1, "already has a pattern"),
        ("a=b", 1, "cannot be called"),
        ("", 1, "cannot be called"),
        ("Lucky", -1, "from 0.01 to 10000"),
        ("Lucky", "", "from 0.01 to 10000"),
    ],
)
def test_a_bad_bonus_is_refused(name, value, words):
    with pytest.raises(TilesightError, match=words):
        game("sichuan", {f"bonuses.{name}": value})


def test_none_takes_one_off():
    assert not game("sichuan", BONUS).with_options({"bonuses.grandma's hand": "none"}).bonuses
