// From tiles to a verdict, for a hand by itself or for one in a game.

import { resumable, startSteps } from "../core/router.js";
import { deckRequest } from "../views/declared.js";
import { captureStep } from "./capture/capture.js";
import { readStep } from "./capture/read.js";
import { checkStep } from "./check/check.js";
import { verdictStep } from "./win/verdict.js";
import { winStep } from "./win/win.js";
import { handWork, keptWin } from "./check/work.js";

function flowOf(context) {
  const { rules, options } = deckRequest(context.rules);
  return { ...context, work: handWork(context.name), query: () => ({ rules, options: JSON.stringify(options) }) };
}

function firstStep(flow, note) {
  const { work } = flow;
  let win;
  const reopen = (wanted) => {
    if (wanted === "read") return work.photo && readStep(flow);
    if (wanted === "check") return work.draft && checkStep(flow, work.draft);
    if (wanted === "win") return winStep(flow, (win = keptWin(flow)));
    if (wanted === "verdict") return verdictStep(flow, win ?? keptWin(flow), winStep);
    if (wanted === "needs") return verdictStep(flow, keptWin(flow).unfinished(), winStep);
    return flow.reopen?.(wanted);
  };
  return resumable(captureStep(flow), { note, reopen });
}

/**
 * Run the flow in a route's screen, perhaps with a `photo` that has just been taken. The context gives:
 *   rules                      the described rule set
 *   players()                  [{seat, name, hint?, out?, mayDiscard?}] in turn order
 *   judge(request, signal, win) the verdict for {hand, winner, discarder | self_draw, facts, melds, win_tile, visible}
 * and may give:
 *   title(), back, intro()     for the first step
 *   winner, from               seats that are known already; `from` may be SELF_DRAWN
 *   facts                      and facts that are
 *   inGame                     whether to hide the facts that a game's log knows
 *   name, moment               of the unfinished work, and any JSON to keep with a hand that is begun now
 *   reopen(note)               makes again, after a reload, a step that the context itself pushed
 *   captureExtras(steps), winExtras(win, changed), noWinExtras(win, steps) more for those screens
 *   verdictAction(win, steps)  the verdict's main button, in place of "Another hand"
 *   tableNote()                what the verdict took the table to be
 *   underWin(win, steps)       below the questions, once they are answered and it is a win
 *   finish: {label(win), run(win, steps), ready?(win)}                        in place of showing the verdict
 */
export function scoreHand(screen, context, photo) {
  const flow = flowOf(context);
  startSteps(screen, firstStep(flow), photo && readStep(flow, photo));
}

/**
 * The flow as a step of another, which knows it again by `note`. With `use: {label(), run(notation, steps, draft)}`
 * in the context it only gets a hand, and needs no `judge`.
 */
export const handStep = (context, note) => firstStep(flowOf({ ...context, isNested: true }), note);
