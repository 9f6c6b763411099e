// A picture with its tiles outlined. Everything is drawn in the pixels of the original photo.

import { last, svg } from "../core/dom.js";

/** The part of a picture that holds these tiles, with a margin in tile heights, as an SVG viewBox. */
export function viewAround(tiles, [width, height], margin) {
  if (!tiles.length) return `0 0 ${width} ${height}`;
  const edges = (side) => tiles.map(({ box }) => box[side]);
  const pad = margin * Math.max(...tiles.map(({ box }) => box[3] - box[1]));
  const left = Math.max(0, Math.min(...edges(0)) - pad / 2);
  const top = Math.max(0, Math.min(...edges(1)) - pad);
  const right = Math.min(width, Math.max(...edges(2)) + pad / 2);
  const bottom = Math.min(height, Math.max(...edges(3)) + pad);
  return `${left} ${top} ${right - left} ${bottom - top}`;
}

/** kind: "own", "doubtful" or "other". */
export function outline(seen, kind, onclick) {
  return svg(`polygon.outline.${kind}`, { points: seen.corners.join(" "), onclick });
}

export function numberTag(seen) {
  const [left, top, right, bottom] = seen.box;
  const size = Math.min(right - left, bottom - top) * 0.7;
  return svg(
    "text.tag",
    { x: (left + right) / 2, y: top + size * 0.3, "font-size": size, "stroke-width": size / 4 },
    seen.number,
  );
}

export const outlinesOf = (reading) =>
  reading.tiles.map((seen) => outline(seen, seen.group === null ? "other" : seen.doubtful ? "doubtful" : "own"));

/** The quarter turn, in degrees, that lays a hand photographed sideways across the screen, first tile on the left. */
export function turnFor(tiles) {
  const [across, down] = [0, 1].map((axis) => {
    const starts = tiles.map(({ box }) => box[axis]);
    return Math.max(...starts) - Math.min(...starts);
  });
  if (tiles.length < 2 || down <= across) return 0;
  return tiles[0].box[1] > last(tiles).box[1] ? 90 : -90;
}

function turned(viewBox, turn) {
  const [left, top, width, height] = viewBox.split(" ").map(Number);
  return (turn > 0 ? [-top - height, left, height, width] : [top, -left - width, height, width]).join(" ");
}

export function photoView({ picture, size: [width, height], viewBox, turn = 0, label }, ...drawn) {
  const shown = viewBox ?? `0 0 ${width} ${height}`;
  const content = [svg("image", { href: picture, width, height, preserveAspectRatio: "none" }), drawn];
  return svg(
    "svg.photo",
    { viewBox: turn ? turned(shown, turn) : shown, role: "img", "aria-label": label },
    turn ? svg("g", { transform: `rotate(${turn})` }, content) : content,
  );
}
