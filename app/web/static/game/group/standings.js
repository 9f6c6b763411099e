// The group's standings across games, for any dates and rules.

import { h } from "../../core/dom.js";
import { say, t, tCount } from "../../core/language.js";
import { go, route } from "../../core/router.js";
import { choice, field, listRow, notice, select } from "../../core/ui.js";
import { listRules, rulesTitle } from "../../views/declared.js";
import { points } from "../../views/verdict.js";
import { chartView } from "../board/chart.js";
import { listGames } from "../shared/current.js";
import { dateText, strip } from "../shared/entry-view.js";
import { gamePage } from "../shared/game.js";
import { accountsView, followStandings, notesView, signedMoney } from "../shared/money.js";
import { pictureRow, spreadsheetRow } from "../shared/picture.js";

const MOST_GAMES_LISTED = 50;

/** The server's days are its own, so they are not moved to this phone's zone. */
export const dayText = (day) => dateText(`${day}T12:00`, { dateStyle: "medium" });

function periods() {
  const today = new Date();
  const [year, month] = [today.getFullYear(), String(today.getMonth() + 1).padStart(2, "0")];
  return [
    { label: t("Last evening"), value: { last_evening: "true" } },
    { label: t("This month"), value: { since: `${year}-${month}-01` } },
    { label: t("This year"), value: { since: `${year}-01-01` } },
    { label: t("All time"), value: {} },
  ];
}

/** Which games count is in the address, so that a reload or a link shows the same. */
function choosers(query, played, known) {
  const choose = (wanted) => {
    const given = Object.entries(wanted).filter(([, value]) => value);
    go(`/games/standings?${new URLSearchParams(given)}`, { replace: true });
  };
  const { rules, ...period } = query;
  const [since, until] = ["since", "until"].map((id) => h("input", { type: "date", value: query[id] }));
  const useDates = () => choose({ rules, since: since.value, until: until.value });
  const titleOf = (id) => known.filter((each) => each.id === id).map(rulesTitle)[0] ?? id;
  const ids = [...new Set([...played.map((game) => game.rules), ...(rules ? [rules] : [])])];
  const isOwn = !periods().some(({ value }) => JSON.stringify(value) === JSON.stringify(period));
  const when = { label: t("When?"), options: periods(), value: period, even: true };
  return [
    choice({ ...when, onchange: (wanted) => choose({ rules, ...wanted }) }),
    h(
      "details.card",
      { open: isOwn || Boolean(rules) },
      h("summary", t("Other dates, or one set of rules")),
      h(
        ".stack",
        h(".row.even", field(t("First day"), since), field(t("Last day"), until)),
        h("button", { onclick: useDates }, t("Show these dates")),
        select({
          label: t("Rules"),
          options: [{ label: t("All rules") }, ...ids.map((value) => ({ value, label: titleOf(value) }))],
          value: rules,
          onchange: (wanted) => choose({ ...period, rules: wanted }),
        }),
      ),
    ),
  ];
}

function playersView({ players, columns, games, ranked_by: measure }) {
  const others = columns.filter(({ id }) => id !== measure);
  const figure = (player, column) =>
    player[column.id] !== null &&
    h("span", say(column, "name"), " ", h("b", String(player[column.id]).replace("-", "−")));
  const row = (player) =>
    h(
      "li.standing",
      h("span.place", { class: player.place === 1 && "first" }, player.place),
      h("strong", h("bdi", player.name)),
      measure === "money" ? signedMoney(player.money) : points(player[measure]),
      h(
        "small.paid",
        others.map((column) => figure(player, column)),
      ),
    );
  const days = [...new Set([games[0], games[games.length - 1]].map(({ date }) => dayText(date)))].join(" – ");
  return h(
    "section.card",
    h(
      ".row",
      h("small.grow", tCount("{count} game", "{count} games", games.length), " · ", days),
      h(
        "h2.kicker",
        columns.filter(({ id }) => id === measure).map((column) => say(column, "name")),
      ),
    ),
    h("ol.plain", { "aria-label": t("Standings") }, players.map(row)),
  );
}

function bestHandsView({ players }) {
  const row = ({ name, best }) =>
    h(
      "span.entry",
      h("span", h("strong", h("bdi", name)), " · ", say(best, "text")),
      best.hand && strip(best.hand),
      h("small", best.game),
    );
  const winners = players.filter(({ best }) => best);
  return winners.length > 0 && h("section.card.stack.close", h("h2", t("Best hand")), winners.map(row));
}

function gamesView(title, games, isOpen) {
  const row = ({ name, date }) => listRow({ title: name, hint: dayText(date), href: gamePage(name, "/standings") });
  const rows = games.slice(-MOST_GAMES_LISTED).reverse().map(row);
  return (
    games.length > 0 &&
    h("details.card", { open: isOpen }, h("summary", h("span.grow", title), games.length), h(".list", rows))
  );
}

function reportView(report, query, refresh) {
  const { games, unstaked, chart } = report;
  const waiting = gamesView(t("Games that need a stake"), unstaked, !games.length);
  if (!games.length) return [notice(t("No game with a stake is among these.")), notesView(report), waiting];
  const title = t("Totals after each game");
  const size = innerWidth < 760 ? { height: 160 + 14 * chart.length } : { width: 560, height: 280 };
  return [
    playersView(report),
    notesView(report),
    waiting,
    (report.ranked_by === "money" || report.paid.length > 0) && accountsView(report, query, refresh),
    games.length > 1 && h("section.card.stack.close", h("h2", title), chartView(chart, { ...size, title })),
    h(".list", pictureRow(query), spreadsheetRow(query)),
    bestHandsView(report),
    gamesView(t("Games that count"), games),
  ];
}

route("/games/standings", async ({ query, show, signal }) => {
  const [played, { rules }] = await Promise.all([listGames(signal), listRules()]);
  const controls = choosers(query, played, rules);
  const draw = (...content) => show({ title: t("Standings of all games"), back: "/games" }, controls, content);
  try {
    await followStandings(query, signal, (report, refresh) => draw(reportView(report, query, refresh)));
  } catch (error) {
    if (error.status !== 400) throw error;
    draw(notice(error.message, "error"));
  }
});
