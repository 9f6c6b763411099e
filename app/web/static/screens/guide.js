// How a game is played, from the deal to the payment. Printed, it also has the patterns and the point tables.

import { get } from "../core/api.js";
import { h, useStyles } from "../core/dom.js";
import { say, sayFor, t } from "../core/language.js";
import { recall } from "../core/preferences.js";
import { route } from "../core/router.js";
import { notice } from "../core/ui.js";
import { describeRules, rulesTitle, tableTitle } from "../views/declared.js";
import { sayDrawn } from "../views/sentences.js";
import { handView, tileRow } from "../views/tiles.js";
import { patternValue } from "../views/verdict.js";

useStyles("/static/screens/guide.css");

const rowView = (row) => (/[[({+]/.test(row) ? handView(row, { compact: true }) : tileRow(row));

function sectionView(section) {
  const point = (each) =>
    h("li", h("p", sayDrawn(each, "text")), each.tiles.length > 0 && h(".felt.strip.rows", each.tiles.map(rowView)));
  return h("section.card", h("h2", say(section, "title")), h("ul.plain", section.points.map(point)));
}

function scoringSheet(rules) {
  const unit = sayFor(2, rules, "unit_name");
  const pattern = (each) =>
    h("li", h("b", say(each, "name"), ` (${patternValue(each)})`), " ", sayDrawn(each, "description"));
  const table = (each) =>
    h(
      "section",
      h("h2", tableTitle(rules, each)),
      h(
        "ul.plain.scale",
        each.rows.map(([total, points]) => h("li", `${total} ${sayFor(total, rules, "unit_name")}: `, h("b", points))),
      ),
    );
  const played = [...rules.patterns, ...rules.bonuses].filter((each) => each.played && each.value);
  return h(
    ".on-paper",
    h("section", h("h2", t("Patterns"), ` (${unit})`), h("ul.plain", played.map(pattern))),
    rules.tables.filter((each) => each.in_use).map(table),
  );
}

route("/rules/:name/guide", async ({ params: { name }, show, signal }) => {
  const options = recall(`options.${name}`, {});
  const [rules, { sections }] = await Promise.all([
    describeRules(name, options),
    get(`/api/rules/${encodeURIComponent(name)}/guide`, { query: { options: JSON.stringify(options) }, signal }),
  ]);
  show(
    {
      title: t("How to play {game}", { game: rulesTitle(rules) }),
      back: `/rules/${encodeURIComponent(name)}`,
      tools: h("button.quiet", { onclick: () => print() }, t("Print")),
    },
    h(
      ".guide",
      h("p", say(rules, "summary")),
      rules.notice && notice(sayDrawn(rules, "notice")),
      sections.map(sectionView),
      scoringSheet(rules),
    ),
  );
});
