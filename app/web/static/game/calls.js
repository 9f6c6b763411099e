// Who gets a discard: players tap their calls, and the server times them and rules.

import { get, post } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { say } from "../core/language.js";
import { learnNames } from "../core/plain-words.js";
import { recall, remember } from "../core/preferences.js";
import { chip, choice, field, keepAwake, notice, once, select, sheet } from "../core/ui.js";
import { sentence } from "./entry-view.js";
import { gameRoute } from "./game.js";
import { s } from "./strings.js";

function clockView(label, limit, seconds) {
  if (limit === null) return null;
  const left = Math.max(0, Math.ceil(limit - seconds));
  const bar = h("span.bar", {
    "aria-hidden": true,
    style: { "--from": left / limit || 0, "--to": Math.max(0, left - 1) / limit || 0 },
  });
  return h(
    ".clock",
    { class: !left && "out", role: "timer" },
    h("span", label),
    bar,
    h("strong.number", left ? s.seconds(left) : s.timeUp),
  );
}

function rulingWords({ running, clocks, dealer }) {
  if (!running) return s.callsHow;
  const { ruling } = running;
  if (!ruling) return s.dealerToDiscard(dealer);
  if (ruling.final) return say(ruling, "text");
  return clocks.claim === null && ruling.claim ? s.soFar(say(ruling, "text")) : s.waitingForCalls(running.from);
}

function refusalsView(game, ruling) {
  const claimName = (id) => say(game.claims.find((claim) => claim.id === id) ?? { name: id }, "name");
  const isDecided = ({ id }) => ruling.final || !["outranked", "further"].includes(id);
  return ruling.refused
    .filter(isDecided)
    .map((refusal) => h("small", s.refused(refusal.player, claimName(refusal.claim), say(refusal, "text"))));
}

/** A win or a kong that was granted has still to be scored. */
function followUps(game, { ruling, from }) {
  const link = (path, query, label) => game.link(`${path}?${new URLSearchParams(query)}`, ".gold", label);
  if (ruling.claim === "win") return ruling.players.map((winner) => link("/win", { winner }, s.scoreWinOf(winner)));
  const pays = ruling.claim === "kong" && !game.kind("kong").minor;
  return pays && link("/record/kong", { player: ruling.players[0], from, how: "claimed" }, s.recordKong);
}

function clocksSheet(clocks, send) {
  const wanted = { ...clocks };
  learnNames(
    "others",
    Object.entries(s.clockNames).map(([id, name]) => ({ id, name, name_zh: name })),
  );
  const input = (id) => {
    const oninput = ({ target }) => (wanted[id] = target.value === "" ? null : Number(target.value));
    return field(
      s.clockNames[id],
      h("input", {
        type: "number",
        inputmode: "decimal",
        min: 0,
        step: "any",
        placeholder: s.off,
        value: clocks[id],
        oninput,
      }),
    );
  };
  sheet(s.clocks, (close) => [
    h("p.muted", s.clocksHow),
    Object.keys(clocks).map(input),
    h(
      "button.primary",
      { onclick: once(() => send({ do: "set_clocks", clocks: wanted }).then(() => close())) },
      s.done,
    ),
  ]);
}

function kongSheet(game, active) {
  const question = { ask: "kong", how: "concealed" };
  const answer = h("div", { role: "status" });
  const ask = async (more) => {
    const { player, after } = Object.assign(question, more);
    if (!player || !after) return;
    const ruling = await post(game.url("/rulings"), question).catch((error) => ({ text: error.message }));
    fill(answer, notice(say(ruling, "text"), ruling.allowed ? "good" : "warning"));
  };
  const beginnings = ["draw", ...game.claims.map(({ id }) => id)].filter((id) => id in s.turnBegan);
  const wall = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 0,
    oninput: () => ask({ wall: wall.value === "" ? null : Number(wall.value) }),
  });
  sheet(s.mayKong, () => [
    choice({
      label: s.who,
      options: active.map((value) => ({ value, label: value })),
      even: true,
      onchange: (player) => ask({ player }),
    }),
    choice({
      label: s.justDid,
      options: beginnings.map((value) => ({ value, label: s.turnBegan[value] })),
      even: true,
      onchange: (after) => ask({ after }),
    }),
    field(s.wallLeft, wall),
    answer,
  ]);
}

