"""What each of the layout's features means, and the weight that it is believed to have before any fitting.

Generated tables are not real ones, so fitting keeps near these. `vision/layout/costs.py` has the scale.
"""

PRIOR = {
    # One run (roles.py)
    "backs_in_row": 1.3,  # each back among the standing tiles
    "backs_at_row_end": 0.7,  # each back against them that is left out
    "turned_within_row": 0.9,  # each sideways standing tile that is not at an end of its run
    "turned_in_four": 1.3,  # four tiles with one sideways, not read as a set and a tile
    "sets_as_standing": 1.1,  # a run that is all sets, a kong or a marked one among them, read as standing tiles
    "stack_in_row": 0.8,  # a tile plainly on top of its pung, not read as a kong
    "kongs_in_row": 0.25,  # each kong picked out of the standing tiles
    "kong_among_sets": 0.35,  # each unmarked kong that touches other sets
    "sets_against_row": 0.4,  # marked sets touch the standing tiles
    "plain_sets_against_row": 0.4,  # each unmarked set that does
    "eggs_against_row": 0.7,
    "extra_turned": 0.5,  # each sideways tile more than a set needs
    "joker_in_kong": 0.8,
    "white_backs": 0.4,  # whites read as a kong's backs; twice unless they flank it
    "kong_all_backs": 2.0,
    "kong_oddly_turned": 1.0,  # two backs, but neither the ends nor the middle
    "kong_on_backs": 0.2,  # one face between two backs
    "kong_short_of_a_back": 1.5,  # one face beside two backs
    "kong_with_one_back": 1.2,  # a face or two beside one back
    # A run that is taken, as it lies to the anchor (choose.py)
    "far_in_line": 0.1,  # each tile width beyond `BESIDE`
    "set_far": 0.12,
    "piece_far": 0.4,  # a piece is a run with standing tiles
    "set_turned": 0.6,  # up to a right angle
    "set_turned_on_left": 0.8,  # where the player on the left keeps theirs
    "piece_turned": 2.5,
    "set_stray": 0.7,  # nearer to other loose faces than to the hand
    "piece_stray": 1.6,
    "smaller": 1.6,  # and so further from the camera
    "among_backs": 2.5,
    "beyond_wall": 1.5,
    "tile_in_line": 0.05,  # a lone tile
    "tile_out_of_line": 0.4,
    "pair_apart": 0.2,
    "piece_in_line": 0.4,
    "second_row": 0.8,
    "second_row_far": 0.6,  # each tile width beyond `AGAINST`
    # A run that is left out
    "left_in_line": 1.2,  # by how near and how long it is
    "left_near": 0.6,  # the same out of line, as far as it is not stray, smaller or at a wall
    "left_lone_tile": 1.0,  # one face with nothing else to belong to
    "left_in_block": 0.8,  # a row that touches the hand, as in a river or a grid
    # The whole choice (choose.py, arrangement.py)
    "no_hand": 3.6,  # the reading that there is no hand among the tiles
    "unfinished": 0.5,  # one tile short
    "wrong_count": 4.0,
    "remote": 0.7,  # the anchor's faces are smaller than the largest in view
    "unsorted": 0.3,  # neighbours are unrelated
    "unsorted_rows": 2.2,  # and in more than one row
    "more_rows": 0.8,  # each row after the second
    "lone_tiles": 0.8,  # each that is not the winning tile
    "turned_for_nothing": 0.8,  # each sideways standing tile that is not the winning tile
    "claims_against_and_apart": 0.7,  # some sets touch the row, though others lie apart
    "claim_in_sorted_row": 0.8,  # the row's order runs on through a set that touches it
    # Plain sets that lie apart (claims.py)
    "spaced_in_line": 1.0,  # read as standing tiles
    "spaced_out_of_line": 1.1,
    "spaced_from_a_long_row": 0.4,  # though the rest is one piece
    "spaced_far": 1.0,  # though further off than groups are laid
    "spaced_in_another_pose": 1.0,  # though they lie and the row stands
    "spaced_and_claimed": 1.0,  # some are read one way and some the other
    "claimed_among_groups": 2.0,  # read as melds, in line with several groups of standing tiles
    "claimed_with_no_row": 1.0,  # only a pair or so is left standing
    "claimed_beside_the_pair": 1.6,  # and a set is in line with it
    "claimed_on_both_sides": 1.0,
    "claimed_evenly_spaced": 0.4,  # no further from the row than from each other
    "claimed_barely_apart": 0.6,
    "claimed_standing": 2.0,  # on edge, like the row
    "claimed_in_order": 2.0,  # a block of sets that the row carries on from, in sorted order
    "claimed_in_front": 2.1,  # a block of sets nearer the player than the row
}
