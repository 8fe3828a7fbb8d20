// The picture of the mound, with sheets of paper beside it: the frame of every page but the board.

/** @import {Child} from "../dom.js" */
import { button } from "../controls.js";
import { h } from "../dom.js";
import { languagePicker, t } from "../i18n.js";
import { showRules } from "../rules.js";

/** @param {...Child} sheets */
export function heroPage(...sheets) {
  const title = h("h1", {}, h("a", { href: "/" }, "Troia"));
  return h(
    "div.home",
    {},
    h(
      "header.hero",
      {},
      h("div.title", {}, title, h("p", {}, t("home.tagline"))),
      h(
        "div.corner",
        {},
        button(t("menu.rules"), () => showRules()),
        languagePicker(),
      ),
      h("img", { src: "/static/art/hero.svg", alt: "" }),
    ),
    h("main.sheets", {}, ...sheets),
    h("footer", {}, t("home.credit")),
  );
}
