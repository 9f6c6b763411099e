// The second half of a double tap would land on whatever the first brought up. So for a moment a shield covers the spot.

import { h } from "./dom.js";

const DOUBLE_TAP_MILLISECONDS = 450;

const shield = h(".tap-shield", { onmousedown: (event) => event.preventDefault() });
let timer = null;

/** A modal sheet covers all else, so call this whenever one opens or closes. */
export function keepShieldOnTop(sheet) {
  if (timer !== null) (sheet ?? document.body).append(shield);
}

function lower() {
  timer = null;
  shield.remove();
}

/** A control that is meant to be tapped again and again, such as a key, goes inside `data-repeats`. */
function raise({ target, detail, clientX, clientY }) {
  const byKeyboard = detail === 0;
  const isControl = target.closest("button, a, .outline") || target.matches("dialog");
  if (byKeyboard || !isControl || target.closest("[data-repeats]")) return;
  clearTimeout(timer);
  timer = setTimeout(lower, DOUBLE_TAP_MILLISECONDS);
  Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
  keepShieldOnTop(target.closest("dialog"));
}

addEventListener("click", raise, { capture: true });
