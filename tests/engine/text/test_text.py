import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from tests.engine.referee.ledger.test_random_games import play_evening
from tilesight.engine.scoring.games import game_class, game_names
from tilesight.engine.text import Joined, Term, Text, listed
from tilesight.engine.text.languages import catalogue, language_for
from tilesight.engine.text.stored import _parsed, text_of
from tilesight.engine.tiles.tile import tile

RELEASED = Path(__file__).with_name("released-sentences.tsv").read_text("utf-8").splitlines()
"""Each kind of sentence, and each pattern's name, that release 1.0 could store."""
ONLY_SIMPLIFIED = set("杠发庄点东风红对罚诈报为这张记录单条万")
KONG = Text("{player} made a concealed kong{of}").format(
    player="发财", of=Text(" of {name}").format(name=tile("6z").name)
)


def said(text):
    return [text.say(language) for language in ("en", "zh", "zh-Hant")]


@pytest.mark.parametrize(
    ("language", "locales"),
    [
        ("en", ["", "C.UTF-8", "en_HK.UTF-8", "xx-TW", "English_United Kingdom"]),
        ("zh", ["zh", "zh_CN.UTF-8", "zh-SG", "zh-Hans-HK", "Chinese (Simplified)_China", "Chinese_China"]),
        ("zh-Hant", ["zh_HK.UTF-8", "zh_TW.Big5", "zh-MO", "zh-Hant-CN", "yue_HK", "Chinese (Traditional)_Taiwan"]),
    ],
)
def test_a_locale_chooses_its_language(language, locales):
    assert {language_for(each) for each in locales} == {language}


def test_a_name_stays_as_typed_beside_a_tile_of_the_same_name():
    assert said(KONG) == ["发财 made a concealed kong of green dragon", "发财 暗杠发财", "发财 暗槓發財"]
    assert listed(["East", "{first}"]).say("zh-Hant") == "East、{first}"


def test_contexts_and_plurals():
    assert (Text("East").say("zh-Hant"), Text("East", context="wind").say("zh-Hant")) == ("東家", "東")
    tiles = Text("{count} tile", plural="{count} tiles")
    assert [str(tiles.format(count=n)) for n in (0, 1, 1.5)] == ["0 tiles", "1 tile", "1.5 tiles"]
    assert tiles.format(count=2).say("zh-Hant") == "2 張"


def test_a_front_end_shows_terms_in_its_own_way():
    text = listed([Text("The winning tile was {tile}.").format(tile=tile("5p")), KONG])
    shown = text.showing(lambda term: f"<{term.kind} {term.code}>")
    assert str(shown) == "The winning tile was <tile 5p>. and <player 发财> made a concealed kong of green dragon"


@pytest.mark.parametrize("text", [KONG, Text("East"), Text("East", context="wind"), Joined("East"), tile("5s").name])
def test_a_text_survives_being_stored(text):
    stored = text_of(text.to_json())
    assert stored.in_every_language() == text.in_every_language()
    assert stored.to_json() == text.to_json() == pickle.loads(pickle.dumps(text)).to_json()


@pytest.mark.parametrize("game", game_names())
def test_each_message_of_a_game_says_what_its_sentences_do(game):
    checked = []

    def check(data):
        for key in (key.removesuffix("_message") for key in data if key.endswith("_message")):
            text = _parsed(data[f"{key}_message"])
            checked.append(text)
            assert (text.en, text.zh) == (data[key], data[f"{key}_zh"])

    json.loads(json.dumps(play_evening(game, 0, steps=60).to_json()), object_hook=lambda data: check(data) or data)
    assert checked


def test_a_message_holds_no_field_that_its_sentence_does_not_show():
    assert "9s" not in str(Text("{player} declared ready").format(player="Bo", secret=tile("9s")).to_json())


@pytest.mark.parametrize("message", [None, {}, {"id": 1}, {"id": "{a}", "fields": {"b": 1}}, [None], {"kind": "tile"}])
def test_a_sentence_with_no_sound_message_is_shown_as_it_was_stored(message):
    stored = text_of({"text": "Lost words", "text_zh": "找不到的话", "text_message": message})
    assert said(stored) == ["Lost words", "找不到的话", "找不到的话"]


def test_every_sentence_that_the_release_stored_has_its_message():
    assert len(RELEASED) > 250
    for english, chinese in (line.split("\t") for line in RELEASED):
        stored = text_of({"text": english, "text_zh": chinese})
        assert stored.message(), english
        assert "王芳" in english or "the score" in english or not ONLY_SIMPLIFIED & set(stored.say("zh-Hant")), english


@pytest.mark.parametrize("name", ["发财", "台", "杠", "东家", "green dragon", "A、B", "Bo won", "{0}", "1"])
def test_the_release_s_names_and_notes_stay_as_typed(name):
    def traditional(english, chinese):
        return text_of({"text": english.replace("@", name), "text_zh": chinese.replace("@", name)}).say("zh-Hant")

    kong = traditional("@ made a kong of green dragon from Di's discard", "@ 点杠发财，Di 放杠")
    assert kong == f"{name} 點槓發財，Di 放槓"
    assert traditional("@ won on @'s discard: 3 faan", "@ 和牌，@ 点炮：3 番") == f"{name} 胡牌，{name} 放槍：3 番"
    assert traditional("Adjustment: @", "调整分数：@") == f"調整分數：{name}"
    wall = traditional("The wall ran out: Di was ready and @ was a flower pig", "流局：Di 已下叫和@ 花猪")
    assert wall == f"流局：Di 已下叫、{name} 花豬"


def test_the_traditional_catalogue_has_no_simplified_character_and_none_of_opencc_s_slips():
    used = {character for forms in catalogue("zh-Hant").messages.values() for form in forms for character in form}
    assert not used & (ONLY_SIMPLIFIED | set("臺麵髮鬍衚么后"))


@pytest.mark.parametrize("game", game_names())
def test_a_description_calls_a_fact_or_an_option_by_its_own_name(game):
    rules = game_class(game)()
    names = {(each.term_kind, each.id): each.name for each in (*rules.facts, *rules.options)}

    def check(term: Term):
        if term.kind in ("fact", "option"):
            name = names[term.kind, term.code.partition("=")[0]]
            assert all(map(str.startswith, term.name.in_every_language(), name.in_every_language()))

    for text in filter(None, [rules.notice, *(each.description for each in (*rules.patterns, *rules.options))]):
        assert "_" not in str(text.showing(lambda term: check(term) or ""))


def test_english_loads_no_catalogue():
    code = (
        "from tilesight.app.cli import main; from tilesight.engine.text.languages import catalogue\n"
        "try: main('score 123m456m789m23p55p+4p --rules mcr --lang en'.split())\n"
        "finally: assert not catalogue.cache_info().misses"
    )
    assert b"Win" in subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.title()
