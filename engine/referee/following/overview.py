"""What anyone at the table could see for themselves, gathered for a big screen."""

from ...tiles.tile import COPIES
from ..entries.questions import Json
from ..judging.play import Play
from .story import Story


def overview(story: Story, play: Play, is_won: bool) -> Json:
    """`unseen` counts the copies of each tile that are not face up. A face-down kong has no `tiles`."""
    names, seen = play.deal.players, story.face_up()
    last = next(reversed(story.of_kind("discard")), None)
    seats = [
        {
            "player": name,
            "side": story.sides[seat],
            "melds": [
                {"tiles": list(map(str, meld.tiles)), "concealed": meld.concealed} for meld in story.melds_of(seat)
            ],
            "flowers": [str(move.tile) for move in story.flowers if move.seat == seat],
        }
        for seat, name in enumerate(names)
    ]
    return {
        "turn": None if is_won or story.turn is None else names[story.turn],
        "last_discard": last and {"player": names[last.seat], "tile": str(last.tile)},
        "seats": seats,
        "unseen": {str(tile): max(COPIES - seen[tile], 0) for tile in play.rules.deck.faces},
    }
