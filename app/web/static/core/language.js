import { plainly } from "./plain-words.js";
import { recall } from "./preferences.js";

/** "en" or "zh". */
export const language = () => recall("language", navigator.language.startsWith("zh") ? "zh" : "en");

/** From {name: [english, chinese]}, an object whose `name` is always in the current language. */
export function strings(table) {
  const current = {};
  for (const [name, [english, chinese]] of Object.entries(table)) {
    Object.defineProperty(current, name, { get: () => (language() === "zh" ? chinese : english) });
  }
  return current;
}

/** The server's words: a plain string, {en, zh}, or an object's field with its `_zh` twin. */
export function say(words, field) {
  const chinese = language() === "zh";
  if (field) return (chinese && words[`${field}_zh`]) || words[field];
  return typeof words === "string" ? words : (chinese && words.zh) || words.en;
}

/** The same, for words that may hold an id. */
export const sayPlainly = (words, field) => words[field] && plainly(say(words, field), language() === "zh");

export const signed = (points) => (points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "0");
