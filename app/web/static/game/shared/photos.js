// The photos that are kept with a game's wins.

import { get, post, request } from "../../core/api.js";
import { h, pause } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { t } from "../../core/language.js";
import { confirm, once, toast } from "../../core/ui.js";
import { keptFile, unfinished } from "../../core/unfinished.js";
import { photoButton } from "../../views/photo-button.js";

/** A slow upload goes on after this, behind the next screen. */
const WAIT_MILLISECONDS = 1500;

const blobOf = (picture) => new Blob([Uint8Array.from(atob(picture.split(",")[1]), (char) => char.charCodeAt(0))]);

/** The kept file of each win that is not recorded yet, by its winner, or by the id of the entry being corrected. */
const expected = () => unfinished("photos", {});
const keyOf = (winnerOrId) => JSON.stringify(winnerOrId);

export class Album {
  /** The same as `expected`, for a browser that keeps no files. */
  #pictures = new Map();
  #versions = new Map();

  constructor(gameUrl) {
    this.url = gameUrl.replace("/games/", "/game-photos/");
  }

  /** Say which draft a coming win's tiles are from. One that was tapped in has no picture. */
  expect(winnerOrId, draft) {
    expected()[keyOf(winnerOrId)] = draft?.keptAs;
    this.#pictures.set(keyOf(winnerOrId), draft?.picture);
  }

  /** Wait for a change's effects, keep the pictures of its wins, and give those effects. */
  async keepingPhotos(action, recording) {
    const files = expected();
    const effects = await recording;
    // A repeated answer gives the game's latest revision, which may be another phone's.
    const revision = effects.repeated ? null : effects.revision;
    const send = async ({ id, entry }) => {
      const key = keyOf(action.id ? id : entry.winner);
      const picture = this.#pictures.get(key) ?? (files[key] && (await keptFile(files[key]))?.picture);
      if (picture) await post(`${this.url}/${id}`, blobOf(picture), { query: { revision } });
    };
    const wins = effects.added.filter(({ kind, entry }) => kind === "win" && entry.hand);
    const sending = Promise.all(wins.map(send)).catch(async (error) => {
      await pause(WAIT_MILLISECONDS); // or the news of the win itself would replace this
      toast(t("The win is recorded, but not its photo. {why}", { why: error.message }), "error");
    });
    await Promise.race([sending, pause(WAIT_MILLISECONDS)]);
    return effects;
  }

  async refresh(signal) {
    const { photos } = await get(this.url, { signal });
    this.#versions = new Map(photos.map(({ entry, version }) => [entry, version]));
  }

  #source = (id) => this.#versions.has(id) && `${this.url}/${id}?version=${this.#versions.get(id)}`;

  thumbnail({ id }) {
    const src = this.#source(id);
    return src && h("img.thumbnail", { loading: "lazy", src, alt: t("The winning hand") });
  }

  /** A win's photo with the buttons that change it, after which `changed` is called. */
  panel({ id, kind }, changed) {
    if (kind !== "win") return null;
    const src = this.#source(id);
    const onfile = once(async (file) => {
      await post(`${this.url}/${id}`, file);
      await changed();
    });
    const remove = once(async () => {
      const verb = t("Remove the photo");
      if (!(await confirm(verb, t("It will be gone for good. The win stays as it is."), verb))) return;
      await request("DELETE", `${this.url}/${id}`);
      await changed();
    });
    return [
      src && h("a", { href: src, target: "_blank" }, h("img.kept-photo", { src, alt: t("The winning hand") })),
      h(
        ".row.even",
        photoButton({ label: src ? t("Another photo") : t("Add a photo"), style: "quiet", onfile }),
        src && h("button.quiet", { onclick: remove }, icon("close"), t("Remove the photo")),
      ),
    ];
  }
}
