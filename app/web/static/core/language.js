// Words in the phone's language, from the catalogues that the server uses too. See docs/languages.md.

const CONTEXT_END = "\x04";

let current = { code: "en", tag: "en", catalogue: null };

/** {code, tag, catalogue}: `tag` is for HTML and dates. English has no catalogue. */
export const language = () => current;
export const setLanguage = (chosen) => (current = chosen);

function translation({ id, context, plural, fields }) {
  const count = plural ? (fields?.count ?? 0) : 1;
  if (!current.catalogue) return count === 1 ? id : plural;
  const forms = current.catalogue.messages[context ? context + CONTEXT_END + id : id];
  if (!Array.isArray(forms)) return undefined;
  const whole = Math.trunc(Math.abs(count));
  return forms[plural ? current.catalogue.forms[whole < 200 ? whole : 100 + (whole % 100)] : 0];
}

const filled = (template, fields, each) =>
  template.split(/\{([a-z_]+)\}/).map((part, at) => (at % 2 ? each(fields[part]) : part));

const own = (message) => filled(translation(message) ?? message.plural ?? message.id, message.fields, String).join("");

/** The page's own words: t("Hand {number}", {number}). The English must stand in the call, where it is extracted. */
export const t = (id, fields) => own({ id, fields });
/** Where the same English has another meaning elsewhere. */
export const tIn = (context, id, fields) => own({ id, context, fields });
export const tCount = (id, plural, count) => own({ id, plural, fields: { count } });

/** A message of the server's as a list of parts. `showTerm(term, plain)` gives the part for a tile, a fact and so on. */
function partsOf(message, showTerm) {
  const parts = (each) => partsOf(each, showTerm);
  if (Array.isArray(message)) return message.flatMap(parts);
  if (typeof message !== "object") return [String(message)];
  if (!message.kind) return filled(translation(message), message.fields, parts).flat();
  const plain = partsOf(message.name ?? message.words ?? message.code, asWords).join("");
  return [showTerm(message, plain)];
}

/** Nothing is typed on the page, so facts and options go by their names. */
export const asWords = ({ kind }, name) =>
  ["fact", "option", "setting"].includes(kind) ? t("“{name}”", { name }) : name;

/** The parts of a field of the server's, such as `text`, which comes with `text_zh` and perhaps `text_message`. */
export function sayInParts(data, field, showTerm) {
  const { [field]: english, [`${field}_zh`]: chinese, [`${field}_message`]: message } = data;
  if (!english) return [];
  try {
    return partsOf(message ?? { id: english }, showTerm);
  } catch {
    // A stored game may hold a sentence that no catalogue has.
    return [(current.code.split("-")[0] === "zh" && chinese) || english];
  }
}

export const say = (data, field) => sayInParts(data, field, asWords).join("");

/** A word of the server's that has a plural, such as a game's unit, in the form for this count. */
export function sayFor(count, data, field) {
  const message = data[`${field}_message`];
  return say({ ...data, [`${field}_message`]: message && { ...message, fields: { count } } }, field);
}

export const signed = (points) => (points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "0");
