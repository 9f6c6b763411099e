// A change that is not made yet: the referee's questions, the entry's form, and the effects, until it is confirmed.

import { fill, h } from "../../core/dom.js";
import { say, t } from "../../core/language.js";
import { go } from "../../core/router.js";
import { notice, once, spinner } from "../../core/ui.js";
import { handStep } from "../../score/flow.js";
import { parseHand } from "../../views/notation.js";
import { meldName, tileRow } from "../../views/tiles.js";
import { effectsView, entryView, sentence } from "../shared/entry-view.js";
import { drawFields } from "./fields.js";

const WHOLE_HAND = "hand";
const SETS_IN_NOTATION = /^([[({][\dmpszj=]+[\])}])+$/;

const setsView = (notation) =>
  parseHand(notation).melds.map(({ kind, tiles }) => [
    tileRow(tiles),
    kind !== "exposed" && h("small", meldName(kind)),
  ]);

export class Proposal {
  #outcome = {};
  #checking = null;
  #form = h(".stack");
  #problem = h("div", { "aria-live": "polite" });

  /**
   * plan:
   *   title(), verb(), action
   *   back, onward       the game's pages to leave to and to go on to; or `done(action, steps)` in place of recording
   *   fields             ids to show. Left out, they are those that the referee's questions did not cover
   *   guided             ask the referee's questions one by one before showing any form
   *   direct(effects)    whether to record as soon as nothing is left to ask
   *   index              the entry within a whole hand that the form is about
   *   out                players who have won and left the hand
   *   onchange(entry)    called whenever the entry may have changed
   *   above(proposal)    what to show in place of the list of entries
   */
  constructor(game, plan) {
    Object.assign(this, { game, out: [], onward: "" }, plan);
  }

  step = (screen) => {
    this.screen = screen;
    if (this.direct)
      screen.show(
        { title: this.title(), actions: h("button.primary", { disabled: true }, this.verb()) },
        spinner(t("One moment…")),
      );
    // Its answer was lost, so a preview might now conflict with this very change.
    if (this.direct && this.game.wasSent(this.action)) return this.game.commit(this.action, this.onward);
    return this.check({ redraw: true });
  };

  get entry() {
    return this.index === undefined ? this.action.entry : this.action.entry.entries[this.index];
  }

  set entry(entry) {
    const swapped = (entries) => entries.map((each, at) => (at === this.index ? entry : each));
    const whole = this.index === undefined ? entry : { kind: WHOLE_HAND, entries: swapped(this.action.entry.entries) };
    this.action = { ...this.action, entry: whole };
  }

  get effects() {
    return this.#outcome.effects;
  }

