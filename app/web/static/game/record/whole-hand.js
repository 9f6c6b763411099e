// Everything that happened in a hand, entered on one screen after it and recorded as one.

import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { say, t } from "../../core/language.js";
import { startSteps } from "../../core/router.js";
import { finish } from "../../core/unfinished.js";
import { handStep } from "../../score/flow.js";
import { entryView } from "../shared/entry-view.js";
import { gameRoute } from "../shared/game.js";
import { Proposal } from "./proposal.js";
import { winContext } from "./win.js";

const WINNING_HAND = "winning hand";

const playerOf = (entry) => entry.winner ?? entry.player;
const isLike = (entry) => (other) => other.kind === entry.kind && playerOf(other) === playerOf(entry);

/** The referee's own account of a drafted entry. It may have moved the entry, but never past one like it. */
function viewOf(entries, at, { game, effects }) {
  const isNew = (view) => view.implied_by === null && !effects.removed.some(({ id }) => id === view.id);
  const alike = (effects?.added ?? []).filter((view) => isNew(view) && isLike(entries[at])(view.entry));
  return alike[entries.slice(0, at).filter(isLike(entries[at])).length];
}

function addStep(whole, kind) {
  const { game } = whole;
  const note = { add: kind.id };
  const { entries } = whole.entry;
  const out = [...game.state.winners, ...entries.filter((entry) => entry.kind === "win").map(playerOf)];
  const planFor = (entry) => ({
    action: { ...whole.action, entry: { ...whole.entry, entries: [...entries, entry] } },
    index: entries.length,
    done(action, steps) {
      if (entry.kind === "win") finish(WINNING_HAND);
      whole.action = action;
      steps.backTo(whole.step);
    },
  });
  const verb = () => t("Add to the hand");
  if (kind.id !== "win") {
    const plan = { title: () => say(kind, "name"), verb, out, guided: true, note, ...planFor({ kind: kind.id }) };
    return new Proposal(game, plan).step;
  }
  const { latest, hand: inPlay } = game.state;
  const number = whole.action.hand ?? inPlay;
  const { dealer, players } = number === latest?.number ? latest : game.state;
  const hand = { number, dealer, players, out, earlier: entries };
  const context = winContext(game, () => ({ ...hand, since: game.moment() }), { planFor, verb });
  return handStep({ ...context, name: WINNING_HAND }, note);
}

function listView(whole) {
  const { game } = whole;
  const { entries } = whole.entry;
  const without = (at) => entries.filter((_, each) => each !== at);
  const raised = (at) => [...entries.slice(0, at - 1), entries[at], ...without(at).slice(at - 1)];
  const row = (entry, at) => {
    const view = viewOf(entries, at, whole);
    const text = view
      ? say(view, "text")
      : [say(game.kind(entry.kind), "name"), playerOf(entry)].filter(Boolean).join(" · ");
    const tool = (label, symbol, reordered) =>
      h(
        "button.round",
        { class: symbol === "back" && "up", "aria-label": label, onclick: () => whole.set({ entries: reordered }) },
        icon(symbol),
      );
    return h(
      "li.drafted",
      view ? entryView(game.players, view, { notes: false }) : h("strong", text),
      h(
        ".row",
        at > 0 && tool(t("Move earlier: {what}", { what: text }), "back", raised(at)),
        tool(t("Remove: {what}", { what: text }), "trash", without(at)),
      ),
    );
  };
  const add = (kind) =>
    h(
      "button.chip.taken",
      { onclick: () => whole.screen.steps.push(addStep(whole, kind)) },
      icon("plus"),
      say(kind, "name"),
    );
  const { kinds } = game.kind("hand").fields[0];
  const recorded = game.state.in_play.map((view) => say(view, "text"));
  return [
    h("p.muted", t("Add what happened, in order. Nothing counts until you record it.")),
    recorded.length > 0 && h("small", t("Already recorded:"), " ", recorded.join(" · ")),
    entries.length > 0 && h("ol.list.plain", entries.map(row)),
    h("fieldset", h("legend", t("Add")), h(".chips", kinds.map(game.kind).map(add))),
  ];
}

gameRoute("/hand", (game, screen) => {
  const whole = new Proposal(game, {
    name: "whole hand",
    title: () => t("All of hand {number}", { number: whole.action.hand ?? game.state.hand }),
    verb: () => t("Record the hand"),
    action: { do: "record", entry: { kind: "hand", entries: [] } },
    back: "",
    fields: [],
    above: listView,
    reopen: ({ add }) => add && addStep(whole, game.kind(add)),
  });
  startSteps(screen, whole.step);
});
