// Who gets a discard: players tap their calls, and the server times them and rules.

import { get, post } from "../../core/api.js";
import { fill, h, last } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { say, t, tIn } from "../../core/language.js";
import { recall, remember } from "../../core/preferences.js";
import { chip, choice, confirm, field, keepAwake, notice, once, select, sheet } from "../../core/ui.js";
import { sentence } from "../shared/entry-view.js";
import { gameRoute } from "../shared/game.js";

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
    h("strong.number", left ? t("{count} s", { count: left }) : t("Time")),
  );
}

function rulingWords({ running, clocks, dealer }) {
  if (!running) return t("Tap who discarded, then each call. The referee says who gets the tile.");
  const { ruling } = running;
  if (!ruling) return t("{name} makes the first discard.", { name: dealer });
  if (ruling.final) return say(ruling, "text");
  return clocks.claim === null && ruling.claim
    ? t("So far: {ruling}", { ruling: say(ruling, "text") })
    : t("{name}'s tile. Any calls?", { name: running.from });
}

function refusalsView(game, ruling) {
  const claimName = (id) => say(game.claims.find((claim) => claim.id === id) ?? { name: id }, "name");
  const isDecided = ({ id }) => ruling.final || !["outranked", "further"].includes(id);
  return ruling.refused.filter(isDecided).map((refusal) =>
    h(
      "small",
      t("{name} gets no {claim}. {why}", {
        name: refusal.player,
        claim: claimName(refusal.claim),
        why: say(refusal, "text"),
      }),
    ),
  );
}

/** A win or a kong that was granted has still to be scored. */
function followUps(game, { ruling, from, fact }) {
  const link = (path, query, label) => game.link(`${path}?${new URLSearchParams(query)}`, ".gold", label);
  const win = (winner) =>
    link("/win", { winner, from, ...(fact && { fact }) }, t("Score {name}'s win", { name: winner }));
  if (ruling.claim === "win") return ruling.players.map(win);
  const pays = ruling.claim === "kong" && !game.kind("kong").minor;
  return pays && link("/record/kong", { player: ruling.players[0], from, how: "claimed" }, t("Record the kong"));
}

function clocksSheet(clocks, send) {
  const wanted = { ...clocks };
  const names = {
    first_discard: t("The dealer's first discard"),
    turn: t("Every later turn"),
    claim: t("Calling a discard"),
  };
  const input = (id) => {
    const oninput = ({ target }) => (wanted[id] = target.value === "" ? null : Number(target.value));
    return field(
      names[id],
      h("input", {
        type: "number",
        inputmode: "decimal",
        min: 0,
        step: "any",
        placeholder: t("Off"),
        value: clocks[id],
        oninput,
      }),
    );
  };
  sheet(t("Clocks"), (close) => [
    h("p.muted", t("In seconds, for every phone. Empty a box to switch that clock off.")),
    Object.keys(clocks).map(input),
    h(
      "button.primary",
      { onclick: once(() => send({ do: "set_clocks", clocks: wanted }).then(() => close())) },
      t("Done"),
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
  const names = { draw: t("Drew"), chow: t("Chow"), pung: t("Pung"), kong: t("Kong") };
  const beginnings = ["draw", ...game.claims.map(({ id }) => id)].filter((id) => id in names);
  const wall = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 0,
    oninput: () => ask({ wall: wall.value === "" ? null : Number(wall.value) }),
  });
  sheet(t("Is a kong allowed?"), () => [
    choice({
      label: t("Who wants to make one from their own tiles?"),
      options: active.map((value) => ({ value, label: value })),
      even: true,
      onchange: (player) => ask({ player }),
    }),
    choice({
      label: t("What did they just do?"),
      options: beginnings.map((value) => ({ value, label: names[value] })),
      even: true,
      onchange: (after) => ask({ after }),
    }),
    field(t("Tiles left in the wall, if it is nearly out"), wall),
    answer,
  ]);
}

gameRoute("/calls", async (game, { show, signal }) => {
  keepAwake(signal);
  let view = await get(game.url("/calls"), { signal });
  let isKongTile = false;
  const send = (event) => post(game.url("/calls"), event);
  const spoken = h("p.ruling", { role: "status" });
  const present = [...game.players, ...game.state.waiting];
  const owner = select({
    label: t("This phone calls for"),
    options: [{ value: null, label: t("Everyone") }, ...present.map((name) => ({ value: name, label: name }))],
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
    const ordered = [...game.claims.slice(0, -1).reverse(), last(game.claims)];
    const who = h("p", h("strong", player), made && h("small", t("{count} s", { count: made.at })));
    return h(".caller", { role: "group", "aria-label": player }, who, h(".calls", ordered.map(button)));
  }

  function draw() {
    const { running, clocks, active, turn } = view;
    const ruling = running?.ruling;
    const me = active.includes(recall("me")) && recall("me");
    const frame = { title: t("Calls"), back: game.page() };
    if (view.over) return show(frame, away, notice(t("Game over")), game.link("", ".primary", t("Back to the game")));
    const discard = async (player) => {
      const source = isKongTile ? "added_kong" : "discard";
      const isCalled = running?.from === player && running.source === source && running.calls.length > 0;
      if (isCalled && running.next_drew_at === null) {
        const question = t("Has {name} discarded another tile?", { name: player });
        if (!(await confirm(question, t("The calls on the last one will be cleared."), t("Yes")))) return;
        await send({ do: "stop" });
      }
      isKongTile = false;
      await send({ do: "discard", player, source, after: turn });
    };
    const tool = (label, event, more) =>
      h("button", { "data-key": event.do, onclick: once(() => send(event)), ...more }, label);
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
      ruling?.final === false &&
        (clockView(t("To call"), clocks.claim, running.seconds) ??
          tool(t("Nobody else calls"), { do: "close", turn }, { class: "gold" })),
      running &&
        ruling?.claim !== "win" &&
        clockView(t("To discard"), ruling ? clocks.turn : clocks.first_discard, running.seconds),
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
    show(
      {
        ...frame,
        tools: h(
          "button.quiet",
          { "data-key": "clocks", onclick: () => clocksSheet(clocks, send) },
          icon("clock"),
          t("Clocks"),
        ),
      },
      away,
      panel,
      h(
        "fieldset",
        h("legend", isKongTile ? t("Who added a tile to a pung?") : t("Who discarded?")),
        h(".chips.even", discarders),
      ),
      h(".callers", { class: me && "own" }, (me ? [me] : active).map(callButtons)),
      h(
        ".kinds",
        tool(t("Next player drew"), { do: "next_drew", turn }, { disabled: !ruling || running.next_drew_at !== null }),
        running ? tool(t("Stop the clocks"), { do: "stop" }) : tool(t("Start the dealer's clock"), { do: "deal" }),
        game.kind("kong") && [
          chip(tIn("call", "Robbing a kong"), isKongTile, toggleKongTile, "robbing"),
          h("button", { "data-key": "kong", onclick: () => kongSheet(game, active) }, t("Is a kong allowed?")),
        ],
      ),
      owner,
    );
  }
  const panel = h("section.felt.referee");
  draw();
});
