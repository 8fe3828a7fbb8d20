// Links to hand on: the invitation, and the private link that carries a seat.

/** @import {Info} from "../types.js" */
import { button } from "../controls.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { notify } from "../notices.js";

/**
 * Where others reach this server. The host's own "localhost" would lead them nowhere.
 * @param {Info} info
 */
export function origin(info) {
  const ownComputer = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  return ownComputer && info.address ? new URL(info.address).origin : location.origin;
}

/**
 * Text to copy, with a button that does it.
 * @param {string} label
 * @param {string} text
 */
export function copyable(label, text) {
  const copy = async () => {
    const fields = [...document.querySelectorAll(".copyable :is(input, textarea)")];
    /** @type {HTMLInputElement} */ (fields.at(-1)).select();
    // Over plain HTTP there is no clipboard, but the old command still copies the selection.
    const written = navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    notify(t((await written) || document.execCommand("copy") ? "link.copied" : "link.selected"));
  };
  const attributes = { readonly: true, "aria-label": label };
  const field = text.includes("\n")
    ? h("textarea", { ...attributes, rows: text.split("\n").length }, text)
    : h("input", { ...attributes, type: "text", value: text });
  return h("div.copyable", {}, field, button(t("link.copy"), copy));
}

/**
 * @param {string} table
 * @param {Info} info
 */
export function invitation(table, info) {
  const src = `/api/tables/${table}/qr.svg?origin=${encodeURIComponent(origin(info))}`;
  return h(
    "div.invitation",
    {},
    h("img.qr", { src, alt: t("link.qr") }),
    copyable(t("link.invitation"), `${origin(info)}/t/${table}`),
  );
}

/**
 * @param {string} table
 * @param {Info} info
 */
export function showInvitation(table, info) {
  return openDialog(
    "link",
    () => t("link.watch"),
    () => [h("p", {}, t("link.watch.why")), invitation(table, info)],
  );
}

/**
 * @param {string} table
 * @param {Info} info
 * @param {string} token
 */
export function showPrivateLink(table, info, token) {
  return openDialog(
    "link",
    () => t("link.private"),
    () => [
      h("p", {}, t("link.private.why")),
      copyable(t("link.private"), `${origin(info)}/t/${table}#seat=${token}`),
    ],
  );
}
