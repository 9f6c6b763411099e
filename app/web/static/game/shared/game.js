// One game on the server: its forms, its scoreboard as last seen, and the changes that this phone sends.

import { follow, get, post } from "../../core/api.js";
import { fill, h, last, pause, uniqueId } from "../../core/dom.js";
import { say, t } from "../../core/language.js";
import { recall, remember } from "../../core/preferences.js";
import { go, openCurrent, route } from "../../core/router.js";
import { notice, toast } from "../../core/ui.js";
import { finishing, unfinished } from "../../core/unfinished.js";
import { plainSeats } from "../../views/seats.js";
import { Album } from "./photos.js";

const setupOf = ({ rules, players }) => JSON.stringify([rules, players.length]);

const RESENDS = 2;

/** The request id of each change that has had no answer, so that sending it again cannot record it twice. */
const unanswered = () => unfinished("sent", {});

export const gamePage = (name, path = "") => `/game/${encodeURIComponent(name)}${path}`;

/** A slash or a dot would change the address; the server takes their full-width forms for the same. */
export const gameUrl = (name, path = "", root = "/api") =>
  `${root}/games/${encodeURIComponent(name.replaceAll("/", "／").replaceAll(".", "．"))}${path}`;

/** A game becomes this phone's own when the player opens it by choice, or records in it. */
function adopt(name) {
  remember("game", name);
  remember("followed", null);
}

export const onlyFollowing = (name) => remember("followed", recall("game") && name);

class Game {
  constructor(name, { rules, kinds, claims, rolls }, state) {
    Object.assign(this, { name, rules, kinds, claims, rolls, state });
    this.album = new Album(this.url());
  }

  /** Those who have a seat now. An earlier hand may have had others. */
  get players() {
    return this.state.players;
  }

  page = (path) => gamePage(this.name, path);
  url = (path, root) => gameUrl(this.name, path, root);
  link = (path, selector, ...content) =>
    h(`a.button${selector}`, { href: `#${this.page(path)}`, "data-key": path }, content);
  kind = (id) => this.kinds.find((kind) => kind.id === id);

  /** [{name, seat}] in the table's own order, which does not move when the deal does. */
  seated({ dealer, players } = this.state) {
    const count = players.length;
    const seats = plainSeats(count);
    return players.map((name, at) => ({
      name,
      seat: seats[(at - players.indexOf(dealer) + count) % count].seat,
    }));
  }

  /** Where the game stands, as this phone last saw it. */
  moment = () => ({ revision: this.state.revision, hand: this.state.hand });

  /** The first hand of the history that `isWanted`. One with no entries is not there. */
  async pastHand(isWanted, signal) {
    return (await get(this.url("/history"), { signal })).hands.find(isWanted);
  }

  async refresh() {
    this.state = await get(this.url());
  }

  /** A change is made to the game as it stood at `expect`, or else as last seen. A later one may be a `conflict`. */
  #expecting = (action) => ({ ...action, expect: action.expect ?? this.state.revision });

  preview = (action, signal) => post(this.url("/preview"), this.#expecting(action), { signal });

  wasSent = (action) => JSON.stringify(this.#expecting(action)) in unanswered();

  async act(action) {
    const body = this.#expecting(action);
    const key = JSON.stringify(body);
    const sent = unanswered();
    sent[key] ??= uniqueId();
    for (let tries = 0; ; tries++) {
      try {
        const effects = await post(this.url("/actions"), { ...body, request: sent[key] });
        delete sent[key];
        adopt(this.name);
        return effects;
      } catch (error) {
        if (error.status) delete sent[key];
        if (error.status || tries === RESENDS) throw error;
        await pause(400);
      }
    }
  }

  /** Make the change, say so, forget the unfinished work that it was, and go on to a page of this game. */
  async commit(action, path = "") {
    const effects = await finishing(this.album.keepingPhotos(action, this.act(action)));
    const news = effects.action === "record" && last(effects.added);
    const terms = effects.action !== "undo" && say(effects, "terms");
    toast(news ? say(news, "text") : terms || say(effects, "action_name"));
    go(this.page(path), { replace: true });
  }

  /** Follow one of the game's streams. Gives a notice that shows itself while the server is away. */
  listen(path, signal, onState) {
    const away = h("div", { role: "status", hidden: true });
    const trouble = (text, { error_id: id } = {}) => {
      if (id === "unknown_game") {
        toast(t("{name} has been deleted.", { name: this.name }));
        return go("/games", { replace: true });
      }
      if (text && text !== away.textContent) fill(away, notice(text, "warning"));
      away.hidden = !text;
    };
    follow(this.url(path), {
      signal,
      onConnection: (connected, refusal) =>
        connected || trouble(refusal?.message ?? t("Reconnecting… this may be out of date."), refusal?.body),
      onState(state) {
        trouble(say(state, "error"), state);
        if (!state.error) onState(state);
      },
    });
    return away;
  }

  /** Call `changed` after each change to the game, whoever made it. If it cannot reach the server, call it again. */
  watch(signal, changed) {
    const tell = async () => {
      try {
        if (!signal.aborted) await changed();
      } catch (error) {
        if (error.status !== undefined) setTimeout(tell, 1000);
        else if (!signal.aborted) throw error;
      }
    };
    return this.listen("/events", signal, (state) => {
      // The forms depend on these. While this phone slept, the game may have been deleted and its name used again.
      if (setupOf(state) !== setupOf(this.state)) return openCurrent();
      if (JSON.stringify(state) === JSON.stringify(this.state)) return;
      this.state = state;
      tell();
    });
  }
}

/** A screen of one game: gameRoute("/history", (game, screen) => ...). */
export function gameRoute(path, draw) {
  route(`/game/:name${path}`, async (screen) => {
    const { name } = screen.params;
    const [forms, state] = await Promise.all(
      ["/forms", ""].map((part) => get(gameUrl(name, part), { signal: screen.signal })),
    );
    if (name !== recall("followed")) adopt(name);
    return draw(new Game(name, forms, state), screen);
  });
}

export const winnersOf = (entries) => entries.filter(({ kind }) => kind === "win").map(({ entry }) => entry.winner);
