// The game so far, in sentences, newest first.

/** @import {State} from "../types.js" */
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { seatBadge } from "../symbols.js";
import { describe } from "../words.js";

// Beside the board the log is redrawn on every move, so it shows only the latest lines.
const RECENT = 30;

/**
 * @param {State} state
 * @param {number} from
 */
function lines(state, from) {
  const items = state.view.history.slice(from).map((event, index) => {
    const key = from + index;
    if (event.order) {
      const round = h("b", {}, t("round", { round: event.round }));
      return h("li.reveal", { key }, h("span", {}, round, " · ", describe(event, state)));
    }
    if (event.kind === "play") return null;
    return h(`li.${event.kind}`, { key }, seatBadge(event.colour), describe(event, state));
  });
  const any = items.some(Boolean);
  return h("ol.lines", {}, any ? items.reverse() : h("li.quiet", {}, t("log.empty")));
}

/** @param {State} state */
export function log(state) {
  const from = Math.max(0, state.view.history.length - RECENT);
  return h("section.log", { "aria-label": t("log.title"), tabindex: 0 }, lines(state, from));
}

/** @param {State} state */
export function showLog(state) {
  return openDialog(
    "whole-log",
    () => t("log.title"),
    () => lines(state, 0),
  );
}
