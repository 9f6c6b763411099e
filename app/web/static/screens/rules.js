// The rules reference: each pattern with a hand that shows it.

import { fill, h, last } from "../core/dom.js";
import { say, sayFor, t } from "../core/language.js";
import { recall } from "../core/preferences.js";
import { route } from "../core/router.js";
import { search } from "../core/search.js";
import { listRow, notice } from "../core/ui.js";
import { deckOf, describeRules, listRules, rulesTitle, tableTitle } from "../views/declared.js";
import { rulesList } from "../views/rules-list.js";
import { sayDrawn } from "../views/sentences.js";
import { handView, tileRow } from "../views/tiles.js";
import { patternValue } from "../views/verdict.js";
import "./guide.js";
import "./house-rules/editor.js";

function patternCard(pattern, rules) {
  const unit = pattern.op === "add" && pattern.in_total && ` ${sayFor(pattern.value, rules, "unit_name")}`;
  return h(
    "li.card.pattern",
    h(".row", h("h3.grow", say(pattern, "name")), h("span.badge", patternValue(pattern), unit)),
    h("p.muted", sayDrawn(pattern, "description")),
    pattern.example && h(".felt.strip", handView(pattern.example, { compact: true })),
  );
}

function valueText({ value, choices }) {
  const word = (each) => {
    const named = choices?.find(({ id }) => id === each);
    return named ? say(named, "name") : each;
  };
  if (typeof value === "boolean") return value ? t("on") : t("off");
  if (value?.constructor === Object)
    return (
      Object.entries(value)
        .map(([id, number]) => `${word(id)} ${number}`)
        .join(", ") || t("none")
    );
  return [value ?? []].flat().map(word).join(", ") || t("none");
}

const folded = (title, content) => h("details.card", h("summary", title), content);

function settingsList(settings) {
  const entry = (each) =>
    h(
      "li",
      h("strong", say(each, "name")),
      "value" in each && ` · ${valueText(each)}`,
      h("p.muted", sayDrawn(each, "description")),
    );
  return h("ul.stack.plain", settings.map(entry));
}

function pointTable(table, rules) {
  const head = h("tr", h("th", { scope: "col" }, say(rules, "unit_name")), h("th", { scope: "col" }, t("Points")));
  const rows = table.rows.map(([total, points]) => h("tr", h("th", { scope: "row" }, total), h("td.number", points)));
  return folded(tableTitle(rules, table), h("table.ledger", h("thead", head), h("tbody", rows)));
}

function waysOn({ id, game }) {
  const page = `/rules/${encodeURIComponent(id)}`;
  return h(
    ".list",
    listRow({
      title: t("How to play"),
      hint: t("From the deal to the payment, with a sheet to print"),
      symbol: "book",
      href: `${page}/guide`,
    }),
    listRow({
      title: id === game ? t("Make house rules") : t("Edit house rules"),
      hint: t("Your own options, values, tables and patterns"),
      symbol: "edit",
      href: `${page}/edit`,
    }),
  );
}

route("/rules", async ({ show }) => {
  show(
    { title: t("Rules") },
    rulesList(await listRules(), ({ id }) => ({ href: `/rules/${encodeURIComponent(id)}` })),
  );
});

route("/rules/:name", async ({ params: { name }, show }) => {
  const rules = await describeRules(name, recall(`options.${name}`, {}));
  const patterns = [...rules.bonuses, ...rules.patterns];
  const cards = patterns.map((pattern) => patternCard(pattern, rules));
  const list = h("ul.plain.patterns", cards);
  const textsOf = (each) => [`${each.name} ${each.name_zh} ${say(each, "name")}`, each.id, say(each, "description")];
  const find = ({ target }) => {
    const found = search(patterns, target.value, textsOf).map((pattern) => cards[patterns.indexOf(pattern)]);
    fill(list, found.length ? found : h("li.muted", t("No pattern has those words.")));
  };
  const counts = [...new Set([rules.players[0], last(rules.players)])].join("–");
  show(
    { title: rulesTitle(rules), back: "/rules", tools: h("span.badge", t("{counts} players", { counts })), wide: true },
    h("p", say(rules, "summary")),
    h("p.muted", t("A winning hand:"), " ", rules.shapes.map((shape) => say(shape, "name")).join(" / ")),
    rules.notice && notice(sayDrawn(rules, "notice")),
    waysOn(rules),
    h(
      ".folds",
      folded(
        t("The tiles"),
        h(
          ".deck",
          [..."mpszfj"].map((suit) => tileRow(deckOf(rules).filter((code) => code[1] === suit))),
        ),
      ),
      rules.facts.length > 0 && folded(t("What the tiles do not show"), settingsList(rules.facts)),
      rules.options.length > 0 && folded(t("House options"), settingsList(rules.options)),
      rules.tables.map((table) => pointTable(table, rules)),
    ),
    h("h2", t("Patterns")),
    h("input", {
      type: "search",
      "aria-label": t("Find a pattern"),
      placeholder: t("Find a pattern"),
      oninput: find,
    }),
    list,
  );
});
