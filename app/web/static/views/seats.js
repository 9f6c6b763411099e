// Who sits at the table: the game's players, or plain seats when no game is kept.

import { h } from "../core/dom.js";
import { t, tCount, tIn } from "../core/language.js";
import { choice } from "../core/ui.js";

const WINDS = ["E", "S", "W", "N"];

export const windNames = () => [tIn("wind", "East"), tIn("wind", "South"), tIn("wind", "West"), tIn("wind", "North")];

export function plainSeats(count) {
  return Array.from({ length: count }, (_, index) =>
    count <= WINDS.length
      ? { seat: WINDS[index], name: [t("East"), t("South"), t("West"), t("North")][index] }
      : { seat: String(index + 1), name: t("Player {number}", { number: index + 1 }) },
  );
}

export const nameOf = (players, seat) => players.find((player) => player.seat === seat)?.name ?? seat;

export function playerOptions(flow) {
  return flow.players().map(({ seat, name, hint, out }) => ({ value: seat, label: name, hint, disabled: out }));
}

/** What a kept game would know: how many play, who deals and the round. `table` holds them as numbers from 1. */
export function tableSetup(rules, table, onchange) {
  const seats = plainSeats(table.players);
  const numbered = (labels) => labels.map((label, index) => ({ value: index + 1, label }));
  const ask = (key, label, options) =>
    choice({
      label,
      options,
      value: table[key],
      even: true,
      onchange: (value) => onchange({ ...table, [key]: value }),
    });
  const summary = [
    rules.players.length > 1 && tCount("{count} player", "{count} players", table.players),
    t("{name} deals", { name: seats[table.dealer - 1].name }),
    rules.uses_round_wind && t("{wind} round", { wind: windNames()[table.round - 1] }),
  ];
  return [
    h("summary", { "data-key": "table" }, summary.filter(Boolean).join(" · ")),
    h(
      ".stack",
      rules.players.length > 1 &&
        ask(
          "players",
          t("Players"),
          rules.players.map((value) => ({ value, label: value })),
        ),
      ask("dealer", t("Dealer"), numbered(seats.map(({ name }) => name))),
      rules.uses_round_wind && ask("round", t("Round wind"), numbered(windNames())),
    ),
  ];
}
