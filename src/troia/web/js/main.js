// Opens the screen that the address names.

import { request } from "./api.js";
import { byId, h, patch } from "./dom.js";
import { loadLanguage, t } from "./i18n.js";

/** @param {import("./types.js").Info} info */
async function open(info) {
  const [, table, replay] = location.pathname.match(/^\/t\/([\w-]+)(\/replay)?/) ?? [];
  if (replay) await (await import("./replay/replay.js")).openReplay(table, info);
  else if (table) await (await import("./table/table.js")).openTable(table, info);
  else if (location.pathname === "/") await (await import("./home/home.js")).openHome(info);
  else throw new Error(t("error.not_found"));
}

byId("notices").showPopover();
// A private link may be opened in a tab that already shows its table.
addEventListener("hashchange", () => location.hash.startsWith("#seat=") && location.reload());
await loadLanguage();
try {
  await open(await request("GET", "/info"));
} catch (error) {
  const reason = error instanceof Error ? error.message : t("error.unexpected");
  const home = h("a.button.main", { href: "/" }, t("menu.home"));
  patch(byId("page"), h("main.lost", {}, h("h1", {}, "Troia"), h("p", {}, reason), home));
}
