// The hand that a player is in the middle of entering, kept as unfinished work.

import { unfinished } from "../../core/unfinished.js";
import { Draft } from "./draft.js";
import { Win } from "../win/win-state.js";

/**
 * `photo` is the id of one that has not been read yet, `moment` is the flow's when the draft was begun, and `done`
 * says that the player has seen its verdict and moved on.
 */
export function handWork(name = "hand") {
  const work = unfinished(name, { photo: null, draft: null, win: null, moment: null, done: false });
  if (work.draft && !(work.draft instanceof Draft)) work.draft = Draft.fromJSON(work.draft);
  return work;
}

/** A new draft takes the place of the last one only once it holds something. */
export function keepDraft({ work, moment = null }, draft) {
  if (draft !== work.draft && (draft.reading || draft.pieces.length))
    Object.assign(work, { draft, moment, photo: null, win: null, done: false });
}

export const isOfNow = ({ work, moment = null }) => JSON.stringify(work.moment) === JSON.stringify(moment);

/** The win for the draft as it now stands, with all that was said of it before and still applies. */
export function keptWin(flow) {
  const { work } = flow;
  return (work.win = new Win(flow, work.draft.notation(flow.rules), work.draft.visible).resume(work.win));
}
