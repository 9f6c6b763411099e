// The first step: where the tiles come from.

import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { say } from "../core/language.js";
import { acceptDrops, photoButton } from "../core/photos.js";
import { redrawCurrent } from "../core/router.js";
import { tileRow } from "../core/tiles.js";
import { notice } from "../core/ui.js";
import { setRow, tableSets } from "../teach/table-set.js";
import { checkStep } from "./check.js";
import { Draft } from "./draft.js";
import { liveStep } from "./live.js";
import { readStep } from "./read.js";
import { s } from "./strings.js";
import { tableCameraStep } from "./table-camera.js";

export function captureStep(flow) {
  return async ({ show, signal, steps }) => {
    const [tableCamera, table] = await Promise.all([get("/api/table-camera", { signal }), tableSets(signal)]);
    const onfile = (file) => steps.push(readStep(flow, file));
    const way = (symbol, label, step) => h("button", { onclick: () => steps.push(step()) }, icon(symbol), label);
    acceptDrops(signal, onfile);
    show(
      { title: flow.title?.() ?? s.scoreHand, back: flow.back },
      flow.intro?.(),
      flow.lastProblem && notice(flow.lastProblem, "error"),
      h(
        "section.felt.hero",
        h(".fan", { "aria-hidden": true }, tileRow("1p8m1s6z5p")),
        h("p", s.layItOut),
        photoButton({ label: s.takePhoto, camera: true, style: "gold", onfile }),
        h("small.with-mouse", s.dropHere),
      ),
      h(
        ".ways",
        photoButton({ label: s.pickPhoto, onfile }),
        way("video", s.live, () => liveStep(flow)),
        way("tiles", s.tapIn, () => checkStep(flow, new Draft())),
        tableCamera.available && way("webcam", s.tableCamera, () => tableCameraStep(flow)),
      ),
      flow.captureExtras?.(steps),
      table.names.length > 0 && setRow(table.set, redrawCurrent, { mayLeave: true }),
      table.set_problem && notice(s.readWithout(say(table.set_problem, "error")), "warning"),
      h("small.centred", s.privacy),
    );
    flow.lastProblem = null;
  };
}
