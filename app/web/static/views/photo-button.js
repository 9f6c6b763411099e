// Getting a photo from the player.

import { h, listen } from "../core/dom.js";
import { icon } from "../core/icons.js";

/** Android offers the camera only to an input with `capture`. */
function photoInput(camera, onfile) {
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
  return input;
}

/** A button that opens the camera or the gallery. */
export function photoButton({ label, camera = false, style = "", onfile }) {
  const input = photoInput(camera, onfile);
  const button = h(
    "button",
    { class: style, onclick: () => input.click() },
    icon(camera ? "camera" : "picture"),
    label,
  );
  return [button, input];
}

let lasting;

/** Open the camera from a screen that may be redrawn meanwhile. An input that has left the page may get no photo. */
export function takePhoto(onfile) {
  lasting?.remove();
  lasting = photoInput(true, (file) => {
    lasting.remove();
    onfile(file);
  });
  document.body.append(lasting);
  lasting.click();
}

/** Take a file that is dropped or pasted anywhere on the page, until `signal` aborts. */
export function acceptDrops(signal, onfile) {
  const take = ([file]) => file && onfile(file);
  listen(window, "drop", (event) => take(event.dataTransfer.files), signal);
  listen(window, "paste", (event) => take(event.clipboardData.files), signal);
}
