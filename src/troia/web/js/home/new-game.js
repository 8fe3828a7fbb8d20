// The form that starts a game. It remembers the last table that was set.

/** @import {Info} from "../types.js" */
import { request } from "../api.js";
import { checkbox, nameField, select } from "../controls.js";
import { h } from "../dom.js";
import { hasText, t } from "../i18n.js";
import { attempt } from "../notices.js";
import { HOUSE_RULES } from "../rules.js";
import { recall, remember } from "../settings.js";
import { COLOURS } from "../symbols.js";
import { botName } from "../words.js";

/** @typedef {{kind: string, name: string, colour: string}} Place `colour` is "" for the lot */

const FIRST_BOT = "student";

/**
 * The places in colour order. Red's cards are slightly better, so unclaimed colours go by lot.
 * @param {Place[]} places
 */
function drawLots(places) {
  const colours = COLOURS.slice(0, places.length);
  const hat = places.filter((place) => !colours.includes(place.colour));
  return colours.map(
    (colour) =>
      places.find((place) => place.colour === colour) ??
      hat.splice(Math.floor(Math.random() * hat.length), 1)[0],
  );
}

/**
 * @param {Info} info
 * @param {() => void} redraw
 * @returns {() => HTMLElement} draws the form
 */
export function newGameForm(info, redraw) {
  const form = recall("new-game", {
    players: 2,
    places: COLOURS.map((_, index) => ({
      kind: index ? FIRST_BOT : "human",
      name: "",
      colour: "",
    })),
    rules: /** @type {Record<string, unknown>} */ ({}),
    hints: false,
  });
  const kinds = ["human", ...info.bots];
  for (const place of form.places) if (!kinds.includes(place.kind)) place.kind = FIRST_BOT;
  let starting = false;

  /**
   * @template {object} T
   * @param {T} part
   * @param {Partial<T>} changes
   */
  function change(part, changes) {
    Object.assign(part, changes);
    remember("new-game", form);
    redraw();
  }

  async function start() {
    const places = drawLots(form.places.slice(0, form.players));
    const body = { seats: places.map((place) => place.kind), rules: form.rules, hints: form.hints };
    const { table } = await request("POST", "/tables", { body });
    for (const place of places.filter(({ kind }) => kind === "human")) {
      await request("POST", `/tables/${table}/seats`, { body: { name: place.name.trim() } });
    }
    location.assign(`/t/${table}`);
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (starting) return;
    starting = true;
    await attempt(start);
    starting = false;
  }

  /**
   * @param {Place} place
   * @param {number} index
   */
  function row(place, index) {
    const number = index + 1;
    const claim = (/** @type {string} */ colour) => {
      for (const other of form.places) if (other.colour === colour) other.colour = "";
      change(place, { colour });
    };
    const about = `bot.${place.kind}.about`;
    return h(
      "li.place",
      {},
      select(
        t("new.kind", { number }),
        place.kind,
        kinds.map((kind) => [kind, kind === "human" ? t("new.person") : botName(kind)]),
        (kind) => change(place, { kind }),
      ),
      place.kind === "human"
        ? nameField(t("new.name"), place.name, (name) => change(place, { name }))
        : h("small", {}, hasText(about) && t(about)),
      select(
        t("new.colour", { number }),
        place.colour,
        ["", ...COLOURS.slice(0, form.players)].map((id) => [
          id,
          t(id ? `colour.${id}` : "new.by_lot"),
        ]),
        claim,
      ),
    );
  }

  function counts() {
    const choices = [2, 3, 4].map((players) => {
      const onchange = () => change(form, { players });
      const radio = { type: "radio", name: "players", checked: form.players === players, onchange };
      return h("label", {}, h("input", radio), t("new.players", { count: players }));
    });
    return h("div.counts", { role: "radiogroup", "aria-label": t("new.count") }, choices);
  }

  /** Someone who plays alone always has hints. */
  function hintsOption() {
    const people = form.places.slice(0, form.players).filter(({ kind }) => kind === "human");
    const allow = (/** @type {boolean} */ hints) => change(form, { hints });
    return people.length > 1 && checkbox(t("new.hints"), form.hints, allow, t("new.hints.why"));
  }

  function houseRules() {
    const boxes = HOUSE_RULES.map(([rule, other]) =>
      checkbox(
        t(`house.${rule}`),
        form.rules[rule] === other,
        (on) => change(form.rules, { [rule]: on ? other : undefined }),
        t(`house.${rule}.why`),
      ),
    );
    const count = Object.values(form.rules).filter(Boolean).length;
    return h(
      "details",
      {},
      h("summary", {}, t(count ? "new.house_on" : "new.house", { count })),
      boxes,
    );
  }

  return () =>
    h(
      "form.new-game.sheet",
      { onsubmit },
      h("div.sheet-head", {}, h("h2", {}, t("new.title")), counts()),
      h("ul.places", {}, form.places.slice(0, form.players).map(row)),
      hintsOption(),
      h(
        "div.launch",
        {},
        houseRules(),
        h("button.button.main", { type: "submit" }, t("new.start")),
      ),
    );
}
