// What the server declares: the names of tiles, and the rule sets.

import { get } from "../core/api.js";
import { say, t } from "../core/language.js";
import { faceOf, isRedFive } from "./notation.js";

let names = {};

export async function loadTileNames() {
  names = await get("/page/tiles");
}

export const allTiles = () => Object.keys(names);

export function tileName(code) {
  if (code === "back") return t("face down");
  if (isRedFive(code)) return t("{tile}, red five", { tile: tileName(faceOf(code)) });
  return names[code] ? say(names[code], "name") : code;
}

/** {rules: [summary], unreadable: [error]} */
export const listRules = () => get("/api/rules");

/** A rule set's tiles, patterns, facts and options, with these options chosen. */
export const describeRules = (name, options = {}) =>
  get(`/api/rules/${encodeURIComponent(name)}`, { query: { options: JSON.stringify(options) } });

/** House rules go by the name that the family gave them. */
export const rulesTitle = (rules) => (rules.id === rules.game ? say(rules, "name") : rules.id);

export const deckOf = (rules) => Object.keys(rules.tiles);

/** What a hand may hold: the deck, and the red fives of a game that counts them. */
export const handTilesOf = (rules) =>
  deckOf(rules).flatMap((code) => (rules.red_fives && /^5[mps]/.test(code) ? [code, `0${code[1]}`] : [code]));

/** Enough to tell the server which tiles and shapes a described rule set has. */
export function deckRequest(rules) {
  return { rules: rules.game, options: Object.fromEntries(rules.options.map(({ id, value }) => [id, value])) };
}

/** A game's only point table has a name that says what it is. Several have names that tell them apart. */
export const tableTitle = ({ tables }, table) => (tables.length > 1 ? `${t("Points")} · ` : "") + say(table, "name");
