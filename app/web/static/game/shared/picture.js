// Standings as a picture for the group's chat. The phone draws it, since the computer may lack the fonts for a name.

import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { language, t } from "../../core/language.js";
import { listRow, once, sheet } from "../../core/ui.js";

const ZOOM = 2;

function exportUrl(query, format) {
  const given = Object.entries({ ...query, format, language: language().code }).filter(([, value]) => value);
  return `/api/standings/export?${new URLSearchParams(given)}`;
}

/** A PNG as a data address, which is the only kind that a chat app's own browser lets a long press save. */
async function drawn(query) {
  const image = h("img", { src: `${exportUrl(query, "svg")}&at=${Date.now()}` });
  await image.decode().catch(() => {
    throw Object.assign(new Error(t("Something went wrong. Please try again.")), { status: 0 });
  });
  const canvas = h("canvas", { width: ZOOM * image.naturalWidth, height: ZOOM * image.naturalHeight });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}

async function pictureSheet(query) {
  const src = await drawn(query);
  sheet(t("A picture for the chat"), () => [
    h("a.button.primary", { href: src, download: "standings.png" }, icon("download"), t("Save the picture")),
    h("small.centred", t("Or press and hold it, to share it.")),
    h("img.summary-picture", { src, alt: t("Standings") }),
  ]);
}

export const pictureRow = (query) =>
  listRow({ title: t("A picture for the chat"), symbol: "picture", onclick: once(() => pictureSheet(query)) });

export function spreadsheetRow(query) {
  const row = listRow({ title: t("Save as a spreadsheet"), hint: t("CSV, for Excel"), symbol: "download", href: "/" });
  return Object.assign(row, { href: exportUrl(query, "csv"), download: "" });
}
