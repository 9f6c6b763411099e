// Which game this phone belongs to.

import { get } from "../../core/api.js";
import { recall } from "../../core/preferences.js";
import { gamePage, gameUrl } from "./game.js";

const ONE_EVENING_MILLISECONDS = 12 * 60 * 60 * 1000;

export const listGames = async (signal) => (await get("/api/games", { signal })).games;

/** This phone's own game, unless the table has started another since. */
export function currentOf(games) {
  const own = games.find(({ name }) => name === recall("game"));
  return own && !games.some(({ started }) => started > own.updated) ? own : games[0];
}

/** Tonight's unfinished game as {name, path, winPath}, or null. */
export async function currentGame() {
  const game = currentOf(await listGames().catch(() => []));
  if (!game || Date.now() - new Date(game.updated) > ONE_EVENING_MILLISECONDS) return null;
  const state = await get(gameUrl(game.name)).catch(() => null);
  return state && !state.over
    ? { name: game.name, path: gamePage(game.name), winPath: gamePage(game.name, "/win") }
    : null;
}
