// The home page.

/** @import {Info} from "../types.js" */
import { byId, patch } from "../dom.js";
import { heroPage } from "./hero.js";
import { newGameForm } from "./new-game.js";
import { savedGames } from "./saved-games.js";

/** @param {Info} info */
export function openHome(info) {
  const form = newGameForm(info, draw);
  const saved = savedGames(info, draw);

  function draw() {
    patch(byId("page"), heroPage(form(), saved()));
  }

  addEventListener("languagechange", draw);
  draw();
}
