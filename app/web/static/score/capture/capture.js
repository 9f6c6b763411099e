// The first step: where the tiles come from.

import { get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { say, t } from "../../core/language.js";
import { redrawCurrent } from "../../core/router.js";
import { notice } from "../../core/ui.js";
import { acceptDrops, photoButton } from "../../views/photo-button.js";
import { setRow, tableSets } from "../../views/table-set.js";
import { tileRow } from "../../views/tiles.js";
import { checkStep } from "../check/check.js";
import { Draft } from "../check/draft.js";
import { liveStep } from "./live.js";
import { readStep } from "./read.js";
import { tableCameraStep } from "./table-camera.js";

export function captureStep(flow) {
  return async ({ show, signal, steps }) => {
    const [tableCamera, table] = await Promise.all([get("/api/table-camera", { signal }), tableSets(signal)]);
    const onfile = (file) => steps.push(readStep(flow, file));
    const way = (symbol, label, step) => h("button", { onclick: () => steps.push(step()) }, icon(symbol), label);
    acceptDrops(signal, onfile);
    show(
      { title: flow.title?.() ?? t("Score a hand"), back: flow.back },
      flow.intro?.(),
      flow.lastProblem && notice(flow.lastProblem, "error"),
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
        way("tiles", t("Tap tiles in"), () => checkStep(flow, new Draft())),
        tableCamera.available && way("webcam", t("Table camera"), () => tableCameraStep(flow)),
      ),
      flow.captureExtras?.(steps),
      table.names.length > 0 && setRow(table.set, redrawCurrent, { mayLeave: true }),
      table.set_problem &&
        notice(
          t("Tiles are read without your set's lessons. {why}", { why: say(table.set_problem, "error") }),
          "warning",
        ),
      h("small.centred", t("Photos are read on the computer that runs Tilesight, and not kept.")),
    );
    flow.lastProblem = null;
  };
}
