// The players and their totals, for a phone and for a television.

import { h } from "../../core/dom.js";
import { say, signed, t, tCount, tIn } from "../../core/language.js";
import { rulesTitle } from "../../views/declared.js";
import { windNames } from "../../views/seats.js";
import { tile } from "../../views/tiles.js";
import { sentence, totalText } from "../shared/entry-view.js";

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

export const overText = (state) => sentence(say(state, "over_because"));

/** Each player's card: seat, total, and what the latest hand brought. */
export function seatsView(game) {
  const { state } = game;
  const hasLeader = state.standings.some(({ place }) => place > 1);
  const longest = Math.max(3, ...game.players.map((name) => totalText(state.totals[name]).length));
  const card = ({ name, seat }, at) => {
    const gain = state.latest?.payments[name];
    const leads = hasLeader && state.standings.some(({ player, place }) => player === name && place === 1);
    const marks = state.over
      ? [leads && tIn("of a game", "Winner")]
      : [name === state.dealer && tIn("badge", "Dealer"), state.winners.includes(name) && t("Won")];
    return h(
      "li.seat",
      { class: `player-${at} ${leads ? "leads" : ""}`, style: { "--letters": name.length + 2 } },
      h(
        "span.who",
        WIND_TILES[seat] && !state.over && tile(WIND_TILES[seat]),
        h("bdi.name", { class: name.length > LONG_NAME && "long", title: name }, name),
      ),
      h("span.score", totalText(state.totals[name])),
      h(
        "span.marks",
        marks.map((mark) => mark && h("span.mark", mark)),
        Boolean(gain) &&
          h("span.last", { class: gain > 0 ? "up" : "down" }, h("span.unseen", t("Latest hand:"), " "), signed(gain)),
      ),
    );
  };
  return h(
    "ul.seats",
    { "aria-label": t("Totals"), style: { "--players": game.players.length, "--digits": longest } },
    game.seated().map(card),
  );
}

export function standingsView({ state }) {
  const row = ({ place, player, total }) =>
    h(
      "tr",
      h("th", { scope: "row" }, h("span.place", { class: place === 1 && "first" }, place), h("bdi", player)),
      h("td.number", totalText(total)),
    );
  return h("section.card", h("h2", t("Standings")), h("table.ledger", h("tbody", state.standings.map(row))));
}

export function settleUpView({ state }) {
  if (!state.settle_up) return null;
  const row = ({ from, to, points }) =>
    h("tr", h("th", { scope: "row" }, t("{from} pays {to}", { from, to })), h("td.number", points));
  const rows = state.settle_up.length
    ? h("table.ledger", h("tbody", state.settle_up.map(row)))
    : h("p.muted", t("Nobody owes anything."));
  return h("section.card.settle", h("h2", t("Settle up")), rows);
}
