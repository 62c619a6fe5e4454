// <inarow-board>: a poster first, then a live board, or a sentence on why not.

import { Asked, spellings } from "./asked.js";
import { build, say } from "./build-data.js";
import { Connection } from "./connection.js";
import { Failure } from "./failure.js";
import { forwardCanvasInput, forwardControls, stagePoint } from "./input.js";
import { Look } from "./look.js";
import { Poster } from "./poster.js";
import { preferences } from "./preferences.js";
import { HEIGHT, WIDTH } from "./replay.js";
import { tendSliders } from "./sliders.js";
import { Surroundings } from "./surroundings.js";
import { View } from "./view.js";

const TAG = "inarow-board";
const OPTIONS = [...new Set(Object.values(build.boards).flatMap((board) => board.options))];
/** What a person does while Python loads is kept for it; where the pointer went is not. */
const WORTH_KEEPING = ["action", "file", "button", "key"];

class BoardElement extends HTMLElement {
  static observedAttributes = [
    "board",
    "controls",
    "paused",
    "theme",
    "ui",
    ...OPTIONS.flatMap(spellings),
  ];
  /** @type {import("./runtime.js").Runtime} */
  static runtime;
  /** @type {URL | undefined} */
  static site;
  /** The page is one of the site's own, not one that embeds it. */
  static onSite = false;

  #asked = new Asked(this);
  #view = new View(this);
  #look = new Look(this, this.#view, this.#asked, () => this.#showTheme());
  #poster = new Poster(this, this.#view, this.#asked, this.#look, BoardElement.site);
  /** @type {Surroundings | undefined} */
  #surroundings;
  /** @type {Connection | undefined} */
  #connection;
  /** @type {[string, ...unknown[]][]} */
  #waiting = [];
  #near = false;
  #attempt = 0;
  #language = "en";
  #link = "";
  #openedAnew = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  ).some(({ type }) => type === "navigate");
  /** @type {Failure | undefined} */
  #failure;

