// Who sits at the table: the game's players, or plain seats when no game is kept.

import { t, tIn } from "../core/language.js";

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

export const SELF_DRAWN = "self";

export const playerOptions = (players) =>
  players.map(({ seat, name, hint, out }) => ({ value: seat, label: name, hint, disabled: out }));

/** Where a winner's tile may have come from. */
export function sourceOptions(players, winner) {
  const others = players.filter(({ seat }) => seat !== winner);
  return [
    { value: SELF_DRAWN, label: t("Self-drawn") },
    ...playerOptions(others.map((player) => ({ ...player, out: player.out && !player.mayDiscard }))),
  ];
}
