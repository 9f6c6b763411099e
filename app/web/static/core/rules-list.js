import { rulesTitle } from "./catalogue.js";
import { h } from "./dom.js";
import { say } from "./language.js";
import { tile } from "./tiles.js";
import { listRow, notice } from "./ui.js";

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
