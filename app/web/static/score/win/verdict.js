// The last step: the patterns and payments, or the reason and the waits.

import { h } from "../../core/dom.js";
import { t, tIn } from "../../core/language.js";
import { resumable } from "../../core/router.js";
import { verdictView } from "../../views/verdict.js";

/** `winStep` is where a hand goes that turns out to win after all, and has no winner yet. */
export function verdictStep(flow, win, winStep) {
  const step = async ({ show, signal, steps }) => {
    if (!win.verdict && !(await win.judge(signal))) return;
    if (win.error) throw win.error;
    const onremedy = ({ remedy }) => {
      for (const [id, value] of Object.entries(remedy.facts)) win.state(id, value);
      if (win.claimed) steps.back();
      else steps.replace(winStep(flow, win));
    };
    const another = () => {
      flow.work.done = true;
      steps.restart();
    };
    const actions = [
      h("button", { onclick: steps.back }, win.claimed ? tIn("verb", "Change") : t("Change tiles")),
      flow.verdictAction?.(win, steps) ?? h("button.primary", { onclick: another }, t("Another hand")),
    ];
    show(
      { title: t("The verdict"), back: steps.back, actions },
      // A win that was called ends there, so what to discard next would only hide what the table can do about it.
      verdictView(
        flow.inGame && win.claimed ? { ...win.verdict, discards: [] } : win.verdict,
        flow.players(),
        onremedy,
      ),
      flow.tableNote?.(),
      !win.verdict.win && win.claimed && flow.noWinExtras?.(win, steps),
    );
  };
  return resumable(step, { note: win.claimed ? "verdict" : "needs" });
}
