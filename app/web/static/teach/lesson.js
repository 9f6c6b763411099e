// One lesson, step by step. A `lesson` is {name, rows}, and a row is a list of tiles.

import { post } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { go } from "../core/router.js";
import { choice, field, notice, once, spinner } from "../core/ui.js";
import { allTiles } from "../views/declared.js";
import { acceptDrops, photoButton } from "../views/photo-button.js";
import { numberTag, outline, photoView, viewAround } from "../views/photo.js";
import { nameForNewSet, putOnTable, usualName } from "../views/table-set.js";
import { tileKeyboard, tileRow } from "../views/tiles.js";
import { cornerMarker, firstGuess } from "./corners.js";

const SUITS = [..."mpszfj"];

export const setPath = (name) => `/api/sets/${encodeURIComponent(name)}`;

const rowsView = (rows) => h(".felt", h(".lesson", rows.map(tileRow)));

export const missingView = ({ missing }) =>
  missing.length > 0 && h(".card.stack", h("h2", t("Not taught, and so read as in any set")), tileRow(missing));

function teach({ name }, file, tiles, more, signal) {
  return post(`${setPath(name)}/lessons`, file, { query: { tiles: tiles.join(""), ...more }, signal });
}

export function planStep(knownName) {
  const plan = { name: knownName ?? usualName(), suits: knownName ? [] : SUITS.slice(0, 4), own: [] };
  const suitRows = () => plan.suits.map((suit) => allTiles().filter((code) => code[1] === suit));
  const rows = () => (plan.own.length ? [plan.own] : suitRows());
  let meant = knownName;
  return ({ show, steps }) => {
    const goOn = once(async () => {
      const name = await nameForNewSet(plan.name, meant);
      if (!name) return;
      meant = name;
      steps.push(layOutStep({ name, rows: rows() }));
    });
    const next = h("button.primary", { onclick: goOn }, t("Next"));
    const ownRow = h(".stack");
    const changed = (change) => {
      change();
      next.disabled = !(plan.name.trim() && rows().length);
      const takeBack = h(
        "button",
        { "data-key": "take-back", onclick: () => changed(() => plan.own.pop()) },
        t("Take back"),
      );
      fill(ownRow, plan.own.length > 0 && [rowsView([plan.own]), takeBack]);
    };
    const name = h("input", {
      value: plan.name,
      maxlength: 40,
      oninput: () => changed(() => (plan.name = name.value)),
    });
    const names = {
      m: t("Characters"),
      p: t("Dots"),
      s: t("Bamboo"),
      z: t("Winds and dragons"),
      f: t("Flowers and seasons"),
      j: t("A joker"),
    };
    const options = SUITS.map((value) => ({ value, label: names[value] }));
    const onchange = (suits) => changed(() => Object.assign(plan, { suits, own: [] }));
    const keyboard = tileKeyboard(allTiles(), (code) => changed(() => plan.own.push(code)));
    changed(() => {});
    show(
      { title: t("1. What to teach"), back: "/more/sets", actions: next },
      field(t("A name for this set"), name),
      choice({ label: t("Which tiles does it have?"), options, value: plan.suits, multiple: true, onchange }),
      h(
        "details",
        { open: plan.own.length > 0 },
        h("summary", t("Or tap in a row of your own")),
        h(".stack", keyboard, ownRow),
      ),
    );
  };
}

function layOutStep(lesson) {
  return ({ show, signal, steps }) => {
    const onfile = (file) => steps.push(learnStep(lesson, file));
    acceptDrops(signal, onfile);
    const actions = [
      photoButton({ label: t("Choose a photo"), onfile }),
      photoButton({ label: t("Take the photo"), camera: true, style: "gold", onfile }),
    ];
    show(
      { title: t("2. Lay them out"), back: steps.back, actions },
      rowsView(lesson.rows),
      h(
        "p",
        t(
          "Lay one of each face up and upright, in these rows and this order, with a finger's gap between rows. Photograph them from above, with no other tiles in view.",
        ),
      ),
    );
  };
}

function learnStep(lesson, file, insist = false) {
  return async ({ show, signal, steps }) => {
    show({ title: t("Learning the tiles…"), back: steps.back }, spinner(t("Learning the tiles…")));
    try {
      steps.replace(learntStep(await teach(lesson, file, lesson.rows.flat(), { insist }, signal)));
    } catch (error) {
      if (!["lesson_count", "lesson_slip"].includes(error.body?.error_id)) throw error;
      steps.replace(refusedStep(lesson, file, await post("/api/photos", file, { signal }), error));
    }
  };
}

function refusedStep(lesson, file, photo, error) {
  return ({ show, steps }) => {
    const isSlip = error.body.error_id === "lesson_slip";
    const onward = () => steps.replace(isSlip ? learnStep(lesson, file, true) : markStep(lesson, file, photo, 0));
    const actions = [
      h("button", { onclick: steps.back }, t("Take it again")),
      h("button.primary", { onclick: onward }, isSlip ? t("The order is right") : t("Mark the corners")),
    ];
    const found = photo.tiles.map((seen) => [outline(seen, "own"), numberTag(seen)]);
    show(
      { title: t("Not learnt yet"), back: steps.back, actions },
      notice(error.message, "warning"),
      photoView(
        {
          ...photo,
          viewBox: viewAround(photo.tiles, photo.size, 1.5),
          label: t("Your photo, with the tiles that were found"),
        },
        found,
      ),
      rowsView(lesson.rows),
    );
  };
}

function markStep(lesson, file, photo, index) {
  const row = lesson.rows[index];
  const corners = firstGuess(photo.size, index, lesson.rows.length);
  return ({ show, signal, steps }) => {
    const marker = cornerMarker(photo, corners, row.length);
    const learn = (insist) =>
      once(async () => {
        try {
          const taught = await teach(
            lesson,
            file,
            row,
            { corners: corners.flat().map(Math.round).join(), insist },
            signal,
          );
          steps.replace(index + 1 < lesson.rows.length ? markStep(lesson, file, photo, index + 1) : learntStep(taught));
        } catch (error) {
          if (error.status === undefined) throw error;
          draw(error);
        }
      });
    const draw = (error) => {
      const insisting = { lesson_slip: t("The order is right"), lesson_empty: t("The tiles are there") };
      const label = insisting[error?.body.error_id];
      const sure = label && h("button", { onclick: learn(true) }, label);
      const actions = [sure, h("button.primary", { "data-key": "next", onclick: learn(false) }, t("Learn this row"))];
      const words = error
        ? notice(error.message, "error")
        : h("p", t("Drag the four rings to the outer corners of this row, so that each box holds one tile."));
      show(
        {
          title: t("Mark row {row} of {rows}", { row: index + 1, rows: lesson.rows.length }),
          back: steps.back,
          actions,
          wide: true,
        },
        words,
        rowsView([row]),
        marker,
      );
    };
    draw();
  };
}

function learntStep(taught) {
  return async ({ show, steps }) => {
    await putOnTable(taught.name);
    const actions = [
      h("button", { onclick: steps.restart }, t("Add more tiles")),
      h("button.primary", { onclick: () => go("/", { replace: true }) }, t("Score a hand")),
    ];
    show(
      { title: t("3. Learnt"), actions },
      notice(t("Every phone now reads photos with {name}.", { name: taught.name }), "good"),
      h(".felt", tileRow(taught.faces)),
      missingView(taught),
    );
  };
}
