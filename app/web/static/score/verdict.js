// The last step: the patterns and payments, or the reason and the waits.

import { h } from "../core/dom.js";
import { s } from "./strings.js";
import { verdictView } from "./verdict-view.js";
import { winStep } from "./win.js";

export function verdictStep(flow, win) {
  return async ({ show, signal, steps }) => {
    if (!win.verdict && !(await win.judge(signal))) return;
    if (win.error) throw win.error;
    const onremedy = ({ remedy }) => {
      for (const [id, value] of Object.entries(remedy.facts)) win.state(id, value);
      if (win.winner) steps.back();
      else steps.replace(winStep(flow, win));
    };
    const actions = win.verdict.win
      ? h("button.primary", { onclick: steps.restart }, s.another)
      : [
          h("button", { onclick: steps.back }, win.winner ? s.change : s.changeTiles),
          h("button.primary", { onclick: steps.restart }, s.another),
        ];
    show(
      { title: s.verdict, back: steps.back, actions },
      // A win that was called ends there, so what to discard next would only hide what the table can do about it.
      verdictView(flow.inGame && win.winner ? { ...win.verdict, discards: [] } : win.verdict, flow.players(), onremedy),
      !win.verdict.win && flow.noWinExtras?.(win, steps),
    );
  };
}
