// Taking any move back, when playing alone.

/** @import {State} from "../types.js" */
import { sendOnce } from "../api.js";
import { ask } from "../dialog.js";
import { t } from "../i18n.js";
import { attempt } from "../notices.js";

/** @param {State} state */
export function hasMoved({ view }) {
  return view.history.some(({ colour }) => colour === view.seat);
}

/**
 * @param {State} state
 * @param {string | null} token
 */
export async function undo({ table, practice }, token) {
  if (!practice && !(await ask(t("undo.ask"), t("undo.why"), t("undo.title")))) return;
  await attempt(() => sendOnce(`/tables/${table}/undo`, token, {}));
}