gameRoute("/calls", async (game, { show, signal }) => {
  keepAwake(signal);
  let view = await get(game.url("/calls"), { signal });
  let isKongTile = false;
  const send = (event) => post(game.url("/calls"), event);
  const spoken = h("p.ruling", { role: "status" });
  const owner = select({
    label: s.phoneIsFor,
    options: [{ value: null, label: s.everyone }, ...game.players.map((name) => ({ value: name, label: name }))],
    value: recall("me"),
    onchange(name) {
      remember("me", name);
      draw();
    },
  });
  const away = game.listen("/calls/events", signal, (state) => {
    view = state;
    draw();
  });

  function callButtons(player) {
    const { running, turn } = view;
    const made = running?.calls.find((call) => call.player === player);
    const button = (claim) => {
      const onclick = once(() => send({ do: "call", turn, player, claim: claim.id }));
      const element = chip(
        sentence(say(claim, "name")),
        made?.claim === claim.id,
        onclick,
        `call:${player}:${claim.id}`,
      );
      return Object.assign(element, { disabled: !running?.from || running.from === player });
    };
    const ordered = [...game.claims.slice(0, -1).reverse(), game.claims.at(-1)];
    const who = h("p", h("strong", player), made && h("small", s.seconds(made.at)));
    return h(".caller", { role: "group", "aria-label": player }, who, h(".calls", ordered.map(button)));
  }

  function draw() {
    const { running, clocks, active, turn } = view;
    const ruling = running?.ruling;
    const me = game.players.includes(recall("me")) && recall("me");
    const discard = (player) => {
      const event = { do: "discard", player, source: isKongTile ? "added_kong" : "discard", after: turn };
      isKongTile = false;
      return send(event);
    };
    const toggleKongTile = () => {
      isKongTile = !isKongTile;
      draw();
    };
    const words = rulingWords(view);
    if (spoken.textContent !== words) fill(spoken, words);
    panel.classList.toggle("decided", Boolean(ruling?.final && ruling.claim));
    fill(
      panel,
      spoken,
      ruling && refusalsView(game, ruling),
      ruling?.final && followUps(game, running),
      ruling && !ruling.final && clockView(s.toCall, clocks.claim, running.seconds),
      running &&
        ruling?.claim !== "win" &&
        clockView(s.toDiscard, ruling ? clocks.turn : clocks.first_discard, running.seconds),
      running?.warning && h("small.warned", h("bdi", running.warning.player), " · ", say(running.warning, "text")),
    );
    const discarders = active.map((name) =>
      chip(
        name,
        running?.from === name,
        once(() => discard(name)),
        `discard:${name}`,
      ),
    );
    const tool = (label, event, more) =>
      h("button", { "data-key": event.do, onclick: once(() => send(event)), ...more }, label);
    show(
      {
        title: s.calls,
        back: game.page(),
        tools: h(
          "button.quiet",
          { "data-key": "clocks", onclick: () => clocksSheet(clocks, send) },
          icon("clock"),
          s.clocks,
        ),
      },
      away,
      panel,
      h("fieldset", h("legend", isKongTile ? s.whoAdded : s.whoDiscarded), h(".chips.even", discarders)),
      h(".callers", { class: me && "own" }, (me ? [me] : active).map(callButtons)),
      h(
        ".kinds",
        tool(s.nextDrew, { do: "next_drew", turn }, { disabled: !ruling || running.next_drew_at !== null }),
        running ? tool(s.stopClocks, { do: "stop" }) : tool(s.startDealerClock, { do: "deal" }),
        game.kind("kong") && [
          chip(s.robbing, isKongTile, toggleKongTile, "robbing"),
          h("button", { "data-key": "kong", onclick: () => kongSheet(game, active) }, s.mayKong),
        ],
      ),
      owner,
    );
  }
  const panel = h("section.felt.referee");
  draw();
});
