"""The files in files/: how the release wrote them, and what it answered on opening and continuing them."""

import shutil
from pathlib import Path

from tests.release.command_cases import answer, script
from tests.release.running import HERE, run

FILES = HERE / "files"
# Each stored game, and an entry that carries it on.
GAMES = {
    "sichuan": "win {} [222m][777m]444s99s55s+5s --winner Bo --self-draw",
    "长春": "win {} [777z]123m456p99s46s+6s --winner 王芳 --self-draw",
    "jinzhou": "win {} [234m]555p789s11m67p+8p --winner Ann --self-draw",
    "hongkong": "play-on {}",
    "mcr": "win {} 19m19p19s1234567z+1z --winner Di --self-draw",
    "mhing": "win {} [123m]567p789s34s44z+5s --winner Bo --from Ed",
    "red": "win {} [123m]567p789s34s44z+5s --winner Bo --from Cy",
}
EXPORTS = {"sichuan": "sichuan.json", "长春": "mid-hand.json", "hongkong": "hongkong.json", "red": "red.json"}
POINT_TABLE = "tables.half_spicy=0:1,3:10,6:50"
ROW = "150,328,1165,380,1189,476,131,414"


def write_files():
    for line in (
        *script("whole-games"),
        *(f"game export {game} -o {file}" for game, file in EXPORTS.items()),
        f"rules hongkong --option min_faan=1 --option values.all_pungs=2 --option {POINT_TABLE} --save 我家",
        # South winds under the name of West, so that a reading shows whether the set is in use.
        "teach grandma photos/mhing.jpg --tiles 123s333z45678s1j99m --force",
    ):
        assert run(line)[0] == 0, line
    shutil.copytree("home", FILES / "home")
    for file in EXPORTS.values():
        shutil.copy(file, FILES)


def install_files():
    """Into the working folder, since opening a file may migrate it."""
    shutil.copytree(FILES, Path.cwd(), dirs_exist_ok=True)


def continued(game, name):
    for line in (f"show {name} --changes", GAMES[game].format(name), f"undo {name}", f"undo {name}"):
        yield f"game {line} --json", answer(f"game {line} --json")


def database():
    install_files()
    # The games hold their own copy of the house rules.
    shutil.rmtree("home/rules")
    yield "game list --json", answer("game list --json")
    for game in GAMES:
        yield from continued(game, game)
    yield "game correct", answer("game correct sichuan 2 from=Di --yes --json")


def exports():
    install_files()
    shutil.rmtree("home")
    for game, file in EXPORTS.items():
        yield f"game import {file} --json", answer(f"game import {file} --json")
        yield from continued(game, game)


def rules_and_set():
    install_files()
    for line in (
        "score [222m][777m]444s99s55s+5s --rules family --from E --json",
        "score [222m]444p666s88s99m+8s --rules 我家 --from E --json",
        "score [555z][666z]123m456p7z1f+7z --rules home/rules/我家.toml --option max_faan=4 --from E --json",
        "sets --json",
        "read photos/mhing.jpg --set grandma --json",
        f"teach grandma photos/waiting.jpg --tiles 123456789m2355p --corners {ROW} --force --json",
        "score photos/mhing.jpg --rules mhing --set grandma --from E --json",
    ):
        yield line, answer(line)
