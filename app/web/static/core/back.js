// The phone's Back. Each open step and sheet has an entry in the browser's history, so Back closes just the top one.

let layers = [];
let address = null;
let depth = 0;
let trail = [];
let unwinding = false;
let returning = false;

const stamp = () => history.replaceState({ depth, trail }, "");

/** Begin on a route. Gives the trail that it had before a reload, or before the player went on to another. */
export function arrive() {
  returning = history.state !== null;
  layers = [];
  address = location.hash;
  ({ depth = 0, trail = [] } = history.state ?? {});
  stamp();
  return trail;
}

/** Whether the route was reached by a reload or through the browser's history, and not by a link. */
export const isReturning = () => returning;

export function leaveTrail(notes) {
  trail = notes;
  stamp();
}

/** Have Back call `close`, until the function that this gives is called. */
export function onBack(close) {
  const layer = { close };
  layers.push(layer);
  // Going back in history takes time, so the entry of a layer that was closed by a button is left for the next one.
  if (depth < layers.length && !unwinding) history.pushState({ depth: ++depth, trail }, "");
  return () => (layers = layers.filter((each) => each !== layer));
}

addEventListener("popstate", () => {
  if (location.hash !== address) return;
  const from = depth;
  depth = history.state?.depth ?? 0;
  stamp();
  if (depth >= from) return;
  if (!layers.length) return history.go(-depth - 1);
  const staying = Math.min(layers.length - 1, depth);
  unwinding = true;
  while (layers.length > staying) layers.pop().close();
  unwinding = false;
});
