// A game replayed: any position, as any seat saw it or with everything face up.

/** @import {Decision, Info, Position} from "../types.js" */
import { request } from "../api.js";
import { createBoard } from "../board/board.js";
import { targetOf } from "../board/marks.js";
import { animate } from "../board/motion.js";
import { statusText } from "../board/status.js";
import { button, mainButton, select } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { announce, attempt } from "../notices.js";
import { keysOf } from "../online/keyring.js";
import { icon } from "../symbols.js";
import { verdict } from "../table/final.js";
import { describe, seatName } from "../words.js";
import { branch, showBranching } from "./branch.js";
import { faceUp } from "./face-up.js";
import { graph } from "./graph.js";
import { showReplayMenu } from "./menu.js";
import { mistakeLines, Review } from "./review.js";
import { Transport } from "./transport.js";

const ALL = "all";

/**
 * @param {string} table
 * @param {Info} info
 */
export async function openReplay(table, info) {
  // Only whoever uploaded an unfinished game may look through it.
  const token = keysOf(table).host;
  const outline = await request("GET", `/tables/${table}/replay`, { token });
  const asked = new URLSearchParams(location.search);
  const drawBoard = createBoard(info.plans, draw);
  const transport = new Transport(outline.moves.length, outline.rounds, () => load());
  const go = (/** @type {number} */ played) => transport.go(played);
  const review = new Review(table, token, outline, { redraw: draw, showMistake, go });
  /** @type {string[]} */
  const colours = outline.seats.map((/** @type {{colour: string}} */ seat) => seat.colour);
  let seat = colours.find((colour) => colour === asked.get("as")) ?? ALL;
  /** @type {Position} */
  let shown;
  let loading = false;

  /** Fetch the wanted position. While the slider is dragged, only the latest wish is followed. */
  async function load() {
    if (loading) return;
    loading = true;
    await attempt(async () => {
      while (shown?.played !== transport.at || (shown.view.seat ?? ALL) !== seat) {
        const path = `/tables/${table}/replay/${transport.at}?seat=${seat}`;
        show(await request("GET", path, { token }));
      }
      history.replaceState(null, "", `?move=${shown.played}&as=${seat}`);
    });
    loading = false;
  }

  /** @param {Position} position */
  function show(position) {
    const event = position.view.history.at(-1);
    const stepped = position.played === shown?.played + 1;
    const redraw = () => {
      shown = position;
      draw();
    };
    document.querySelector(".flash")?.remove();
    if (event && stepped) animate(event, position, redraw);
    else redraw();
    const mistake = mistakeHere();
    if (mistake) announce(mistakeLines(mistake, position).join(" "));
    else if (event) announce(describe(event, position));
  }

  /** @param {Decision} mistake */
  function showMistake(mistake) {
    seat = mistake.colour;
    transport.go(mistake.number - 1);
  }

  /** The flagged move that is about to be made, if this view is its player's. */
  function mistakeHere() {
    const next = review.result?.decisions.find(({ number }) => number === shown.played + 1);
    return next?.flagged && next.colour === shown.view.seat ? next : undefined;
  }

  /** @param {Decision} [mistake] */
  function panel(mistake) {
    const { played, over } = shown;
    const playOn = mistake
      ? mainButton(t("review.try_again"), () => branch(table, token, played, mistake.colour))
      : button(t("replay.play_on"), () => showBranching(shown, token), { disabled: over });

    return h(
      "section.panel.replay",
      { "aria-label": t("replay.title") },
      mistake
        ? h(
            "div.why",
            { tabindex: 0 },
            mistakeLines(mistake, shown).map((line) => h("p", {}, line)),
          )
        : review.result && graph(review.result, outline, go, played),
      transport.draw(),
      h(
        "div.pair",
        {},
        button(t("review.title"), () => review.open(shown)),
        playOn,
      ),
    );
  }

  function draw() {
    if (!shown) return;
    const mistake = mistakeHere();
    const viewers = [ALL, ...colours].map((viewer) => {
      const name = viewer === ALL ? t("replay.face_up") : seatName(shown.seats, viewer);
      return /** @type {[string, string]} */ ([viewer, name]);
    });
    const seeAs = (/** @type {string} */ viewer) => {
      seat = viewer;
      load();
    };
    const onlooker = { ...shown, view: { ...shown.view, seat: null } };
    drawBoard({
      state: shown,
      prompt: shown.over ? verdict(shown) : statusText(onlooker),
      tools: [
        select(t("replay.see_as"), seat, viewers, seeAs),
        button(icon("menu"), () => showReplayMenu(shown, info), { "aria-label": t("menu.title") }),
      ],
      controls: null,
      cover: shown.open && faceUp(shown, shown.open),
      open: shown.open,
      panel: panel(mistake),
      marks: mistake && [
        { ...targetOf(mistake.best), label: "✓" },
        { ...targetOf(mistake.played), label: "✗", faint: true },
      ],
      offer: () => undefined,
      picked: null,
      selected: [],
    });
  }

  addEventListener("languagechange", draw);
  transport.at = transport.within(Number(asked.get("move") ?? 0));
  await Promise.all([load(), attempt(() => review.refresh())]);
  // @ts-expect-error: `load` has set it, unless the server refused
  if (shown && asked.has("review")) review.open(shown);
}
