// Playing on from a position of a replay, in a new game of practice.

/** @import {Position} from "../types.js" */
import { request } from "../api.js";
import { button } from "../controls.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { attempt } from "../notices.js";
import { enter } from "../online/keyring.js";
import { seatBadge } from "../symbols.js";
import { seatName } from "../words.js";

/**
 * @param {string} table
 * @param {string | undefined} token
 * @param {number} played
 * @param {string} seat
 */
export function branch(table, token, played, seat) {
  const options = { token, body: { played, seat } };
  return attempt(async () => enter(await request("POST", `/tables/${table}/branch`, options)));
}

/**
 * @param {Position} position
 * @param {string | undefined} token
 */
export function showBranching({ table, seats, played }, token) {
  const choice = (/** @type {string} */ colour) =>
    button([seatBadge(colour), t("replay.play_as", { name: seatName(seats, colour) })], () =>
      branch(table, token, played, colour),
    );
  return openDialog(
    "branch",
    () => t("replay.play_on"),
    () => [
      h("p", {}, t("replay.play_on.why")),
      h(
        "div.stack",
        {},
        seats.map(({ colour }) => choice(colour)),
      ),
    ],
  );
}
