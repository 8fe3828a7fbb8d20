// The daily dig: one deal for everybody on a date, and a result to share.

/** @import {State, Summary} from "../types.js" */
import { request } from "../api.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { attempt } from "../notices.js";
import { enter } from "../online/keyring.js";
import { recall } from "../settings.js";

// A square for each layer, oldest first, in about its colour.
const SQUARES = ["🟫", "🟥", "🟨", "🟩", "🟦", "🟪"];

/** The date on the reader's own calendar. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {Summary[]} games */
export function dailyButton(games) {
  const begun = games.find((game) => game.daily === today());
  const start = async () => {
    const body = { date: today(), name: recall("name", "") };
    enter(await request("POST", "/daily", { body }));
  };
  const stage = begun ? (begun.over ? "daily.done" : "daily.begun") : "daily.about";
  const label = [h("b", {}, t("daily.title")), h("small", {}, t(stage))];
  const open = () => (begun ? location.assign(`/t/${begun.table}`) : attempt(start));
  return button(label, open, { key: "daily", is: { door: true } });
}

/**
 * The score, and a line for each of the player's publications. It gives away no face.
 * @param {State} state
 */
export function dailyResult({ daily, practice, seats, view }) {
  const own = seats.findIndex((seat) => !seat.bot);
  const [you, rival] = [view.players[own].score, view.players[1 - own].score];
  const rows = view.history
    .filter(({ colour, pieces }) => colour === seats[own].colour && pieces?.length)
    .map(({ pieces = [], score }) => {
      const squares = pieces.map((piece) => SQUARES[Number(piece[0]) - 1]).join("");
      return `${squares} ${score?.total}${score?.bonus ? "★" : ""}`;
    });
  const score = t("daily.score", { you, rival }) + (practice ? ` · ${t("practice")}` : "");
  return [t("daily.heading", { date: daily }), score, ...rows].join("\n");
}
