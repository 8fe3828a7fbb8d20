// The home page.

/** @import {Info} from "../types.js" */
import { button } from "../controls.js";
import { byId, h, patch } from "../dom.js";
import { languagePicker, t } from "../i18n.js";
import { showRules } from "../rules.js";
import { newGameForm } from "./new-game.js";
import { savedGames } from "./saved-games.js";

/** @param {Info} info */
export function openHome(info) {
  const form = newGameForm(info, draw);
  const saved = savedGames(draw);

  function draw() {
    patch(
      byId("page"),
      h(
        "div.home",
        {},
        h(
          "header.hero",
          {},
          h("div.title", {}, h("h1", {}, "Troia"), h("p", {}, t("home.tagline"))),
          h(
            "div.corner",
            {},
            button(t("menu.rules"), () => showRules()),
            languagePicker(),
          ),
          h("img", { src: "/static/art/hero.svg", alt: "" }),
        ),
        h("main.sheets", {}, form(), saved()),
        h("footer", {}, t("home.credit")),
      ),
    );
  }

  addEventListener("languagechange", draw);
  draw();
}
