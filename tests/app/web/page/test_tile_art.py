from scripts.tile_art.faces import all_faces
from tilesight.app.web.server import STATIC
from tilesight.engine.tiles.tile import FACES, FLOWERS, JOKER


def test_every_tile_has_the_face_that_the_script_draws():
    stored = {path.stem: path.read_text() for path in (STATIC / "tiles").iterdir()}
    assert set(stored) == {"back", *map(str, (*FACES, *FLOWERS, JOKER))}
    assert stored == all_faces()
