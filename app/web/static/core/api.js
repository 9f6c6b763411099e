import { say, strings } from "./language.js";

const s = strings({
  unreachable: [
    "Tilesight cannot be reached. Check that the computer is on and on the same Wi-Fi, then try again.",
    "连不上 Tilesight。请确认电脑开着并连着同一个 Wi-Fi，然后重试。",
  ],
  failed: ["Something went wrong. Please try again.", "出了点问题，请重试。"],
});

const SILENCE_MILLISECONDS = 15000;

/** `message` is a sentence for the player. `status` is 0 when the server was not reached. */
export class ApiError extends Error {
  constructor(message, status, body = {}) {
    super(message);
    Object.assign(this, { status, body });
  }
}

/** A Blob is sent as it is, anything else as JSON. */
export async function request(method, path, body, { query = {}, headers = {}, signal } = {}) {
  const json = body !== undefined && !(body instanceof Blob);
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value != null)).toString();
  let response;
  let answer;
  try {
    response = await fetch(search ? `${path}?${search}` : path, {
      method,
      signal,
      headers: json ? { "Content-Type": "application/json", ...headers } : headers,
      body: json ? JSON.stringify(body) : body,
    });
    const hasJson = response.status !== 204 && response.headers.get("Content-Type")?.includes("json");
    answer = hasJson ? await response.json() : {};
  } catch (error) {
    throw error.name === "AbortError" ? error : new ApiError(s.unreachable, 0);
  }
  if (!response.ok) throw new ApiError(say(answer, "error") ?? s.failed, response.status, answer);
  return answer;
}

export const get = (path, options) => request("GET", path, undefined, options);
export const post = (path, body = {}, options) => request("POST", path, body, options);

/** Follow a stream of server-sent events until `signal` aborts, through restarts and a phone's sleep. */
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
      source.close();
      onConnection(false);
      reconnectIn(1000);
    };
  }
  signal.addEventListener("abort", close);
  document.addEventListener("visibilitychange", connect, { signal });
  connect();
}
