// What the server declares: the names of tiles, and the rule sets.

import { get } from "./api.js";
import { say, strings } from "./language.js";

const s = strings({ back: ["face down", "牌背"] });

let names = {};

export async function loadTileNames() {
  names = await get("/api/tiles");
}

export const allTiles = () => Object.keys(names);

export function tileName(code) {
  if (code === "back") return s.back;
  return names[code] ? say(names[code], "name") : code;
}

/** {rules: [summary], unreadable: [error]} */
export const listRules = () => get("/api/rules");

/** A rule set's tiles, patterns, facts and options, with these options chosen. */
export function describeRules(name, options = {}) {
  return get(`/api/rules/${encodeURIComponent(name)}`, { query: { options: JSON.stringify(options) } });
}

/** House rules go by the name that the family gave them. */
export const rulesTitle = (rules) => (rules.id === rules.game ? say(rules, "name") : rules.id);

export const deckOf = (rules) => Object.keys(rules.tiles);

/** Enough to tell the server which tiles and shapes a described rule set has. */
export function deckRequest(rules) {
  return { rules: rules.game, options: Object.fromEntries(rules.options.map(({ id, value }) => [id, value])) };
}
