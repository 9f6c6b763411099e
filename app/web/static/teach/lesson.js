// One lesson, step by step. A `lesson` is {name, rows}, and a row is a list of tiles.

import { post } from "../core/api.js";
import { allTiles } from "../core/catalogue.js";
import { fill, h } from "../core/dom.js";
import { acceptDrops, photoButton } from "../core/photos.js";
import { go } from "../core/router.js";
import { tileKeyboard, tileRow } from "../core/tiles.js";
import { choice, field, notice, once, spinner } from "../core/ui.js";
import { numberTag, outline, photoView, viewAround } from "../score/photo.js";
import { cornerMarker, firstGuess } from "./corners.js";
import { s } from "./strings.js";
import { putOnTable } from "./table-set.js";

const SUITS = [..."mpszfj"];

export const setPath = (name) => `/api/sets/${encodeURIComponent(name)}`;

const rowsView = (rows) => h(".felt", h(".lesson", rows.map(tileRow)));

export const missingView = ({ missing }) =>
  missing.length > 0 && h(".card.stack", h("h2", s.notTaught), tileRow(missing));

function teach({ name }, file, tiles, more, signal) {
  return post(`${setPath(name)}/lessons`, file, { query: { tiles: tiles.join(""), ...more }, signal });
}

export function planStep(knownName) {
  const plan = { name: knownName ?? s.usualName, suits: knownName ? [] : SUITS.slice(0, 4), own: [] };
  const suitRows = () => plan.suits.map((suit) => allTiles().filter((code) => code[1] === suit));
  const rows = () => (plan.own.length ? [plan.own] : suitRows());
  return ({ show, steps }) => {
    const next = h(
      "button.primary",
      { onclick: () => steps.push(layOutStep({ name: plan.name.trim(), rows: rows() })) },
      s.next,
    );
    const ownRow = h(".stack");
    const changed = (change) => {
      change();
      next.disabled = !(plan.name.trim() && rows().length);
      const takeBack = h(
        "button",
        { "data-key": "take-back", onclick: () => changed(() => plan.own.pop()) },
        s.takeBack,
      );
      fill(ownRow, plan.own.length > 0 && [rowsView([plan.own]), takeBack]);
    };
    const name = h("input", {
      value: plan.name,
      maxlength: 40,
      oninput: () => changed(() => (plan.name = name.value)),
    });
    const options = SUITS.map((value) => ({ value, label: s[value] }));
    const onchange = (suits) => changed(() => Object.assign(plan, { suits, own: [] }));
    const keyboard = tileKeyboard(allTiles(), (code) => changed(() => plan.own.push(code)));
    changed(() => {});
    show(
      { title: s.whatToTeach, back: "/more/sets", actions: next },
      field(s.name, name),
      choice({ label: s.whichRows, options, value: plan.suits, multiple: true, onchange }),
      h("details", { open: plan.own.length > 0 }, h("summary", s.ownRow), h(".stack", keyboard, ownRow)),
    );
  };
}

function layOutStep(lesson) {
  return ({ show, signal, steps }) => {
    const onfile = (file) => steps.push(learnStep(lesson, file));
    acceptDrops(signal, onfile);
    const actions = [
      photoButton({ label: s.pickPhoto, onfile }),
      photoButton({ label: s.takePhoto, camera: true, style: "gold", onfile }),
    ];
    show({ title: s.layOut, back: steps.back, actions }, rowsView(lesson.rows), h("p", s.howToLay));
  };
}

function learnStep(lesson, file, insist = false) {
  return async ({ show, signal, steps }) => {
    show({ title: s.learning, back: steps.back }, spinner(s.learning));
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
      h("button", { onclick: steps.back }, s.retake),
      h("button.primary", { onclick: onward }, isSlip ? s.sure : s.markCorners),
    ];
    const found = photo.tiles.map((seen) => [outline(seen, "own"), numberTag(seen)]);
    show(
      { title: s.notLearnt, back: steps.back, actions },
      notice(error.message, "warning"),
      photoView({ ...photo, viewBox: viewAround(photo.tiles, photo.size, 1.5), label: s.yourPhoto }, found),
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
      const sure = error?.body.error_id === "lesson_slip" && h("button", { onclick: learn(true) }, s.sure);
      const actions = [sure, h("button.primary", { "data-key": "next", onclick: learn(false) }, s.learnRow)];
      const words = error ? notice(error.message, "error") : h("p", s.howToMark);
      show(
        { title: s.markRow(index + 1, lesson.rows.length), back: steps.back, actions, wide: true },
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
      h("button", { onclick: steps.restart }, s.addMore),
      h("button.primary", { onclick: () => go("/", { replace: true }) }, s.scoreHand),
    ];
    show(
      { title: s.learnt, actions },
      notice(s.nowUsed(taught.name), "good"),
      h(".felt", tileRow(taught.faces)),
      missingView(taught),
    );
  };
}
