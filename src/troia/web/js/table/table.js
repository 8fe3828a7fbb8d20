// A table being played: joins the live updates, the seat at the screen and the board.

/** @import {GameEvent, Info, State} from "../types.js" */
import { request } from "../api.js";
import { createBoard } from "../board/board.js";
import { animate } from "../board/motion.js";
import { statusText } from "../board/status.js";
import { button, mainButton } from "../controls.js";
import { closeDialogs } from "../dialog.js";
import { focus, h } from "../dom.js";
import { dailyResult } from "../home/daily.js";
import { t } from "../i18n.js";
import { Coach } from "../lesson/coach.js";
import { announce, attempt, clearNotices, notify } from "../notices.js";
import { signalTurn } from "../online/attention.js";
import { isAway, returnButton, tellForfeits, tellNews } from "../online/company.js";
import { keep, seatsHere } from "../online/keyring.js";
import { copyable } from "../online/links.js";
import { describe } from "../words.js";
import { curtain, withoutSecrets } from "./curtain.js";
import { showFinal, verdict } from "./final.js";
import { Hints } from "./hints.js";
import { listen } from "./live.js";
import { downloadLink, replayLink, tools } from "./menu.js";
import { Pacer } from "./pacer.js";
import { Turn } from "./turn.js";
import { Workers } from "./workers.js";

/**
 * @param {string} id
 * @param {Info} info
 */
export async function openTable(id, info) {
  let tokens = await seatsHere(id, info);
  const state = await request("GET", `/tables/${id}`);
  if (!state.started) {
    await (await import("../online/room.js")).waitForPlayers(state, info);
    tokens = await seatsHere(id, info);
  }
  new Table(id, info, tokens).open();
}

/**
 * @param {State} state
 * @param {Info} info
 */
function caveatOf({ uploaded, practice, daily, lesson }, info) {
  if (uploaded && !info.local) return t("uploaded");
  const kinds = [
    daily && t("daily.heading", { date: daily }),
    practice && !lesson && t("practice"),
  ];
  return kinds.filter(Boolean).join(" · ") || undefined;
}

class Table {
  /** @type {{state: State, turn: Turn} | null} */
  #shown = null;
  #pacer = new Pacer((state, event) => this.#show(state, event));
  #hints = new Hints(() => this.#draw());
  #coach = new Coach(() => this.#draw());
  #workers = new Workers(() => this.#draw());
  #stopListening = () => {};
  /** @type {string | null} The seat whose tent is open. */
  #seat = null;
  #live = true;
  /** @type {string[]} Unlike moves, this is shown as soon as it is known. */
  #connected = [];
  /** @type {(() => void) | null} null until the final screen has been shown. */
  #redrawFinal = null;
  #id;
  #info;
  #tokens;
  #drawBoard;

  /**
   * @param {string} id
   * @param {Info} info
   * @param {Record<string, string>} tokens of the seats played at this screen
   */
  constructor(id, info, tokens) {
    this.#id = id;
    this.#info = info;
    this.#tokens = tokens;
    this.#drawBoard = createBoard(info.plans, () => this.#draw());
  }

  open() {
    addEventListener("languagechange", () => this.#draw());
    this.#sit(this.#onlySeat);
  }

  /** The seat of someone who has this screen to themselves. */
  get #onlySeat() {
    const colours = Object.keys(this.#tokens);
    return colours.length === 1 ? colours[0] : null;
  }

  /** Whoever else at this screen must move before the game can go on. */
  get #next() {
    const awaited = this.#awaited;
    return this.#pacer.behind || awaited.includes(this.#seat ?? "") ? undefined : awaited[0];
  }

  /** The seats at this screen that must move. */
  get #awaited() {
    const { seats = [], view } = this.#shown?.state ?? {};
    const here = seats.filter(({ colour, away }) => colour in this.#tokens && !away);
    return here.map(({ colour }) => colour).filter((colour) => view?.waiting.includes(colour));
  }

