"""The characters and symbols that invented faces are drawn from."""

NUMERALS = "一二三四五六七八九"
FORMAL_NUMERALS = "壹貳參肆伍陸柒捌玖"
HONOURS = {"1z": "東", "2z": "南", "3z": "西", "4z": "北", "5z": "白", "6z": "發", "7z": "中"}
OTHER_WRITINGS = {"1z": "东", "6z": "発発发鳳", "7z": "中中中龍"}
BONUS = "梅蘭菊竹春夏秋冬"
JOKER_WORDS = ("百搭", "飛", "聽用")
WRITING = (
    "莊庄麻將雀王家打牌館大小上下天地人山水風雲龍虎福祿壽喜財金玉國華台港好運來樂遊戲開始升降電源自動機紅黑時間分場局連"
)
CHINESE = NUMERALS + "".join(HONOURS.values()) + BONUS + "".join(JOKER_WORDS) + WRITING + "伍萬万発发东鳳"
LATIN = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

BIRDS = "🐦🐓🐔🕊🦅🦆🦉🐤🐧"
PLANTS = "🌸🌹🌺🌻🌼🌷💐🌿🌾🎋🎍🍁🌱🥀🍀❀❁✿⚘"
DRAGONS = "🐉🐲"
CLOWNS = "🤡🃏🎭☆★"
# Things that no mahjong set shows, for decks whose art must be taught.
THINGS = "".join(map(chr, [*range(0x1F345, 0x1F37F), *range(0x1F3A0, 0x1F3C0), *range(0x1F680, 0x1F6B0)]))
THINGS += "".join(map(chr, [*range(0x1F414 + 4, 0x1F424), *range(0x1F451, 0x1F463), *range(0x2648, 0x2668)]))
SYMBOLS = BIRDS + PLANTS + DRAGONS + CLOWNS + THINGS
