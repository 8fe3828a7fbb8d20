// Making a seat's moves: what is selected, the warnings, and the buttons.

/** @import {Mark} from "../board/marks.js" */
/** @import {Score, State} from "../types.js" */
import { request, sendOnce } from "../api.js";
import { markOn, targetOf } from "../board/marks.js";
import { cardKind } from "../board/pieces.js";
import { button, mainButton } from "../controls.js";
import { closeDialogs, warn } from "../dialog.js";
import { h } from "../dom.js";
import { listed, t } from "../i18n.js";
import { attempt, notify } from "../notices.js";
import { settings } from "../settings.js";
import { PACES } from "./pacer.js";

const MOST_SELECTED = 5;
const PAUSE_BEFORE_ONLY_MOVE_MS = 1100;
// If the live update for a stored move is this late, the connection is mending itself.
const UPDATE_PATIENCE_MS = 3000;

export class Turn {
  /** @type {number | null} */
  picked = null;
  /** @type {string[]} */
  selected = [];
  /** @type {(Score & {stranded: number}) | null} */
  preview = null;
  #decision = "";
  /** The last decision whose only move was announced. */
  #explained = "";
  #onlyMoveTimer = 0;
  /** Clicks made while a move is on its way take their turn after it. */
  #sending = Promise.resolve();
  #updated = () => {};
  #state;
  #token;
  #redraw;
  #allows;

  /**
   * @param {State} state
   * @param {string | null} token
   * @param {() => void} redraw
   * @param {(move: string) => boolean} allows may hold back a legal move, and then says why
   */
  constructor(state, token, redraw, allows) {
    this.#state = state;
    this.#token = token;
    this.#redraw = redraw;
    this.#allows = allows;
  }

  /**
   * Follow the game. A selection lasts as long as its decision, whatever others do meanwhile.
   * @param {State} state
   */
  follow(state) {
    this.#state = state;
    this.#updated();
    const { view, options } = state;
    const decision = `${view.round} ${view.phase} ${options.length > 0}`;
    if (decision !== this.#decision) {
      this.#decision = decision;
      // The time ran out, or another tab moved: agreeing now would decide a later turn.
      closeDialogs("warning");
      this.picked = null;
      this.preview = null;
      this.selected = [];
      if (this.#publishing) this.select(options[0].split(" ").slice(2));
    }
    this.rest();
    if (options.length === 1) this.#makeOnlyMove();
  }

  /** Make no move unasked, until the game is next followed. */
  rest() {
    clearTimeout(this.#onlyMoveTimer);
  }

  get #publishing() {
    return this.#state.view.phase === "publish" && this.#state.options.length > 0;
  }

  /** What the board may offer, and what it shows as selected. */
  handles() {
    const choosing = this.#state.view.phase === "cards" && this.#state.options.length > 0;
    return {
      picked: this.picked,
      selected: this.selected,
      preview: this.preview,
      offer: (/** @type {string} */ move) =>
        this.#isLegal(move) ? () => this.play(move) : undefined,
      pick: choosing ? (/** @type {number} */ card) => this.pick(card) : undefined,
      toggle: this.#publishing ? (/** @type {string} */ piece) => this.#toggle(piece) : undefined,
    };
  }

  /** @param {Mark[]} marks */
  controls(marks) {
    const { view, options, aids } = this.#state;
    if (!options.length) return [];
    const marked = markOn(marks, (mark) => mark.confirm);
    if (view.phase === "cards") {
      const card = this.picked;
      if (card === null) return [h("span.hollow", {}, t("turn.pick"))];
      const label = t(`turn.play.${cardKind(card)}`, { card });
      return [mainButton([label, marked], () => this.#playCard(card), { key: "play" })];
    }
    if (view.phase === "publish") {
      const best = options[0].split(" ").slice(2);
      const points = this.preview ? ` +${this.preview.total}` : "";
      const label = this.selected.length ? t("turn.publish") + points : t("turn.publish_nothing");
      return [
        button(t("turn.best"), () => this.select(best), {
          key: "best",
          disabled: String(best) === String(this.selected),
        }),
        mainButton([label, marked], () => this.#publish(), { key: "publish" }),
      ];
    }
    return [
      button(t("turn.take_back"), () => this.#takeBack(), {
        key: "back",
        disabled: !aids.can_take_back,
      }),
      mainButton(t("turn.examine_all"), () => this.#examineAll(), {
        key: "examine",
        disabled: !this.#nextExamination(),
      }),
      button([t("turn.stop"), markOn(marks, (mark) => mark.stop)], () => this.#stop(), {
        key: "stop",
      }),
    ];
  }

  /**
   * Take up a suggested move. A card or a publication is only selected, to be confirmed as usual.
   * @param {string} move with its colour
   */
  adopt(move) {
    const { card, pieces } = targetOf(move);
    if (card) this.pick(card);
    else if (pieces) this.select(pieces);
    else this.play(move.replace(/^\w+ /, ""));
  }

  /** @param {number} card */
  pick(card) {
    this.picked = this.#allows(`play ${card}`) ? card : null;
    this.#redraw();
  }

  /** @param {string[]} pieces */
  select(pieces) {
    const selected = [...pieces].sort();
    this.selected = selected;
    attempt(async () => {
      const preview = await this.#score(selected);
      if (this.selected !== selected) return;
      this.preview = preview;
      this.#redraw();
    });
    this.#redraw();
  }

  /** @param {string} piece */
  #toggle(piece) {
    if (this.selected.includes(piece)) this.select(this.selected.filter((name) => name !== piece));
    else if (this.selected.length < MOST_SELECTED) this.select([...this.selected, piece]);
    else notify(t("turn.five_at_most"));
  }

