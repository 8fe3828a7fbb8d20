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
 * @param {State} state
 * @param {string | null} [you] the seat to address as "you"
 */
export function verdict({ view, seats }, you) {
  const most = Math.max(...view.players.map((player) => player.score));
  const winners = view.players.filter((player) => player.score === most);
  if (winners.length === 1 && winners[0].colour === you) return t("final.you_win");
  const names = winners.map(({ colour }) => seatName(seats, colour));
  return t("final.wins", { name: listed(names), count: names.length });
}

/**
 * @param {State} state
 * @param {string[][]} plans
 * @param {string | null} you
 * @param {() => Child} buttons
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
            { is: { winner: player.score === ranked[0].score } },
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
    () => [
      h("div.outcome", {}, results(), h("div.stack", {}, buttons())),
      h(
        "div.cities",
        {},
        [...LAYERS].reverse().map((layer) => rebuiltCity(plans, layer, state.view.placed)),
      ),
    ],
  );
}
