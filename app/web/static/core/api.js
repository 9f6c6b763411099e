import { listen, pause } from "./dom.js";
import { say, t } from "./language.js";

const SILENCE_MILLISECONDS = 15000;
const ANSWER_MILLISECONDS = 20000;
const TRIES_WHILE_BUSY = 20;

/** `message` is a sentence for the player. `status` is 0 when the server was not reached. */
export class ApiError extends Error {
  constructor(message, status, body = {}) {
    super(message);
    Object.assign(this, { status, body });
  }
}

async function send(address, { signal, ...init }) {
  // A connection that died while the phone slept gives no error, only silence. An upload takes as long as it takes.
  const patience = new AbortController();
  const giveUp = () => patience.abort();
  const timer = init.body instanceof Blob ? null : setTimeout(giveUp, ANSWER_MILLISECONDS);
  if (signal?.aborted) giveUp();
  signal?.addEventListener("abort", giveUp);
  try {
    const response = await fetch(address, { ...init, signal: patience.signal });
    const hasJson = response.status !== 204 && response.headers.get("Content-Type")?.includes("json");
    return { ok: response.ok, status: response.status, answer: hasJson ? await response.json() : {} };
  } catch (error) {
    throw signal?.aborted && error.name === "AbortError"
      ? error
      : new ApiError(
          t("Tilesight cannot be reached. Check that the computer is on and on the same Wi-Fi, then try again."),
          0,
        );
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
    // Nothing more is wanted of it, and it may be an endless stream.
    giveUp();
  }
}

/** A Blob is sent as it is, anything else as JSON. */
export async function request(method, path, body, { query = {}, signal } = {}) {
  const json = body !== undefined && !(body instanceof Blob);
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value != null)).toString();
  const content = json ? { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) } : { body };
  for (let tries = 1; ; tries++) {
    const { ok, status, answer } = await send(search ? `${path}?${search}` : path, { method, signal, ...content });
    if (ok) return answer;
    if (status !== 429 || tries === TRIES_WHILE_BUSY)
      throw new ApiError(say(answer, "error") || t("Something went wrong. Please try again."), status, answer);
    await pause(1000 + 1000 * Math.random());
  }
}

export const get = (path, options) => request("GET", path, undefined, options);
export const post = (path, body = {}, options) => request("POST", path, body, options);

/**
 * Follow a stream of server-sent events until `signal` aborts, through restarts and a phone's sleep.
 * `onConnection(false, refusal)` has an ApiError if the server is there but says no.
 */
export function follow(path, { signal, onState, onConnection = () => {} }) {
  let source;
  let watchdog;
  const reconnectIn = (milliseconds) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(connect, milliseconds);
  };
  const close = () => {
    clearTimeout(watchdog);
    source?.close();
  };
  function connect() {
    close();
    // Browsers allow six connections to one server, so a hidden tab gives its own up.
    if (signal.aborted || document.hidden) return;
    source = new EventSource(path);
    reconnectIn(SILENCE_MILLISECONDS);
    source.addEventListener("heartbeat", () => reconnectIn(SILENCE_MILLISECONDS));
    source.onopen = () => onConnection(true);
    source.onmessage = (event) => {
      reconnectIn(SILENCE_MILLISECONDS);
      onState(JSON.parse(event.data));
    };
    source.onerror = () => {
      const wasRefused = source.readyState === EventSource.CLOSED;
      source.close();
      reconnectIn(1000);
      // An EventSource does not show why it was refused.
      const explain = (error) => signal.aborted || onConnection(false, error.status ? error : undefined);
      if (wasRefused) get(path, { signal }).catch(explain);
      else onConnection(false);
    };
  }
  signal.addEventListener("abort", close);
  listen(document, "visibilitychange", connect, signal);
  connect();
}
