// The notation as the server writes it. What people type is sent to the server to be read.

const SUIT_ORDER = "mpszjf";
const BRACKETS = { exposed: "[]", concealed: "()", egg: "{}" };

/** "12m1j=3m" gives ["1m", "2m", "1j=3m"]. */
export function parseTiles(text) {
  const runs = [...text.matchAll(/(\d+)([mpszfj])(=\d[mpsz])?/g)];
  return runs.flatMap(([, ranks, suit, meaning = ""]) => [...ranks].map((rank) => rank + suit + meaning));
}

/** {melds: [{kind, certain, tiles}], standing, winning, meldsKnown}. Flowers are among the standing tiles. */
export function parseHand(text) {
  const melds = [];
  const rest = text.replace(/([[({])(.*?)[\])}](\??)/g, (_, opening, tiles, doubt) => {
    const kind = Object.keys(BRACKETS).find((name) => BRACKETS[name][0] === opening);
    melds.push({ kind, certain: !doubt, tiles: parseTiles(tiles) });
    return " ";
  });
  const [standing, winning = ""] = rest.split("+");
  return { melds, standing: parseTiles(standing), winning: parseTiles(winning)[0], meldsKnown: !text.startsWith("?") };
}

export function writeHand({ melds, standing, winning, meldsKnown }) {
  const laid = melds.map(({ kind, certain, tiles }) => {
    const [opening, closing] = BRACKETS[kind];
    return opening + tiles.join("") + closing + (certain ? "" : "?");
  });
  return (meldsKnown ? "" : "?") + laid.join("") + standing.join("") + (winning ? `+${winning}` : "");
}

export const isFlower = (code) => code[1] === "f";

export const isRedFive = (code) => code[0] === "0";

/** A red five, written 0, has the face of a 5. */
export const faceOf = (code) => code.replace(/^0/, "5");

export const byTile = (a, b) => SUIT_ORDER.indexOf(a[1]) - SUIT_ORDER.indexOf(b[1]) || faceOf(a)[0] - faceOf(b)[0];

/** The hand as it was scored, but with no winning tile set apart unless the hand as `given` names one. */
export function asNamed(scored, given) {
  const hand = parseHand(scored);
  if (!hand.winning || parseHand(given).winning) return scored;
  return writeHand({ ...hand, standing: [...hand.standing, hand.winning].sort(byTile), winning: null });
}
