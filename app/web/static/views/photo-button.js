// Getting a photo from the player.

import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";

/** A button that opens the camera or the gallery. Android offers the camera only to an input with `capture`. */
export function photoButton({ label, camera = false, style = "", onfile }) {
  const input = h("input", {
    type: "file",
    accept: camera ? "image/*" : "image/*,.heic,.heif",
    capture: camera && "environment",
    hidden: true,
    onchange: () => {
      const [file] = input.files;
      if (file) onfile(file);
      input.value = "";
    },
  });
  const button = h(
    "button",
    { class: style, onclick: () => input.click() },
    icon(camera ? "camera" : "picture"),
    label,
  );
  return [button, input];
}

/** Take a file that is dropped or pasted anywhere on the page, until `signal` aborts. */
export function acceptDrops(signal, onfile) {
  const take = ([file]) => file && onfile(file);
  addEventListener("drop", (event) => take(event.dataTransfer.files), { signal });
  addEventListener("paste", (event) => take(event.clipboardData.files), { signal });
}
