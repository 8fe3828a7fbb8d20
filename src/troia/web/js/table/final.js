// The final screen: who won, where the points came from, and Troy as it was rebuilt.

/** @import {Child} from "../dom.js" */
/** @import {State} from "../types.js" */
import { rebuiltCity } from "../board/frames.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { listed, t } from "../i18n.js";
import { LAYERS, seatBadge } from "../symbols.js";
import { seatName } from "../words.js";

const PARTS = /** @type {const} */ (["earth", "construction", "bonus", "score"]);

/**
 * The winners. A bot that forfeited is never among them, whatever its stand-in scored.
 * @param {Pick<State, "view" | "seats">} state
 */
function winnersOf({ view, seats }) {
  const running = view.players.filter((_, at) => !(seats[at].bot && seats[at].away));
  const players = running.length ? running : view.players;
  const most = Math.max(...players.map((player) => player.score));
  return players.filter((player) => player.score === most);
}

/**
 * @param {State} state
 * @param {string | null} [you] the seat to address as "you"
 */
export function verdict({ view, seats }, you) {
  const winners = winnersOf({ view, seats });
  if (winners.length === 1 && winners[0].colour === you) return t("final.you_win");
  const names = winners.map(({ colour }) => seatName(seats, colour));
  return t("final.wins", { name: listed(names), count: names.length });
}

/**
 * @param {State} state
 * @param {string[][]} plans
 * @param {string | null} you
 * @param {(redraw: () => void) => Child} buttons
 */
export function showFinal(state, plans, you, buttons) {
  const ranked = [...state.view.players].sort((a, b) => b.score - a.score);
  const results = () =>
    h(
      "table.results",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          ["player", ...PARTS].map((part) => h("th", { scope: "col" }, t(`final.${part}`))),
        ),
      ),
      h(
        "tbody",
        {},
        ranked.map((player) =>
          h(
            "tr",
            { is: { winner: winnersOf(state).includes(player) } },
            h(
              "th",
              { scope: "row" },
              seatBadge(player.colour),
              seatName(state.seats, player.colour),
            ),
            PARTS.map((part) => h("td", {}, player[part])),
          ),
        ),
      ),
    );
  return openDialog(
    "final",
    () => verdict(state, you),
    ({ redraw }) => [
      h("div.outcome", {}, results(), h("div.stack", {}, buttons(redraw))),
      h(
        "div.cities",
        {},
        [...LAYERS].reverse().map((layer) => rebuiltCity(plans, layer, state.view.placed)),
      ),
    ],
  );
}
