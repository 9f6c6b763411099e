// The rules reference: each pattern with a hand that shows it.

import { deckOf, describeRules, listRules, rulesTitle } from "../core/catalogue.js";
import { fill, h } from "../core/dom.js";
import { say, sayPlainly, strings } from "../core/language.js";
import { recall } from "../core/preferences.js";
import { route } from "../core/router.js";
import { rulesList } from "../core/rules-list.js";
import { handView, tileRow } from "../core/tiles.js";
import { notice } from "../core/ui.js";
import { patternValue } from "../score/verdict-view.js";

const s = strings({
  rules: ["Rules", "规则"],
  players: [(counts) => `${counts} players`, (counts) => `${counts} 人`],
  shapes: ["A winning hand:", "和牌牌型："],
  tiles: ["The tiles", "用牌"],
  patterns: ["Patterns", "番种"],
  find: ["Find a pattern", "查找番种"],
  nothingFound: ["No pattern has those words.", "没有找到这个番种。"],
  facts: ["What the tiles do not show", "牌面看不出的情况"],
  options: ["House options", "自定规则"],
  points: ["Points", "分数"],
  on: ["on", "开"],
  off: ["off", "关"],
  none: ["none", "无"],
});

function patternCard(pattern, rules) {
  const unit = pattern.op === "add" && pattern.in_total && ` ${say(rules, "unit_name")}`;
  return h(
    "li.card.pattern",
    h(".row", h("h3.grow", say(pattern, "name")), h("span.badge", patternValue(pattern), unit)),
    h("p.muted", sayPlainly(pattern, "description")),
    h(".felt.strip", handView(pattern.example, { compact: true })),
  );
}

function valueText({ value, choices }) {
  const word = (each) => {
    const named = choices?.find(({ id }) => id === each);
    return named ? say(named, "name") : each;
  };
  if (typeof value === "boolean") return value ? s.on : s.off;
  if (value?.constructor === Object)
    return (
      Object.entries(value)
        .map(([id, number]) => `${word(id)} ${number}`)
        .join(", ") || s.none
    );
  return [value ?? []].flat().map(word).join(", ") || s.none;
}

const folded = (title, content) => h("details.card", h("summary", title), content);

function settingsList(settings) {
  const entry = (each) =>
    h(
      "li",
      h("strong", say(each, "name")),
      "value" in each && ` · ${valueText(each)}`,
      h("p.muted", sayPlainly(each, "description")),
    );
  return h("ul.stack.plain", settings.map(entry));
}

function pointTable(table, rules) {
  const head = h("tr", h("th", { scope: "col" }, say(rules, "unit_name")), h("th", { scope: "col" }, s.points));
  const rows = table.rows.map(([total, points]) => h("tr", h("th", { scope: "row" }, total), h("td.number", points)));
  return folded(`${s.points} · ${say(table, "name")}`, h("table.ledger", h("thead", head), h("tbody", rows)));
}

route("/rules", async ({ show }) => {
  show(
    { title: s.rules },
    rulesList(await listRules(), ({ id }) => ({ href: `/rules/${encodeURIComponent(id)}` })),
  );
});

route("/rules/:name", async ({ params: { name }, show }) => {
  const rules = await describeRules(name, recall(`options.${name}`, {}));
  const cards = rules.patterns.map((pattern) => patternCard(pattern, rules));
  const list = h("ul.plain.patterns", cards);
  const search = (event) => {
    const words = event.target.value.trim().toLowerCase();
    const matches = ({ name, name_zh, description, description_zh }) =>
      [name, name_zh, description, description_zh].join().toLowerCase().includes(words);
    const found = cards.filter((_, index) => matches(rules.patterns[index]));
    fill(list, found.length ? found : h("li.muted", s.nothingFound));
  };
  const counts = [...new Set([rules.players[0], rules.players.at(-1)])].join("–");
  show(
    { title: rulesTitle(rules), back: "/rules", tools: h("span.badge", s.players(counts)), wide: true },
    h("p", say(rules, "summary")),
    h("p.muted", s.shapes, " ", rules.shapes.map((shape) => say(shape, "name")).join(" / ")),
    rules.notice && notice(sayPlainly(rules, "notice")),
    h(
      ".folds",
      folded(
        s.tiles,
        h(
          ".deck",
          [..."mpszfj"].map((suit) => tileRow(deckOf(rules).filter((code) => code[1] === suit))),
        ),
      ),
      rules.facts.length > 0 && folded(s.facts, settingsList(rules.facts)),
      rules.options.length > 0 && folded(s.options, settingsList(rules.options)),
      rules.tables.map((table) => pointTable(table, rules)),
    ),
    h("h2", s.patterns),
    h("input", { type: "search", "aria-label": s.find, placeholder: s.find, oninput: search }),
    list,
  );
});
