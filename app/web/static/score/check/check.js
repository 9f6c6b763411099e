// The second step: the photo above the hand drawn as tiles, for the player to put right.

import { post } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { say, t, tCount } from "../../core/language.js";
import { resumable } from "../../core/router.js";
import { choice, field, notice, once, sheet, toast } from "../../core/ui.js";
import { finish, keptInput } from "../../core/unfinished.js";
import { deckRequest, handTilesOf, tileName } from "../../views/declared.js";
import { isFlower } from "../../views/notation.js";
import { numberTag, outline, photoView, turnFor, viewAround } from "../../views/photo.js";
import { nameOf, playerOptions, sourceOptions } from "../../views/seats.js";
import { sayDrawn } from "../../views/sentences.js";
import { setRow } from "../../views/table-set.js";
import { meldName, pickTile, tileButton, tileKeyboard } from "../../views/tiles.js";
import { verdictStep } from "../win/verdict.js";
import { winStep } from "../win/win.js";
import { keepDraft, keptWin } from "./work.js";
import { Draft } from "./draft.js";
import { learningView, placed } from "./learning.js";
import { askAboutPiece } from "./tile-sheet.js";

const TYPED = "typed hand";
const UNCHECKED = { complete: false, problem: null, possible_melds: [] };

class CheckScreen {
  report = null;
  checking = null;
  working = false;
  wholePhoto = false;

  constructor(flow, draft, screen) {
    Object.assign(this, { flow, draft, screen, deck: handTilesOf(flow.rules) });
  }

  inspect(hand) {
    return post("/page/hands", { ...deckRequest(this.flow.rules), hand }, { signal: this.screen.signal });
  }

  /** Draw at once, and again when the server has said what the hand now amounts to. */
  async changed() {
    const { rules } = this.flow;
    const hand = this.draft.notation(rules);
    if (this.screen.signal.aborted) return;
    keepDraft(this.flow, this.draft);
    this.report = null;
    this.draw();
    if (!this.draft.pieces.length) return;
    this.checking = this.inspect(hand).catch((error) => ({ ...UNCHECKED, failure: error }));
    const report = await this.checking;
    if (hand !== this.draft.notation(rules)) return;
    this.report = report;
    this.draw();
  }

  /** Do something that takes a moment. No other tap counts meanwhile, so a double tap confirms nothing. */
  async work(task) {
    if (this.working) return;
    this.working = true;
    this.draw();
    try {
      await task();
    } finally {
      this.working = false;
      await this.changed();
    }
  }

  /** After tiles were named: have the set learn them, let their like follow, and lay the hand out again. */
  settle(lesson = () => this.draft.learning?.send(deckRequest(this.flow.rules))) {
    const { draft, screen } = this;
    return this.work(async () => {
      const tiles = await lesson();
      if (tiles) draft.readAs(tiles);
      if (!draft.asRead) return;
      const request = { ...deckRequest(this.flow.rules), ...placed(draft.reading) };
      draft.setReading(await post("/page/readings", request, { signal: screen.signal }));
    });
  }

  /** This photo's lessons go with it to the other set. With none yet, that set may well read it better. */
  useSet(name) {
    const { draft, flow, screen } = this;
    draft.learning.useSet(name);
    if (draft.stated.size || !draft.asRead || !draft.learning.photo) return this.settle();
    return this.work(async () => {
      const { photo } = draft.learning;
      const reading = await post("/api/photos", photo, { query: flow.query(), signal: screen.signal });
      screen.steps.replace(checkStep(flow, Draft.fromReading(reading, photo)));
    });
  }

  async askAbout(piece) {
    const { possible_melds: melds } = await this.checking;
    if (this.working || this.screen.signal.aborted || document.querySelector("dialog[open]")) return false;
    const answer = await askAboutPiece(this.draft, piece, this.deck, melds);
    if (!answer) return false;
    if (answer.tile) this.draft.name(piece, answer.tile);
    else answer.change();
    await (answer.tile ? this.settle() : this.changed());
    return true;
  }

  async askAboutEachDoubt() {
    while (this.draft.doubtful.length && (await this.askAbout(this.draft.doubtful[0])));
  }

  add(code, seen) {
    if (!code || this.working) return;
    this.draft.add(code, seen);
    if (seen !== undefined) toast(t("Added {name}", { name: tileName(code) }));
    this.changed();
  }

  async typeHand() {
    const report = await sheet(t("Type the hand instead"), (close) => {
      const input = keptInput(TYPED, {
        placeholder: "123m456p[777z]99s78s+9s",
        autocapitalize: "off",
        spellcheck: "false",
        autofocus: true,
      });
      const use = once(async () => close(await this.inspect(input.value)));
      const onsubmit = (event) => {
        event.preventDefault();
        use();
      };
      return h(
        "form.stack",
        { onsubmit },
        field(t("The hand, as text"), input),
        h("button.primary", { type: "submit" }, t("Use this hand")),
      );
    });
    if (!report) return;
    finish(TYPED);
    this.draft.setNotation(report.hand);
    this.changed();
  }