  get #question() {
    return this.#outcome.error?.body?.question;
  }

  /** Offers that the form or the score flow does not already make. */
  get #offers() {
    return (this.effects?.offers ?? []).filter(({ field }) => field !== "facts" && !this.fields?.includes(field));
  }

  set = (changes, how) => {
    this.entry = { ...this.entry, ...changes };
    this.check(how);
  };

  async check({ redraw = false } = {}) {
    const { signal } = this.screen;
    this.onchange?.(this.entry);
    if (redraw && this.fields && !this.guided) this.#drawForm();
    const checking = (this.#checking = this.game.preview(this.action, signal).then(
      (effects) => ({ effects }),
      (error) => ({ error }),
    ));
    const outcome = await checking;
    if (checking !== this.#checking || signal.aborted) return;
    this.#outcome = outcome;
    if (this.direct && this.effects && this.direct(this.effects) && !this.#offers.length) {
      this.guided = this.direct = false;
      return this.#confirm().catch((error) => this.#refused(error));
    }
    const asking = this.guided && this.#question?.answers.length;
    if (!asking && (this.guided || !this.fields)) {
      this.guided = false;
      if (!this.#offers.length) this.direct = false;
      this.fields ??= this.#fieldsLeft();
      this.#drawForm();
    }
    this.#draw();
    if (asking) document.querySelector(".asked legend")?.focus();
  }

  #declared = () => (this.entry ? this.game.kind(this.entry.kind).fields : []);

  #fieldsLeft() {
    const isLeft = ({ id, type, advanced }) => !advanced && type !== "player" && !(id in this.entry);
    return this.#declared()
      .filter(isLeft)
      .map(({ id }) => id);
  }

  #drawForm() {
    if (!this.entry) return;
    const { game, screen } = this;
    const pickHand = (title, use) => {
      const run = (notation) => {
        use(notation);
        screen.steps.backTo(this.step);
      };
      screen.steps.push(
        handStep({
          rules: game.rules,
          title: () => title,
          back: screen.steps.back,
          use: { label: () => t("Use these tiles"), run },
        }),
      );
    };
    const inHand = game.players.filter((name) => !(game.kind(this.entry.kind).in_play && this.out.includes(name)));
    const fields = [...new Set(this.fields)].flatMap((id) => this.#declared().filter((field) => field.id === id));
    drawFields(this.#form, fields, this.entry, { game, inHand, set: this.set, pickHand });
  }

  #answer({ entry }) {
    if (entry.kind === WHOLE_HAND) this.action = { ...this.action, entry };
    else this.entry = entry;
    return this.check({ redraw: true });
  }

  #questionView(question) {
    const isNow = this.action.do === "record" && !this.action.hand && !this.done;
    const hasLeft = ({ label }) => isNow && ["player", "winner"].includes(question.field) && this.out.includes(label);
    const label = (answer) => {
      if (this.game.players.includes(answer.label)) return answer.label;
      return SETS_IN_NOTATION.test(answer.label) ? setsView(answer.label) : sentence(say(answer, "label"));
    };
    const button = (answer) =>
      h("button.chip", { disabled: hasLeft(answer), onclick: once(() => this.#answer(answer)) }, label(answer));
    return h(
      "fieldset.asked",
      h("legend", { tabindex: -1 }, say(question, "text")),
      h(".answers", question.answers.map(button)),
    );
  }

  async #confirm() {
    // A tap may come before the answer about the last thing typed.
    await this.#checking;
    if (!this.effects) return;
    if (this.done) this.done(this.action, this.screen.steps);
    else await this.game.commit(this.action, this.onward);
  }

  #refused(error) {
    // With no answer from the server the same button sends the same request again.
    this.#outcome = error.status === 0 ? { ...this.#outcome, error } : { error };
    this.#draw();
  }

  #drawConflict(frame, error) {
    const { missed } = error.body;
    const changeView = ({ added, removed, ...change }) =>
      h(
        "section.card.stack.close",
        h("h3.kicker", say(change, "action_name"), " · ", t("Hand {number}", { number: change.hand })),
        removed.map((view) => h("del", say(view, "text"))),
        added.map((view) => entryView(this.game.players, view, { notes: false })),
      );
    const goOn = once(async () => {
      await this.game.refresh();
      this.direct = false;
      await this.check({ redraw: true });
    });
    const look = h("button.primary", { onclick: () => go(this.game.page(), { replace: true }) }, t("Back to the game"));
    this.screen.show(
      { ...frame, actions: look },
      h("h2", t("Another phone was first")),
      missed.length
        ? h(".stack", { role: "alert" }, h("p", t("Yours has not been recorded. Meanwhile:")), missed.map(changeView))
        : notice(error.message, "error"),
      h("button", { onclick: goOn }, t("Mine is something else: go on")),
    );
  }

  #draw() {
    const { game, effects, screen } = this;
    const { error } = this.#outcome;
    const id = error?.body?.error_id;
    const frame = { title: this.title(), back: this.back === undefined ? screen.steps.back : game.page(this.back) };
    if (id === "conflict") return this.#drawConflict(frame, error);
    const question = this.#question;
    const isAsked = question?.answers.length > 0 && (this.guided || !this.fields.includes(question.field));
    if (this.guided)
      return screen.show(frame, id === "no_win" && notice(error.message, "warning"), this.#questionView(question));

    const overrule = () => {
      this.fields = [...this.fields, "total"];
      this.set({ overrule: true }, { redraw: true });
    };
    const isEmpty = this.entry?.entries?.length === 0;
    fill(this.#problem, error && id !== "need_to_know" && !isEmpty && notice(error.message, "error"));
    const retry = error?.status === 0 && !effects;
    const onclick = once(() => (retry ? this.check() : this.#confirm().catch((failure) => this.#refused(failure))));
    const label = retry ? t("Try again") : id === "need_to_know" && !isEmpty ? say(question, "text") : this.verb();
    const confirm = h("button.primary", { "data-key": "next", disabled: !effects && !retry, onclick }, label);
    screen.show(
      { ...frame, actions: h(".stack.outcome", this.#problem, confirm) },
      this.above?.(this),
      this.#form.childNodes.length > 0 && this.#form,
      isAsked && this.#questionView(question),
      id === "no_win" && this.entry.kind === "win" && h("button", { onclick: overrule }, t("The table allows the win")),
      this.#offers.map((offer) => this.#questionView(offer)),
      effects && effectsView(game.players, effects, { entries: !this.above && !this.done }),
    );
    if (isAsked) document.querySelector(".asked")?.scrollIntoView({ block: "nearest" });
  }
}
