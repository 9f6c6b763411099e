// Recording one entry, and undoing, correcting or deleting one.

import { say, t } from "../../core/language.js";
import { go, startSteps } from "../../core/router.js";
import { gameRoute, winnersOf } from "../shared/game.js";
import { Proposal } from "./proposal.js";

const propose = (game, screen, plan) => startSteps(screen, new Proposal(game, { back: "", ...plan }).step);

/** The query may give the earlier `hand` that it belongs to, and any of its fields. */
gameRoute("/record/:kind", async (game, screen) => {
  const kind = game.kind(screen.params.kind);
  if (!kind) return go(game.page(), { replace: true });
  const { hand: typed, ...given } = screen.query;
  const hand = typed ? Number(typed) : undefined;
  const earlier = hand && (await game.pastHand(({ number }) => number === hand, screen.signal));
  propose(game, screen, {
    title: () => say(kind, "name"),
    verb: () => (kind.fields.length || kind.in_play ? t("Record") : say(kind, "name")),
    action: { do: "record", entry: { kind: kind.id, ...given }, hand },
    guided: true,
    players: earlier?.players,
    out: earlier ? winnersOf(earlier.entries) : game.state.winners,
    ...(hand && { back: "/history", onward: "/history" }),
  });
});

gameRoute("/undo", (game, screen) =>
  propose(game, screen, { title: () => t("Undo"), verb: () => t("Undo this"), action: { do: "undo" } }),
);

const inHistory = { back: "/history", onward: "/history" };

gameRoute("/delete/:id", (game, screen) => {
  const action = { do: "delete", id: Number(screen.params.id) };
  propose(game, screen, { title: () => t("Delete an entry"), verb: () => t("Delete it"), action, ...inHistory });
});

gameRoute("/correct/:id", async (game, screen) => {
  const id = Number(screen.params.id);
  const hand = await game.pastHand(({ entries }) => entries.some((view) => view.id === id), screen.signal);
  if (!hand) return go(game.page("/history"), { replace: true });
  const at = hand.entries.findIndex((view) => view.id === id);
  const { entry } = hand.entries[at];
  if (!game.kind(entry.kind)) return go(game.page("/history"), { replace: true });
  const fields = game.kind(entry.kind).fields.filter((field) => !field.advanced || field.id === "overrule");
  propose(game, screen, {
    title: () => t("Correct an entry"),
    verb: () => t("Save the correction"),
    action: { do: "correct", id, entry },
    fields: fields.map((field) => field.id),
    players: hand.players,
    out: winnersOf(hand.entries.slice(0, at)),
    below: () => entry.kind === "draw" && game.link(`/win?hand=${hand.number}`, "", t("Somebody won this hand")),
    ...inHistory,
  });
});
