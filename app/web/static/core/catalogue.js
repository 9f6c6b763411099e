// What the server declares: the names of tiles, and the rule sets.

import { get } from "./api.js";
import { say, strings } from "./language.js";
import { learnNames } from "./plain-words.js";

const s = strings({ back: ["face down", "牌背"] });

let names = {};

export async function loadTileNames() {
  names = await get("/page/tiles");
  learnNames(
    "tiles",
    Object.entries(names).map(([id, named]) => ({ id, ...named })),
  );
}

export const allTiles = () => Object.keys(names);

export function tileName(code) {
  if (code === "back") return s.back;
  return names[code] ? say(names[code], "name") : code;
}

/** {rules: [summary], unreadable: [error]} */
export const listRules = () => get("/api/rules");

/** A rule set's tiles, patterns, facts and options, with these options chosen. */
export async function describeRules(name, options = {}) {
  const rules = await get(`/api/rules/${encodeURIComponent(name)}`, { query: { options: JSON.stringify(options) } });
  learnNamesOf(rules);
  return rules;
}

export function learnNamesOf({ facts, options, patterns }) {
  learnNames("facts", facts);
  learnNames("options", options);
  learnNames("others", patterns);
}

/** House rules go by the name that the family gave them. */
export const rulesTitle = (rules) => (rules.id === rules.game ? say(rules, "name") : rules.id);

export const deckOf = (rules) => Object.keys(rules.tiles);

/** Enough to tell the server which tiles and shapes a described rule set has. */
export function deckRequest(rules) {
  return { rules: rules.game, options: Object.fromEntries(rules.options.map(({ id, value }) => [id, value])) };
}
