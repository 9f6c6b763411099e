// Every hand with its tiles, newest first, and the way to mend any of it.

import { get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { say, t } from "../../core/language.js";
import { once, sheet } from "../../core/ui.js";
import { dateText, entryView, paymentsLine, sentence, totalText } from "../shared/entry-view.js";
import { gameRoute, winnersOf } from "../shared/game.js";

const HANDS_AT_A_TIME = 20;

function entrySheet(game, view, redraw) {
  const row = ({ from, to, points, ...why }) =>
    h(
      "tr",
      h(
        "th",
        { scope: "row" },
        from && to
          ? t("{from} pays {to}", { from, to })
          : to
            ? t("{name} gains", { name: to })
            : t("{name} loses", { name: from }),
        " ",
        h("small", `(${say(why, "why")})`),
      ),
      h("td.number", points),
    );
  const mayCorrect = game.kind(view.kind)?.fields.length > 0;
  sheet(t("Entry {id}", { id: view.id }), (close) => [
    entryView(game.players, view, { payments: false }),
    game.album.panel(view, () => redraw().then(close)),
    view.transfers.length > 0 && h("table.ledger", h("tbody", view.transfers.map(row))),
    h(
      ".row.even",
      game.link(`/delete/${view.id}`, "", icon("trash"), t("Delete")),
      mayCorrect && game.link(`/correct/${view.id}`, ".primary", icon("edit"), t("Correct")),
    ),
  ]);
}

function forgottenSheet(game, hand) {
  const winners = winnersOf(hand.entries).length;
  const mayShare = game.kind("win").fields.some(({ id, advanced }) => id === "same_discard" && !advanced);
  const hasRoom = !winners || (mayShare && winners < hand.players.length - 1);
  const barred = ["hand", hand.ended && "draw", !hasRoom && "win"];
  const kinds = game.kinds.filter(({ id, in_play: inPlay }) => inPlay && !barred.includes(id));
  const path = ({ id }) => `${id === "win" ? "/win" : `/record/${id}`}?hand=${hand.number}`;
  sheet(t("Add to hand {number}", { number: hand.number }), () =>
    h(
      ".kinds",
      kinds.map((kind) => game.link(path(kind), "", say(kind, "name"))),
    ),
  );
}

function handView(game, hand, redraw) {
  const entry = (view) =>
    h(
      "button.list-row.pictured",
      { "data-key": `entry:${view.id}`, onclick: () => entrySheet(game, view, redraw) },
      entryView(game.players, view, { numbered: true }),
      game.album.thumbnail(view),
    );
  const total = (name) => h("span", h("bdi", name), " ", h("span.number", totalText(hand.totals[name])));
  const concerned = game.state.everyone.filter((name) => hand.players.includes(name) || hand.payments[name]);
  const add = h(
    "button.quiet",
    {
      "aria-label": t("Add to hand {number}", { number: hand.number }),
      "data-key": `add:${hand.number}`,
      onclick: () => forgottenSheet(game, hand),
    },
    icon("plus"),
    t("Add"),
  );
  return h(
    "section.past",
    h(
      ".row",
      h("h2", t("Hand {number}", { number: hand.number })),
      h("small.grow", t("{name} dealt", { name: hand.dealer })),
      add,
    ),
    h(".list", hand.entries.map(entry), h("p.paid.after", h("span.muted", t("Totals")), concerned.map(total))),
  );
}

function amendmentsView(game, amendments, isOpen, ontoggle) {
  const time = (at) => dateText(at, { dateStyle: "medium", timeStyle: "short" });
  const item = (change) =>
    h(
      "li.entry",
      h(
        "strong",
        sentence(say(change, "action_name")),
        " · ",
        t("Hand {number}", { number: change.hand }),
        " ",
        h("small", time(change.at)),
      ),
      change.terms && h(change.action === "undo" ? "del" : "span", say(change, "terms")),
      change.removed.map((view) => h("del", say(view, "text"))),
      change.added.map((view) => h("span", say(view, "text"))),
      paymentsLine(game.players, change.payments),
    );
  return h(
    "details.card",
    { open: isOpen, ontoggle },
    h("summary", t("Changes made ({count})", { count: amendments.length })),
    h("ul.plain.stack", amendments.map(item).reverse()),
  );
}

gameRoute("/history", async (game, { show, signal }) => {
  let last = HANDS_AT_A_TIME;
  let isOpen = false;
  const away = game.watch(signal, draw);
  const earlier = once(() => {
    last += HANDS_AT_A_TIME;
    return draw();
  });
  async function draw() {
    const { hands, amendments, more } = await get(game.url("/history"), { query: { last }, signal });
    await game.album.refresh(signal);
    show(
      { title: t("History"), back: game.page() },
      away,
      h(
        "p.muted",
        hands.length
          ? t("Tap an entry to see who paid whom, or to correct it.")
          : t("{dealer} deals the first hand. Good luck!", { dealer: game.state.dealer }),
      ),
      hands.map((hand) => handView(game, hand, draw)).reverse(),
      more && h("button", { "data-key": "earlier", onclick: earlier }, t("Earlier hands")),
      amendments.length > 0 && amendmentsView(game, amendments, isOpen, (event) => (isOpen = event.target.open)),
    );
  }
  await draw();
});
