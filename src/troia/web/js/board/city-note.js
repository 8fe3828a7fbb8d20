// A note on one city of Troy, with its whole drawing.

import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { cityName } from "../words.js";

/** @param {number} layer */
export function showCityNote(layer) {
  return openDialog(
    "city",
    () => cityName(layer),
    () => [
      h("img", { src: `/static/art/city-${layer}.svg`, alt: "" }),
      h("p", {}, h("b", {}, t(`city.${layer}.dates`)), " ", t(`city.${layer}.note`)),
      h("p", {}, t(`city.${layer}.drawing`)),
      h("p.ruling", {}, t("city.caveat")),
    ],
  );
}
