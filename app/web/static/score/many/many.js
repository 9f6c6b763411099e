// Many saved photos at once: a list with the doubtful ones first, and a spreadsheet.

import { post } from "../../core/api.js";
import { h, listen, useStyles } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { t, tCount } from "../../core/language.js";
import { recall } from "../../core/preferences.js";
import { go, openCurrent, redrawCurrent, resumable, route, startSteps } from "../../core/router.js";
import { confirm, listRow, notice, once } from "../../core/ui.js";
import { finish } from "../../core/unfinished.js";
import { describeRules, rulesTitle } from "../../views/declared.js";
import { nameOf, plainSeats } from "../../views/seats.js";
import { sayDrawn } from "../../views/sentences.js";
import { handView } from "../../views/tiles.js";
import { totalText } from "../../views/waits.js";
import { plainTable } from "../alone.js";
import { handWork } from "../check/work.js";
import { handStep } from "../flow.js";
import { Batch, MOST_MEGABYTES, MOST_PHOTOS } from "./batch.js";

useStyles("/static/score/many/many.css");

const PATH = "/photos";

export const manyPhotosRow = () =>
  h(".list", listRow({ title: t("Many photos at once"), hint: t("With a spreadsheet"), symbol: "picture", href: PATH }));

function chooseButton(label, style, onfiles) {
  const onchange = () => {
    onfiles([...input.files]);
    input.value = "";
  };
  const input = h("input", { type: "file", accept: "image/*,.heic,.heif", multiple: true, hidden: true, onchange });
  return [h("button", { class: style, onclick: () => input.click() }, icon("picture"), label), input];
}

function howWon(verdict) {
  const players = plainSeats(Object.keys(verdict.payments).length);
  const name = nameOf(players, verdict.discarder);
  return [
    t("{name} wins", { name: nameOf(players, verdict.winner) }),
    verdict.self_draw ? t("Self-drawn") : t("On {name}'s discard", { name }),
  ].join(" · ");
}

function resultRow({ name }, { outcome, why, verdict, thumbnail, has_tiles: hasTiles }, onclick) {
  const badge = { not_sure: t("not sure"), not_read: t("not read"), not_won: t("did not win") }[outcome];
  return h(
    hasTiles ? "button.list-row.scored" : ".list-row.scored",
    { onclick: hasTiles ? onclick : null },
    thumbnail && h("img.thumbnail", { src: thumbnail, alt: "" }),
    h(
      "span.grow",
      h("span.row", h("strong.grow", name), h("span.badge", { class: outcome }, badge ?? totalText(verdict))),
      verdict && h("span", { "aria-hidden": true }, handView(verdict.hand, { compact: true })),
      h("small", outcome === "won" ? howWon(verdict) : why.slice(0, 1).map((each) => sayDrawn(each, "text"))),
    ),
  );
}

/** The usual steps from a photo to its score, which end back at the list. Gives a step by its note. */
function checking(batch, rules, table, item) {
  const { rules: id, options } = batch.work.asked;
  const judged = (request, signal) =>
    post("/page/many-hands/hands", { ...request, ...table.known(), rules: id, options }, { signal });
  const keep = async (win, steps) => {
    batch.note(item, await judged(win.request()));
    steps.restart();
  };
  const context = {
    name: item.photo,
    rules,
    players: table.players,
    judge: (request, signal) => post("/api/score", { ...request, ...table.known(), rules: id, options }, { signal }),
    winExtras: table.winExtras,
    finish: { label: () => t("Keep this result"), run: keep },
    verdictAction: (win, steps) => h("button.primary", { onclick: once(() => keep(win, steps)) }, t("Keep this result")),
  };
  return handStep(context).reopen;
}

async function saveSheet(batch) {
  const href = URL.createObjectURL(await batch.spreadsheet());
  h("a", { href, download: "tilesight-scores.csv" }).click();
}

async function startAgain() {
  if (!(await confirm(t("Start again"), t("This list will be cleared. Your photos are not touched."), t("Start again"))))
    return;
  finish();
  openCurrent();
}

function leftOutNotice(files) {
  const text = t("Left out: {names}. A list holds {count} photos, of up to {size} MB each.", {
    names: files.length > 3 ? tCount("{count} photo", "{count} photos", files.length) : files.map(({ name }) => name).join(", "),
    count: MOST_PHOTOS,
    size: MOST_MEGABYTES,
  });
  return notice(text, "warning");
}

function listStep(batch, rules, asked, table) {
  const reopen = (note) => {
    const item = batch.items.find(({ photo }) => photo === batch.work.opened);
    return item && checking(batch, rules, table, item)(note);
  };
  let leftOut = [];

  const step = async ({ show, signal, steps }) => {
    const open = (item) => {
      const work = handWork((batch.work.opened = item.photo));
      if (!work.draft) work.photo = item.photo;
      steps.push(reopen(work.draft ? "check" : "read"));
    };
    const add = (files) => {
      leftOut = batch.add(files, asked);
      redrawCurrent();
    };
    const drawn = new Map();
    const row = (item) => {
      if (!drawn.has(item)) drawn.set(item, resultRow(item, batch.resultOf(item), () => open(item)));
      return drawn.get(item);
    };
    const frame = { title: t("Many photos at once"), back: "/" };
    const more = chooseButton(t("Add photos"), "", add);
    const draw = (error) => {
      const { read, unread, items } = batch;
      const progress = t("{done} of {count} photos read", { done: read.length, count: items.length });
      const save = { disabled: unread.length > 0, onclick: once(() => saveSheet(batch)) };
      const actions = [more, h("button.primary", save, icon("download"), t("Save as a spreadsheet"))];
      const tools = h("button.quiet", { onclick: startAgain }, t("Start again"));
      show(
        { ...frame, actions, tools },
        leftOut.length > 0 && leftOutNotice(leftOut),
        h("p.muted", { role: "status" }, rulesTitle(rules), " · ", progress),
        unread.length > 0 && h("progress", { value: read.length, max: items.length, "aria-label": progress }),
        error && [notice(error.message, "error"), h("button", { onclick: redrawCurrent }, t("Try again"))],
        read.length > 0 && h(".list", read.map(row)),
        h("small.centred", t("Tap a hand to check its tiles, or to say how it was won.")),
      );
    };
    listen(window, "drop", (event) => add([...event.dataTransfer.files]), signal);
    if (!batch.items.length) {
      const invitation = t("Choose saved photos with one hand in each. They are scored by {rules}.", {
        rules: rulesTitle(rules),
      });
      return show(
        frame,
        leftOut.length > 0 && leftOutNotice(leftOut),
        h("section.felt.hero", h("p", invitation), chooseButton(t("Choose photos"), "gold", add)),
      );
    }
    try {
      for (const item of batch.unread) {
        draw();
        await batch.score(item, signal);
      }
      draw();
    } catch (error) {
      if (error.status === undefined) throw error;
      draw(error);
    }
  };
  return resumable(step, { reopen });
}

route(PATH, async (screen) => {
  const batch = await new Batch().restore();
  const chosen = recall("rules");
  const { rules: id, options } = batch.work.asked ?? { rules: chosen, options: recall(`options.${chosen}`, {}) };
  if (!id) return go("/", { replace: true });
  const rules = await describeRules(id, options);
  const table = plainTable(rules);
  startSteps(screen, listStep(batch, rules, { rules: id, options, players: table.known().players }, table));
});
