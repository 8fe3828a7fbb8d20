// The buttons beside the status line, and the menu behind one of them.

/** @import {Child} from "../dom.js" */
/** @import {Info, State} from "../types.js" */
import { showLog } from "../board/log.js";
import { button, checkbox, select } from "../controls.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { languagePicker, t } from "../i18n.js";
import { attentionSettings } from "../online/attention.js";
import { companyButtons } from "../online/company.js";
import { keysOf } from "../online/keyring.js";
import { showRules } from "../rules.js";
import { changeSettings, settings } from "../settings.js";
import { icon } from "../symbols.js";
import { PACES } from "./pacer.js";
import { hasMoved, undo } from "./undo.js";

/**
 * @param {State} state
 * @param {Info} info
 * @param {string | null} token
 */
export function tools(state, info, token) {
  const rules = [h("span.glyph"), h("span.word", {}, t("menu.rules"))];
  return [
    state.can_undo &&
      button(t("undo.short"), () => undo(state, token), {
        key: "undo",
        is: { roomy: true },
        disabled: !hasMoved(state),
      }),
    button(rules, () => showRules(state.view.rules), {
      key: "rules",
      "aria-label": t("menu.rules"),
    }),
    button(icon("menu"), () => showMenu(state, info, token), {
      key: "menu",
      "aria-label": t("menu.title"),
    }),
  ];
}

/** @param {string} table */
export function downloadLink(table) {
  return h("a.button", { href: `/api/tables/${table}/record`, download: true }, t("menu.download"));
}

/**
 * @param {State} state
 * @param {"replay" | "review"} purpose
 */
export function replayLink({ table, view }, purpose) {
  const query = `?as=${view.seat ?? "all"}${purpose === "review" ? "&review" : ""}`;
  return h("a.button", { href: `/t/${table}/replay${query}` }, t(`${purpose}.title`));
}

/**
 * @param {string} label
 * @param {Child} field
 */
function setting(label, field) {
  return h("label.setting", {}, label, field);
}

/**
 * @param {State} state
 * @param {Info} info
 * @param {string | null} token
 */
function showMenu(state, info, token) {
  const paces = () =>
    Object.keys(PACES).map((pace) => /** @type {[string, string]} */ ([pace, t(`pace.${pace}`)]));
  return openDialog(
    "menu",
    () => t("menu.title"),
    ({ close, redraw }) => [
      setting(t("menu.language"), languagePicker()),
      setting(
        t("menu.pace"),
        select(t("menu.pace"), settings().pace, paces(), (pace) => changeSettings({ pace })),
      ),
      h(
        "div",
        {},
        checkbox(t("menu.warnings"), settings().warnings, (warnings) =>
          changeSettings({ warnings }),
        ),
        attentionSettings(redraw),
      ),
      h(
        "div.stack",
        {},
        state.can_undo &&
          hasMoved(state) &&
          button(t("undo.title"), () => {
            close();
            undo(state, token);
          }),
        button(t("menu.log"), () => showLog(state)),
        (state.over || (state.uploaded && (info.local || keysOf(state.table).host))) &&
          replayLink(state, "replay"),
        !info.local && companyButtons(state, info, token, close),
        (info.local || state.over) && downloadLink(state.table),
        h("a.button", { href: "/" }, t("menu.home")),
      ),
      h("p.ruling", {}, t("menu.saved")),
    ],
  );
}
