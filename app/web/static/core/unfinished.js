// What a player has entered on a route and not yet finished. It outlives Back, a reload and a visit to another screen.

import { h, uniqueId } from "./dom.js";
import { recall, remember } from "./preferences.js";

const KEPT_MILLISECONDS = 24 * 60 * 60 * 1000;

/** The route that is open, and what its screens have asked for: name -> {work, fresh}. */
let open = { path: null, works: new Map() };

const isRecent = ({ at }) => Date.now() - at < KEPT_MILLISECONDS;
const stored = () => recall("unfinished", []).filter(isRecent);

function save({ path, works } = open) {
  const others = stored().filter((each) => !(each.path === path && works.has(each.name)));
  const own = [...works].map(([name, { work, fresh }]) => ({ name, fresh, json: JSON.stringify(work) }));
  const changed = own.filter(({ json, fresh }) => json !== fresh);
  remember("unfinished", [...others, ...changed.map(({ name, json }) => ({ path, name, json, at: Date.now() }))]);
}

/** For the router. */
export function beginVisit(path) {
  save();
  open = { path, works: new Map() };
  dropUnusedFiles();
}

/** An object to hold a screen's state: `fresh`, with whatever was left in it last time. It is saved as JSON. */
export function unfinished(name, fresh) {
  if (!open.works.has(name)) {
    const left = stored().find((each) => each.path === open.path && each.name === name);
    open.works.set(name, { work: { ...fresh, ...(left && JSON.parse(left.json)) }, fresh: JSON.stringify(fresh) });
  }
  return open.works.get(name).work;
}

function drop({ path, works }, isDone) {
  for (const name of works.keys()) if (isDone(name)) works.delete(name);
  remember(
    "unfinished",
    stored().filter((each) => !(each.path === path && isDone(each.name))),
  );
}

/** Forget the work whose name begins so, or else all of this route's. */
export const finish = (prefix = "") => drop(open, (name) => name.startsWith(prefix));

/** Wait for the request that records this route's work, and then forget that work, wherever the player is by then. */
export async function finishing(request) {
  const visit = open;
  const answer = await request;
  for (const each of open.path === visit.path ? [visit, open] : [visit]) drop(each, () => true);
  return answer;
}

/** A text box that keeps what was typed, until `finish(name)`. */
export function keptInput(name, { value = "", ...attributes } = {}) {
  const typed = unfinished(name, { value });
  const input = h("input", { ...attributes, value: typed.value });
  input.addEventListener("input", () => (typed.value = input.value));
  return input;
}

addEventListener("pagehide", () => save());
document.addEventListener("visibilitychange", () => document.hidden && save());

// Photos are too large for JSON, so the work holds only an id for each.

const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let database;

/** Private browsing may refuse storage; then a file lasts only as long as the screen that holds it. */
async function withFiles(use) {
  try {
    if (!database) {
      const opening = indexedDB.open("tilesight");
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      database = answerTo(opening);
    }
    return await answerTo(use((await database).transaction("files", "readwrite").objectStore("files")));
  } catch {
    return undefined;
  }
}

/** Keep a Blob, or an object that holds some, for as long as unfinished work holds the id that this gives. */
export function keepFile(file) {
  const id = uniqueId();
  withFiles((files) => files.put(file, id));
  return id;
}

/** Gives undefined if the file is gone. */
export const keptFile = (id) => withFiles((files) => files.get(id));

async function dropUnusedFiles() {
  const used = JSON.stringify(stored());
  for (const id of (await withFiles((files) => files.getAllKeys())) ?? [])
    if (!used.includes(id)) withFiles((files) => files.delete(id));
}