  photo() {
    const { draft } = this;
    const { tiles, size } = draft.reading;
    const own = tiles.filter((_, index) => draft.pieceSeenAt(index));
    const warned = draft.warnings.flatMap((doubt) => doubt.tiles).map((index) => tiles[index]);
    const outlines = tiles.map((seen, index) => {
      const piece = draft.pieceSeenAt(index);
      if (!piece) return outline(seen, "other", () => seen.tile !== "back" && this.add(seen.tile, index));
      return outline(
        seen,
        piece.doubtful ? "doubtful" : "own",
        once(() => this.askAbout(piece)),
      );
    });
    const framed = this.wholePhoto || !own.length ? [] : [...own, ...warned];
    const turn = turnFor(framed.length ? own : []);
    const view = { picture: draft.picture, size, viewBox: viewAround(framed, size, 0.9), turn };
    const zoom = () => {
      this.wholePhoto = !this.wholePhoto;
      this.draw();
    };
    return h(
      "figure.shot",
      photoView({ ...view, label: t("The photo, with each tile outlined") }, outlines, warned.map(numberTag)),
      h(
        "figcaption.row",
        own.length > 0 &&
          h(
            "button.quiet",
            { "data-key": "zoom", onclick: zoom },
            this.wholePhoto ? t("Just the hand") : t("Whole photo"),
          ),
        h("a.button.quiet", { href: draft.picture, download: "tilesight.jpg" }, icon("download"), t("Save this photo")),
      ),
    );
  }

  tray() {
    const { draft } = this;
    const button = (piece) =>
      tileButton(
        piece.tile,
        {
          class: `${piece.doubtful ? "doubtful" : ""} ${piece === draft.winning ? "winning" : ""}`,
          "data-key": `piece:${piece.seen ?? `added${piece.id}`}`,
          onclick: once(() => this.askAbout(piece)),
        },
        piece.doubtful && h("span.flag", { role: "img", "aria-label": t("doubtful") }, "?"),
      );
    const part = ({ kind, pieces }) =>
      kind === "standing"
        ? pieces.map(button)
        : h(
            ".part",
            { role: "group", "aria-label": meldName(kind) },
            h("span.tiles", pieces.map(button)),
            h("small", { "aria-hidden": true }, meldName(kind)),
          );
    const parts = draft.parts().map(part);
    const melds = draft.parts().filter(({ pieces }) => pieces[0].meld).length;
    if (melds > 1) parts.splice(melds, 0, h("span.line-break"));
    const addTile = async () => this.add(await pickTile(t("Add a tile"), this.deck));
    const count = draft.pieces.filter((piece) => !isFlower(piece.tile)).length;
    return h(
      "section.felt.tray",
      { class: !draft.reading && "typed" },
      h(".pieces", { class: melds > 1 && "broken" }, parts),
      h(
        "p.row",
        h(
          "span.grow",
          h("strong", tCount("{count} tile", "{count} tiles", count)),
          " ",
          h(
            "small",
            count
              ? t("Tap a tile to change it.")
              : draft.reading
                ? t("Or tap its tiles in the photo.")
                : t("Tap the tiles of the hand below."),
          ),
        ),
        draft.reading && h("button.add-tile", { "data-key": "add", onclick: addTile }, icon("plus"), t("Add a tile")),
      ),
    );
  }

  notices() {
    const { draft, report } = this;
    const stillTapping =
      !draft.reading && report?.problem?.error_id === "tile_count" && draft.pieces.length < this.flow.rules.hand_size;
    const unread = draft.asRead && draft.reading.problem;
    const problem = unread
      ? say(unread, "text")
      : (report?.failure?.message ?? (report?.problem && sayDrawn(report.problem, "error")));
    const warnings = draft.warnings.filter(({ id }) => !(problem && id === "tile_count"));
    return [
      problem && !stillTapping && notice(problem, "error"),
      warnings.map((doubt) => notice(say(doubt, "text"), "warning")),
    ];
  }

