import { h } from "../core/dom.js";
import { say } from "../core/language.js";
import { listRow, notice } from "../core/ui.js";
import { rulesTitle } from "./declared.js";
import { tile } from "./tiles.js";

const EMBLEMS = ["1s", "8m", "7z", "1p", "6z", "1z", "5s"];

/** The rule sets as a list. `link(rules)` gives a row its `href` or `onclick`. */
export function rulesList({ rules, unreadable }, link) {
  const row = (each, index) => {
    const symbol = h("span", { "aria-hidden": true }, tile(EMBLEMS[index % EMBLEMS.length]));
    return listRow({
      title: rulesTitle(each),
      hint: say(each, each.id === each.game ? "summary" : "name"),
      symbol,
      ...link(each),
    });
  };
  return [h(".list", rules.map(row)), unreadable.map((each) => notice(say(each, "error"), "warning"))];
}
