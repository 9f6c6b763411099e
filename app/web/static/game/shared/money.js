// Money: the stake, who still owes whom, and marking a payment.

import { get, post, request } from "../../core/api.js";
import { fill, h, pause, uniqueId } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { say, t, tIn } from "../../core/language.js";
import { confirm, field, notice, once, sheet, sheetForm, toast } from "../../core/ui.js";
import { dateText } from "./entry-view.js";

const LOOK_EVERY_MILLISECONDS = 4000;
const LATEST_PAYMENTS = 20;

/** With its cents, if it has any. */
export const moneyText = (money) => money.toFixed(2).replace(/\.00$/, "");

export const signedMoney = (money) =>
  h(
    "span.number",
    { class: money > 0 ? "gain" : money < 0 ? "loss" : "muted" },
    money > 0 ? "+" : money < 0 ? "−" : "",
    moneyText(Math.abs(money)),
  );

/** Text, since a number box gives nothing for what it cannot read, such as a decimal comma in some browsers. */
export const moneyInput = (value, attributes) =>
  h("input", { inputmode: "decimal", autocomplete: "off", value, ...attributes });

/** What was typed in a `moneyInput`, or 0 if nothing was. The server checks its range. */
export function readMoney(typed) {
  const plain = typed.normalize("NFKC").trim().replace("。", ".");
  if (/^[1-9]\d{0,2},\d{3}$/.test(plain))
    throw refusal(t("{typed} could be read in two ways; write it without a comma.", { typed }));
  if (!/^-?\d*[.,]?\d*$/.test(plain) || Number.isNaN(Number(plain.replace(",", "."))))
    throw refusal(t("{typed} is not an amount; write a number, such as 0.5.", { typed }));
  return Number(plain.replace(",", "."));
}

const refusal = (message) => Object.assign(new Error(message), { status: 400 });

export const stakeField = (input) =>
  field(t("Money for one point"), input, t("In any currency. With 0, you play for points alone."));

export function stakeSheet(game, onward) {
  const input = moneyInput(game.state.stake, { placeholder: "0" });
  const save = () => game.commit({ do: "record", entry: { kind: "stake", stake: readMoney(input.value) } }, onward);
  sheet(tIn("money", "Stake"), () =>
    sheetForm(t("Save"), save, stakeField(input), h("p.muted", t("It counts for the hands already played too."))),
  );
}

/**
 * The standings of the games that `query` chooses, kept up to date until `signal` aborts.
 * `changed(report)` is called with the first report before this resolves, and again with each that differs.
 */
export async function followStandings(query, signal, changed) {
  let [shown, asked] = [null, 0];
  const refresh = async () => {
    const turn = ++asked;
    const report = await get("/api/standings", { query, signal });
    if (turn !== asked || JSON.stringify(report) === shown) return;
    shown = JSON.stringify(report);
    changed(report, refresh);
  };
  const keepLooking = async () => {
    while (!signal.aborted) {
      await pause(LOOK_EVERY_MILLISECONDS);
      if (!document.hidden) await refresh().catch(() => {});
    }
  };
  await refresh();
  keepLooking();
}

function paymentSheet(debt, query, refresh) {
  const input = moneyInput(moneyText(debt.money));
  const id = uniqueId();
  sheet(t("{from} pays {to}", debt), (close) => {
    const mark = async () => {
      const money = readMoney(input.value);
      try {
        await post("/api/payments", { from: debt.from, to: debt.to, money, request: `${id} ${money}` }, { query });
      } finally {
        await refresh();
      }
      close();
      toast(t("Marked as paid"));
    };
    return sheetForm(t("Mark as paid"), mark, field(t("How much was paid?"), input));
  });
}

function paidView(paid, refresh) {
  const row = (payment) => {
    const what = `${t("{from} paid {to}", payment)} ${moneyText(payment.money)}`;
    const onclick = once(async () => {
      const text = t("{what}: it will be owed again.", { what });
      if (!(await confirm(t("Take back this mark"), text, t("Take it back")))) return;
      await request("DELETE", `/api/payments/${payment.id}`);
      await refresh();
    });
    const day = dateText(payment.at, { dateStyle: "medium" });
    return h(
      "tr",
      h("th.lines", { scope: "row" }, t("{from} paid {to}", payment), h("small", day)),
      h("td.number.muted", moneyText(payment.money)),
      h("td.tool", h("button.round", { "aria-label": t("Take back: {what}", { what }), onclick }, icon("undo"))),
    );
  };
  const rows = paid.slice(-LATEST_PAYMENTS).reverse().map(row);
  return [h("h3.kicker", t("Marked as paid")), h("table.ledger", h("tbody", rows))];
}

/** What is still owed. With `refresh`, which reads the standings again, payments can be marked and taken back. */
export function accountsView({ settle_up: debts, paid }, query, refresh) {
  const row = (debt) => {
    const pays = t("{from} pays {to}", debt);
    const mark = { "aria-label": t("Mark as paid: {what}", { what: pays }), "data-key": pays };
    return h(
      "tr",
      h("th", { scope: "row" }, pays),
      h("td.number", moneyText(debt.money)),
      refresh &&
        h("td.tool", h("button", { ...mark, onclick: () => paymentSheet(debt, query, refresh) }, t("Mark paid"))),
    );
  };
  return h(
    "section.card.settle.stack.close",
    h("h2", t("Settle up in money")),
    debts.length ? h("table.ledger", h("tbody", debts.map(row))) : h("p.muted", t("Nobody owes anything.")),
    refresh && paid.length > 0 && paidView(paid, refresh),
  );
}

export const notesView = ({ notes }) => notes.map((note) => notice(say(note, "text"), "warning"));

/** One game's money, in an element that keeps itself up to date. Call the function that this gives to show it. */
export function gameAccounts(game, signal, { mayMark = true } = {}) {
  const [element, query] = [h(".stack"), { game: game.name }];
  let [following, latest, revision] = [null, null, null];
  const draw = (report, refresh) => {
    latest = refresh;
    const leftOut = game.state.settle_up_note && h("small", say(game.state, "settle_up_note"));
    fill(element, accountsView(report, query, mayMark && refresh), leftOut, mayMark && notesView(report));
  };
  const failed = (error) => {
    following = null;
    fill(element, !signal.aborted && notice(error.message, "error"));
  };
  return () => {
    if (revision !== game.state.revision) latest?.().catch(() => {});
    revision = game.state.revision;
    following ??= followStandings(query, signal, draw).catch(failed);
    return element;
  };
}

/** Whether settling up is in money, and not in points. */
export const isForMoney = ({ state }) => Boolean(state.stake && state.settle_up);
