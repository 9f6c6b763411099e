// The engine calls facts, options and tiles by the ids that are typed for them. The page has only their names.

const INTRO = "(?:[Tt]he )?(?:fact|option|field|setting|clock) |(?:情况|选项|字段|设置|计时) ";
const ID = new RegExp(`(${INTRO})?('?)\\b([a-z][a-z_]+)\\b\\2(=(\\w+))?`, "g");

/** Each maps an id to {name, name_zh}. One id may be a fact, an option and a pattern at once. */
const known = { facts: new Map(), options: new Map(), others: new Map(), tiles: new Map() };

/** Learn the names of these {id, name, name_zh}, and of their choices. */
export function learnNames(kind, named) {
  for (const each of named) {
    known[kind].set(each.id, each);
    learnNames("others", each.choices ?? []);
  }
}

/** "The fact 'kong_bloom' (Kong bloom) cannot be true" gives "“Kong bloom” cannot be true". */
export function plainly(text, chinese) {
  const nameIn = (id, ...kinds) => {
    const named = kinds.map((kind) => known[kind].get(id)).find(Boolean);
    return named && (chinese ? named.name_zh : named.name);
  };
  const byName = (whole, intro, quote, id, _, value) => {
    const order = value || /option|选项/.test(intro) ? ["options", "facts"] : ["facts", "options"];
    const name = (intro || quote || value || id.includes("_")) && nameIn(id, ...order, "others");
    return name ? `“${name}${value ? `: ${nameIn(value, "others") ?? value}` : ""}”` : whole;
  };
  return text
    .replace(ID, byName)
    .replace(/“([^”]+)” ?[(（]\1[)）]/g, "“$1”")
    .replace(/\b\d[mpsz] \(([^)]+)\)|（\d[mpsz]）/g, "$1")
    .replace(/\b\df\b/g, (code) => nameIn(code, "tiles") ?? code);
}
