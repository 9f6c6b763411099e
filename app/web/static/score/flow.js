// From tiles to a verdict, for a hand by itself or for one in a game.

import { startSteps } from "../core/router.js";
import { deckRequest } from "../views/declared.js";
import { captureStep } from "./capture/capture.js";

/**
 * Run the flow in a route's screen. The context gives:
 *   rules                      the described rule set
 *   players()                  [{seat, name, hint?, out?}] in turn order
 *   judge(request, signal)     the verdict for {hand, winner, discarder | self_draw, facts, melds, win_tile, visible}
 * and may give:
 *   title(), back, intro()     for the first step
 *   winner, inGame             a seat to mark at first; whether to hide the facts that a game's log knows
 *   captureExtras(steps), winExtras(win, changed), noWinExtras(win, steps) more for those screens
 *   underWin(win, steps)       below the questions, once they are answered and it is a win
 *   finish: {label(), run(win, steps), ready?(win)}                        in place of showing the verdict
 */
export const scoreHand = (screen, context) => startSteps(screen, handStep(context));

/** The flow's first step. With `use: {label(), run(notation, steps)}` it only gets a hand, and needs no `judge`. */
export function handStep(context) {
  const { rules, options } = deckRequest(context.rules);
  return captureStep({ ...context, query: () => ({ rules, options: JSON.stringify(options) }) });
}