  /** The token of the seat whose tent is open. */
  get #token() {
    return this.#seat && this.#tokens[this.#seat];
  }

  /**
   * From now on receive what `seat` may see; null brings the curtain down.
   * @param {string | null} seat
   */
  #sit(seat) {
    this.#stopListening();
    this.#pacer.clear();
    this.#shown?.turn.rest();
    this.#seat = seat;
    this.#stopListening = listen(this.#id, this.#token, {
      update: (state, event) => {
        const wasBehind = this.#pacer.behind;
        this.#connected = state.connected;
        this.#pacer.add(isAway(state) ? { ...state, options: [] } : state, event);
        if (this.#pacer.behind && !wasBehind) this.#draw();
      },
      presence: (connected) => {
        this.#connected = connected;
        this.#draw();
      },
      connection: (live) => {
        this.#live = live;
        this.#draw();
      },
      refused: (error) => notify(error.message, true),
    });
    if (!seat && this.#shown?.state.view.seat) {
      // The menu and the log keep the view from which they were opened.
      closeDialogs();
      // A piece that was just examined may still be in the air, face up.
      for (const face of document.querySelectorAll(".traveller:has(.face)")) face.remove();
      this.#show(withoutSecrets(this.#shown.state));
    }
  }

  /**
   * @param {State} state
   * @param {GameEvent} [event]
   */
  #show(state, event) {
    const before = this.#shown;
    const { seat } = state.view;
    const sameSeat = before && before.state.view.seat === seat;
    if (before && !sameSeat) clearNotices();
    const allows = (/** @type {string} */ move) => this.#coach.allows(move);
    const turn = sameSeat
      ? before.turn
      : new Turn(state, seat && this.#tokens[seat], () => this.#draw(), allows);
    const redraw = () => {
      this.#shown = { state, turn };
      this.#hints.follow(state);
      this.#coach.follow(state);
      turn.follow(state);
      this.#draw();
    };
    if (event) animate(event, state, redraw);
    else redraw();

    if (!this.#info.local) tellNews(before?.state, state, event);
    tellForfeits(before?.state, state);
    if (event) announce(describe(event, state));
    if (!sameSeat || statusText(before.state) !== statusText(state)) announce(this.#prompt(state));
    this.#coach.speak();
    // Someone who has just turned up a secret gets to look at it, and hides it themselves.
    const looking = event?.colour === seat && event.kind !== "play" && (event.piece || event.card);
    if (seat && this.#next && !looking) this.#sit(null);
    if (!state.over) this.#redrawFinal = null;
    else if (this.#redrawFinal) this.#redrawFinal();
    else if (!event) this.#showFinal(state);
  }

  /** @param {State} state */
  #prompt(state) {
    if (!this.#live) return t("status.offline");
    if (state.over) return verdict(state, this.#onlySeat);
    if (isAway(state)) return t("away.status");
    return (!state.options.length && this.#workers.delay) || statusText(state);
  }

  /**
   * The bots that the server itself is waiting for.
   * @param {State} state
   */
  #thinking({ seats, view }) {
    if (this.#pacer.behind || !this.#live) return [];
    return view.waiting.filter((colour) =>
      seats.some((seat) => seat.colour === colour && (seat.bot || seat.away)),
    );
  }

  #draw() {
    if (!this.#shown) return;
    const { state, turn } = this.#shown;
    const controls = this.#controls(state, turn);
    const lift = (/** @type {string} */ colour) => this.#sit(colour);
    document.body.classList.toggle("offline", !this.#live);
    signalTurn(this.#live && this.#awaited.length > 0);
    const thinking = this.#thinking(state);
    this.#workers.watch(thinking.length > 0 || this.#hints.waiting);
    const { pick, toggle, ...handles } = turn.handles();
    const adopt = (/** @type {string} */ move) => this.#adopt(turn, move);
    this.#drawBoard({
      ...handles,
      // A board that may be stale takes no moves.
      offer: this.#live ? handles.offer : () => undefined,
      refuse: (move) => this.#coach.allows(move),
      connected: this.#info.local ? undefined : this.#connected,
      caveat: caveatOf(state, this.#info),
      pick: this.#closingHints(pick),
      toggle: this.#closingHints(toggle),
      thinking,
      marks: this.#marks(turn),
      panel: this.#hints.panel(state, adopt, this.#workers.delay) ?? this.#coach.panel(turn),
      state,
      prompt: this.#prompt(state),
      tools: [
        !this.#coach.leading && this.#hints.button(state, this.#token),
        ...tools(state, this.#info, this.#token),
      ],
      controls,
      cover: !state.view.seat && curtain(state, this.#seat ?? this.#next, lift, controls),
    });
  }

  /** @param {Turn} turn */
  #marks(turn) {
    return [...this.#hints.marks(), ...this.#coach.marks(turn)];
  }

  /**
   * Selecting by hand puts the hint away, since on a phone it hides the button that comes next.
   * @template T
   * @param {((thing: T) => void) | undefined} select
   */
  #closingHints(select) {
    if (!select) return undefined;
    return (/** @type {T} */ thing) => {
      this.#hints.dismiss();
      select(thing);
    };
  }

  /**
   * @param {Turn} turn
   * @param {string} move
   */
  #adopt(turn, move) {
    turn.adopt(move);
    this.#draw();
    const next = this.#shown?.state.view.phase === "dig" ? "[data-key=hint]" : ".controls .main";
    focus(next);
  }

  /**
   * @param {State} state
   * @param {Turn} turn
   */
  #controls(state, turn) {
    if (state.over)
      return mainButton(t("final.show"), () => this.#showFinal(state), { key: "final" });
    if (!this.#live) return null;
    if (this.#token && isAway(state)) return returnButton(this.#id, this.#token);
    if (state.options.length) return turn.controls(this.#marks(turn));
    if (this.#pacer.behind)
      return button(t("turn.skip"), () => this.#pacer.skip(), { key: "skip" });
    if (!Object.keys(this.#tokens).length) return h("span.hollow", {}, t("watching"));
    const hide = () => this.#sit(null);
    return this.#next && mainButton(t("curtain.hide"), hide, { key: "hide", "data-next": true });
  }

  /** @param {State} state */
  #showFinal(state) {
    const [token] = Object.values(this.#tokens);
    const rematch = () =>
      attempt(async () => {
        const { table } = await request("POST", `/tables/${this.#id}/rematch`, { token });
        if (!this.#info.local) keep(table, { tokens: Object.values(this.#tokens) });
        location.assign(`/t/${table}`);
      });
    const buttons = () => [
      state.daily && copyable(t("daily.result"), dailyResult(state)),
      !this.#info.local && this.#shown?.state.rematch && h("p", {}, t("news.rematch")),
      token ? mainButton(t("final.rematch"), rematch, { autofocus: true }) : null,
      h(
        "div.pair",
        {},
        replayLink(state, "review"),
        replayLink(state, "replay"),
        downloadLink(this.#id),
        h("a.button", { href: "/" }, t("menu.home")),
      ),
    ];
    showFinal(state, this.#info.plans, this.#onlySeat, (redraw) => {
      this.#redrawFinal = redraw;
      return buttons();
    });
  }
}
