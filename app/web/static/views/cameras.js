// Moving pictures: from this phone's own camera, or from one of the server's.

import { h, listen, pause } from "../core/dom.js";
import { t } from "../core/language.js";
import { redrawCurrent } from "../core/router.js";

const PICTURE_MILLISECONDS = 200;

export const mayUseCamera = () => Boolean(navigator.mediaDevices?.getUserMedia);

export const httpsAdvice = () =>
  h(
    ".card.stack",
    h(
      "p",
      t(
        "Phones allow live video only on a secure page. Photos work as they are. For live video, start Tilesight with this command and scan its new QR code:",
      ),
    ),
    h("p", h("code", "tilesight serve --lan --https")),
    h(
      "small",
      t(
        "The browser will warn once, because Tilesight makes its own certificate. Choose Advanced or Show Details, then go on.",
      ),
    ),
  );

export const liveVideo = () =>
  Object.assign(h("video", { playsinline: true, autoplay: true, "aria-hidden": true }), { muted: true });

export function snapshot(video, canvas, longestSide) {
  const scale = Math.min(1, longestSide / Math.max(video.videoWidth, video.videoHeight));
  canvas.width = Math.round(video.videoWidth * scale);
  canvas.height = Math.round(video.videoHeight * scale);
  canvas.getContext("2d").drawImage(video, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.88));
}

export async function openCamera(signal) {
  const video = { facingMode: { ideal: "environment" }, width: { ideal: 1920 }, height: { ideal: 1080 } };
  const stream = await navigator.mediaDevices.getUserMedia({ video });
  const stop = () => stream.getTracks().forEach((track) => track.stop());
  if (signal.aborted) stop();
  signal.addEventListener("abort", stop);
  listen(stream.getVideoTracks()[0], "ended", redrawCurrent, signal);
  return stream;
}

/** Show the JPEG at `path`, again and again, for as long as the image can be seen. */
export async function keepShowing(image, path, signal) {
  while (!signal.aborted) {
    const turn = pause(PICTURE_MILLISECONDS);
    const isSeen = !document.hidden && image.isConnected && !image.closest("details:not([open])");
    const response = isSeen && (await fetch(path, { signal }).catch(() => null));
    const jpeg = response?.status === 200 && (await response.blob().catch(() => null));
    if (jpeg) {
      image.src = URL.createObjectURL(jpeg);
      await image.decode().catch(() => {});
      URL.revokeObjectURL(image.src);
    }
    await turn;
  }
}
