// Marking a row's four corners on its photo, by finger, mouse or keyboard.

import { fill, h, svg } from "../core/dom.js";
import { t } from "../core/language.js";
import { photoView } from "../views/photo.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const between = ([x0, y0], [x1, y1], share) => [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];

/** Where row `index` of `rows` would lie if the rows filled the photo: clockwise from the top left. */
export function firstGuess([width, height], index, rows) {
  const [top, bottom] = [index + 0.15, index + 0.85].map((edge) => height * (0.1 + (0.8 * edge) / rows));
  return [
    [width * 0.1, top],
    [width * 0.9, top],
    [width * 0.9, bottom],
    [width * 0.1, bottom],
  ];
}

/** Moves `corners` in place. A tap anywhere brings the nearest corner there. */
export function cornerMarker({ picture, size }, corners, count) {
  const span = Math.max(...size);
  const boxes = svg("g");
  const names = [t("Top left"), t("Top right"), t("Bottom right"), t("Bottom left")];
  const handles = corners.map((_, index) => {
    const onkeydown = (event) => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      const step = span / (event.shiftKey ? 40 : 200);
      move(
        index,
        corners[index].map((place, axis) => place + ARROWS[event.key][axis] * step),
      );
    };
    return svg("circle.handle", {
      r: span / 36,
      tabindex: 0,
      role: "button",
      "aria-label": t("{corner} corner; move it with the arrow keys", { corner: names[index] }),
      onkeydown,
    });
  });
  const photo = photoView({ picture, size, label: t("Your photo, with the tiles that were found") }, boxes, handles);
  photo.setAttribute("role", "group");

  function draw() {
    const [topLeft, topRight, bottomRight, bottomLeft] = corners;
    const edge = (at) => [between(topLeft, topRight, at / count), between(bottomLeft, bottomRight, at / count)];
    const box = (_, at) => svg("polygon.outline", { points: [...edge(at), ...edge(at + 1).reverse()].join(" ") });
    fill(boxes, Array.from({ length: count }, box));
    handles.forEach((handle, index) =>
      ["cx", "cy"].forEach((name, axis) => handle.setAttribute(name, corners[index][axis])),
    );
  }
  function move(index, point) {
    corners[index] = point.map((place, axis) => Math.min(size[axis], Math.max(0, place)));
    draw();
  }
  function pointOf(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(photo.getScreenCTM().inverse());
    return [x, y];
  }

  let held;
  photo.addEventListener("pointerdown", (event) => {
    const [x, y] = pointOf(event);
    const distances = corners.map((corner) => Math.hypot(corner[0] - x, corner[1] - y));
    held = distances.indexOf(Math.min(...distances));
    photo.setPointerCapture(event.pointerId);
    move(held, [x, y]);
  });
  photo.addEventListener(
    "pointermove",
    (event) => photo.hasPointerCapture(event.pointerId) && move(held, pointOf(event)),
  );
  draw();
  return h(".marking", photo);
}