  actions() {
    const { draft, report, flow } = this;
    const { steps } = this.screen;
    const usable = report && !report.problem && !report.failure && !draft.hasFaceDown;
    if (this.working) return h("button.primary", { disabled: true, "data-key": "next" }, t("One moment…"));
    const confirmAll = once(() => {
      const named = draft.doubtful.length;
      draft.confirmAll();
      return named ? this.settle() : this.changed();
    });
    const count = draft.doubtful.length;
    if (count) {
      const check = h(
        "button.gold",
        { "data-key": "next", onclick: once(() => this.askAboutEachDoubt()) },
        tCount("Check 1 tile", "Check {count} tiles", count),
      );
      return [!draft.hasFaceDown && h("button", { onclick: confirmAll }, t("All are right")), check];
    }
    if (report?.failure?.status === 0) return h("button.primary", { onclick: () => this.changed() }, t("Try again"));
    if (draft.reading && (draft.inDoubt || (report && !usable) || !draft.pieces.length)) {
      const right = h("button.gold", { "data-key": "next", onclick: confirmAll }, t("The tiles are right"));
      return [h("button", { onclick: steps.back }, t("Take it again")), usable && right];
    }
    if (flow.use) {
      const use = once(() => flow.use.run(draft.notation(flow.rules), steps, draft));
      return h("button.primary", { disabled: !usable, "data-key": "next", onclick: use }, flow.use.label());
    }
    // In a game the log may make a win of tiles that have no winning shape, as a treasure does.
    if (!usable || !(flow.inGame ? report.full : report.complete)) {
      const next = () => steps.push(verdictStep(flow, keptWin(flow).unfinished(), winStep));
      const label = t("See what it needs");
      const needs = h("button.primary", { disabled: !usable, "data-key": "next", onclick: next }, label);
      return usable && draft.reading && report.left_in_the_pool.length ? h(".stack", this.inThePool(), needs) : needs;
    }
    return this.firstQuestion();
  }

  inThePool() {
    const button = (code) => {
      const onclick = () => {
        this.draft.addWinningDiscard(code);
        this.changed();
      };
      return tileButton(code, { onclick });
    };
    return h(
      "fieldset",
      h("legend", t("Won on a discard that is still in the pool? Tap it.")),
      h(".chips.tile-choices", this.report.left_in_the_pool.map(button)),
    );
  }

  /** The first thing about the win that is not known yet. Its answer leads on, so that leading on costs no tap. */
  firstQuestion() {
    const { flow, screen } = this;
    const players = flow.players();
    const open = (say) => (answer) => screen.steps.push(winStep(flow, say(keptWin(flow), answer)));
    const said = keptWin(flow);
    if (!flow.winner || !said.winner) {
      const onchange = open((win, seat) => win.withWinner(seat));
      return choice({
        label: t("Who won?"),
        options: playerOptions(players),
        value: said.winner,
        even: true,
        onchange,
      });
    }
    if (flow.from) return h("button.primary", { "data-key": "next", onclick: open((win) => win) }, t("Next"));
    return choice({
      label: t("{name} won. From whom?", { name: nameOf(players, said.winner) }),
      options: sourceOptions(players, said.winner),
      value: said.from,
      even: true,
      onchange: open((win, from) => win.withSource(from)),
    });
  }

  draw() {
    const { draft, screen } = this;
    const takeBack = () => {
      draft.removeNewest();
      this.changed();
    };
    const tools =
      !draft.reading &&
      h(
        "button.quiet",
        { "data-key": "take-back", "data-repeats": true, disabled: !draft.pieces.length, onclick: takeBack },
        icon("undo"),
        t("Take back"),
      );
    const frame = { back: screen.steps.back, tools, actions: this.actions() };
    if (draft.reading) {
      const { learning } = draft;
      const lessons = learningView(learning, {
        undo: once(() => this.settle(() => learning.undo())),
        retry: once(() => this.settle()),
      });
      const set = !this.working && setRow(learning.set, (name) => this.useSet(name));
      return screen.show(
        { ...frame, title: t("Check the tiles") },
        lessons,
        this.notices(),
        draft.picture && this.photo(),
        this.tray(),
        set,
      );
    }
    this.keyboard ??= tileKeyboard(this.deck, (code) => this.add(code));
    const clear = () => screen.steps.replace(checkStep(this.flow, new Draft()));
    // The keyboard is the last thing at the foot of the screen, so nothing that comes and goes can move it.
    this.foot ??= h(".stack.outcome.typing");
    screen.show(
      { ...frame, title: t("Tap tiles in"), pinned: true, actions: fill(this.foot, frame.actions, this.keyboard) },
      this.notices(),
      this.tray(),
      h(
        ".row.even",
        h("button.quiet", { onclick: () => this.typeHand() }, t("Type the hand instead")),
        draft.pieces.length > 0 && h("button.quiet", { onclick: clear }, t("Start again")),
      ),
    );
  }
}

export function checkStep(flow, draft) {
  const step = async (screen) => {
    await draft.findPicture();
    await new CheckScreen(flow, draft, screen).changed();
  };
  return resumable(step, { note: "check" });
}
