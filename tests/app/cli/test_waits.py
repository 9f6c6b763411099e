from tests.app.cli.running import run


def waits(*arguments):
    return run("waits", *arguments, "--rules", "sichuan")


def test_a_ready_hand():
    (found,) = waits("123m456m789m23p55p", "--visible", "111p", "--json").objects
    assert (found["hand"], found["away"]) == ("123456789m2355p", 0)
    assert [(wait["tile"], wait["win"], wait["left"]) for wait in found["waits"]] == [("1p", True, 1), ("4p", True, 4)]


def test_a_shape_that_is_no_legal_win_says_what_is_lacking():
    out = waits("123m456m789p23s55s").out
    assert "These complete a shape, but not a legal one" in out
    assert "three suits" in out


def test_a_hand_further_off():
    assert "1 tile from ready" in waits("123m456m789m25p99p").out


def test_tiles_that_the_game_lacks_are_named():
    assert "Sichuan is played without East wind" in waits("123m456m789m11p11z").out


def test_a_full_hand_gets_its_best_discard():
    assert "discard 9p (9 dots)  waits for 1p 4p (8 left)" in waits("123m456m789m23559p").out


def test_a_discard_whose_waits_win_only_by_self_draw_says_so():
    assert "4p 7p (7 left), only if self-drawn" in run("waits", "[123m]456p789s234s99p", "--rules", "hongkong").out
    assert "only if" not in run("waits", "[777z][666z]456p234s99p", "--rules", "hongkong").out
