// Which game this phone belongs to.

import { get } from "../../core/api.js";
import { pause } from "../../core/dom.js";
import { recall } from "../../core/preferences.js";
import { go } from "../../core/router.js";
import { gamePage, onlyFollowing } from "./game.js";

const ONE_EVENING_MILLISECONDS = 12 * 60 * 60 * 1000;
const LOOK_EVERY_MILLISECONDS = 3000;

export const listGames = async (signal) => (await get("/api/games", { signal })).games;

/** This phone's own game, unless the table has gone on to another: {name, played, over}, or null. */
export const tablesGame = async (signal) =>
  (await get("/page/current-game", { query: { own: recall("game") }, signal })).game;

/** Open a game that the player did not choose. The phone's own stays its own, in case that is played on. */
export function followTable(name, path) {
  onlyFollowing(name);
  go(gamePage(name, path), { replace: true });
}

/** Tonight's unfinished game as {name, winPath}, or null. */
export async function currentGame() {
  const game = await tablesGame().catch(() => null);
  const isTonights = game && !game.over && Date.now() - new Date(game.played) < ONE_EVENING_MILLISECONDS;
  return isTonights ? { name: game.name, winPath: gamePage(game.name, "/win") } : null;
}

/** Call `changed(name, before)` with the table's game, at first and whenever it becomes another. */
export async function watchTable(signal, changed) {
  let known;
  while (!signal.aborted) {
    const game = !document.hidden && (await tablesGame(signal).catch(() => null));
    if (game && game.name !== known && !signal.aborted) changed(game.name, known);
    known = game?.name ?? known;
    await pause(LOOK_EVERY_MILLISECONDS);
  }
}
