// A change that is not made yet: the referee's questions, the entry's form, and the effects, until it is confirmed.

import { isReturning } from "../../core/back.js";
import { fill, h } from "../../core/dom.js";
import { say, t } from "../../core/language.js";
import { go, resumable } from "../../core/router.js";
import { once, spinner } from "../../core/ui.js";
import { finish, unfinished } from "../../core/unfinished.js";
import { handStep } from "../../score/flow.js";
import { parseHand } from "../../views/notation.js";
import { problemView } from "../../views/sentences.js";
import { meldName, tileRow } from "../../views/tiles.js";
import { effectsView, sentence } from "../shared/entry-view.js";
import { conflictScreen } from "./conflict.js";
import { drawFields, withTiles } from "./fields.js";

const WHOLE_HAND = "hand";
const SETS_IN_NOTATION = /^([[({][\dmpszj=]+[\])}])+$/;

const setsView = (notation) =>
  parseHand(notation).melds.map(({ kind, tiles }) => [
    tileRow(tiles),
    kind !== "exposed" && h("small", meldName(kind)),
  ]);

const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export class Proposal {
  #plan;
  #work;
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
   *   players            those who had a seat in an earlier hand
   *   out                players who have won and left the hand
   *   answered           ids of the page's own questions that need not be asked again
   *   name               of its unfinished work, which then outlasts the hand. Otherwise it is known by its action
   *   since              {revision, hand} of the game when the player began on it, if that was before now
   *   note, reopen(note) as for any resumable step
   *   above(proposal)    what to show in place of the list of entries
   *   below()            anything more
   */
  constructor(game, { action, fields = null, guided = false, answered = [], since, note, reopen, ...plan }) {
    Object.assign(this, { game, out: [], onward: "", name: `entry ${JSON.stringify(action)}` }, plan);
    this.#plan = { action, fields, guided, answered };
    const fresh = { ...this.#plan, since: since ?? game.moment() };
    this.#work = unfinished(this.name, fresh);
    // A few taps that were given up in an earlier hand are not what the player has come for now.
    const isStale = !plan.name && !since && !isReturning() && this.#work.since.hand !== game.state.hand;
    if (isStale || !this.#isBegun) Object.assign(this.#work, fresh);
    const reopenOwn = (wanted) => (wanted.tiles ? this.#tilesStep(wanted.tiles) : reopen?.(wanted));
    this.step = resumable((screen) => this.#open(screen), { note, reopen: reopenOwn });
  }

  #open(screen) {
    this.screen = screen;
    // Its answer was lost, so a preview might now conflict with this very change.
    const isResent = !this.done && this.game.wasSent(this.#request);
    if (this.direct || isResent)
      screen.show(
        { title: this.title(), actions: h("button.primary", { disabled: true }, this.verb()) },
        spinner(t("One moment…")),
      );
    if (!isResent) return this.check({ redraw: true });
    return this.game.commit(this.#request, this.onward).catch((error) => {
      if (!error.status) throw error;
      return this.check({ redraw: true });
    });
  }

  get action() {
    return this.#work.action;
  }

  set action(action) {
    this.#work.action = action;
  }

  get #request() {
    return { ...this.action, expect: this.#work.since.revision };
  }

  get #seated() {
    return this.players ?? this.game.players;
  }

  get #isBegun() {
    return !isSame(this.action, this.#plan.action);
  }

  get entry() {
    return this.index === undefined ? this.action.entry : this.action.entry.entries[this.index];
  }

  set entry(entry) {
    this.action = { ...this.action, entry: this.#around(entry) };
  }

  /** What the action sends for this entry: itself, or the whole hand that it is part of. */
  #around(entry) {
    if (this.index === undefined) return entry;
    return {
      kind: WHOLE_HAND,
      entries: this.action.entry.entries.map((each, at) => (at === this.index ? entry : each)),
    };
  }

  get effects() {
    return this.#outcome.effects;
  }

  get #question() {
    return this.#outcome.error?.body?.question;
  }

  /** What the page must ask before recording, though the command line would assume it. */
  get #asks() {
    return (this.effects?.asks ?? []).filter(({ id }) => !this.#work.answered.includes(id));
  }

  /** Offers that the form or the score flow does not already make. */
  get #offers() {
    return (this.effects?.offers ?? []).filter(({ field }) => field !== "facts" && !this.#work.fields?.includes(field));
  }

  set = (changes, how) => {
    this.entry = { ...this.entry, ...changes };
    this.check(how);
  };

  async check({ redraw = false } = {}) {
    const { signal } = this.screen;
    const work = this.#work;
    if (redraw && work.fields && !work.guided) this.#drawForm();
    const checking = (this.#checking = this.#preview(signal));
    const outcome = await checking;
    if (checking !== this.#checking || signal.aborted) return;
    this.#outcome = outcome;
    const isOpen = this.#offers.length + this.#asks.length > 0;
    if (this.direct && this.effects && this.direct(this.effects) && !isOpen) {
      work.guided = this.direct = false;
      return this.#confirm().catch((error) => this.#refused(error));
    }
    // The questions go on where they were once the server is back, or another phone's entry has been looked at.
    const isHeld = [0, 409].includes(outcome.error?.status);
    const asking = work.guided && this.#question?.answers.length;
    if (!asking && !isHeld && (work.guided || !work.fields)) {
      work.guided = false;
      if (!isOpen) this.direct = false;
      work.fields ??= this.#fieldsLeft();
      this.#drawForm();
    }
    this.#draw();
    if (asking) document.querySelector(".asked legend")?.focus();
  }

  /** Gives {effects} or {error}. */
  async #preview(signal) {
    try {
      return { effects: await this.game.preview(this.#request, signal) };
    } catch (error) {
      if (error.status === 409) await this.game.refresh().catch(() => {});
      return { error };
    }
  }

  #declared = () => (this.entry ? this.game.kind(this.entry.kind).fields : []);

  #fieldsLeft() {
    const isLeft = ({ id, type, advanced }) => !advanced && type !== "player" && !(id in this.entry);
    return this.#declared()
      .filter(isLeft)
      .map(({ id }) => id);
  }

  #tilesStep(place) {
    const name = `${this.name} tiles ${JSON.stringify(place)}`;
    const run = (notation, steps, draft) => {
      if (this.entry.kind === "win") this.game.album.expect(this.action.id ?? this.entry.winner, draft);
      this.entry = { ...this.entry, ...withTiles(this.entry, place, notation) };
      steps.backTo(this.step);
    };
    const context = {
      name,
      rules: this.game.rules,
      title: () => (place.player ? t("{name}'s tiles", { name: place.player }) : t("The hand")),
      use: { label: () => t("Use these tiles"), run },
    };
    return handStep(context, { tiles: place });
  }

  #drawForm() {
    if (!this.entry) return;
    const { game, screen } = this;
    const pickHand = (place) => screen.steps.push(this.#tilesStep(place));
    const players = this.#seated;
    const inHand = players.filter((name) => !(game.kind(this.entry.kind).in_play && this.out.includes(name)));
    const fields = [...new Set(this.#work.fields)].flatMap((id) => this.#declared().filter((field) => field.id === id));
    drawFields(this.#form, fields, this.entry, { game, players, inHand, set: this.set, pickHand });
  }

  #answer(question, { entry }) {
    if (this.#asks.includes(question)) this.#work.answered = [...this.#work.answered, question.id];
    if (entry.kind === WHOLE_HAND) this.action = { ...this.action, entry };
    else this.entry = entry;
    return this.check({ redraw: true });
  }

  #startAgain() {
    Object.assign(this.#work, this.#plan, { since: this.game.moment() });
    finish(`${this.name} tiles`);
    if (this.action.id) this.game.album.expect(this.action.id, null);
    fill(this.#form);
    this.direct = false;
    return this.check({ redraw: true });
  }

  #questionView(question) {
    const isNow = this.action.do === "record" && !this.action.hand && !this.done;
    const hasLeft = ({ label }) => isNow && ["player", "winner"].includes(question.field) && this.out.includes(label);
    const label = (answer) => {
      if (this.game.state.everyone.includes(answer.label)) return answer.label;
      return SETS_IN_NOTATION.test(answer.label) ? setsView(answer.label) : sentence(say(answer, "label"));
    };
    const button = (answer) =>
      h(
        "button.chip",
        { disabled: hasLeft(answer), onclick: once(() => this.#answer(question, answer)) },
        label(answer),
      );
    return h(
      "fieldset.asked",
      h("legend", { tabindex: -1 }, say(question, "text")),
      h(".answers", question.answers.map(button)),
    );
  }

  async #confirm() {
    // A tap may come before the answer about the last thing typed.
    await this.#checking;
    if (!this.effects || this.#asks.length) return;
    if (!this.done) return this.game.commit(this.#request, this.onward);
    finish(this.name);
    this.done(this.action, this.screen.steps);
  }

  async #refused(error) {
    if (error.status === 409) await this.game.refresh().catch(() => {});
    // With no answer from the server the same button sends the same request again.
    this.#outcome = error.status === 0 ? { ...this.#outcome, error } : { error };
    this.#draw();
  }

  #drawConflict(frame, { body, message }) {
    const { game, action } = this;
    const began = this.#work.since.hand;
    const goOn = (more) =>
      once(() => {
        Object.assign(this.#work, { since: game.moment(), action: { ...action, ...more } });
        this.direct = false;
        return this.check({ redraw: true });
      });
    const drop = () => {
      finish();
      go(game.page(), { replace: true });
    };
    const isLeftBehind = action.do === "record" && !action.hand && !this.done && began < game.state.hand;
    const earlier = isLeftBehind && game.kind(this.entry.kind).in_play && { number: began, add: goOn({ hand: began }) };
    const { actions, content } = conflictScreen(game, body.missed, message, { goOn: goOn(), drop, earlier });
    this.screen.show({ ...frame, actions }, content, this.above?.(this));
  }

  #draw() {
    const { game, effects, screen } = this;
    const work = this.#work;
    const { error } = this.#outcome;
    const mayOverrule = error?.body?.overrulable && this.entry?.kind === "win";
    const id = error?.body?.error_id;
    const startAgain = h("button.quiet", { onclick: once(() => this.#startAgain()) }, t("Start again"));
    const frame = {
      title: this.title(),
      back: this.back === undefined ? screen.steps.back : game.page(this.back),
      // A whole hand is too much to lose by one tap, and each of its entries can be removed.
      tools: this.#isBegun && this.entry?.kind !== WHOLE_HAND && startAgain,
    };
    if (id === "conflict") return this.#drawConflict(frame, error);
    const question = this.#question;
    const isAsked = question?.answers.length > 0 && (work.guided || !work.fields?.includes(question.field));
    if (work.guided && isAsked)
      return screen.show(frame, id === "no_win" && problemView(error, "warning"), this.#questionView(question));

    const overrule = () => {
      work.fields = [...work.fields, "total"];
      this.set({ overrule: true }, { redraw: true });
    };
    const isEmpty = this.entry?.entries?.length === 0;
    fill(
      this.#problem,
      error && id !== "need_to_know" && !isEmpty && problemView(error),
      mayOverrule && h("button.wide", { onclick: overrule }, t("The table allows the win")),
    );
    const retry = error?.status === 0 && !effects;
    const onclick = once(() => (retry ? this.check() : this.#confirm().catch((failure) => this.#refused(failure))));
    const [ask] = this.#asks;
    const open = ask ?? (id === "need_to_know" && !isEmpty && question);
    const label = retry ? t("Try again") : open ? say(open, "text") : this.verb();
    const disabled = !retry && (!effects || Boolean(ask));
    screen.show(
      {
        ...frame,
        actions: h(
          ".stack.outcome",
          this.#problem,
          h("button.primary", { "data-key": "next", disabled, onclick }, label),
        ),
      },
      this.above?.(this),
      this.#form.childNodes.length > 0 && this.#form,
      isAsked && this.#questionView(question),
      ask ? this.#questionView(ask) : this.#offers.map((offer) => this.#questionView(offer)),
      effects && !ask && effectsView(this.#seated, effects, { entries: !this.above && !this.done }),
      this.below?.(),
    );
    // The keyboard may be up for a number that is still being typed.
    if ((isAsked || ask) && !document.activeElement.matches("input"))
      document.querySelector(".asked")?.scrollIntoView({ block: "nearest" });
  }
}
