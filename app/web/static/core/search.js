// Finding words however they are spelt.

/** Case, accents, punctuation, plurals and the British u make no difference. */
const plain = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['’\p{M}]/gu, "")
    .replace(/our/g, "or")
    .split(/[^\p{L}\p{N}]+/u)
    .map((word) => word.replace(/(\w{3})s$/, "$1"));

/** Those of `items` whose `textsOf(item)` hold all the typed words. The earlier the text that does, the better. */
export function search(items, typed, textsOf) {
  const words = plain(typed);
  const holdsAll = (text) => words.every((word) => plain(text).join("").includes(word));
  const ranked = items.map((item) => ({ item, rank: textsOf(item).findIndex(holdsAll) }));
  return ranked
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
