// Between a photo and its tiles.

import { post } from "../../core/api.js";
import { say, t } from "../../core/language.js";
import { spinner } from "../../core/ui.js";
import { checkStep } from "../check/check.js";
import { Draft } from "../check/draft.js";

/** Upload a photo, and go on to check it. */
export function readStep(flow, file) {
  return async ({ show, signal, steps }) => {
    show({ title: t("Reading the tiles…"), back: steps.back }, spinner(t("Reading the tiles…")));
    let problem;
    try {
      const reading = await post("/api/photos", file, { query: flow.query(), signal });
      if (reading.problem?.id !== "no_tiles") return steps.replace(checkStep(flow, Draft.fromReading(reading, file)));
      problem = say(reading.problem, "text");
    } catch (error) {
      if (error.status === undefined) throw error;
      problem = error.message;
    }
    flow.lastProblem = problem;
    steps.back();
  };
}
