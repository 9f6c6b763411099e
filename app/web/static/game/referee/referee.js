// The server's camera referee, as one game's screens see it.

import { follow, post } from "../../core/api.js";
import { speakNewCalls } from "./voice.js";

const OFF = { camera: null, seeing: false, slow: false, ended: false, trouble: null, following: null };

export class Referee {
  state = OFF;
  isKnown = false;
  #changed;

  /** Calls `changed` once the state is known, and after each change to it. */
  constructor(game, signal, changed) {
    Object.assign(this, { game, signal });
    this.#changed = changed;
    const speak = speakNewCalls();
    const onState = (state) => {
      Object.assign(this, { state, isKnown: true });
      speak(this.following);
      changed();
    };
    follow("/api/referee/events", { signal, onState });
  }

  /** What it has seen of this game, if this is the one that it follows. */
  get following() {
    const { following } = this.state;
    return following?.game === this.game.name ? following : null;
  }

  /** The name of any other game that it follows. */
  get otherGame() {
    return this.following || this.state.ended ? null : this.state.following?.game;
  }

  url = (path = "") => `/api/referee/runs/${this.following?.run}${path}`;

  /** Send a request, and show the state that it gives without waiting for the stream. */
  async ask(path, body) {
    const before = this.state;
    const state = await post(path, body);
    if (this.state !== before || this.signal.aborted) return;
    this.state = state;
    this.#changed();
  }

  tell = (word) => this.ask(this.url(), word);
}
