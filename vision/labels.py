"""What the namer and indexer are given, and can answer. Training and the product both take these from here."""

from .seen import BACK

NOT_A_TILE = "none"
FACES = tuple(
    f"{rank}{suit}" for suit, ranks in zip("mpszfj", (9, 9, 9, 7, 8, 1), strict=True) for rank in range(1, ranks + 1)
)
CLASSES = (*FACES, BACK, NOT_A_TILE)
BONUS = slice(FACES.index("1f"), FACES.index("8f") + 1)

BACK_CLASS, NO_CLASS, WHITE_CLASS = (CLASSES.index(name) for name in (BACK, NOT_A_TILE, "5z"))
MIRRORED_SHARE = 0.25  # of the crops that the namer learnt from

LOOK_SIZE = 96  # of the vector by which taught faces are told apart
CROP_SIDE = 64
CROP_REACH = 1.2  # a crop shows this much of the face's width and height, so that its edges are in view
# A card's corner index lies within these shares of the card's height, across and down from its top left.
INDEX_WIDTH, INDEX_HEIGHT = 0.2, 0.42
INDEX_SIDE = 48
