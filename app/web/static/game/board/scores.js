// The players and their totals, for a phone and for a television.

import { h } from "../../core/dom.js";
import { say, signed, t, tCount, tIn } from "../../core/language.js";
import { rulesTitle } from "../../views/declared.js";
import { windNames } from "../../views/seats.js";
import { tile } from "../../views/tiles.js";
import { points } from "../../views/verdict.js";
import { sentence, totalText } from "../shared/entry-view.js";
import { inkOf } from "./chart.js";

const LONG_NAME = 12;
const WIND_TILES = { E: "1z", S: "2z", W: "3z", N: "4z" };

/** "Sichuan", "Hand 3", "East round, 1 of 4". */
export function progressOf({ rules, state }) {
  const wind = rules.uses_round_wind && state.round_wind && windNames()[state.round_wind[0] - 1];
  const rounds =
    state.round <= state.rounds
      ? t("Round {number} of {of}", { number: state.round, of: state.rounds })
      : t("Round {number}", { number: state.round });
  const stage = state.over
    ? [tCount("{count} hand", "{count} hands", state.hands_played)]
    : [
        t("Hand {number}", { number: state.hand }),
        wind ? t("{wind} round", { wind }) : state.round && rounds,
        state.target && t("Playing to {target}", { target: state.target }),
      ];
  return [rulesTitle(rules), ...stage].filter(Boolean).join(" · ");
}

/** What lies on the table from hand to hand, such as sticks. */
export const countersView = ({ state }) =>
  !state.over &&
  state.counters.length > 0 &&
  h(
    "ul.counters",
    state.counters.map((counter) => h("li", say(counter, "text"))),
  );

/** In a game for places: the gap to the player above, or the leader's to the next. At the end, the result. */
function gapText({ standings, results }, name) {
  const at = standings.findIndex(({ player }) => player === name);
  if (results) return t("Result {result}", { result: signed(results[name]) });
  if (standings[at]?.behind === undefined || standings.every(({ place }) => place === 1)) return null;
  const [gap, other] = at ? [standings[at].behind, standings[at - 1]] : [standings[1].behind, standings[1]];
  if (!gap) return t("Level with {name}", { name: other.player });
  return at ? t("{gap} behind {name}", { gap, name: other.player }) : t("{gap} ahead", { gap });
}

export const overText = (state) => sentence(say(state, "over_because"));

/** Each player's card: seat, total, and what the latest hand brought. */
export function seatsView(game) {
  const { state } = game;
  const hasLeader = state.standings.some(({ place }) => place > 1);
  const longest = Math.max(3, ...game.players.map((name) => totalText(state.totals[name]).length));
  const card = ({ name, seat }) => {
    const gain = state.latest?.payments[name];
    const leads = hasLeader && state.standings.some(({ player, place }) => player === name && place === 1);
    const marks = state.over
      ? [leads && tIn("of a game", "Winner")]
      : [name === state.dealer && tIn("badge", "Dealer"), state.winners.includes(name) && t("Won")];
    const declared = !state.over && state.marks[name];
    // At the end, the standings also have whatever was left on the table.
    const total = state.standings.find(({ player }) => player === name)?.total ?? state.totals[name];
    const gap = gapText(state, name);
    return h(
      "li.seat",
      {
        class: `${inkOf(state.everyone.indexOf(name))} ${leads ? "leads" : ""}`,
        style: { "--letters": name.length + 2 },
      },
      h(
        "span.who",
        WIND_TILES[seat] && !state.over && tile(WIND_TILES[seat]),
        h("bdi.name", { class: name.length > LONG_NAME && "long", title: name }, name),
      ),
      h("span.score", totalText(total)),
      gap && h("small.gap", gap),
      h(
        "span.marks",
        marks.map((mark) => mark && h("span.mark", mark)),
        declared && h("span.mark.declared", say(declared, "text")),
        Boolean(gain) &&
          !declared &&
          h("span.last", { class: gain > 0 ? "up" : "down" }, h("span.unseen", t("Latest hand:"), " "), signed(gain)),
      ),
    );
  };
  return h(
    "ul.seats",
    { "aria-label": t("Totals"), style: { "--players": game.players.length, "--digits": longest } },
    game.seated({ ...state, dealer: state.east }).map(card),
  );
}

export function standingsView({ state }) {
  const row = ({ place, player, total }) =>
    h(
      "tr",
      h("th", { scope: "row" }, h("span.place", { class: place === 1 && "first" }, place), h("bdi", player)),
      h("td.number", totalText(total)),
      state.results && h("td", points(state.results[player])),
    );
  const titles = [t("Points"), t("Result")].map((text) => h("th", { scope: "col" }, text));
  const head = state.results && h("thead", h("tr", h("td"), titles));
  return h("section.card", h("h2", t("Standings")), h("table.ledger", head, h("tbody", state.standings.map(row))));
}

export function settleUpView({ state }) {
  if (!state.settle_up) return null;
  const row = ({ from, to, points: owed }) =>
    h("tr", h("th", { scope: "row" }, t("{from} pays {to}", { from, to })), h("td.number", owed));
  const rows = state.settle_up.length
    ? h("table.ledger", h("tbody", state.settle_up.map(row)))
    : h("p.muted", t("Nobody owes anything."));
  const note = state.settle_up_note && h("small", say(state, "settle_up_note"));
  return h("section.card.settle", h("h2", t("Settle up")), rows, note);
}
