// The games on this computer, to resume or delete, and the way to open a record.

/** @import {Summary} from "../types.js" */
import { Refusal, request } from "../api.js";
import { button } from "../controls.js";
import { ask } from "../dialog.js";
import { h } from "../dom.js";
import { dated, t } from "../i18n.js";
import { attempt } from "../notices.js";
import { seatBadge } from "../symbols.js";
import { seatName } from "../words.js";

// The server refuses a larger record too, but only after the browser has begun to send it.
const RECORD_LIMIT = 1_000_000;
const SHOWN_AT_FIRST = 4;

/**
 * @param {() => void} redraw
 * @returns {() => HTMLElement} draws the list
 */
export function savedGames(redraw) {
  /** @type {Summary[] | null} */
  let games = null;
  let shown = SHOWN_AT_FIRST;
  let problem = "";

  const load = () =>
    attempt(async () => {
      games = (await request("GET", "/tables")).tables;
      redraw();
    });

  /** @param {Summary} game */
  async function remove(game) {
    if (!(await ask(t("saved.delete.ask"), t("saved.delete.why"), t("saved.delete")))) return;
    await attempt(() => request("DELETE", `/tables/${game.table}`));
    await load();
  }

  /** @param {Event} event */
  async function upload(event) {
    const file = /** @type {HTMLInputElement} */ (event.target).files?.[0];
    if (!file) return;
    try {
      if (file.size > RECORD_LIMIT) throw new Refusal({ code: "too_large" }, 413);
      const { table } = await request("POST", "/records", { body: file });
      location.assign(`/t/${table}`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem = t("saved.broken", { file: file.name, reason: error.message });
      redraw();
    }
  }

  /** @param {Summary} game */
  function row(game) {
    const players = game.seats.map(({ colour }) =>
      h(
        "span",
        {},
        seatBadge(colour),
        seatName(game.seats, colour),
        h("b", {}, game.scores[colour]),
      ),
    );
    const stage = game.over ? t("saved.over") : t("round", { round: game.round });
    return h(
      "li.game",
      { key: game.table },
      h("div.who", {}, players, h("small", {}, `${stage} · ${dated(game.updated)}`)),
      h("a.button", { href: `/t/${game.table}` }, t(game.over ? "saved.view" : "saved.resume")),
      button("×", () => remove(game), { is: { cross: true }, "aria-label": t("saved.delete") }),
    );
  }

  function showMore() {
    shown += 20;
    redraw();
  }

  // Also fires when the browser's Back button restores this page.
  addEventListener("pageshow", ({ persisted }) => persisted && load());
  load();
  return () => {
    const file = h("input.unseen", { type: "file", accept: ".json,.txt", onchange: upload });
    return h(
      "section.saved.sheet",
      {},
      h(
        "div.sheet-head",
        {},
        h("h2", {}, t("saved.title")),
        h("label.button", {}, file, t("saved.open")),
      ),
      h("p.problem", { role: "alert" }, problem),
      games?.length === 0 && h("p.hollow", {}, t("saved.none")),
      h("ul.games", {}, games?.slice(0, shown).map(row)),
      games && games.length > shown && button(t("saved.more"), showMore),
    );
  };
}
