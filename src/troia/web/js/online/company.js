// What a table on a server for others adds to a game: absence, news and its menu entries.

/** @import {GameEvent, Info, State} from "../types.js" */
import { request } from "../api.js";
import { button, mainButton } from "../controls.js";
import { ask } from "../dialog.js";
import { t } from "../i18n.js";
import { announce, attempt, notify } from "../notices.js";
import { describe, seatName } from "../words.js";
import { keep, keysOf } from "./keyring.js";
import { showInvitation, showPrivateLink } from "./links.js";

const MOVES_RETOLD = 3;

/**
 * Whether a bot holds this view's seat for now.
 * @param {State} state
 */
export function isAway({ seats, view }) {
  return seats.some((seat) => seat.colour === view.seat && seat.away);
}

/**
 * Say what has changed at the table, where the board itself wouldn't show it happening.
 * @param {State | undefined} before
 * @param {State} state
 * @param {GameEvent} [event]
 */
export function tellNews(before, state, event) {
  const { table, seats, view, played } = state;
  const keys = keysOf(table);
  const missed = event ? [] : view.history.slice(before?.played ?? keys.seen ?? played);
  if (keys.tokens.length) keep(table, { seen: played });
  const name = (/** @type {string} */ colour) => ({ name: seatName(seats, colour) });
  const changed = seats.find(
    (seat, at) => before && !seat.bot && seat.away !== before.seats[at].away,
  );
  if (missed.length) {
    const published = missed.filter(({ kind }) => kind === "publish");
    const retold = (published.length ? published : missed).slice(-MOVES_RETOLD);
    const lines = retold.map((move) => describe(move, state));
    notify([t("news.missed", { count: missed.length }), ...lines].join(" "));
  } else if (changed) {
    if (changed.colour !== view.seat)
      notify(t(changed.away ? "news.left" : "news.back", name(changed.colour)));
  } else if (event?.by_bot && !seats.find(({ colour }) => colour === event.colour)?.away) {
    notify(t(event.colour === view.seat ? "news.late.you" : "news.late", name(event.colour)));
  } else if (before && state.rematch && !before.rematch && view.seat) {
    // The final screen shows it itself.
    (document.querySelector("dialog.final") ? announce : notify)(t("news.rematch"));
  }
}

/**
 * Say so when someone's own bot has failed.
 * @param {State | undefined} before
 * @param {State} state
 */
export function tellForfeits(before, { seats }) {
  for (const [at, { colour, bot, away }] of seats.entries())
    if (bot && away && !before?.seats[at].away)
      notify(t("news.forfeit", { name: seatName(seats, colour) }));
}

/**
 * @param {string} table
 * @param {string} token
 */
export function returnButton(table, token) {
  const comeBack = () => attempt(() => request("POST", `/tables/${table}/return`, { token }));
  return mainButton(t("away.return"), comeBack, { key: "return", "data-next": true });
}

/**
 * @param {State} state
 * @param {Info} info
 * @param {string | null} token
 * @param {() => void} closeMenu
 */
export function companyButtons(state, info, token, closeMenu) {
  const { table } = state;
  const leave = async () => {
    closeMenu();
    const last = state.seats.filter(({ bot, away }) => !bot && !away).length === 1;
    const why = t(last ? "away.leave.last" : "away.leave.why");
    if (!(await ask(t("away.leave.ask"), why, t("away.leave")))) return;
    await attempt(() => request("POST", `/tables/${table}/leave`, { token }));
  };
  return [
    token && button(t("link.private"), () => showPrivateLink(table, info, token)),
    button(t("link.watch"), () => showInvitation(table, info)),
    token && !state.over && !isAway(state) && button(t("away.leave"), leave),
  ];
}
