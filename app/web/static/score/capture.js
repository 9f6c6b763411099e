// The first step: where the tiles come from.

import { get, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { say } from "../core/language.js";
import { acceptDrops, photoButton } from "../core/photos.js";
import { recall, remember } from "../core/preferences.js";
import { tileRow } from "../core/tiles.js";
import { notice, select, spinner } from "../core/ui.js";
import { checkStep } from "./check.js";
import { Draft } from "./draft.js";
import { liveStep } from "./live.js";
import { s } from "./strings.js";
import { tableCameraStep } from "./table-camera.js";

/** Upload a photo, and go on to check it. */
export function readStep(flow, file) {
  return async ({ show, signal, steps }) => {
    show({ title: s.reading, back: steps.back }, spinner(s.reading));
    let problem;
    try {
      const reading = await post("/api/photos", file, { query: flow.query(), signal });
      if (reading.problem?.id !== "no_tiles") return steps.replace(checkStep(flow, Draft.fromReading(reading)));
      problem = say(reading.problem, "text");
    } catch (error) {
      if (error.status === undefined) throw error;
      problem = error.message;
    }
    flow.lastProblem = problem;
    steps.back();
  };
}

function setChooser(names) {
  if (!names.includes(recall("set"))) remember("set", null);
  const options = [{ value: null, label: s.anySet }, ...names.map((name) => ({ value: name, label: name }))];
  return (
    names.length > 0 &&
    select({ label: s.tileSet, options, value: recall("set"), onchange: (name) => remember("set", name) })
  );
}

export function captureStep(flow) {
  return async ({ show, signal, steps }) => {
    const [tableCamera, { sets }] = await Promise.all([
      get("/api/table-camera", { signal }),
      get("/api/sets", { signal }),
    ]);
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
      setChooser(sets.map(({ name }) => name)),
      h("small.centred", s.privacy),
    );
    flow.lastProblem = null;
  };
}
