// The live camera. One frame is on its way at a time, so a slow network drops frames and never queues them.

import { post } from "../../core/api.js";
import { fill, h, pause, svg, uniqueId } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { t, tCount } from "../../core/language.js";
import { redrawCurrent } from "../../core/router.js";
import { keepAwake, notice, once } from "../../core/ui.js";
import { httpsAdvice, liveVideo, mayUseCamera, openCamera, snapshot } from "../../views/cameras.js";
import { photoButton } from "../../views/photo-button.js";
import { outlinesOf } from "../../views/photo.js";
import { checkStep } from "../check/check.js";
import { Draft } from "../check/draft.js";
import { readStep } from "./read.js";

const FRAME_SIDE = 1280;
const FRAME_MILLISECONDS = 100;

function advice({ tiles, settled, laid_down: laidDown }) {
  if (!tiles.length) return t("Point the camera at the hand.");
  if (!settled) return tCount("{count} tile. Hold still…", "{count} tiles. Hold still…", tiles.length);
  return laidDown
    ? t("One tile short. Lay the winning tile, or press the shutter for the waits.")
    : t("Get the whole hand in view, or press the shutter.");
}

/** Send frames until a whole hand has settled, and give it as a draft. */
async function watch(flow, video, overlay, status, signal) {
  const canvas = h("canvas");
  const path = `/api/frames/${uniqueId()}`;
  const tell = (text) => status.textContent === text || fill(status, text);
  while (!signal.aborted) {
    const turn = pause(FRAME_MILLISECONDS);
    try {
      const frame = video.videoWidth && !document.hidden && (await snapshot(video, canvas, FRAME_SIDE));
      const reading = frame && (await post(path, frame, { query: flow.query(), signal }));
      if (reading && !reading.dropped) {
        // A hand that is a tile short may be waiting for its last.
        if (reading.settled && reading.laid_down && reading.whole)
          return Draft.fromReading({ ...reading, picture: canvas.toDataURL("image/jpeg", 0.88) }, frame);
        overlay.setAttribute("viewBox", `0 0 ${reading.size.join(" ")}`);
        fill(overlay, outlinesOf(reading));
        tell(advice(reading));
      }
    } catch (error) {
      if (error.status === undefined) throw error;
      fill(overlay);
      tell(error.message);
      await pause(1000);
    }
    await turn;
  }
}

export function liveStep(flow) {
  return async ({ show, signal, steps }) => {
    const frame = { title: t("Live camera"), back: steps.back };
    const onfile = (file) => steps.replace(readStep(flow, file));
    const instead = photoButton({ label: t("Take a photo"), camera: true, style: "primary", onfile });
    if (!mayUseCamera()) return show(frame, httpsAdvice(), instead);
    const video = liveVideo();
    const overlay = svg("svg.overlay", { "aria-hidden": true });
    const status = h("p.caption", { role: "status" }, t("Point the camera at the hand."));
    const shoot = once(async () => {
      const photo = video.videoWidth && (await snapshot(video, h("canvas"), Infinity));
      if (photo && !signal.aborted) onfile(photo);
    });
    const shutter = h("button.primary", { onclick: shoot }, icon("camera"), t("Take the picture now"));
    show({ ...frame, actions: shutter }, h(".viewfinder", video, overlay, status));
    try {
      video.srcObject = await openCamera(signal);
    } catch (error) {
      const why =
        error.name === "NotAllowedError"
          ? t(
              "The browser was not allowed to use the camera. Allow it in this site's settings, or take a photo instead.",
            )
          : t("No camera could be started. Connect one or close the app that is using it, or take a photo instead.");
      return show(frame, notice(why, "error"), instead, h("button", { onclick: redrawCurrent }, t("Try again")));
    }
    keepAwake(signal);
    const draft = await watch(flow, video, overlay, status, signal);
    if (!signal.aborted) steps.replace(checkStep(flow, draft));
  };
}