  /** @param {string[]} pieces */
  #score(pieces) {
    const path = `/tables/${this.#state.table}/preview`;
    return request("POST", path, { token: this.#token, body: { pieces } });
  }

  /** @param {string} move without its colour */
  #isLegal(move) {
    const { view, options } = this.#state;
    // Only the best publications are listed, so the server alone judges those.
    return move.startsWith("publish") ? this.#publishing : options.includes(`${view.seat} ${move}`);
  }

  /** @param {string} move without its colour */
  play(move) {
    const { seat, round } = this.#state.view;
    const possible = () => this.#isLegal(move) && this.#allows(move);
    return this.#send("moves", { move: `${seat} ${move}`, round }, possible);
  }

  #takeBack() {
    return this.#send("take-back", {}, () => Boolean(this.#state.aids.can_take_back));
  }

  /**
   * Send a request in its turn, if it still makes sense then, and wait to see its result.
   * @param {string} route
   * @param {object} fields
   * @param {() => boolean} stillPossible
   */
  #send(route, fields, stillPossible) {
    const send = async () => {
      if (!stillPossible()) return;
      const path = `/tables/${this.#state.table}/${route}`;
      const { revision } = await sendOnce(path, this.#token, fields);
      await new Promise((resolve) => {
        this.#updated = () => this.#state.revision >= revision && resolve(null);
        this.#updated();
        setTimeout(resolve, UPDATE_PATIENCE_MS);
      });
    };
    this.#sending = this.#sending.then(() => attempt(send));
    return this.#sending;
  }

  #makeOnlyMove() {
    const [, kind, ...rest] = this.#state.options[0].split(" ");
    // Said before the pause: on a shared screen the curtain follows the move and clears notices.
    if (this.#explained !== this.#decision) notify(t(`only.${kind}`, { card: rest[0] }));
    this.#explained = this.#decision;
    const pause = PAUSE_BEFORE_ONLY_MOVE_MS * PACES[settings().pace];
    this.#onlyMoveTimer = setTimeout(() => this.play([kind, ...rest].join(" ")), pause);
  }

  /** @param {number} card */
  async #playCard(card) {
    const last = this.#state.aids.last_publication;
    if (last?.card === card) {
      const lost = [
        last.pieces ? t("warn.pieces", { count: last.pieces }) : "",
        last.dig_cards ? t("warn.dig_cards", { count: last.dig_cards }) : "",
      ];
      const details = t("warn.last_card.why", { lost: listed(lost.filter(Boolean)) });
      if (!(await warn(t("warn.last_card"), details, t("warn.last_card.yes")))) return;
    }
    await this.play(`play ${card}`);
  }

  #publish() {
    const pieces = this.selected;
    return attempt(async () => {
      const { stranded: count } = await this.#score(pieces);
      const details = t("warn.strand.why", { count });
      if (count && !(await warn(t("warn.strand"), details, t("warn.strand.yes")))) return;
      await this.play(["publish", ...pieces].join(" "));
    });
  }

  #nextExamination() {
    const option = this.#state.options.find((move) => move.includes(" examine "));
    return option?.replace(/^\w+ /, "");
  }

  async #examineAll() {
    await this.#sending;
    const decision = this.#decision;
    for (let move = this.#nextExamination(); move && decision === this.#decision; ) {
      await this.play(move);
      const next = this.#nextExamination();
      move = next === move ? undefined : next;
    }
  }

  async #stop() {
    await this.#sending;
    if (!this.#allows("stop")) return;
    const { aids } = this.#state;
    const details = t("warn.stop.why");
    if (aids.stop_wastes && !(await warn(t("warn.stop"), details, t("turn.stop")))) return;
    await this.play("stop");
  }
}
