// The menu of a replay.

/** @import {Info, Position} from "../types.js" */
import { showLog } from "../board/log.js";
import { button } from "../controls.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { languagePicker, t } from "../i18n.js";
import { copyable, origin } from "../online/links.js";
import { showRules } from "../rules.js";

/**
 * @param {Position} position
 * @param {Info} info
 */
export function showReplayMenu(position, info) {
  return openDialog(
    "menu",
    () => t("menu.title"),
    () => [
      h("label.setting", {}, t("menu.language"), languagePicker()),
      h("p", {}, t("replay.link")),
      copyable(t("replay.link"), origin(info) + location.pathname + location.search),
      h(
        "div.stack",
        {},
        button(t("menu.rules"), () => showRules(position.view.rules)),
        button(t("menu.log"), () => showLog(position)),
        h("a.button", { href: `/t/${position.table}` }, t("replay.table")),
        h("a.button", { href: "/" }, t("menu.home")),
      ),
      h("p.ruling", {}, t("replay.keys")),
    ],
  );
}
