"""The page's scripts import one way."""

import re
from graphlib import TopologicalSorter

from tilesight.app.web.server import STATIC

FOLDERS = ["core", "views", "score", "teach", "game", "screens", "main.js"]
"""Each may import those before it."""

IMPORTS = {
    script.resolve(): {
        (script.parent / target).resolve()
        for target in re.findall(r'(?:\bfrom |\bimport ?\(?)"(\.[^"]+)"', script.read_text("utf-8"))
    }
    for script in STATIC.rglob("*.js")
}


def test_no_scripts_import_each_other_and_every_one_is_used():
    order = list(TopologicalSorter(IMPORTS).static_order())
    assert set(order) == set(IMPORTS)
    assert set(IMPORTS) - set().union(*IMPORTS.values()) == {STATIC.resolve() / "main.js"}


def test_no_folders_import_each_other():
    folders = {script.parent: set() for script in IMPORTS}
    for script, targets in IMPORTS.items():
        folders[script.parent] |= {target.parent for target in targets} - {script.parent}
    TopologicalSorter(folders).prepare()


def test_imports_go_down_the_folders():
    def level(script):
        return FOLDERS.index(script.relative_to(STATIC.resolve()).parts[0])

    assert not [
        (script, each) for script, targets in IMPORTS.items() for each in targets if level(each) > level(script)
    ]
