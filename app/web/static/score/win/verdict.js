// The last step: the patterns and payments, or the reason and the waits.

import { h } from "../../core/dom.js";
import { t, tIn } from "../../core/language.js";
import { resumable } from "../../core/router.js";
import { choice } from "../../core/ui.js";
import { playerOptions } from "../../views/seats.js";
import { verdictView } from "../../views/verdict.js";
import { questionViews } from "./questions.js";

/** What is asked of a hand that nobody has claimed as a win: whose it is, and its sets, where they change its waits. */
function askingAbout(win, changed) {
  const { flow, verdict } = win;
  const sets = win.questions.get("melds");
  const whose =
    (win.winner || verdict.waits_assumed?.some(({ id }) => id === "winner")) &&
    choice({
      label: t("Whose hand is it?"),
      options: playerOptions(flow.players()),
      value: verdict.winner,
      even: true,
      onchange: (seat) => changed(() => win.withWinner(seat)),
    });
  return {
    ids: ["winner", sets?.id],
    isOpen: win.unanswered.includes(sets),
    views: [sets && questionViews(win, changed, [sets]), whose],
  };
}

/** `winStep` is where a hand goes that turns out to win after all, and has no winner yet. */
export function verdictStep(flow, win, winStep) {
  const step = async ({ show, signal, steps }) => {
    const onremedy = ({ remedy }) => {
      for (const [id, value] of Object.entries(remedy.facts)) win.state(id, value);
      if (win.claimed) steps.back();
      else steps.replace(winStep(flow, win));
    };
    const another = () => {
      flow.work.done = true;
      steps.restart();
    };

    async function changed(change) {
      change();
      if (!(await win.judge(signal))) return;
      if (win.error) steps.replace(step);
      else draw();
    }

    function draw() {
      const { verdict, claimed } = win;
      const actions = [
        h("button", { onclick: steps.back }, claimed ? tIn("verb", "Change") : t("Change tiles")),
        flow.verdictAction?.(win, steps) ?? h("button.primary", { onclick: another }, t("Another hand")),
      ];
      // A win that was called ends there, so what to discard next would only hide what the table can do about it.
      const shown = flow.inGame && claimed ? { ...verdict, discards: [] } : verdict;
      show(
        { title: t("The verdict"), back: steps.back, actions },
        verdictView(shown, flow.players(), onremedy, claimed ? undefined : askingAbout(win, changed)),
        !claimed && flow.winExtras?.(win, changed),
        flow.tableNote?.(),
        !verdict.win && claimed && flow.noWinExtras?.(win, steps),
      );
    }

    if (!win.verdict && !(await win.judge(signal))) return;
    if (win.error) throw win.error;
    draw();
  };
  return resumable(step, { note: win.claimed ? "verdict" : "needs" });
}
