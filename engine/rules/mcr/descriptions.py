"""What each fan asks for, in a sentence."""

from ...text import Text

DESCRIPTIONS = {
    "big_four_winds": Text("A pung of each of the four winds.", "四种风牌各有一副刻子。"),
    "big_three_dragons": Text("A pung of each of the three dragons.", "中、发、白各有一副刻子。"),
    "all_green": Text("Only 2, 3, 4, 6 and 8 bamboo and green dragons.", "只用二、三、四、六、八条和发财。"),
    "nine_gates": Text(
        "1112345678999 of one suit, concealed, won on any tile of that suit.",
        "手中是同一花色的 1112345678999，和该花色的任何一张。",
    ),
    "four_kongs": Text("Four kongs, melded or concealed.", "四副杠，明暗都算。"),
    "seven_shifted_pairs": Text("Pairs of seven ranks in a row, in one suit.", "同一花色、点数相连的七个对子。"),
    "thirteen_orphans": Text(
        "One of every terminal and honour, and a second of any of them.", "十三种幺九牌各一张，其中一种成对。"
    ),
    "all_terminals": Text("Only 1s and 9s.", "只用序数牌的一和九。"),
    "little_four_winds": Text("Pungs of three winds and a pair of the fourth.", "三副风刻，第四种风作将。"),
    "little_three_dragons": Text("Pungs of two dragons and a pair of the third.", "两副箭刻，第三种箭牌作将。"),
    "all_honours": Text("Only winds and dragons.", "只用风牌和箭牌。"),
    "four_concealed_pungs": Text(
        "Four pungs, none made with another player's tile.", "四副刻子都不是用别人的牌组成的。"
    ),
    "pure_terminal_chows": Text(
        "123 twice, 789 twice and a pair of 5s, in one suit.", "同一花色的两副 123、两副 789，五作将。"
    ),
    "quadruple_chow": Text("The same chow four times.", "四副完全相同的顺子。"),
    "four_pure_shifted_pungs": Text("Pungs of four ranks in a row, in one suit.", "同一花色、点数相连的四副刻子。"),
    "four_pure_shifted_chows": Text(
        "Four chows of one suit, rising by one each time or by two each time.",
        "同一花色的四副顺子，都递增一位或都递增两位。",
    ),
    "three_kongs": Text("Three kongs, melded or concealed.", "三副杠，明暗都算。"),
    "all_terminals_and_honours": Text("Only 1s, 9s and honours.", "只用一、九和字牌。"),
    "seven_pairs": Text(
        "Seven pairs and no meld; four alike may be two pairs.", "七个对子，没有吃碰杠；四张相同的牌可作两对。"
    ),
    "greater_honours_and_knitted": Text(
        "All seven honours and seven different tiles of one knitted straight.",
        "七种字牌各一张，加同一组合龙中不同的七张。",
    ),
    "all_even_pungs": Text("Four pungs and a pair, all of 2s, 4s, 6s and 8s.", "四副刻子和将牌都是二、四、六、八。"),
    "full_flush": Text("One suit and no honours.", "只用一种花色，没有字牌。"),
    "pure_triple_chow": Text("The same chow three times.", "三副完全相同的顺子。"),
    "pure_shifted_pungs": Text("Pungs of three ranks in a row, in one suit.", "同一花色、点数相连的三副刻子。"),
    "upper_tiles": Text("Only 7s, 8s and 9s.", "只用七、八、九。"),
    "middle_tiles": Text("Only 4s, 5s and 6s.", "只用四、五、六。"),
    "lower_tiles": Text("Only 1s, 2s and 3s.", "只用一、二、三。"),
    "pure_straight": Text("123, 456 and 789 of one suit.", "同一花色的 123、456、789。"),
    "three_suited_terminal_chows": Text(
        "123 and 789 in two suits, and a pair of 5s in the third.", "两种花色各有 123 和 789，第三种花色的五作将。"
    ),
    "pure_shifted_chows": Text(
        "Three chows of one suit, rising by one each time or by two each time.",
        "同一花色的三副顺子，都递增一位或都递增两位。",
    ),
    "all_fives": Text("A 5 in every set and in the pair.", "每副牌和将牌都带五。"),
    "triple_pung": Text("Pungs of one rank in all three suits.", "三种花色中点数相同的三副刻子。"),
    "three_concealed_pungs": Text(
        "Three pungs, none made with another player's tile.", "三副刻子不是用别人的牌组成的。"
    ),
    "lesser_honours_and_knitted": Text(
        "Fourteen different tiles from the honours and one knitted straight.", "从字牌和同一组合龙中取十四张不同的牌。"
    ),
    "knitted_straight": Text(
        "147 of one suit, 258 of another and 369 of the third, standing for three sets.",
        "三种花色分别取 147、258、369，当作三副牌。",
    ),
    "upper_four": Text("Only 6s to 9s.", "只用六至九。"),
    "lower_four": Text("Only 1s to 4s.", "只用一至四。"),
    "big_three_winds": Text("Pungs of three winds.", "三副风刻。"),
    "mixed_straight": Text("123, 456 and 789, each in a different suit.", "123、456、789 分属三种花色。"),
    "reversible_tiles": Text(
        "Only tiles that look the same upside down: 1234589 dots, 245689 bamboo, white dragon.",
        "只用倒过来看也一样的牌：1234589 筒、245689 条和白板。",
    ),
    "mixed_triple_chow": Text("Chows of the same ranks in all three suits.", "三种花色中点数相同的三副顺子。"),
    "mixed_shifted_pungs": Text(
        "Pungs of three ranks in a row, each in a different suit.", "点数相连的三副刻子分属三种花色。"
    ),
    "chicken_hand": Text("A complete hand with no other fan but flowers.", "除花牌外数不出任何番种的和牌。"),
    "last_tile_draw": Text("Self-drawn on the last tile of the wall.", "自摸牌墙的最后一张牌。"),
    "last_tile_claim": Text(
        "Won on the discard that follows the last tile of the wall.", "和牌墙摸完后打出的最后一张牌。"
    ),
    "kong_bloom": Text("Won on the replacement for a kong, not for a flower.", "和开杠后补的那张牌，补花不算。"),
    "robbing_kong": Text("Won on a tile that another player adds to a pung.", "和别人正要加杠的那张牌。"),
    "all_pungs": Text("Four pungs and a pair.", "四副刻子加一对将。"),
    "half_flush": Text("One suit with honours.", "一种花色加字牌。"),
    "mixed_shifted_chows": Text(
        "Three chows rising by one, each in a different suit.", "依次递增一位的三副顺子分属三种花色。"
    ),
    "all_types": Text("All three suits, a wind and a dragon.", "万、筒、条、风、箭俱全。"),
    "melded_hand": Text(
        "Four claimed sets, and the pair completed by a discard.", "四副牌都是吃、碰或明杠，单钓别人打出的牌。"
    ),
    "two_concealed_kongs": Text("Two kongs, both concealed.", "两副暗杠。"),
    "two_dragon_pungs": Text("Pungs of two dragons.", "两副箭刻。"),
    "melded_and_concealed_kongs": Text("One melded kong and one concealed kong.", "一副明杠和一副暗杠。"),
    "outside_hand": Text("A terminal or honour in every set and in the pair.", "每副牌和将牌都带幺九牌或字牌。"),
    "fully_concealed": Text("No claimed set, and self-drawn.", "没有吃、碰、明杠，并且自摸。"),
    "two_melded_kongs": Text("Two kongs, both melded.", "两副明杠。"),
    "last_copy": Text(
        "The other three copies of the winning tile are among the discards and melds.",
        "和的那种牌，另外三张都已在牌池或亮出的牌中。",
    ),
    "dragon_pung": Text("A pung of dragons.", "一副中、发或白的刻子。"),
    "round_wind": Text("A pung of the wind of the round.", "与圈风相同的风刻。"),
    "seat_wind": Text("A pung of the winner's own wind.", "与自己门风相同的风刻。"),
    "concealed_hand": Text("No claimed set, and won on another player's tile.", "没有吃、碰、明杠，和别人的牌。"),
    "all_chows": Text("Four chows and a pair of suit tiles.", "四副顺子，序数牌作将。"),
    "tile_hog": Text("All four copies of a tile, not as a kong.", "四张相同的牌都用上，但没有开杠。"),
    "double_pung": Text("Pungs of one rank in two suits.", "两种花色中点数相同的两副刻子。"),
    "two_concealed_pungs": Text(
        "Two pungs, neither made with another player's tile.", "两副刻子不是用别人的牌组成的。"
    ),
    "concealed_kong": Text("A kong of four tiles that the winner drew.", "四张都是自己摸到的杠。"),
    "all_simples": Text("No terminals and no honours.", "没有一、九和字牌。"),
    "pure_double_chow": Text("The same chow twice.", "两副完全相同的顺子。"),
    "mixed_double_chow": Text("Chows of the same ranks in two suits.", "两种花色中点数相同的两副顺子。"),
    "short_straight": Text("Two chows that make six ranks in a row, in one suit.", "同一花色、六张相连的两副顺子。"),
    "two_terminal_chows": Text("123 and 789 of one suit.", "同一花色的 123 和 789。"),
    "terminal_or_honour_pung": Text(
        "A pung of 1s, of 9s, or of a wind that scores nothing more.", "一、九或不另计番的风牌的刻子。"
    ),
    "melded_kong": Text("A kong made with a discard or by adding to a pung.", "用别人打出的牌开的杠，或碰后加杠。"),
    "one_voided_suit": Text("Exactly two of the three suits.", "三种花色中恰好缺一种。"),
    "no_honours": Text("No winds and no dragons.", "没有风牌和箭牌。"),
    "edge_wait": Text("The only wait was the 3 of 123 or the 7 of 789.", "只听 123 的三或 789 的七。"),
    "closed_wait": Text("The only wait was the middle of a chow.", "只听顺子中间的那张牌。"),
    "single_wait": Text("The only wait was the second tile of the pair.", "只听作将的那张牌。"),
    "self_draw": Text("The winner drew the winning tile.", "和的是自己摸到的牌。"),
    "flower": Text("Each flower or season; these do not count towards the minimum.", "每张花牌一分，不计入起和分。"),
}
