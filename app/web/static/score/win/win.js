// The third step: who won, from whom, and whatever else changes this score.

import { h, last } from "../../core/dom.js";
import { say, t, tIn } from "../../core/language.js";
import { resumable } from "../../core/router.js";
import { choice, once } from "../../core/ui.js";
import { asNamed } from "../../views/notation.js";
import { playerOptions, sourceOptions } from "../../views/seats.js";
import { problemView } from "../../views/sentences.js";
import { handView } from "../../views/tiles.js";
import { outcomeLine } from "../../views/verdict.js";
import { questionViews, rareFacts } from "./questions.js";
import { verdictStep } from "./verdict.js";

const MARGIN = 12;

function nextButton(flow, win, steps, retry) {
  const button = (label, onclick) => h("button.primary", { "data-key": "next", disabled: !onclick, onclick }, label);
  const showVerdict = () => steps.push(verdictStep(flow, win, winStep));
  const finishLabel = flow.finish?.label(win) ?? t("Show the score");
  if (win.error?.status === 0) return button(t("Try again"), retry);
  if (!win.winner || !win.from) return button(win.winner ? t("From whom?") : t("Who won?"));
  if (win.unanswered.length) return button(say(win.unanswered[0], "question"));
  if (!win.settled || flow.finish?.ready?.(win) === false) return button(finishLabel);
  if (!win.verdict.win) return button(t("No win: see why"), showVerdict);
  return button(finishLabel, flow.finish ? once(() => flow.finish.run(win, steps)) : showVerdict);
}

/** Scroll the questions out from under the action bar, but never the first open one off the top. */
function revealQuestions() {
  const box = (element) => element.getBoundingClientRect();
  const lowest = last(document.querySelectorAll(".question"));
  if (!lowest) return;
  const first = document.querySelector(".open-question") ?? document.querySelector(".question");
  const hidden = Math.max(0, box(lowest).bottom + MARGIN - box(document.querySelector(".action-bar")).top);
  scrollBy({ top: Math.min(hidden, box(first).top - MARGIN), behavior: "smooth" });
}

export function winStep(flow, win) {
  const step = ({ show, signal, steps }) => {
    win.claimed = true;
    async function changed(change = () => {}) {
      const wasSettled = win.settled;
      change();
      const judged = win.winner && win.judge(signal);
      draw();
      if (!(await judged)) return;
      draw();
      if (win.from && !wasSettled) revealQuestions();
    }

    function draw() {
      const players = playerOptions(flow.players());
      const sources = sourceOptions(flow.players(), win.winner);
      const ask = (label, options, value, change) =>
        choice({ label, options, value, even: true, onchange: (picked) => changed(() => change(picked)) });
      const outcome = h(
        "div",
        { "aria-live": "polite" },
        win.error
          ? problemView(win.error)
          : win.settled && outcomeLine(win.verdict, flow.players(), { net: !flow.inGame }),
      );
      show(
        {
          title: tIn("title", "The win"),
          back: steps.back,
          actions: h(
            ".stack.outcome",
            outcome,
            nextButton(flow, win, steps, () => changed()),
          ),
        },
        h(
          ".felt.strip",
          handView(win.settled ? asNamed(win.verdict.scored_hand, win.verdict.hand) : win.hand, { compact: true }),
        ),
        ask(t("Who won?"), players, win.winner, (seat) => win.withWinner(seat)),
        win.winner && ask(t("From whom?"), sources, win.from, (from) => win.withSource(from)),
        questionViews(win, changed),
        flow.winExtras?.(win, changed),
        rareFacts(win, changed),
        win.settled && win.verdict.win && flow.underWin?.(win, steps),
      );
    }

    return flow.work.draft.findPicture().then(changed);
  };
  return resumable(step, { note: "win" });
}
