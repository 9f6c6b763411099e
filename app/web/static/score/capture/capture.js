// The first step: where the tiles come from.

import { get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { say, t } from "../../core/language.js";
import { redrawCurrent } from "../../core/router.js";
import { listRow, notice } from "../../core/ui.js";
import { acceptDrops, photoButton } from "../../views/photo-button.js";
import { setRow, tableSets } from "../../views/table-set.js";
import { handView, tileRow } from "../../views/tiles.js";
import { checkStep } from "../check/check.js";
import { Draft } from "../check/draft.js";
import { isOfNow } from "../check/work.js";
import { liveStep } from "./live.js";
import { readStep } from "./read.js";
import { tableCameraStep } from "./table-camera.js";

/** The way back to the hand that was left, or that was scored last. */
function resumeRow(flow, steps) {
  const { photo, draft, done } = flow.work;
  if (!photo && !draft?.pieces.length) return null;
  const onclick = () => steps.push(photo ? readStep(flow) : checkStep(flow, draft));
  const title = photo ? t("Read the last photo") : done ? t("Open the last hand again") : t("Go on with this hand");
  const hint = !photo && h("span", { "aria-hidden": true }, handView(draft.notation(flow.rules), { compact: true }));
  return h(".list", listRow({ title, hint, onclick }));
}

function tappedDraft(flow) {
  const { draft, done } = flow.work;
  return draft && !draft.reading && !done && isOfNow(flow) ? draft : new Draft();
}

export function captureStep(flow) {
  return async ({ show, signal, steps }) => {
    const [tableCamera, table] = await Promise.all([get("/api/table-camera", { signal }), tableSets(signal)]);
    const onfile = (file) => steps.push(readStep(flow, file));
    const way = (symbol, label, step) => h("button", { onclick: () => steps.push(step()) }, icon(symbol), label);
    acceptDrops(signal, onfile);
    show(
      { title: flow.title?.() ?? t("Score a hand"), back: flow.back ?? (flow.isNested && steps.back) },
      flow.intro?.(),
      flow.lastProblem && notice(flow.lastProblem, "error"),
      !flow.work.done && resumeRow(flow, steps),
      h(
        "section.felt.hero",
        h(".fan", { "aria-hidden": true }, tileRow("1p8m1s6z5p")),
        h("p", t("Lay the hand in a row and take its photo.")),
        photoButton({ label: t("Take a photo"), camera: true, style: "gold", onfile }),
        h("small.with-mouse", t("Or drop or paste a photo here.")),
      ),
      h(
        ".ways",
        photoButton({ label: t("Choose a photo"), onfile }),
        way("video", t("Live camera"), () => liveStep(flow)),
        way("tiles", t("Tap tiles in"), () => checkStep(flow, tappedDraft(flow))),
        tableCamera.available && way("webcam", t("Table camera"), () => tableCameraStep(flow)),
      ),
      flow.captureExtras?.(steps),
      flow.work.done && resumeRow(flow, steps),
      table.names.length > 0 && setRow(table.set, redrawCurrent, { mayLeave: true }),
      table.set_problem &&
        notice(
          t("Tiles are read without your set's lessons. {why}", { why: say(table.set_problem, "error") }),
          "warning",
        ),
      h("small.centred", t("Photos are read on the computer that runs Tilesight. Only a recorded win's is kept.")),
    );
    flow.lastProblem = null;
  };
}