  constructor() {
    super();
    const { canvas, root } = this.#view;
    forwardCanvasInput(canvas, this.#send);
    forwardControls(root, this.#send);
    tendSliders(root);
    canvas.addEventListener("click", (event) => this.#keepEarlyTap(event));
    this.#view.find(".transport").addEventListener("click", () => {
      if (this.getAttribute("state") === "failed") this.#restart();
      else this.#send("button");
    });
  }

  connectedCallback() {
    if (this.#surroundings) return;
    if (preferences.theme) this.setAttribute("theme", preferences.theme);
    this.#surroundings = new Surroundings(this.#view.find(".frame"), {
      near: () => {
        if (this.#near) return;
        this.#near = true;
        this.#start();
      },
      resize: () => this.#send("resize", this.#fitCanvas()),
      visible: () => this.#send("visible", this.#surroundings?.visible),
      motion: () => this.#send("motion", this.#surroundings?.reducedMotion),
      theme: () => this.#showTheme(),
      preferences: () => this.#followPreferences(),
      stored: () => this.hasAttribute("remember") && this.#send("stored"),
      address: () => {
        const link = JSON.stringify(this.#asked.linkOptions);
        if (link !== "{}" && (link !== this.#link || this.#connection)) this.#openLink();
      },
      sameAddress: () => {
        const isGame = build.boards[this.#asked.board]?.isGame;
        if (this.#link !== "{}" && !isGame) this.#openLink();
      },
    });
    BoardElement.runtime.addEventListener("progress", this.#followProgress);
    this.#restart();
  }

  disconnectedCallback() {
    // A board that is only being moved is connected again by now, and keeps its game.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#stop();
      this.#surroundings?.stop();
      this.#surroundings = undefined;
      this.#near = false;
      BoardElement.runtime.removeEventListener("progress", this.#followProgress);
    });
  }

  /** @param {string} name @param {string | null} before @param {string | null} value */
  attributeChangedCallback(name, before, value) {
    if (!this.#surroundings || value === before) return;
    if (name === "paused") this.#send("pause", value !== null);
    else if (name === "theme" || name === "ui") this.#showTheme();
    else this.#restart();
  }

  /** @type {Send} */
  #send = (event, ...args) => {
    if (this.#connection) this.#connection.send(event, ...args);
    else if (WORTH_KEEPING.includes(event)) this.#waiting.push([event, ...args]);
  };

  #followPreferences() {
    this.setAttribute("theme", preferences.theme ?? "");
    const language = this.#asked.language;
    if (language === this.#language) return;
    this.#language = language;
    if (this.#connection) this.#send("language", language);
    else if (this.getAttribute("state") === "loading") this.#showShell();
    else this.#showFailure();
  }

  #showTheme() {
    this.#send("look", JSON.stringify(this.#look.fields));
    this.#poster.show();
  }

  #showShell() {
    this.#view.showShell(this.#asked);
    this.#showProgress();
  }

  #openLink() {
    this.#openedAnew = true;
    this.#restart();
  }

  #restart() {
    this.#stop();
    this.#link = JSON.stringify(this.#asked.linkOptions);
    this.#language = this.#asked.language;
    if (!Object.hasOwn(build.boards, this.#asked.board)) {
      this.#fail(new Failure("unknown-board", this.#asked.board));
      return;
    }
    this.setAttribute("state", "loading");
    this.#showShell();
    this.#poster.show();
    if (this.#near) this.#start();
  }

  async #start() {
    if (this.getAttribute("state") !== "loading") return;
    const attempt = ++this.#attempt;
    this.#showProgress();
    try {
      const dispatch = await BoardElement.runtime.ready(this.#asked.board, this.#language);
      if (attempt === this.#attempt) this.#connect(dispatch);
    } catch (error) {
      if (attempt === this.#attempt) this.#fail(error);
    }
  }

  /** @param {Dispatch} dispatch */
  #connect(dispatch) {
    const connection = new Connection(dispatch, this.#view, {
      error: (error) => this.#fail(error),
      paused: () => {},
    });
    this.#connection = connection;
    const { board, ownOptions, linkOptions } = this.#asked;
    const mount = [board, ownOptions, linkOptions, this.#environment()];
    connection.send("mount", JSON.stringify(mount));
    this.#openedAnew = false;
    connection.send("visible", this.#surroundings?.visible);
    if (this.hasAttribute("paused")) connection.send("pause", true);
    const { canvas } = this.#view;
    if (canvas.matches(":focus")) connection.send("focus", canvas.matches(":focus-visible"));
    for (const [event, ...args] of [...this.#poster.handOver(), ...this.#waiting.splice(0)]) {
      if (event === "file") connection.send(event, ...args);
      else connection.send("early", event, ...args);
    }
    this.#view.showEarlyTap();
    if (this.#connection === connection) this.setAttribute("state", "ready");
  }

  /** See stage/environment.py. */
  #environment() {
    const { site } = BoardElement;
    const ownPage = site?.origin === location.origin && this.hasAttribute("fragment");
    const scope = ownPage || BoardElement.onSite ? site?.pathname : location.pathname;
    return {
      languages: [this.#language],
      entropy: crypto.getRandomValues(new Uint32Array(1))[0],
      reduced_motion: this.#surroundings?.reducedMotion,
      ...this.#look.fields,
      css_width: this.#fitCanvas(),
      controls: this.#asked.layout === "page" || this.hasAttribute("controls"),
      site: site?.href ?? null,
      page: location.href.split("#")[0],
      storage_scope: this.hasAttribute("remember") ? scope : null,
      can_go_full_screen: Boolean(document.fullscreenEnabled),
      can_share: "share" in navigator,
      opened_anew: this.#openedAnew,
    };
  }

  #fitCanvas() {
    const cssWidth = this.#view.canvas.getBoundingClientRect().width || WIDTH;
    if (this.#near) this.#view.screen.resize(cssWidth);
    return cssWidth;
  }

  /** @param {MouseEvent} event */
  #keepEarlyTap(event) {
    if (this.getAttribute("state") !== "loading") return;
    const [x, y] = stagePoint(this.#view.canvas, event);
    const touch = /** @type {PointerEvent} */ (event).pointerType === "touch";
    this.#waiting = this.#waiting.filter(([name]) => name !== "tap");
    this.#waiting.push(["tap", x, y, touch]);
    this.#view.showEarlyTap([x / WIDTH, y / HEIGHT]);
  }

  #followProgress = () => this.#near && this.#showProgress();

  #showProgress() {
    if (this.getAttribute("state") !== "loading") return;
    const share = BoardElement.runtime.progress;
    const key = share < 1 ? "loader.loading" : "loader.starting";
    this.#view.showProgress(share, say(this.#language, key, { percent: Math.floor(share * 100) }));
  }

  #stop() {
    this.#attempt += 1;
    this.#connection?.close();
    this.#connection = undefined;
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#failure = Failure.from(error);
    this.#stop();
    this.#waiting = [];
    this.#view.showEarlyTap();
    this.#showFailure();
    this.setAttribute("state", "failed");
  }

  #showFailure() {
    const { key, subject, retryHelps } = /** @type {Failure} */ (this.#failure);
    this.#view.showStatus(say(this.#language, `loader.${key}`, { name: subject }), "");
    this.#view.showButton(retryHelps ? "retry" : "", say(this.#language, "loader.retry"));
  }
}

/** @param {import("./runtime.js").Runtime} runtime @param {URL} [site] */
export function defineElement(runtime, site, onSite = false) {
  if (customElements.get(TAG)) return;
  Object.assign(BoardElement, { runtime, site, onSite });
  customElements.define(TAG, BoardElement);
}
