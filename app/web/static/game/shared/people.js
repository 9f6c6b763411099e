// The people who have played before.

import { get } from "../../core/api.js";

const MOST_OFFERED = 16;

/** [{name, games, last_played, spellings, forgotten}], the latest first. */
export const listPeople = async (signal) => (await get("/api/people", { signal })).people;

/** The names to pick from by a tap. */
export const offeredNames = async (signal) =>
  (await listPeople(signal))
    .filter(({ forgotten }) => !forgotten)
    .slice(0, MOST_OFFERED)
    .map(({ name }) => name);

/** Only for marking a name on the screen. It is the server that decides who is who. */
export const isSameName = (a, b) => a.trim().toLowerCase() === b.trim().toLowerCase();
