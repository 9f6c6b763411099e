// Between a photo and its tiles.

import { post } from "../../core/api.js";
import { say, t } from "../../core/language.js";
import { resumable } from "../../core/router.js";
import { spinner } from "../../core/ui.js";
import { keepFile, keptFile } from "../../core/unfinished.js";
import { checkStep } from "../check/check.js";
import { Draft } from "../check/draft.js";

/** Upload a photo, and go on to check it. With none given, it is the one whose reading was interrupted. */
export function readStep(flow, taken) {
  const { work } = flow;
  if (taken) work.photo = keepFile(taken);
  const step = async ({ show, signal, steps }) => {
    show({ title: t("Reading the tiles…"), back: steps.back }, spinner(t("Reading the tiles…")));
    const file = taken ?? (await keptFile(work.photo));
    try {
      const reading = file && (await post("/api/photos", file, { query: flow.query(), signal }));
      if (reading && reading.problem?.id !== "no_tiles")
        return steps.replace(checkStep(flow, Draft.fromReading(reading, file)));
      flow.lastProblem = file ? say(reading.problem, "text") : t("This phone did not keep the photo. Take it again.");
    } catch (error) {
      // When the photo is not at fault, it stays for another try.
      if (!error.status || error.status === 429 || error.status >= 500) throw error;
      flow.lastProblem = error.message;
    }
    work.photo = null;
    if (!signal.aborted) steps.back();
  };
  return resumable(step, { note: "read" });
}
